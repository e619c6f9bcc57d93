<!-- All that the club has changed in a game, each with the way back. -->
<script lang="ts">
  import Undo from '@lucide/svelte/icons/undo-2';
  import { isTable, isSame } from '../engine/values';
  import { Button, Fold } from '../ui';
  import type { CommonRule } from './common';
  import type { HouseFile } from './house-file.svelte';
  import type { Path } from './overlay';
  import { undoably } from './undo';
  import { brief, counted } from './words';

  let { files, common }: { files: HouseFile[]; common: CommonRule[] } = $props();

  const changes = $derived(files.flatMap((file) => file.changes.map((path) => ({ file, path }))));

  let box: HTMLElement;

  function told(file: HouseFile, path: Path): string {
    const [now, usual] = [file.at(path), file.usual(path)];
    if (now === undefined) return 'Removed';
    if (usual === undefined) return isTable(now) ? 'Added' : `Added: ${brief(now)}`;
    return `Now ${brief(now)}; usually ${brief(usual)}`;
  }

  function reset(text: string, some: typeof changes) {
    box.querySelector('summary')?.focus();
    const kept = files.map((file) => file.kept);
    undoably(kept, text, () => some.forEach(({ file, path }) => file.reset(path)));
  }
</script>

<div bind:this={box}>
  <Fold title="Your house rules" note={changes[0] ? counted(changes.length, 'change') : 'none yet'}>
    <ul class="plain-list">
      {#each changes as change (change.file.source.file + change.path.join('.'))}
        {const { file, path } = $derived(change)}
        {const name = $derived(
          common.find((it) => isSame(it.path, path))?.label ?? file.trail(path),
        )}
        <li>
          <p>{name} <span class="hint">{told(file, path)}</span></p>
          <Button
            kind="quiet"
            icon={Undo}
            label="Take back: {name}"
            onclick={() => reset(`Reset “${name}”.`, [change])}
          />
        </li>
      {:else}
        <li class="hint">
          Change any rule below, and the cards, the dice and the odds all follow it. The pages then
          say “House rules in use”.
        </li>
      {/each}
    </ul>
    {#if changes.length > 1}
      <Button icon={Undo} onclick={() => reset('This game has no house rules now.', changes)}>
        Reset all {changes.length}
      </Button>
    {/if}
  </Fold>
</div>

<style>
  div {
    border-bottom: 1px solid var(--hairline);
  }

  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-block: var(--space-1);
    overflow-wrap: anywhere;
  }

  span {
    display: block;
  }
</style>
