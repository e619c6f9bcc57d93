<script lang="ts">
  import { nights } from '../store/nights.svelte';
  import { seasons } from '../store/seasons.svelte';
  import Button from '../ui/Button.svelte';
  import Emblem from '../ui/Emblem.svelte';
  import { href } from '../ui/router.svelte';
  import Section from '../ui/Section.svelte';

  const MOST = 3;
  const day = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  const latest = $derived(
    [
      ...nights.all.map((kept) => ({
        kept,
        screen: 'night',
        games: kept.games.map(({ id }) => id),
        line: day.format(kept.changed),
      })),
      ...seasons.all.map((kept) => ({
        kept,
        screen: 'season',
        games: [kept.game],
        line: kept.stored.about.line,
      })),
    ]
      .sort((a, b) => b.kept.changed - a.kept.changed)
      .slice(0, MOST),
  );
</script>

{#if latest.length > 0}
  <Section title="Carry on">
    {#snippet aside()}
      {#if nights.all.length > 0}<Button kind="quiet" href={href(['nights'])}>
          All your nights
        </Button>{/if}
    {/snippet}
    <ul class="plain-list">
      {#each latest as { kept, screen, games, line } (kept)}
        <li>
          <a class="card" href={href([screen, kept.id])}>
            <span class="words">
              <b>{kept.title}</b>
              <span class="hint">{line}</span>
            </span>
            {#each games as game (game)}<Emblem {game} size="2.5rem" />{/each}
          </a>
        </li>
      {/each}
    </ul>
  </Section>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: var(--space-3);
  }

  a {
    display: flex;
    align-items: center;
    height: 100%;
    padding-block: var(--space-3);
    color: inherit;
    text-decoration: none;
  }

  a:hover {
    border-color: var(--accent);
  }

  .words {
    display: grid;
    flex: 1;
    overflow-wrap: anywhere;
  }

  a > :global(span + span) {
    margin-left: -0.75rem;
  }
</style>
