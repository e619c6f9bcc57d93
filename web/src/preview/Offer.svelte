<!-- One thing to download, in a list of them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, hint, children }: { title: string; hint?: string; children: Snippet } = $props();

  const id = $props.id();
</script>

<div class="offer" role="group" aria-labelledby={id}>
  <div class="words">
    <b {id}>{title}</b>
    {#if hint}<p class="hint">{hint}</p>{/if}
  </div>
  <div class="row">{@render children()}</div>
</div>

<style>
  .offer {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
    align-items: center;
    padding-block: var(--space-3);
  }

  .offer + :global(.offer) {
    border-top: 1px solid var(--hairline);
  }

  .words {
    flex: 1 1 11rem;
  }

  .row {
    gap: var(--space-1);
  }
</style>
