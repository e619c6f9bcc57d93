<!-- A title over the pages' double rule. At level 1 it also names the browser's tab. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    kicker?: string;
    level?: 1 | 2;
    id?: string;
    /** Stands beside the title. */
    children?: Snippet;
  }

  let { title, kicker, level = 1, id, children }: Props = $props();

  $effect(() => {
    if (level === 1) document.title = `${title} · playaid`;
  });
</script>

<div class="masthead">
  <div class="words">
    {#if kicker}<p class="kicker">{kicker}</p>{/if}
    <svelte:element this={`h${level}`} class="title" tabindex="-1" {id}>{title}</svelte:element>
  </div>
  {#if children}<div class="row">{@render children()}</div>{/if}
</div>

<style>
  .masthead {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-4);
    align-items: end;
    padding-bottom: calc(var(--space-2) + 6px);
    background: linear-gradient(var(--red) 0 3px, transparent 3px 5px, var(--red) 5px) bottom / 100%
      6px no-repeat;
  }

  .words {
    flex: 1 1 9rem;
    min-width: 0;
  }

  h1.title {
    font-size: var(--text-xl);
  }

  h2.title {
    font-size: 1.75rem;
  }
</style>
