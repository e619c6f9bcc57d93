<!-- Two knights, and the exact odds between them. The question is kept in the address. -->
<script lang="ts">
  import Swap from '@lucide/svelte/icons/arrow-left-right';
  import { HouseFile } from '../club/house-file.svelte';
  import RulesElsewhere from '../club/RulesElsewhere.svelte';
  import { builtInRules } from '../engine/built-in';
  import { games } from '../engine/catalogue';
  import { option } from '../engine/options';
  import type { Game, Job } from '../engine/types';
  import { inOurTerms } from '../preview/wording';
  import { HOUSE, club } from '../store/club.svelte';
  import { Button, Faults, Masthead, NumberField, Section, go, href, route } from '../ui';
  import Grid from './Grid.svelte';
  import KnightPicker from './KnightPicker.svelte';
  import { entriesOf, knightFrom, knightText, type Knight } from './odds';
  import OnPaper from './OnPaper.svelte';
  import Opening from './Opening.svelte';
  import { Solving } from './solving.svelte';
  import Verdict from './Verdict.svelte';

  const SIDES = ['red', 'blue'] as const;

  const source = builtInRules.find(({ file }) => file === 'joust.toml');
  const rules = source && new HouseFile(source, () => []);
  const wordsIn = (all: Game[]) => all.find(({ id }) => id === 'joust')?.words ?? {};
  let words = $state.raw(wordsIn(games));

  // House rules with a fault have no words, and the odds say why.
  $effect(() => {
    if (!club.hasHouseRules) return void (words = wordsIn(games));
    words = {};
    club.describe().then(
      (catalogue) => (words = wordsIn(catalogue.games)),
      () => undefined,
    );
  });

  const entries = (section: string) => entriesOf(rules?.values ?? {}, section, words);
  const orders = $derived(entries('orders'));
  const advantages = $derived(entries('advantages'));
  const ploys = $derived(entries('ploys'));

  function knightOf(side: string, usual: number): Knight {
    const order = (orders[usual] ?? orders[0])?.id ?? '';
    return knightFrom(route.query.get(side), order, orders, advantages);
  }

  const knights = $derived({ red: knightOf('red', 1), blue: knightOf('blue', 2) });
  const passes = $derived.by(() => {
    const typed = Number.parseFloat(route.query.get('passes') ?? '');
    return Number.isNaN(typed) ? undefined : typed;
  });
  const orderOf = (side: (typeof SIDES)[number]) =>
    orders.find(({ id }) => id === knights[side].order);

  function ask(change: { red?: Knight; blue?: Knight; passes?: number }) {
    const next = { ...knights, passes, ...change };
    const query = { red: knightText(next.red, ' '), blue: knightText(next.blue, ' ') };
    const more = next.passes === undefined ? undefined : { passes: String(next.passes) };
    go(href(['odds'], { ...query, ...more }), { replace: true });
  }

  function jobFor(pair: { knight?: string; foe?: string }): Job {
    const command = { joust: { odds: { ...pair, passes } } };
    return { command, settings: club.settings, files: club.files };
  }

  const job = $derived(jobFor({ knight: knightText(knights.red), foe: knightText(knights.blue) }));
  const duel = new Solving(() => job);
  const field = new Solving(() => jobFor({}));

  const others = $derived(duel.faults.filter(({ place }) => !place?.file.startsWith(HOUSE)));
  const told = (faults: typeof others) => faults.map((fault) => inOurTerms(fault));

  function pick(red: string, blue: string) {
    ask({ red: { order: red, advantages: [] }, blue: { order: blue, advantages: [] } });
  }
</script>

<div class="page stack">
  <Masthead kicker={String(rules?.at(['about', 'title']))} title="Who wins the joust?">
    {#if rules?.changes[0]}
      <Button kind="quiet" href={href(['club', 'rules', 'joust'])}>By your house rules</Button>
    {/if}
  </Masthead>
  <RulesElsewhere faults={duel.faults} />

  <div class="lists">
    <div class="verdict">
      <Verdict
        red={orderOf('red')}
        blue={orderOf('blue')}
        report={duel.report}
        isStale={duel.isStale}
      />
    </div>
    {#each SIDES as side (side)}
      <KnightPicker
        {side}
        {orders}
        {advantages}
        knight={knights[side]}
        onchange={(knight) => ask({ [side]: knight })}
      />
    {/each}
    <div class="terms stack">
      <NumberField
        label="Passes"
        min={option('joust.passes').minimum}
        max={option('joust.passes').maximum}
        usual={Number(rules?.at(['joust', 'passes']))}
        faults={told(others)}
        value={passes}
        onchange={(passes) => ask({ passes })}
      />
      <Button
        kind="quiet"
        icon={Swap}
        onclick={() => ask({ red: knights.blue, blue: knights.red })}
      >
        Change ends
      </Button>
    </div>
  </div>

  {#if duel.report}
    <Section title="The best first ploy">
      <div class="halves" aria-busy={duel.isStale}>
        <Opening side="red" mix={duel.report.opening} {ploys} />
        <Opening side="blue" mix={duel.report.reply} {ploys} />
      </div>
    </Section>
  {/if}

  <div class="halves">
    {#if duel.report}
      <Section title="Ploy against ploy">
        <Grid
          caption="Red’s chance in 100 to win the joust, after each pair of first ploys."
          entries={ploys}
          chances={duel.report.ploys}
          isMarked={(red, blue) => !!duel.report?.opening[red] && !!duel.report.reply[blue]}
          marking="best play"
        />
      </Section>
    {/if}
    {#if field.report?.orders}
      <Section title="Order against Order">
        {#if duel.faults.length === 0}<Faults faults={told(field.faults)} />{/if}
        <Grid
          caption="Red’s chance in 100, with no advantages. Pick a pair to ride it."
          entries={orders}
          chances={field.report.orders}
          isMarked={(red, blue) => red === knights.red.order && blue === knights.blue.order}
          marking="the two now riding"
          onpick={pick}
        />
      </Section>
    {/if}
  </div>

  <OnPaper {job} />
</div>

<style>
  .page {
    --red-side: var(--accent);
    --blue-side: light-dark(#1f4e79, #9cc6ea);
    --red-fill: light-dark(#a5392a, #c8503c);
    --blue-fill: light-dark(#2f6496, #4b86bd);

    gap: var(--space-5);
    padding-block: clamp(1rem, 3vw, 2rem) 6rem;
  }

  .page :global(.red) {
    --side: var(--red-side);
    --fill: var(--red-fill);
  }

  .page :global(.blue) {
    --side: var(--blue-side);
    --fill: var(--blue-fill);
  }

  .lists,
  .halves {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4) var(--space-6);
  }

  .halves {
    row-gap: var(--space-5);
  }

  .verdict {
    z-index: 2;
    top: 0;
  }

  .terms {
    grid-template-columns: 9.5rem auto;
    align-items: end;
    justify-content: space-between;
  }

  @media (width < 62rem) and (height > 30rem) {
    .verdict {
      position: sticky;
    }

    .lists :global(input) {
      scroll-margin-top: 6rem;
    }
  }

  @media (width >= 44rem) {
    .lists,
    .halves {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }

    .verdict,
    .terms {
      grid-column: 1 / -1;
    }
  }

  @media (width >= 62rem) {
    .lists {
      grid-template: 1fr auto / 20.5rem minmax(0, 1fr) 20.5rem;
      column-gap: var(--space-5);
    }

    .lists > :global(section) {
      grid-row: 1 / 3;
    }

    .verdict {
      grid-area: 1 / 2;
      align-self: center;
    }

    .terms {
      grid-area: 2 / 2;
    }
  }
</style>
