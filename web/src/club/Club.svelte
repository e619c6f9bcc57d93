<!-- What the club keeps from night to night, beside the pages that it changes. -->
<script lang="ts">
  import { builtInRules } from '../engine/built-in';
  import { games } from '../engine/catalogue';
  import { inOurTerms } from '../preview/wording';
  import Workbench from '../preview/Workbench.svelte';
  import { MODELS } from '../store/club.svelte';
  import { Faults, Masthead, href } from '../ui';
  import { booksIn } from './books';
  import { HouseFile } from './house-file.svelte';
  import HouseRules from './HouseRules.svelte';
  import { PARTS } from './models';
  import Models from './Models.svelte';
  import RulesElsewhere from './RulesElsewhere.svelte';
  import Rulebooks from './Rulebooks.svelte';
  import { Sample } from './sample.svelte';

  let { path }: { path: string[] } = $props();

  const TABS = { models: 'Models', rules: 'House rules', rulebooks: 'Rulebooks' };
  /** The titles of the pages that have a rulebook's boxes. */
  const BOXES = /rulebook|base rules/i;

  const all = builtInRules.map((source) => new HouseFile(source, () => sample.preview.faults));
  const battles = all.find((file) => file.source.file === 'retinue-battles.toml');
  const rulebook = all.find((file) => !file.source.game);

  const tab = $derived(Object.keys(TABS).find((id) => id === path[0]) ?? 'models');
  const part = $derived(PARTS.find(({ id }) => id === path[1]) ?? PARTS[0]);
  const game = $derived((games.find(({ id }) => id === path[1]) ?? games[0])?.id ?? '');
  const books = $derived(rulebook ? booksIn(rulebook) : []);
  const book = $derived(books.find(({ id }) => id === path[1]) ?? books[0]);

  const sample: Sample = new Sample(() => {
    if (tab === 'models') return part.sample;
    if (tab === 'rules' && game === 'retinue' && battles?.changes.length) {
      const scenario = battles.changes.findLast(([section]) => section === 'scenarios')?.[1];
      const isKept = scenario && battles.at(['scenarios', scenario]);
      return { command: { retinue: { battle: isKept ? { scenario } : {} } } };
    }
    if (tab === 'rules') return { command: { night: { game: [game] } } };
    return { command: { cards: { games: book?.games } }, page: BOXES };
  });
  const { preview, viewer } = sample;

  let tabs: HTMLElement;

  $effect(() => {
    void tab;
    tabs.scrollIntoView({ block: 'nearest' });
  });

  const inView = $derived(
    all.filter((it) =>
      tab === 'rules' ? it.source.game === game : tab !== 'models' && it === rulebook,
    ),
  );
  const inModels = $derived(preview.faults.filter(({ place }) => place?.file === MODELS));
  const unplaced = $derived(
    preview.faults.filter(
      ({ place }) => place?.file !== MODELS && !all.some((it) => it.kept.path === place?.file),
    ),
  );
</script>

<Workbench {preview} {viewer}>
  {#snippet tools()}
    <p class="hint sample">
      {#if sample.shortfalls.length > 0}
        Too few for a retinue yet: here is what each list needs
      {:else}
        A sample, made with your club’s {tab === 'models' ? 'models' : 'rules'}
      {/if}
    </p>
  {/snippet}

  <div>
    <Masthead kicker="Remembered from night to night" title="Your club" />
    <nav aria-label="The club" bind:this={tabs}>
      {#each Object.entries(TABS) as [id, title] (id)}
        <a href={href(['club', id])} aria-current={id === tab ? 'page' : undefined}>{title}</a>
      {/each}
    </nav>
  </div>

  <RulesElsewhere faults={preview.faults} except={inView.map((file) => file.source)} />
  {#if tab === 'models'}
    <Models
      {part}
      rules={all.find((file) => file.source.file === `${part.game}.toml`)}
      faults={inModels}
      shortfalls={[...sample.shortfalls, ...unplaced, ...preview.notes.map((note) => note.message)]}
    />
  {:else}
    <Faults faults={unplaced.map((fault) => inOurTerms(fault))} />
    {#if tab === 'rules'}
      <HouseRules {game} {all} />
    {:else if rulebook && book}
      <Rulebooks file={rulebook} {books} {book} />
    {/if}
  {/if}
</Workbench>

<style>
  nav {
    display: flex;
    border-bottom: 1px solid var(--hairline);
  }

  a {
    display: grid;
    flex: 1;
    place-items: center;
    min-height: 3rem;
    color: var(--muted);
    text-decoration: none;
  }

  a:hover {
    color: var(--accent);
  }

  a[aria-current] {
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 700;
  }

  .sample {
    overflow: hidden;
    font-style: italic;
    text-overflow: ellipsis;
  }
</style>
