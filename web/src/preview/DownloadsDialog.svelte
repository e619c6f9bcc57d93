<script lang="ts">
  import type { Snippet } from 'svelte';
  import { Button, Dialog } from '../ui';
  import { download, save, withProgress } from './exports.svelte';
  import Offer from './Offer.svelte';
  import { isSecret, titleOf, type Page, type Viewer } from './viewer.svelte';

  interface Props {
    viewer: Viewer;
    onclose: () => void;
    /** The offers that only this screen has. */
    children?: Snippet;
  }

  let { viewer, onclose, children }: Props = $props();

  const picture = (page: Page, format: 'png' | 'svg') =>
    withProgress('Drawing the page', async ({ signal }) => {
      const file = await viewer.preview.picture(page, format);
      if (!signal?.aborted) save(file);
    });

  /** Any offer closes the dialogue, which would hide its progress. */
  function closeOnChoice(offers: HTMLElement) {
    offers.addEventListener('click', ({ target }) => {
      if (target instanceof Element && target.closest('button')) setTimeout(onclose);
    });
  }
</script>

<Dialog title="More downloads" {onclose}>
  <div class="offers" {@attach closeOnChoice}>
    {@render children?.()}
    {#if viewer.page && !viewer.isCovered(viewer.page)}
      {const page = $derived(viewer.page)}
      <Offer title="This page as a picture" hint="Page {page.number}, {titleOf(page)}.">
        <Button onclick={() => picture(page, 'png')}>PNG</Button>
        <Button onclick={() => picture(page, 'svg')}>SVG</Button>
      </Offer>
    {/if}
    <Offer
      title="As plain text"
      hint="For a screen reader or a message{viewer.pages.some(isSecret)
        ? ', secrets and all'
        : ''}."
    >
      <Button onclick={() => download(viewer.preview, 'text')}>Text</Button>
    </Offer>
  </div>
</Dialog>

<style>
  .offers {
    margin-block: calc(-1 * var(--space-3));
  }
</style>
