<!-- What was last done, with undo and redo. A long report opens at a tap, and a warning at once. -->
<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { inOurTerms } from '../preview/wording';
  import { toRedo, toUndo } from '../store/steps';
  import { Button, Dialog, Faults } from '../ui';
  import type { Keeper } from './keeper.svelte';
  import ReportLines from './ReportLines.svelte';

  let { keeper, hasEntries }: { keeper: Keeper; hasEntries: boolean } = $props();

  const { history } = $derived(keeper.season.stored);
  const report = $derived(keeper.report);
  const told = $derived(report?.text.trim() ?? toUndo(history)?.told ?? '');
  /** Its first line and its whole sentences, without their details. */
  const gist = $derived(
    told
      .split('\n')
      .filter((line, at) => at === 0 || /^\S.*\.$/.test(line))
      .join(' '),
  );
  const canUndo = $derived(!!toUndo(history) || hasEntries);

  let isOpen = $derived(!!report?.warnings.length);

  function catchKeys(event: KeyboardEvent) {
    const isElsewhere = document.querySelector(
      'dialog[open], :is([type=text], [type=number]):focus',
    );
    if (!(event.ctrlKey || event.metaKey) || isElsewhere) return;
    const key = event.key.toLowerCase();
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) void keeper.redo();
    else if (canUndo) void keeper.undo();
  }
</script>

<svelte:window onkeydown={catchKeys} />

<div class="last">
  <div role="status">
    {#if told}
      <button type="button" onclick={() => (isOpen = true)}><span>{gist}</span></button>
    {:else}
      <span class="hint">Every change is saved.</span>
    {/if}
  </div>
  <Button
    kind="quiet"
    icon={Undo}
    label="Undo"
    aria-disabled={!canUndo}
    onclick={() => canUndo && keeper.undo()}
  />
  <Button
    kind="quiet"
    icon={Redo}
    label="Redo"
    aria-disabled={!toRedo(history)}
    onclick={() => keeper.redo()}
  />
</div>

{#if isOpen}
  <Dialog title="What changed" onclose={() => (isOpen = false)}>
    <Faults tone="warning" faults={report?.warnings.map((it) => inOurTerms(it))} />
    <ReportLines text={told} />
  </Dialog>
{/if}

<style>
  .last {
    display: flex;
    flex: 1;
    align-items: center;
    min-width: 0;
  }

  [role='status'] {
    flex: 1;
    min-width: 0;
    font-style: italic;
    text-align: right;
  }

  button {
    width: 100%;
    height: var(--target);
    padding: 0 var(--space-2) 0 0;
    border: 0;
    background: none;
    font-size: var(--text-s);
    line-height: 1.1;
    text-align: inherit;
    outline-offset: -3px;
  }

  button span {
    display: -webkit-box;
    padding-right: 2px;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }

  @media (width < 64rem) {
    .last {
      padding-inline: var(--gutter) var(--space-1);
      border-block: 1px solid var(--hairline);
      background: var(--wash);
    }

    [role='status'] {
      text-align: left;
    }
  }
</style>
