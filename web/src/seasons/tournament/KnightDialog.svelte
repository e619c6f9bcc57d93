<!-- A knight's bouts, and all that may be done about him. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { counted } from '../../club/words';
  import type { Command, TournamentView } from '../../engine/types';
  import { Dialog, Fold, NumberField, TextField } from '../../ui';
  import Submit from '../Submit.svelte';
  import {
    honoursOf,
    roundName,
    type Bout,
    type Knight,
    type TournamentKeeper,
  } from './tournament';

  let props: {
    keeper: TournamentKeeper;
    view: TournamentView;
    knight: Knight;
    onclose: () => void;
  } = $props();

  const { keeper, view, knight: he, onclose } = untrack(() => ({ ...props }));
  const [{ file }, knight] = [keeper, he.name];

  let name = $state<string | undefined>(knight);
  let later = $state<number>();

  function told({ knights, winner, state }: Bout): string {
    const foe = knights.find((it) => it !== knight);
    if (!foe) return 'a bye';
    const verb = winner
      ? winner === knight
        ? 'beat'
        : 'lost to'
      : state === 'drawn'
        ? 'drew with'
        : 'meets';
    return `${verb} ${foe}${state === 'forfeit' ? ', by forfeit' : ''}`;
  }

  const bouts = view.rounds.flatMap((round, at) =>
    round
      .filter((bout) => bout.knights.includes(knight))
      .map((bout) => [roundName(view, at + 1), told(bout)]),
  );
  const next = he['miss-round'];
  const away = he.misses.filter((round) => next && round >= Math.min(next, view.round));
  const isRiding = view.rounds
    .at(-1)
    ?.some((bout) => bout.state === 'unplayed' && bout.knights.includes(knight));
</script>

{#snippet act(verb: string, command: Command)}
  <Submit kind="plain" {verb} run={() => keeper.change(command)} ondone={onclose} />
{/snippet}

<Dialog title={knight} kicker="Place {he.place} · {counted(he.points, 'point')}" {onclose}>
  {#if he.order}
    <p>
      {honoursOf(view, he).join(' · ')}{he.rerolls
        ? ' · Re-roll in hand'
        : he['rerolls-spent']
          ? ' · Re-roll spent'
          : ''}
    </p>
  {/if}
  <div class="stack acts">
    {#each away as round (round)}
      {@render act(`He rides in round ${round} after all`, {
        tournament: { miss: { file, knight, round, back: true } },
      })}
    {/each}
    {#if next && !away.includes(next)}
      {@render act(`He misses round ${next}`, {
        tournament: { miss: { file, knight, round: next } },
      })}
    {/if}
    {#if he['can-leave']}
      {@render act(isRiding ? 'He leaves, and forfeits his bout' : 'He leaves', {
        tournament: { leave: { file, knight } },
      })}
    {:else if he.left && !view.barred.join}
      {@render act('He comes back', { tournament: { join: { file, name: [knight] } } })}
    {/if}
  </div>
  <div>
    {#if next}
      <Fold title="He misses a later round">
        <Submit
          verb="Note it"
          run={() =>
            keeper.change({ tournament: { miss: { file, knight, round: later ?? next + 1 } } })}
          ondone={onclose}
        >
          <NumberField
            label="The round"
            min={next}
            usual={next + 1}
            hint="He keeps his points."
            bind:value={later}
          />
        </Submit>
      </Fold>
    {/if}
    <Fold title="Rename him">
      <Submit
        verb="Rename"
        disabled={!name?.trim()}
        run={() => keeper.change({ tournament: { rename: { file, knight, name: name ?? '' } } })}
        ondone={onclose}
      >
        <TextField label="His name" bind:value={name} />
      </Submit>
    </Fold>
    {#if bouts.length > 0}
      <Fold title="His bouts">
        <ul class="plain-list">
          {#each bouts as [round, result], at (at)}<li><b>{round}:</b> {result}</li>{/each}
        </ul>
      </Fold>
    {/if}
  </div>
</Dialog>

<style>
  .acts {
    gap: var(--space-2);
  }
</style>
