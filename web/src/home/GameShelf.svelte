<!-- A real page of each game, laid out as on a table. Picking one up starts that game. -->
<script lang="ts">
  import { engine } from '../engine';
  import { games } from '../engine/catalogue';
  import { samples } from '../engine/samples';
  import Emblem from '../ui/Emblem.svelte';
  import { begin } from './begin';
  import { pitches } from './pitches';

  const shelf = games.flatMap((game) => {
    const sample = samples.find((one) => one.game === game.id);
    return sample ? [{ game, sample }] : [];
  });

  // The sharp pictures wait, so as not to hold the engine up.
  const isSharp = $derived(engine.status.state === 'ready');
</script>

<ul class="plain-list" aria-label="The five games">
  {#each shelf as { game, sample } (game.id)}
    <li class={{ wide: sample.width > sample.height }}>
      <div class="page-of">
        <img
          class="sheet"
          src={isSharp ? sample.large : sample.small}
          width={sample.width}
          height={sample.height}
          alt="A page of {game.title}"
        />
      </div>
      <div class="emblem"><Emblem game={game.id} size="3.75rem" /></div>
      <h2><button onclick={() => begin(game)}>{game.title}</button></h2>
      <p class="hint">{pitches[game.id]}</p>
    </li>
  {/each}
</ul>

<style>
  ul {
    --band: 7rem;

    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-5) var(--space-4);
    padding-inline: max(var(--gutter), 50% - 48rem);
    background: linear-gradient(
      var(--banner) var(--band),
      var(--gold) 0 calc(var(--band) + 3px),
      var(--banner) 0 calc(var(--band) + 7px),
      transparent 0
    );
  }

  li {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    align-items: center;
    min-width: 0;
    text-align: center;
  }

  .wide {
    grid-column: span 2;
    order: -1;
  }

  .page-of {
    width: 100%;
  }

  img {
    display: block;
    width: 100%;
    height: auto;
    transition:
      rotate 0.2s,
      translate 0.2s;
  }

  .emblem {
    position: relative;
    margin-top: -2rem;
  }

  h2 {
    font-size: 1.25rem;
  }

  button {
    padding: 0;
    border: 0;
    background: none;
    outline: none;
  }

  /* The whole of the item is the button. */
  button::after {
    content: '';
    position: absolute;
    z-index: 3;
    inset: 0;
  }

  button:focus-visible::after {
    outline: 3px solid var(--gold);
    outline-offset: 3px;
    box-shadow: 0 0 0 3px var(--focus);
  }

  li:hover button {
    color: var(--accent);
  }

  .hint {
    max-width: 14rem;
    text-wrap: balance;
  }

  @media (min-width: 52rem) {
    ul {
      --band: 12vw;

      grid-template-columns: 1fr 1fr 2.1fr 1fr 1fr;
      gap: 0;
    }

    .wide {
      z-index: 2;
      grid-column: auto;
      order: 0;
    }

    .page-of {
      position: relative;
      height: min(24.5vw, 25rem);
    }

    img {
      position: absolute;
      left: 50%;
      width: auto;
      max-width: none;
      height: 100%;
      translate: -50% var(--drop, 0);
      rotate: var(--turn, 0deg);
    }

    li:nth-child(1) {
      --turn: -4deg;
      --drop: 3%;
    }

    li:nth-child(2) {
      --turn: -2deg;
      --drop: 1%;
    }

    li:nth-child(4) {
      --turn: 2deg;
      --drop: 1%;

      z-index: 1;
    }

    li:nth-child(5) {
      --turn: 4deg;
      --drop: 3%;
    }

    li:is(:hover, :focus-within) {
      --turn: 0deg;
      --drop: -3%;

      z-index: 3;
    }

    .emblem {
      margin-top: -1.25rem;
    }

    .hint {
      padding-inline: var(--space-2);
    }
  }
</style>
