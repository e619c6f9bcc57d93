<!-- A form beside the pages that it makes; on a narrow screen, one or the other. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Download from '@lucide/svelte/icons/download';
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Printer from '@lucide/svelte/icons/printer';
  import { tick, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Preview } from '../engine/preview.svelte';
  import Lacking from '../fonts/Lacking.svelte';
  import { Button, go, href, route, sentence } from '../ui';
  import Dock from './Dock.svelte';
  import DownloadsDialog from './DownloadsDialog.svelte';
  import { download } from './exports.svelte';
  import Offer from './Offer.svelte';
  import Pages from './Pages.svelte';
  import Peek from './Peek.svelte';
  import PrintDialog from './PrintDialog.svelte';
  import { Viewer } from './viewer.svelte';
  import { inOurTerms } from './wording';

  interface Props {
    preview: Preview;
    /** Give one to turn its pages. */
    viewer?: Viewer;
    /** The form. */
    children: Snippet;
    /** Buttons over the pages. */
    tools?: Snippet;
    /** Buttons beside Download PDF. */
    actions?: Snippet;
    /** More `Offer`s to download. */
    downloads?: Snippet;
  }

  let { preview, viewer: given, children, tools, actions, downloads }: Props = $props();

  const viewer = $derived(given ?? new Viewer(preview));
  const isWide = new MediaQuery('min-width: 64rem');
  const showsPages = $derived(route.query.get('view') === 'pages');

  let form: HTMLElement;
  let dialog = $state<'print' | 'downloads'>();

  function view(pages: boolean) {
    const query = Object.fromEntries([...route.query].filter(([key]) => key !== 'view'));
    go(href(route.path, pages ? { ...query, view: 'pages' } : query));
  }

  /** Where only one of the two is in view, turns from the form to the pages. */
  export function showPages() {
    if (!showsPages && !isWide.current) view(true);
  }

  async function showFault() {
    if (showsPages && !isWide.current) view(false);
    await tick();
    const fault = form.querySelector('[role=alert]');
    fault?.scrollIntoView({ block: 'center', behavior: 'instant' });
    form.querySelector<HTMLElement>('[aria-invalid=true]')?.focus({ preventScroll: true });
  }

  function catchPrint(event: KeyboardEvent) {
    if (event.key !== 'p' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    dialog = 'print';
  }
</script>

<svelte:window onkeydown={catchPrint} />

<div class={['workbench', showsPages ? 'on-pages' : 'on-form']}>
  {#if showsPages && !isWide.current}
    <h1 class="visually-hidden" tabindex="-1">{preview.summary?.title ?? 'Pages'}</h1>
  {/if}
  <div class="form" bind:this={form}>
    {#if !isWide.current}<Peek {viewer} onclick={() => view(true)} />{/if}
    <div class="stack">
      <Lacking pages={preview.pages} />
      {@render children()}
    </div>
  </div>

  <div class={['tools', { none: !tools }]}>{@render tools?.()}</div>

  <div class="actions">
    {#if isWide.current}
      {@render actions?.()}
      <Button kind="quiet" icon={Printer} onclick={() => (dialog = 'print')}>Print</Button>
    {:else}
      <Button kind="quiet" icon={showsPages ? Pencil : BookOpen} onclick={() => view(!showsPages)}>
        {showsPages ? 'Set up' : 'Pages'}
      </Button>
      {@render actions?.()}
    {/if}
    <Button
      kind="quiet"
      icon={Ellipsis}
      aria-label="More downloads"
      onclick={() => (dialog = 'downloads')}
    >
      More
    </Button>
    <div class="main">
      <Button kind="primary" icon={Download} onclick={() => download(preview)}>Download PDF</Button>
    </div>
  </div>

  <div class="table">
    <Pages {viewer} />
    {#if preview.faults[0]}
      <div class="behind">
        <p>
          {#if viewer.pages.length > 0}
            These pages are from before your last change.
          {:else}
            {sentence(inOurTerms(preview.faults[0]).cause)}
          {/if}
        </p>
        <Button onclick={showFault}>See why</Button>
      </div>
    {/if}
    {#if viewer.pages.length > 0}<Dock {viewer} />{/if}
  </div>
</div>

{#if dialog === 'print'}
  <PrintDialog {viewer} onclose={() => (dialog = undefined)} />
{:else if dialog === 'downloads'}
  <DownloadsDialog {viewer} onclose={() => dialog === 'downloads' && (dialog = undefined)}>
    {#if !isWide.current}
      <Offer title="On paper" hint="At actual size.">
        <Button icon={Printer} onclick={() => (dialog = 'print')}>Print</Button>
      </Offer>
    {/if}
    {@render downloads?.()}
  </DownloadsDialog>
{/if}

<style>
  .workbench {
    display: grid;
    flex: 1;
    grid-template:
      'form tools actions' auto
      'form table table' minmax(0, 1fr) / clamp(23rem, 32vw, 30rem) 1fr auto;
    min-height: 16rem;
    contain: size;
  }

  .form {
    position: relative;
    grid-area: form;
    overflow-y: auto;
    border-right: 1px solid var(--hairline);
    background: var(--ground);
    scrollbar-width: thin;
    scroll-behavior: smooth;
  }

  .form > .stack {
    gap: var(--space-5);
    max-width: 40rem;
    margin-inline: auto;
    padding: var(--space-4) clamp(1rem, 2vw, 1.5rem) var(--space-6);
  }

  .tools,
  .actions {
    display: flex;
    gap: var(--space-1);
    align-items: center;
    padding: 6px var(--space-4);
    border-bottom: 1px solid var(--hairline);
    white-space: nowrap;
  }

  .tools {
    z-index: 2;
    grid-area: tools;
    padding-right: 0;
    container-type: inline-size;
  }

  .actions {
    grid-area: actions;
    padding-left: 0;
  }

  .main {
    display: grid;
    margin-left: var(--space-2);
  }

  .table {
    position: relative;
    grid-area: table;
    min-width: 0;
    background: var(--table);
  }

  .behind {
    position: absolute;
    inset: var(--space-2) var(--space-2) auto;
    display: flex;
    gap: var(--space-3);
    align-items: center;
    width: fit-content;
    margin-inline: auto;
    padding: var(--space-2) var(--space-2) var(--space-2) var(--space-3);
    border-left: 3px solid var(--bad);
    background: var(--bad-wash);
    box-shadow: var(--shadow-sheet);
    font-size: var(--text-s);
    /* A value is often wrong while it is half typed. */
    animation: appear 0.2s 0.6s backwards;
  }

  @keyframes appear {
    from {
      visibility: hidden;
      opacity: 0;
    }
  }

  .behind :global(button) {
    flex: none;
  }

  /* The lesser buttons have their names under their icons. */
  @media (width < 78rem) {
    .actions > :global(button) {
      flex-direction: column;
      gap: 2px;
      padding: 0 6px;
      font-size: 0.875rem;
    }
  }

  @media (width < 64rem) {
    .workbench {
      grid-template: 'tools' auto 'table' minmax(0, 1fr) 'actions' auto / minmax(0, 1fr);
    }

    .form {
      grid-area: 1 / 1 / 3;
      border: 0;
    }

    /* What is out of sight keeps its place, and how far it was scrolled. */
    .on-pages .form,
    .on-form :is(.tools, .table) {
      visibility: hidden;
    }

    .tools,
    .actions {
      justify-content: center;
      padding-inline: var(--space-2);
    }

    .tools.none {
      display: none;
    }

    .actions {
      border-block: 1px solid var(--hairline);
      border-bottom: 0;
      background: var(--raised);
    }

    .main {
      flex: 0 1 20rem;
      margin-left: var(--space-1);
    }

    .main :global(button) {
      padding-inline: var(--space-2);
    }
  }
</style>
