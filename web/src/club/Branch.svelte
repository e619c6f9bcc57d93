<!-- All that is in one section of the rules. Its own sections fold away, and are drawn when opened. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { tick } from 'svelte';
  import { Button, Faults, Fold } from '../ui';
  import AddDialog from './AddDialog.svelte';
  import Branch from './Branch.svelte';
  import type { HouseFile } from './house-file.svelte';
  import { isBranch, type Path } from './overlay';
  import Rule from './Rule.svelte';
  import { undoably } from './undo';

  interface Props {
    file: HouseFile;
    path: Path;
    /** The values that have a field elsewhere, so that a fault in one need open nothing here. */
    shown: Path[];
  }

  let { file, path, shown }: Props = $props();

  const keys = $derived(file.keys(path));
  const holdsMore = (key: string) =>
    isBranch(file.at([...path, key]) ?? file.usual([...path, key]));
  const hasEntries = $derived(path.length > 0 && keys.length > 0 && keys.every(holdsMore));

  let opened = $state<Record<string, boolean>>({});
  let isAdding = $state(false);
  let branch: HTMLElement;

  $effect(() => {
    for (const key of keys) if (file.hasFaultWithin([...path, key], shown)) opened[key] = true;
  });

  function noteOn(inner: Path): string | undefined {
    if (file.at(inner) === undefined) return 'removed';
    if (file.usual(inner) === undefined) return 'added';
    return file.isChanged(inner) ? 'changed' : undefined;
  }

  /** The button that was pressed is gone, so the focus goes to its section's heading. */
  async function change(event: Event, told: string, work: () => void) {
    const heading = (event.target as Element).closest('details')?.querySelector('summary');
    undoably(file.kept, told, work);
    await tick();
    (heading?.isConnected ? heading : branch.closest('details')?.querySelector('summary'))?.focus();
  }

  function add() {
    const list = file.at(path);
    if (Array.isArray(list)) file.set(path, [...list, list.at(-1)]);
    else isAdding = true;
  }
</script>

<div class="branch" bind:this={branch}>
  {#each keys as key (key)}
    {const inner = $derived([...path, key])}
    {const name = $derived(file.name(inner))}
    {#if holdsMore(key)}
      {const hint = $derived(file.hint(inner))}
      <Fold
        title={name}
        note={noteOn(inner)}
        bind:open={() => opened[key] === true, (isOpen) => (opened[key] = isOpen)}
      >
        {#if opened[key] === true}
          <div class="inner stack">
            <Faults faults={file.problems(inner)} />
            {#if hint}<p class="hint">{hint}</p>{/if}
            {#if file.at(inner) === undefined}
              <Button
                icon={Undo}
                onclick={(event) => change(event, `Put back ${name}.`, () => file.reset(inner))}
              >
                Put back {name}
              </Button>
            {:else}
              <Branch {file} path={inner} {shown} />
              {#if hasEntries || file.usual(inner) === undefined}
                <Button
                  kind="quiet"
                  icon={Trash}
                  onclick={(event) => change(event, `Removed ${name}.`, () => file.remove(inner))}
                >
                  Remove {name}
                </Button>
              {/if}
            {/if}
          </div>
        {/if}
      </Fold>
    {:else}
      <div class="leaf"><Rule {file} path={inner} label={name} hint={file.hint(inner)} /></div>
    {/if}
  {/each}
  {#if hasEntries || path.length > 1}
    <Button kind="quiet" icon={Plus} onclick={add}>Add to {file.name(path)}</Button>
  {/if}
</div>

{#if isAdding}
  <AddDialog
    {file}
    {path}
    {hasEntries}
    onadded={(key) => (opened[key] = true)}
    onclose={() => (isAdding = false)}
  />
{/if}

<style>
  .branch :global([open] > summary .title) {
    font-weight: 700;
  }

  .leaf {
    padding-bottom: var(--space-3);
  }

  .inner {
    gap: var(--space-2);
    margin-left: 2px;
    padding-left: var(--space-3);
    border-left: 1px solid var(--hairline);
  }

  .inner > :global(button) {
    justify-self: start;
  }

  .branch + :global(button) {
    margin-top: calc(-1 * var(--space-2));
  }
</style>
