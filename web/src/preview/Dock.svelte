<!-- Paging and zoom. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import Button from '../ui/Button.svelte';
  import { titleOf, type Viewer } from './viewer.svelte';

  let { viewer }: { viewer: Viewer } = $props();

  const last = $derived(viewer.pages.length - 1);
</script>

<div class="dock">
  {#if viewer.showsSecrets}
    <Button kind="primary" icon={EyeOff} onclick={() => (viewer.showsSecrets = false)}>
      Cover the referee’s pages
    </Button>
  {/if}
  <div class="controls" role="group" aria-label="Paging and zoom">
    <Button
      kind="quiet"
      icon={ChevronLeft}
      label="Previous page"
      aria-disabled={viewer.at <= 0}
      onclick={() => viewer.turnTo(viewer.at - 1)}
    />
    <div class="place">
      <select aria-label="Page" bind:value={() => viewer.at, (at) => viewer.turnTo(at)}>
        {#each viewer.pages as page, at (page.key)}
          <option value={at}>{page.number}. {titleOf(page)}</option>
        {/each}
      </select>
      <span aria-live="polite">
        <b>{viewer.at + 1}</b> of {last + 1}
        <i>{viewer.page && titleOf(viewer.page)}</i>
      </span>
    </div>
    <Button
      kind="quiet"
      icon={ChevronRight}
      label="Next page"
      aria-disabled={viewer.at >= last}
      onclick={() => viewer.turnTo(viewer.at + 1)}
    />
    <span class="rule"></span>
    <Button
      kind="quiet"
      icon={ZoomOut}
      label="Zoom out"
      aria-disabled={!viewer.canZoom(-1)}
      onclick={() => viewer.zoomBy(-1)}
    />
    <span class="fit">
      <Button kind="quiet" title="Fit the width" onclick={() => viewer.fit()}>
        {Math.round(viewer.zoom * 100)}%<span class="visually-hidden">: fit the width</span>
      </Button>
    </span>
    <Button
      kind="quiet"
      icon={ZoomIn}
      label="Zoom in"
      aria-disabled={!viewer.canZoom(1)}
      onclick={() => viewer.zoomBy(1)}
    />
  </div>
</div>

<style>
  .dock {
    position: absolute;
    inset: auto var(--space-2) var(--space-3);
    display: grid;
    gap: var(--space-2);
    justify-items: center;
    pointer-events: none;
  }

  .dock > :global(*) {
    box-shadow: var(--shadow-sheet);
    pointer-events: auto;
  }

  .controls {
    display: flex;
    align-items: center;
    max-width: 100%;
    border: 1px solid var(--hairline);
    border-radius: 6px;
    background: var(--raised);
  }

  .place {
    position: relative;
    display: grid;
    align-items: center;
    width: 17rem;
    height: var(--target);
    font-size: var(--text-s);
    text-align: center;
  }

  .place:hover {
    background: var(--wash);
  }

  .place:has(:focus-visible) {
    outline: 3px solid var(--focus);
  }

  .place span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  i {
    margin-left: var(--space-2);
    color: var(--muted);
  }

  select {
    position: absolute;
    width: 100%;
    height: 100%;
    background: var(--raised);
    opacity: 0;
    cursor: pointer;
  }

  .rule {
    height: 1.5rem;
    border-left: 1px solid var(--hairline);
  }

  .fit {
    display: grid;
    width: 3.5rem;
    font-size: var(--text-s);
  }

  @media (max-width: 40rem) {
    .place {
      width: 5rem;
    }

    i {
      display: none;
    }
  }
</style>
