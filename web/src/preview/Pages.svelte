<!-- The pages, to scroll through. Only those in view are drawn. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import Sheet from './Sheet.svelte';
  import type { Viewer } from './viewer.svelte';
  import Waiting from './Waiting.svelte';

  let { viewer }: { viewer: Viewer } = $props();

  /** How far down the view a page must reach to be the present one. */
  const EYE_LINE = 0.3;
  const HEADROOM_PX = 16;

  let scroller: HTMLElement;
  let list: HTMLElement;
  /** The page last turned to, which stays the present one until the user scrolls. */
  let held: { key: string; scrollTop: number } | undefined;
  let middle = 0.5;

  const sheets = () => [...list.children] as HTMLElement[];

  function look() {
    const { scrollTop: top, clientHeight: height } = scroller;
    if (held && Math.abs(held.scrollTop - top) > 1) held = undefined;
    const all = sheets();
    const after = (line: number) => all.findIndex((one) => one.offsetTop + one.offsetHeight > line);
    const heldAt = viewer.pages.findIndex((page) => page.key === held?.key);
    viewer.at = heldAt >= 0 ? heldAt : top < 1 ? 0 : Math.max(0, after(top + height * EYE_LINE));

    const beyond = all.findIndex((one) => one.offsetTop > top + height);
    const seen = viewer.pages.slice(Math.max(0, after(top)), beyond < 0 ? undefined : beyond + 1);
    const wanted = [...viewer.pages.slice(viewer.at, viewer.at + 1), ...seen];
    const keys = wanted.filter((page) => !viewer.isCovered(page)).map((page) => page.key);
    viewer.preview.view([...new Set(keys)]);
  }

  function hold(at: number) {
    const [sheet, page] = [sheets()[at], viewer.pages[at]];
    if (!sheet || !page) return;
    scroller.scrollTop = sheet.offsetTop - HEADROOM_PX;
    held = { key: page.key, scrollTop: scroller.scrollTop };
    look();
  }

  /** Pages come and go, and turn out to lie sideways: the one turned to stays put. */
  function settle() {
    const at = viewer.pages.findIndex((page) => page.key === held?.key);
    if (at >= 0) hold(at);
    else look();
  }

  // Not `onscroll`, which still hears of a scroll that was under way when the pages were removed.
  $effect(() => on(scroller, 'scroll', look));

  $effect(() => {
    const observer = new ResizeObserver(settle);
    observer.observe(scroller);
    observer.observe(list);
    return () => observer.disconnect();
  });

  $effect(() => {
    void [viewer.pages, viewer.showsSecrets];
    untrack(settle);
  });

  $effect(() => {
    const page = viewer.sought?.(viewer.pages);
    if (!page) return;
    untrack(() => {
      viewer.sought = undefined;
      hold(viewer.pages.indexOf(page));
    });
  });

  $effect.pre(() => {
    void viewer.zoom;
    if (scroller) middle = (scroller.scrollLeft + scroller.clientWidth / 2) / scroller.scrollWidth;
  });

  $effect(() => {
    void viewer.zoom;
    untrack(() => hold(viewer.at));
    scroller.scrollLeft = middle * scroller.scrollWidth - scroller.clientWidth / 2;
  });

  function press(event: KeyboardEvent) {
    const fits = scroller.scrollWidth <= scroller.clientWidth;
    const turns = { PageDown: 1, PageUp: -1, ...(fits && { ArrowRight: 1, ArrowLeft: -1 }) };
    const turn = (turns as Record<string, number>)[event.key];
    const zoom = ({ '+': 1, '=': 1, '-': -1 } as Record<string, number>)[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(turn ?? zoom)) return;
    event.preventDefault();
    if (turn) viewer.turnTo(viewer.at + turn);
    if (zoom) viewer.zoomBy(zoom);
  }
</script>

<!-- What scrolls must take the keyboard's focus. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class="scroller"
  role="region"
  aria-label="Pages"
  aria-busy={viewer.preview.isBusy}
  tabindex="0"
  onkeydown={press}
  bind:this={scroller}
>
  {#if viewer.pages.length === 0}<Waiting preview={viewer.preview} />{/if}
  <ol class="plain-list" style:--zoom={viewer.zoom} bind:this={list}>
    {#each viewer.pages as page (page.key)}<Sheet {viewer} {page} />{/each}
  </ol>
</div>

<style>
  .scroller {
    position: relative;
    height: 100%;
    overflow: auto;
    outline-offset: -3px;
    container-type: inline-size;
    overscroll-behavior: contain;
    scrollbar-gutter: stable;
  }

  ol {
    --between: clamp(0.5rem, 2.5cqw, 1.5rem);
    --room: calc(100cqw - 2 * var(--between));

    display: flex;
    flex-wrap: wrap;
    gap: var(--between);
    align-items: start;
    justify-content: center;
    min-width: min-content;
    padding: var(--space-4) var(--between) 5rem;
  }
</style>
