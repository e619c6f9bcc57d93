<!-- One game of a night: whether it is played, and if so how. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Dices from '@lucide/svelte/icons/dices';
  import { tick, untrack, type Snippet } from 'svelte';
  import type { Game } from '../engine/types';
  import { openings } from '../home/begin';
  import { pitches } from '../home/pitches';
  import type { Viewer } from '../preview/viewer.svelte';
  import type { Night } from '../store/night.svelte';
  import { Button, Faults, route, Tick } from '../ui';
  import Emblem from '../ui/Emblem.svelte';
  import { theForm } from './fields/form.svelte';
  import { rollsOf, type Roll } from './rolls';

  interface Props {
    night: Night;
    game: Game;
    viewer: Viewer;
    onroll: (roll: Roll) => void;
    children: Snippet;
  }

  let { night, game, viewer, onroll, children }: Props = $props();

  const form = theForm();
  const isPlayed = $derived(night.games.includes(game));
  const rolls = $derived(rollsOf(game.id, night));

  let card: HTMLElement | null;
  let open = $state(untrack(() => night.games.length === 1 || route.query.get('game') === game.id));

  $effect(() => (isPlayed ? untrack(() => form.claim(game.id)) : undefined));

  function play(isWanted: boolean) {
    if (!isWanted) return form.remove(game.id, `Took ${game.title} out of the night.`);
    night.set(game.id, { ...openings[game.id] });
    open = true;
    void look();
  }

  /** Brings its options into view, and its pages. */
  async function look() {
    viewer.turnToGame(game.id);
    await tick();
    requestAnimationFrame(() => card?.scrollIntoView({ block: 'nearest' }));
  }
</script>

{#snippet head()}
  <Emblem game={game.id} />
  <span class="words">
    <b>{game.title}</b>
    <span class="hint">{pitches[game.id]}</span>
  </span>
{/snippet}

<div class={['game', { played: isPlayed }]} role="group" aria-label={game.title} bind:this={card}>
  <div class="tick">
    <Tick label="Play {game.title}" hideLabel bind:checked={() => isPlayed, play} />
  </div>
  {#if isPlayed}
    <details bind:open>
      <summary class="head" onclick={() => open || look()}>
        {@render head()}
        <ChevronDown size={20} aria-hidden="true" />
      </summary>
      <div class="stack" oninput={() => viewer.followChange(game.id)}>
        <Faults faults={form.faultsAt(game.id)} />
        <Faults tone="warning" faults={form.remarksAt(game.id)} />
        <div class="rolls">
          {#each rolls as roll, at (roll.key)}
            <Button
              icon={at === 0 ? Dices : undefined}
              aria-label="Re-roll {roll.what}"
              onclick={() => onroll(roll)}
            >
              {at > 0
                ? roll.what
                : rolls[1] && roll.key === `${game.id}.seed`
                  ? 'Re-roll'
                  : `Re-roll ${roll.what}`}
            </Button>
          {/each}
        </div>
        {@render children()}
      </div>
    </details>
  {:else}
    <div class="head">{@render head()}</div>
  {/if}
</div>

<style>
  .game {
    position: relative;
    border: 1px dashed var(--hairline);
    border-radius: 6px;
    scroll-margin: var(--space-2);
  }

  .played {
    border-style: solid;
    background: var(--raised);
    box-shadow: 0 1px 3px rgb(40 25 10 / 12%);
  }

  .tick {
    position: absolute;
    top: 0.9rem;
    left: 0;
  }

  .tick :global(label) {
    padding-left: var(--space-3);
  }

  /* A game that is not played is added by a tap anywhere on it. */
  .game:not(.played) .tick {
    z-index: 1;
    inset: 0;
    display: grid;
  }

  .game:not(.played) .tick :global(label) {
    height: 100%;
    padding-top: calc(0.9rem + 10px);
  }

  .game:not(.played) :global(img) {
    filter: grayscale(1) opacity(0.6);
  }

  .head {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    min-height: 4.6rem;
    margin-left: var(--target);
    padding: var(--space-2) var(--space-3) var(--space-2) 2px;
    list-style: none;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  .head > :global(svg) {
    color: var(--accent);
    transition: rotate 0.15s;
  }

  [open] > .head > :global(svg) {
    rotate: 180deg;
  }

  .words {
    display: grid;
    flex: 1;
    gap: 2px;
    line-height: 1.1;
  }

  b {
    font-size: 1.1875rem;
  }

  .hint {
    font-size: 0.9375rem;
    line-height: 1.1;
  }

  .stack {
    gap: var(--space-3);
    margin-inline: var(--space-3);
    padding-top: var(--space-3);
    border-top: 1px solid var(--hairline);
  }

  .rolls {
    display: flex;
    gap: var(--space-1);
  }

  .rolls > :global(button.button) {
    flex: auto;
    padding-inline: var(--space-2);
    color: var(--accent);
  }

  @media (width < 26rem) {
    summary .hint {
      display: none;
    }
  }
</style>
