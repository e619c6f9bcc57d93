<!-- Each breach, with the taps that put it right. -->
<script lang="ts">
  import Wrench from '@lucide/svelte/icons/wrench';
  import type { RetinueBreach, RetinueFix } from '../engine/types';
  import { Button } from '../ui';
  import type { Builder } from './builder.svelte';

  let { builder, breaches }: { builder: Builder; breaches: RetinueBreach[] } = $props();

  /** The button is about to go, so the focus stays with what it mended. */
  function mend({ edits }: RetinueFix, { currentTarget }: Event) {
    const around = (currentTarget as Element).closest<HTMLElement>('[tabindex="-1"]');
    around?.focus({ preventScroll: true });
    return builder.edit(edits);
  }
</script>

{#each breaches as breach, at (at)}
  <div class="breach" role="status">
    <p>{breach.cause}</p>
    <div class="row">
      {#each breach.fixes as fix (fix.label)}
        <Button icon={Wrench} onclick={(event) => mend(fix, event)}>{fix.label}</Button>
      {/each}
    </div>
  </div>
{/each}

<style>
  .breach {
    display: grid;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-left: 3px solid var(--bad);
    background: var(--bad-wash);
    font-size: var(--text-s);
  }

  p {
    color: var(--bad);
    font-weight: 700;
  }
</style>
