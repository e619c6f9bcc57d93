<!-- Opens and saves some of the club's files, as the command line has them. -->
<script lang="ts">
  import FileText from '@lucide/svelte/icons/file-text';
  import Save from '@lucide/svelte/icons/save';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import { nameOf } from '../library/named';
  import OpenButton from '../library/OpenButton.svelte';
  import { save, withProgress } from '../preview/exports.svelte';
  import type { ClubFile } from '../store/club.svelte';
  import { Button, Section } from '../ui';
  import TextDialog from './TextDialog.svelte';
  import { undoably } from './undo';

  let { files, children }: { files: ClubFile<unknown>[]; children: Snippet } = $props();

  let edited = $state.raw<ClubFile<unknown>>();

  const download = (file: ClubFile<unknown>) =>
    withProgress('Making the file', async () =>
      save(new File([await file.text()], nameOf(file.path), { type: 'application/toml' })),
    );
</script>

<Section title="As a file">
  <p class="hint">{@render children()} A file that you open keeps its comments.</p>
  <ul class="plain-list">
    {#each files as file (file.path)}
      {const name = $derived(nameOf(file.path))}
      <li>
        <span>{name}</span>
        <Button
          kind="quiet"
          icon={FileText}
          label="Edit the text of {name}"
          onclick={() => (edited = file)}
        />
        <Button
          kind="quiet"
          icon={Trash}
          label="Empty {name}"
          onclick={() => undoably(file, `Emptied ${name}.`, () => file.clear())}
        />
        <Button icon={Save} aria-label="Save {name}" onclick={() => download(file)}>Save</Button>
      </li>
    {/each}
  </ul>
  <OpenButton />
</Section>

{#if edited}<TextDialog file={edited} onclose={() => (edited = undefined)} />{/if}

<style>
  li {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    padding-block: var(--space-1);
  }

  span {
    flex: 1;
    font-style: italic;
    line-height: 1.1;
  }
</style>
