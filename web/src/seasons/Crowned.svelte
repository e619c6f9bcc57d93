<!-- Who has won it all. -->
<script lang="ts">
  import Crown from '@lucide/svelte/icons/crown';
  import type { Snippet } from 'svelte';

  let { kicker, name, children }: { kicker: string; name: string; children?: Snippet } = $props();

  // The tap that decides it may be far down the screen.
  $effect(() => scrollTo(0, 0));
</script>

<div class="on-red stack">
  <Crown size={44} strokeWidth={1.4} aria-hidden="true" />
  <p><span class="kicker">{kicker}</span> <b>{name}</b></p>
  {@render children?.()}
</div>

<style>
  div {
    gap: var(--space-2);
    justify-items: center;
    padding: var(--space-5);
    border-radius: var(--radius);
    outline: 1px solid var(--gold);
    outline-offset: -7px;
    color: var(--accent);
    text-align: center;
    overflow-wrap: anywhere;
  }

  b {
    display: block;
    color: var(--ink);
    font-size: 2.25rem;
    line-height: 1.1;
  }
</style>
