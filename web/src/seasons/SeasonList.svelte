<!-- Every tournament and campaign in this browser, and the ways to start one. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Keeping from '../library/Keeping.svelte';
  import OpenButton from '../library/OpenButton.svelte';
  import ShelfCard from '../library/ShelfCard.svelte';
  import type { Season } from '../store/season.svelte';
  import { seasons } from '../store/seasons.svelte';
  import { Masthead, Section, href } from '../ui';
  import Emblem from '../ui/Emblem.svelte';
  import { Keeper, saveSeason } from './keeper.svelte';
  import { kindOf, kinds } from './kinds';
  import RenameDialog from './RenameDialog.svelte';
  import { copySeason, removeSeason } from './shelf';

  const STARTS = [
    {
      kind: 'tournament',
      game: 'joust',
      text: 'Pig Jousting or the tilt. Tap each winner, and the next round pairs itself.',
    },
    {
      kind: 'campaign',
      game: 'pit',
      text: 'Pit Fighter schools. Tap who fought and who fell, and the rosters keep themselves.',
    },
  ];

  let renaming = $state.raw<Season>();

  async function focusOn(season?: Season) {
    await tick();
    document.querySelector<HTMLElement>(season ? `a[href$="/${season.id}"]` : 'h1')?.focus();
  }

  function remove(season: Season) {
    removeSeason(season);
    void focusOn();
  }
</script>

<div class="page stack">
  <Masthead kicker="From week to week" title="Your seasons"><OpenButton /></Masthead>
  <div class="halves">
    <div class="stack shelf">
      {#if seasons.all.length > 0}
        <ul class="plain-list stack">
          {#each seasons.all as season (season.id)}
            <ShelfCard
              kept={season}
              href={href(['season', season.id])}
              games={[season.game]}
              onrename={() => (renaming = season)}
              oncopy={() => focusOn(copySeason(season))}
              onsave={() => saveSeason(season)}
              onremove={() => remove(season)}
            >
              <p class="hint">{season.stored.about.line}</p>
              {#snippet dialog()}
                {#if renaming === season}
                  <RenameDialog
                    keeper={new Keeper(season, kinds[kindOf(season)])}
                    onclose={() => (renaming = undefined)}
                  />
                {/if}
              {/snippet}
            </ShelfCard>
          {/each}
        </ul>
      {/if}
      <Section title="Start a season">
        <div class="columns">
          {#each STARTS as { kind, game, text } (kind)}
            <a class="start" href={href(['seasons', 'new', kind])}>
              <Emblem {game} size="clamp(5rem, 10vw, 8rem)" />
              <span><b>New {kind}</b> {text}</span>
            </a>
          {/each}
        </div>
        <p class="hint">
          Is one under way at the command line, or on another device? Open its file, or drop it on
          this page.
        </p>
      </Section>
    </div>
    <Keeping />
  </div>
</div>

<style>
  .page {
    gap: var(--space-5);
    padding-block: clamp(1rem, 3vw, 2.5rem) 8rem;
  }

  .shelf {
    gap: var(--space-5);
  }

  .columns {
    --column: 18rem;

    align-items: stretch;
  }

  .start {
    display: flex;
    gap: var(--space-4);
    align-items: center;
    padding: var(--space-4);
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--table);
    color: inherit;
    line-height: 1.25;
    text-decoration: none;
  }

  .start:hover {
    border-color: var(--accent);
  }

  b {
    display: block;
    margin-bottom: var(--space-1);
    color: var(--accent);
    font-size: 1.5rem;
  }

  @media (width >= 64rem) {
    .start {
      flex-direction: column;
      padding: var(--space-5);
      text-align: center;
    }
  }
</style>
