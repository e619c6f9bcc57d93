<!-- How the retinue stands, and undo. It stays in view. -->
<script lang="ts">
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Wrench from '@lucide/svelte/icons/wrench';
  import { tick } from 'svelte';
  import { counted } from '../club/words';
  import type { RetinueView } from '../engine/types';
  import { toRedo, toUndo } from '../store/steps';
  import { Button, go, href, route } from '../ui';
  import type { Builder } from './builder.svelte';

  let { builder, view }: { builder: Builder; view: RetinueView } = $props();

  const { size, figures, lost, living, strength } = $derived(view);
  const broken = $derived(view.breaches.filter((it) => !it['is-lack']).length);

  async function seek() {
    go(href(route.path), { replace: true });
    await tick();
    const fix = document.querySelector<HTMLElement>('.breach button');
    fix?.focus({ preventScroll: true });
    fix?.scrollIntoView({ block: 'center' });
  }

  function catchUndo(event: KeyboardEvent) {
    const isTyping = (event.target as Element).matches('input:not([type=radio], [type=checkbox])');
    if (isTyping || event.key.toLowerCase() !== 'z' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    void builder.turn(event.shiftKey ? toRedo : toUndo);
  }
</script>

<svelte:window onkeydown={catchUndo} />

<div class="tally">
  <p role="status">
    {#if broken > 0}
      <b class="bad">{broken === 1 ? '1 breach' : `${broken} breaches`} to mend</b>
    {:else if size < figures}
      <b class="short">{counted(figures - size, 'figure')} to raise</b>
    {:else}
      <b class="good">{living > 0 ? 'Ready to play' : 'Nobody is left'}</b>
    {/if}
    <span class="hint">
      {#if lost > 0}{living} left, {lost} dead{:else}{size} of {figures} figures{/if}
      · strength {strength}†
    </span>
  </p>
  {#if broken > 0}<Button
      kind="quiet"
      icon={Wrench}
      label="Show the first breach"
      onclick={seek}
    />{/if}
  <Button
    kind="quiet"
    icon={Undo}
    label="Undo"
    aria-disabled={!builder.canUndo}
    onclick={() => builder.turn(toUndo)}
  />
  <Button
    kind="quiet"
    icon={Redo}
    label="Redo"
    aria-disabled={!builder.canRedo}
    onclick={() => builder.turn(toRedo)}
  />
</div>

<style>
  .tally {
    position: sticky;
    top: 0;
    z-index: 1;
    display: flex;
    align-items: center;
    margin: calc(-1 * var(--space-4)) -0.75rem calc(-1 * var(--space-3));
    padding: var(--space-1) var(--space-1) var(--space-1) 0.75rem;
    border-bottom: 1px solid var(--hairline);
    background: var(--ground);
  }

  p {
    display: grid;
    flex: 1;
    line-height: 1.15;
  }

  .bad {
    color: var(--bad);
  }

  .short {
    color: var(--warn);
  }

  .good {
    color: var(--good);
  }
</style>
