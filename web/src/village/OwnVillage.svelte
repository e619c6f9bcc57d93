<!-- The way from a night's form to the map editor, and to and from a village's file. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import MapIcon from '@lucide/svelte/icons/map';
  import Keyed from '../night/fields/Keyed.svelte';
  import type { Night } from '../store/night.svelte';
  import { Button, FileButton, Group } from '../ui';
  import { editorOf, hasOwnVillage } from './file';
  import { dropVillage, openVillage } from './keeping';

  let { night }: { night: Night } = $props();

  const OWN = 'This village is your own. Only re-rolling its map or its loot changes it.';
</script>

<Keyed key="village.from">
  {#snippet children(field)}
    <Group {...field} hideLabel hint={hasOwnVillage(night) ? OWN : field.hint}>
      <div class="ways">
        <Button kind="primary" icon={MapIcon} href={editorOf(night)}>Edit the map</Button>
        {#if hasOwnVillage(night)}
          <Button onclick={() => dropVillage(night)}>Discard it</Button>
        {:else}
          <FileButton
            icon={FolderOpen}
            aria-label="Open a saved village"
            accept=".toml,.txt"
            onfiles={([file]) => file && openVillage(night, file)}
          >
            Open
          </FileButton>
        {/if}
      </div>
    </Group>
  {/snippet}
</Keyed>

<style>
  .ways {
    display: flex;
    gap: var(--space-1);
  }

  .ways > :global(.button.button) {
    flex: auto;
    padding-inline: var(--space-2);
  }
</style>
