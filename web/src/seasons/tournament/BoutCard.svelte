<!-- Two knights, of whom the winner is tapped. Its height stays, so that the next does not move. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { counted } from '../../club/words';
  import type { BoutOutcome, TournamentView } from '../../engine/types';
  import type { Rules } from '../../night/tonight';
  import { Button, Select } from '../../ui';
  import Crest from './Crest.svelte';
  import { advantagesFor, type Bout, type Knight, type TournamentKeeper } from './tournament';

  interface Props {
    keeper: TournamentKeeper;
    view: TournamentView;
    rules: Rules;
    knights: Map<string, Knight>;
    round: number;
    bout: Bout;
    ondetails: () => void;
  }

  let { keeper, view, rules, knights, round, bout, ondetails }: Props = $props();

  const isOpen = $derived(bout['can-record'] || bout['can-correct']);
  const gains = $derived(
    bout.state === 'won' && bout['can-correct'] ? advantagesFor(view, bout, bout.winner) : [],
  );
  const result = $derived(
    [
      bout.state === 'forfeit' && 'By forfeit',
      bout.ending && (view.names.endings[bout.ending] ?? bout.ending),
      bout.advantage &&
        gains.length === 0 &&
        `Gains ${view.names.advantages[bout.advantage] ?? bout.advantage}`,
      ...bout.reroll.map((name) => `${name} spent his re-roll`),
      bout.note,
    ]
      .filter(Boolean)
      .join(' · '),
  );

  let isBusy = false;

  /** A second tap while the first is being entered is a slip of the thumb. */
  async function enter(outcome: BoutOutcome) {
    if (isBusy) return;
    isBusy = true;
    const { file } = keeper;
    await keeper.tap({
      tournament: bout['can-record']
        ? { record: { file, outcome } }
        : { correct: { file, round, outcome } },
    });
    isBusy = false;
  }

  function detailOf(knight: Knight | undefined): string {
    const order = knight?.order && (view.names.orders[knight.order] ?? knight.order);
    return [order, counted(knight?.points ?? 0, 'pt')].filter(Boolean).join(' · ');
  }
</script>

<li aria-label={bout.knights.join(' against ')}>
  {#if bout.knights.length === 1}
    {const [name = ''] = $derived(bout.knights)}
    <p class="bye">
      <Crest {name} order={knights.get(name)?.order} {rules} /><span><b>{name}</b> has a bye.</span>
    </p>
  {:else}
    <div class="knights">
      {#each bout.knights as name, at (name)}
        {const hasWon = $derived(bout.winner === name)}
        <button
          type="button"
          class={{ lost: bout.winner && !hasWon }}
          aria-label="{name} wins"
          aria-pressed={hasWon}
          disabled={!isOpen}
          onclick={() => hasWon || enter({ winner: name })}
        >
          <Crest {name} order={knights.get(name)?.order} {rules} />
          <span><b>{name}</b> <small>{detailOf(knights.get(name))}</small></span>
          {#if bout.score}<strong>{bout.score[at]}</strong>{/if}
        </button>
      {/each}
      <i aria-hidden="true">v</i>
    </div>
    <div class="foot">
      <span class="kicker">Bout {bout.number}</span>
      <div class={{ choice: bout['his-choice'] }}>
        {#if gains.length > 0}
          <Select
            label="{bout.winner}’s advantage"
            hideLabel
            options={gains.map(({ value, label }) => ({
              value,
              label: `${bout['his-choice'] ? 'His choice:' : 'Gains'} ${label}`,
            }))}
            bind:value={
              () => bout.advantage ?? 'none',
              (advantage) => enter({ winner: bout.winner, advantage })
            }
          />
        {:else if view['can-draw'] && (isOpen || bout.state === 'drawn')}
          <button
            type="button"
            class="drawn"
            aria-pressed={bout.state === 'drawn'}
            disabled={!isOpen}
            onclick={() => bout.state === 'drawn' || enter({ drawn: bout.knights[0] })}
          >
            Drawn
          </button>
        {:else if bout.shameful && bout.state === 'unplayed'}
          <p class="shame">{rules.draw?.shame}</p>
        {/if}
      </div>
      {#if isOpen}
        <Button
          kind="quiet"
          icon={Pencil}
          label="Details of bout {bout.number}"
          onclick={ondetails}
        />
      {/if}
    </div>

    {#if result}<p class="hint">{result}</p>{/if}
  {/if}
</li>

<style>
  li {
    border: 1px solid var(--hairline);
    border-radius: var(--radius);
    background: var(--raised);
    container-type: inline-size;
  }

  .knights {
    --crest: 2.5rem;

    position: relative;
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 6px;
    padding: 6px 6px 0;
  }

  button {
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--ground);
    transition: background-color 0.12s;
  }

  .knights button {
    position: relative;
    display: grid;
    gap: var(--space-1);
    place-content: start center;
    justify-items: center;
    padding: var(--space-2) var(--space-3);
    line-height: 1.1;
    overflow-wrap: anywhere;
  }

  .knights b {
    display: block;
    font-size: 1.25rem;
  }

  small {
    color: var(--muted);
    font-size: 0.875rem;
  }

  strong {
    position: absolute;
    top: var(--space-2);
    right: var(--space-4);
    font-size: 1.75rem;
  }

  i {
    position: absolute;
    top: 2.25rem;
    left: 50%;
    width: 1.625rem;
    border-radius: 50%;
    background: var(--raised);
    box-shadow: 0 0 0 1px var(--edge);
    color: var(--accent);
    line-height: 1.625rem;
    text-align: center;
    translate: -50% -50%;
    pointer-events: none;
  }

  @media (hover: hover) {
    button:enabled:hover {
      border-color: var(--accent);
    }
  }

  .lost {
    border-color: var(--hairline);
    background: none;
    color: var(--muted);
  }

  [aria-pressed='true'] {
    --muted: var(--on-red);

    border-color: var(--accent);
    background: var(--red);
    color: var(--on-red);
  }

  :disabled {
    cursor: default;
  }

  .foot {
    display: grid;
    grid-template-columns: 1fr minmax(0, 14rem) minmax(var(--target), 1fr);
    gap: var(--space-2);
    align-items: center;
    min-height: calc(var(--target) + 12px);
    padding-left: var(--space-2);
    font-size: var(--text-s);
  }

  .foot > :global(button) {
    justify-self: end;
  }

  .kicker {
    white-space: nowrap;
  }

  .choice :global(select) {
    border-color: var(--warn);
    background: var(--warn-wash);
  }

  .shame {
    color: var(--muted);
    font-style: italic;
    text-align: center;
  }

  .drawn {
    display: block;
    min-width: 7rem;
    min-height: var(--target);
    margin-inline: auto;
  }

  .hint {
    padding: 0 var(--space-2) var(--space-2);
    text-align: center;
    overflow-wrap: anywhere;
  }

  .bye {
    display: flex;
    gap: var(--space-3);
    align-items: center;
    justify-content: center;
    padding: var(--space-2);
    overflow-wrap: anywhere;
  }

  @container (width >= 30rem) {
    .knights {
      --crest: 3.25rem;
    }

    .knights button {
      display: flex;
      gap: var(--space-3);
      align-items: center;
      justify-content: start;
      padding-inline: var(--space-5);
      text-align: left;
    }

    i {
      top: calc(50% + 3px);
    }

    strong {
      position: static;
      margin-left: auto;
    }
  }

  @media (forced-colors: active) {
    [aria-pressed='true'] {
      border-width: 4px;
    }
  }
</style>
