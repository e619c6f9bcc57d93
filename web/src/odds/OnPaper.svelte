<!-- The page that these odds make, to download or print. -->
<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Printer from '@lucide/svelte/icons/printer';
  import { onDestroy } from 'svelte';
  import { Preview } from '../engine/preview.svelte';
  import type { Job } from '../engine/types';
  import { download } from '../preview/exports.svelte';
  import PrintDialog from '../preview/PrintDialog.svelte';
  import { Viewer, titleOf } from '../preview/viewer.svelte';
  import { Button, Section } from '../ui';

  let { job }: { job: Job } = $props();

  const preview = new Preview();
  onDestroy(() => preview.close());

  let isPrinting = $state(false);

  const first = $derived(preview.pages[0]);
  const key = $derived(first?.key);

  $effect(() => preview.show(job));
  $effect(() => preview.view(key ? [key] : []));
</script>

<Section title="On paper">
  <div class="table">
    <div class="stack">
      <h3>Take it to the table</h3>
      <p>
        The page has these odds, and the blue knight as an opponent on paper. Pick your ploy, roll a
        die for his, and you can joust alone.
      </p>
      <div class="row">
        <Button kind="primary" icon={Download} onclick={() => download(preview)}>
          Download PDF
        </Button>
        <Button icon={Printer} onclick={() => (isPrinting = true)}>Print</Button>
      </div>
    </div>
    <div class="sheet">
      {#if first?.url}<img src={first.url} alt={titleOf(first)} />{/if}
    </div>
  </div>
</Section>

{#if isPrinting}
  <PrintDialog viewer={new Viewer(preview)} onclose={() => (isPrinting = false)} />
{/if}

<style>
  .table {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-5) var(--space-6);
    align-items: start;
    padding: clamp(1rem, 4vw, 2.5rem);
    border-radius: var(--radius);
    background: var(--table);
  }

  .stack {
    flex: 1 1 15rem;
  }

  h3 {
    font-size: 1.75rem;
  }

  .sheet {
    flex: 3 1 26rem;
    min-width: 0;
  }

  .sheet:not(:has(img)) {
    aspect-ratio: 210 / 297;
  }

  img {
    display: block;
    width: 100%;
  }
</style>
