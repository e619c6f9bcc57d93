<!-- On a narrow screen, the top of the present page, above the form that changes it. -->
<script lang="ts">
  import type { Viewer } from './viewer.svelte';

  let { viewer, onclick }: { viewer: Viewer; onclick: () => void } = $props();

  const url = $derived(viewer.page && !viewer.isCovered(viewer.page) && viewer.page.url);
</script>

<button {onclick}>
  <span class="sheet">
    {#if url}<img src={url} alt="" />{/if}
  </span>
  <b>{viewer.pages.length > 1 ? `See all ${viewer.pages.length} pages` : 'See the pages'}</b>
</button>

<style>
  button {
    position: relative;
    display: block;
    width: 100%;
    height: min(15rem, 32dvh);
    padding: var(--space-3) var(--space-4) 0;
    overflow: hidden;
    border: 0;
    background: var(--table);
    outline-offset: -3px;
  }

  .sheet {
    display: block;
    max-width: 36rem;
    height: 100%;
    margin-inline: auto;
  }

  img {
    width: 100%;
  }

  b {
    position: absolute;
    bottom: var(--space-2);
    left: 50%;
    padding: var(--space-1) var(--space-4);
    border: 1px solid var(--hairline);
    border-radius: 1rem;
    background: var(--raised);
    box-shadow: var(--shadow-sheet);
    color: var(--accent);
    font-size: var(--text-s);
    white-space: nowrap;
    translate: -50%;
  }
</style>
