<!-- A round's bouts, and what comes after them. -->
<script lang="ts">
  import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Shuffle from '@lucide/svelte/icons/shuffle';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { counted, idOf, series } from '../../club/words';
  import type { TournamentView } from '../../engine/types';
  import type { Rules } from '../../night/tonight';
  import { Button, Fold, TextField, go, href, route, sentence } from '../../ui';
  import Submit from '../Submit.svelte';
  import BoutCard from './BoutCard.svelte';
  import BoutDialog from './BoutDialog.svelte';
  import SwapDialog from './SwapDialog.svelte';
  import { roundName, type Bout, type TournamentKeeper } from './tournament';

  let { keeper, view, rules }: { keeper: TournamentKeeper; view: TournamentView; rules: Rules } =
    $props();

  /** With more bouts than this there is a box to find one. */
  const FEW = 10;
  const MOST_FIXTURES = 12;

  const { file } = $derived(keeper);
  const asked = $derived(Number(route.query.get('round')));
  const round = $derived(view.rounds[asked - 1] ? asked : view.round);
  const bouts = $derived(view.rounds[round - 1] ?? []);
  const knights = $derived(new Map(view.knights.map((it) => [it.name, it])));
  const toRide = $derived(bouts.filter((bout) => bout['can-record']).length);

  let search = $state<string>();
  let detailed = $state.raw<{ bout: Bout; round: number }>();
  let isSwapping = $state(false);
  let heading: HTMLElement;

  const listed = $derived(
    bouts.filter(
      (bout) => bouts.length <= FEW || idOf(bout.knights.join(' ')).includes(idOf(search ?? '')),
    ),
  );

  const prompt = $derived.by(() => {
    if (toRide > 0) return `Tap each winner. ${counted(toRide, 'bout')} to go.`;
    return bouts.some((bout) => bout['can-correct']) ? 'Tap a loser to correct it.' : '';
  });

  function turnTo(to: number) {
    if (!view.rounds[to - 1]) return;
    go(href(route.path, to === view.round ? {} : { round: String(to) }), { replace: true });
  }

  function showTop() {
    search = undefined;
    turnTo(view.round);
    scrollTo(0, 0);
    heading.focus({ preventScroll: true });
  }
</script>

<div class="stack">
  <div class="head">
    <Button
      kind="quiet"
      icon={ChevronLeft}
      label="The round before"
      aria-disabled={round <= 1}
      onclick={() => turnTo(round - 1)}
    />
    <div>
      <h2 tabindex="-1" bind:this={heading}>{roundName(view, round)}</h2>
      <p class="hint">{prompt}</p>
    </div>
    <Button
      kind="quiet"
      icon={ChevronRight}
      label="The round after"
      aria-disabled={round >= view.round}
      onclick={() => turnTo(round + 1)}
    />
  </div>

  {#if bouts.length > FEW}<TextField
      label="Find a knight"
      hideLabel
      placeholder="Find a knight"
      bind:value={search}
    />{/if}

  <ul class="plain-list stack bouts">
    {#each listed as bout (`${round}/${bout.knights.join('\n')}`)}
      <BoutCard
        {keeper}
        {view}
        {rules}
        {knights}
        {round}
        {bout}
        ondetails={() => (detailed = { bout, round })}
      />
    {/each}
  </ul>

  {#if round === view.round}
    {#if view.resting.length > 0}<p class="hint">
        Not riding in this round: {series(view.resting)}.
      </p>{/if}
    {#if !view.barred.next}
      <Submit
        verb="Pair the next round"
        run={() =>
          keeper.change({ tournament: { next: { file } } }, `Paired round ${view.round + 1}.`)}
        ondone={showTop}
      />
    {:else if toRide === 0 && !view['is-over']}
      <p class="hint">{sentence(view.barred.next)}</p>
    {/if}
    <div class="row">
      {#if view.knights.some((knight) => knight['can-swap'])}
        <Button kind="quiet" icon={ArrowLeftRight} onclick={() => (isSwapping = true)}>
          Swap two
        </Button>
      {/if}
      {#if !view.barred.again}
        <Button
          kind="quiet"
          icon={Shuffle}
          onclick={() =>
            keeper.tap(
              { tournament: { next: { file, again: true } } },
              'Paired the unplayed bouts afresh.',
            )}
        >
          Pair afresh
        </Button>
      {/if}
      {#if !view.barred.finish}
        <Button
          kind="quiet"
          icon={Trophy}
          onclick={() => keeper.tap({ tournament: { finish: { file } } }).then(showTop)}
        >
          Finish, and crown the champion
        </Button>
      {/if}
    </div>
    {#if view.fixtures.length > 0}
      <Fold title="The rounds to come" note={counted(view.fixtures.length, 'round')}>
        {#each view.fixtures.slice(0, MOST_FIXTURES) as pairs, at (at)}
          <p>
            <b>Round {view.round + at + 1}.</b>
            {#each pairs as [one, other] (one)}
              <span class="fixture">
                <bdi>{one}</bdi>
                {other ? 'v' : 'has a bye'} <bdi>{other}</bdi>
              </span>
            {/each}
          </p>
        {/each}
      </Fold>
    {/if}
  {:else}
    <Button onclick={showTop}>Back to {roundName(view, view.round).toLowerCase()}</Button>
  {/if}
</div>

{#if detailed}<BoutDialog
    {keeper}
    {view}
    {...detailed}
    onclose={() => (detailed = undefined)}
  />{/if}
{#if isSwapping}<SwapDialog {keeper} {view} onclose={() => (isSwapping = false)} />{/if}

<style>
  .head {
    display: grid;
    grid-template-columns: auto 1fr auto;
    margin-block: calc(-1 * var(--space-1));
    text-align: center;
  }

  h2 {
    color: var(--accent);
    font-size: 1.5rem;
    font-variant-caps: small-caps;
    letter-spacing: 0.04em;
  }

  .bouts {
    gap: var(--space-3);
  }

  .fixture {
    display: block;
    overflow-wrap: anywhere;
  }

  .row {
    justify-content: center;
  }
</style>
