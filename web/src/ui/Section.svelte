<!-- Red small capitals and a hairline, as on the pages, over what they name. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    level?: 2 | 3 | 4;
    /** Stands at the end of the line. */
    aside?: Snippet;
    children: Snippet;
  }

  let { title, level = 2, aside, children }: Props = $props();
</script>

<section class="stack">
  <div class="head">
    <svelte:element this={`h${level}`} class="title">{title}</svelte:element>
    <span class="line"></span>
    {@render aside?.()}
  </div>
  {@render children()}
</section>

<style>
  .head {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    margin-bottom: calc(-1 * var(--space-1));
  }

  .title {
    color: var(--accent);
    font-size: 1.25rem;
    font-variant-caps: small-caps;
    letter-spacing: 0.04em;
  }

  .line {
    flex: 1;
    border-top: 1px solid var(--accent);
    opacity: 0.6;
  }
</style>
