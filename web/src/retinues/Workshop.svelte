<!-- A retinue beside its roster and paper figures. -->
<script lang="ts">
  import CalendarPlus from '@lucide/svelte/icons/calendar-plus';
  import Save from '@lucide/svelte/icons/save';
  import Send from '@lucide/svelte/icons/send';
  import { onDestroy, untrack } from 'svelte';
  import { Preview } from '../engine/preview.svelte';
  import type { Command } from '../engine/types';
  import { formOn } from '../night/fields/kept-form';
  import Pieces from '../night/fields/Pieces.svelte';
  import Printing from '../night/fields/Printing.svelte';
  import Offer from '../preview/Offer.svelte';
  import Workbench from '../preview/Workbench.svelte';
  import { withLine } from '../library/wording';
  import { club } from '../store/club.svelte';
  import type { KeptFile } from '../store/kept-file';
  import { Button, Choice, Faults, Masthead, Section, go, href, route } from '../ui';
  import Banner from './Banner.svelte';
  import BannerDialog from './BannerDialog.svelte';
  import { Builder } from './builder.svelte';
  import Casualties from './Casualties.svelte';
  import NightDialog from './NightDialog.svelte';
  import Raise from './Raise.svelte';
  import { listOf, saveRetinue } from './raising';
  import SendDialog from './SendDialog.svelte';
  import Tally from './Tally.svelte';

  let props: { retinue: KeptFile } = $props();

  /** Pages wait for a pause, so that the next tap does not queue behind them. */
  const PAUSE_MS = 250;
  const STEPS = [
    { value: 'raise', label: 'Build' },
    { value: 'dead', label: 'After a battle' },
  ];

  const retinue = untrack(() => props.retinue);
  const builder = new Builder(retinue);
  const preview = new Preview();
  const form = formOn(retinue, preview);

  const shown = $derived(builder.faults.length > 0 ? undefined : builder.shown);
  const step = $derived(route.query.get('step') ?? 'raise');
  const turnTo = (step: string) => go(href(route.path, { step }), { replace: true });

  /** One that was sent is offered to a night at once. */
  let dialog = $state<'banner' | 'send' | 'night' | undefined>(
    route.query.has('sent') ? 'night' : undefined,
  );
  if (route.query.has('sent')) go(href(route.path), { replace: true });

  async function openBanner() {
    if (!shown?.view.banner) await builder.edit([{ banner: null }]);
    dialog = 'banner';
  }

  $effect(() => builder.follow());
  $effect(() => {
    if (!shown) return;
    const { living, list, figures } = shown.view;
    const { file, printing } = retinue.stored;
    const command: Command =
      living > 0
        ? { retinue: { roster: { files: [file], draft: true } } }
        : { retinue: { form: { lists: [list], figures } } };
    const pieces = living > 0 ? {} : { pieces: undefined, 'figure-height': undefined };
    const job = {
      command,
      settings: { ...printing, ...pieces, ...club.settings },
      files: { ...retinue.files, ...club.files, [file]: shown.text },
    };
    const timer = setTimeout(() => preview.show(job), PAUSE_MS);
    return () => clearTimeout(timer);
  });
  onDestroy(() => preview.close());
</script>

<Workbench {preview}>
  <div class="title">
    <button aria-label="Change the banner" title="Change the banner" onclick={openBanner}>
      {#if retinue.stored.about.banner}<Banner arms={retinue.stored.about.banner} />{/if}
      <span>Banner</span>
    </button>
    <Masthead title={retinue.title} kicker={shown && listOf(shown.view)?.name} />
  </div>
  <Faults faults={builder.faults.map(withLine)} />
  {#if shown}
    {const view = $derived(shown.view)}
    <Tally {builder} {view} />
    <Faults faults={form.faultsAt()} />
    <Faults tone="warning" faults={form.remarksAt()} />
    <Choice label="What to do" hideLabel options={STEPS} bind:value={() => step, turnTo} />
    {#if step === 'dead'}<Casualties {builder} {view} />{:else}<Raise {builder} {view} />{/if}
  {/if}
  <Section title="To the table">
    <div class="row">
      <Button icon={Send} disabled={!shown} onclick={() => (dialog = 'send')}>
        Send to your host
      </Button>
      <Button icon={CalendarPlus} disabled={!shown} onclick={() => (dialog = 'night')}>
        Add to a night
      </Button>
    </div>
    <Pieces offered={['figures']} />
  </Section>
  <Printing paper={preview.summary?.paper} />

  {#snippet actions()}
    <Button kind="quiet" icon={Send} onclick={() => (dialog = 'send')}>Send</Button>
  {/snippet}
  {#snippet downloads()}
    <Offer title="The retinue’s file" hint="To keep, to send, or for the command line.">
      <Button icon={Save} onclick={() => saveRetinue(retinue)}>Save file</Button>
    </Offer>
  {/snippet}
</Workbench>

{#if shown}
  {const onclose = () => (dialog = undefined)}
  {#if dialog === 'banner'}
    <BannerDialog {builder} view={shown.view} {onclose} />
  {:else if dialog === 'send'}
    <SendDialog {builder} {shown} {onclose} />
  {:else if dialog === 'night'}
    <NightDialog {retinue} {onclose} />
  {/if}
{/if}

<style>
  .title {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-3);
    align-items: center;
  }

  .title > button {
    --banner-size: 4rem;

    min-width: 4rem;
    min-height: 4rem;
    padding: 0;
    border: 0;
    background: none;
    color: var(--accent);
    font-size: var(--text-s);
    text-decoration: underline;
  }
</style>
