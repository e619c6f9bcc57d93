<!-- Stands where the pages will be. -->
<script lang="ts">
  import { engine } from '../engine';
  import type { Preview } from '../engine/preview.svelte';
  import Emblem from '../ui/Emblem.svelte';

  let { preview }: { preview?: Preview } = $props();
</script>

<div class="stack">
  <Emblem game="tilt" size="8rem" />
  {#if engine.status.state === 'loading'}
    <b>Setting up the press</b>
    <progress aria-label="Setting up the press" value={engine.status.share}></progress>
    <p class="hint">The first visit takes longest. You can carry on meanwhile.</p>
  {:else if preview?.faults.length || engine.status.state === 'failed'}
    <b>No pages yet</b>
  {:else}
    <b>{preview ? 'Laying out the pages' : 'One moment'}</b>
  {/if}
</div>

<style>
  .stack {
    justify-items: center;
    padding: 12vh var(--space-4) 0;
    text-align: center;
  }

  b {
    font-size: var(--text-l);
  }

  progress {
    width: 14rem;
  }
</style>
