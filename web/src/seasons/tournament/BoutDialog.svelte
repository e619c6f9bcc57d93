<!-- All that can be told of a bout, to record or to correct it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { capital } from '../../club/words';
  import type { BoutOutcome, TournamentView } from '../../engine/types';
  import { Choice, Dialog, Group, NumberField, Select, TextField, Tick } from '../../ui';
  import Submit from '../Submit.svelte';
  import { advantagesFor, roundName, type Bout, type TournamentKeeper } from './tournament';

  let props: {
    keeper: TournamentKeeper;
    view: TournamentView;
    round: number;
    bout: Bout;
    onclose: () => void;
  } = $props();

  const { keeper, view, round, bout, onclose } = untrack(() => ({ ...props }));
  const { file } = keeper;

  /** A knight's name, or null for a draw. */
  let winner = $state(bout.state === 'drawn' ? null : (bout.winner ?? undefined));
  let isForfeit = $state(bout.state === 'forfeit');
  let ending = $state(bout.ending ?? undefined);
  let advantage = $state(bout.state === 'won' ? (bout.advantage ?? 'none') : undefined);
  let spent = $state(bout.reroll);
  let note = $state(bout.note ?? undefined);
  const score = $state<(number | undefined)[]>([...(bout.score ?? [])]);

  const gains = $derived(advantagesFor(view, bout, winner));
  const isRidden = $derived(!(winner && isForfeit));
  const rerollers = view.knights.filter(
    ({ name, rerolls }) =>
      bout.knights.includes(name) && (rerolls > 0 || bout.reroll.includes(name)),
  );

  function outcome(): BoutOutcome {
    if (!isRidden) return { winner, forfeit: true, note };
    const figures = [score[0] ?? 0, score[1] ?? 0];
    if (winner === bout.knights[1]) figures.reverse();
    return {
      ...(winner ? { winner } : { drawn: bout.knights[0] }),
      score: score.some((it) => it !== undefined) ? figures.join('-') : undefined,
      // One that is not changed keeps the record of its roll.
      advantage:
        gains.length > 0 && !(winner === bout.winner && advantage === bout.advantage)
          ? advantage
          : undefined,
      reroll: spent,
      ending,
      note,
    };
  }

  const enter = () =>
    keeper.change({
      tournament: bout['can-record']
        ? { record: { file, outcome: outcome() } }
        : { correct: { file, round, afresh: true, outcome: outcome() } },
    });
</script>

<Dialog
  title={bout.knights.join(' v ')}
  kicker="{roundName(view, round)} · Bout {bout.number}"
  {onclose}
>
  <Submit
    verb={bout['can-record'] ? 'Record it' : 'Save'}
    disabled={winner === undefined}
    run={enter}
    ondone={onclose}
  >
    <Choice
      label="The winner"
      options={[
        ...bout.knights.map((name) => ({ value: name, label: name })),
        ...(view['can-draw'] ? [{ value: null, label: 'Drawn' }] : []),
      ]}
      bind:value={winner}
      onchange={() =>
        (advantage = winner === bout.winner ? (bout.advantage ?? undefined) : undefined)}
    />
    {#if winner !== null}<Tick
        label="By forfeit"
        hint="The loser did not ride."
        bind:checked={isForfeit}
      />{/if}
    {#if isRidden}
      <Group label={view.names.score}>
        <div class="columns pair score">
          {#each bout.knights as name, at (name)}<NumberField
              label={name}
              min={0}
              value={score[at]}
              onchange={(it) => (score[at] = it)}
            />{/each}
        </div>
      </Group>
      <Select
        label="How it ended"
        options={[
          { value: undefined, label: 'Not told' },
          ...Object.entries(view.names.endings).map(([value, label = value]) => ({
            value,
            label: capital(label),
          })),
        ]}
        bind:value={ending}
      />
      {#if gains.length > 0}
        <Select
          label="{winner} gains"
          options={[
            ...(winner === bout.winner && bout.advantage
              ? []
              : [{ value: undefined, label: 'Let playaid roll' }]),
            ...gains.map(({ value, label }) => ({ value, label: capital(label) })),
          ]}
          bind:value={advantage}
        />
      {/if}
      {#each rerollers as { name } (name)}
        <Tick
          label="{name} spent his re-roll"
          checked={spent.includes(name)}
          onchange={(is) => (spent = is ? [...spent, name] : spent.filter((it) => it !== name))}
        />
      {/each}
    {/if}
    <TextField label="A note" bind:value={note} />
  </Submit>
  {#if bout['can-clear']}
    <Submit
      kind="plain"
      verb="It has not been ridden yet"
      run={() => keeper.change({ tournament: { correct: { file, unplayed: bout.knights[0] } } })}
      ondone={onclose}
    />
  {/if}
</Dialog>

<style>
  .score :global(label) {
    font-weight: 400;
    overflow-wrap: anywhere;
  }

  .score {
    align-items: end;
  }
</style>
