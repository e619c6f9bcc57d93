<!-- On a narrow screen, the top of the present page, above the form that changes it. -->
<script lang="ts">
  import { engine } from '../engine';
  import type { Viewer } from './viewer.svelte';

  let { viewer, onclick }: { viewer: Viewer; onclick: () => void } = $props();

  const url = $derived(viewer.page && !viewer.isCovered(viewer.page) && viewer.page.url);
  const isCovered = $derived(viewer.page && viewer.isCovered(viewer.page));
</script>

<button {onclick}>
  <span class={['sheet', { 'on-red': isCovered }]}>
    {#if url}<img src={url} alt="" />
    {:else if engine.status.state === 'loading'}
      <i>Setting up the press</i>
      <progress aria-hidden="true" value={engine.status.share}></progress>
    {/if}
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

  .on-red {
    background: var(--banner);
  }

  progress {
    --accent: var(--red);
  }

  i {
    display: block;
    padding-top: 3rem;
    color: #5c5246;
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
