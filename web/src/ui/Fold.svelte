<!-- Options that most people leave alone. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** A few words on what is inside. */
    note?: string;
    open?: boolean;
    children: Snippet;
  }

  let { title, note, open = $bindable(false), children }: Props = $props();
</script>

<details bind:open>
  <summary>
    <ChevronRight size={18} aria-hidden="true" />
    <span class="title">{title}</span>
    {#if note}<span class="hint">{note}</span>{/if}
  </summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  details {
    border-top: 1px solid var(--hairline);
  }

  summary {
    display: flex;
    gap: var(--space-2);
    align-items: center;
    min-height: var(--target);
    color: var(--accent);
    list-style: none;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  summary :global(svg) {
    transition: rotate 0.15s;
  }

  [open] > summary :global(svg) {
    rotate: 90deg;
  }

  .hint {
    margin-left: auto;
    font-style: italic;
    text-align: right;
  }

  .stack {
    padding-block: var(--space-1) var(--space-4);
  }
</style>
