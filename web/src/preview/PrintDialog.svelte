<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import { Button, Dialog } from '../ui';
  import { canPrint, download, print } from './exports.svelte';
  import { isSecret, type Viewer } from './viewer.svelte';
  import { labelOf } from './wording';

  let { viewer, onclose }: { viewer: Viewer; onclose: () => void } = $props();

  const paper = $derived(viewer.preview.summary?.paper);

  function start(how: typeof print) {
    void how(viewer.preview);
    onclose();
  }
</script>

<Dialog title="Print at actual size" {onclose}>
  <p>Cards fit their sleeves, and hexes their bases, only if the printer does not shrink them.</p>
  <ul>
    <li>Set the scale to <b>Actual size</b> or <b>100%</b>, not “Fit to page”.</li>
    {#if paper}<li>Choose <b>{labelOf(paper)}</b> paper.</li>{/if}
    <li>Check the <b>50 mm ruler</b> at the edge of a sheet before you cut.</li>
    {#if viewer.pages.some(isSecret)}
      <li>The <b>referee’s pages</b> print too, so be first to the printer.</li>
    {/if}
  </ul>
  {#if canPrint()}
    <Button kind="primary" icon={Printer} onclick={() => start(print)}>Print</Button>
  {:else}
    <p class="hint">This browser prints a PDF once it is downloaded: open it, and choose Print.</p>
    <Button kind="primary" icon={Download} onclick={() => start(download)}>
      Download to print
    </Button>
  {/if}
</Dialog>

<style>
  ul {
    display: grid;
    gap: var(--space-2);
    margin: 0;
    padding-left: 1.1em;
  }

  ::marker {
    color: var(--accent);
  }
</style>
