<script lang="ts">
  import { games } from '../../engine/catalogue';
  import { option } from '../../engine/options';
  import type { TournamentSystem } from '../../engine/types';
  import { labelOf } from '../../preview/wording';
  import { Choice, Fold, NumberField, Section, TextField, Tick } from '../../ui';
  import { found } from '../founding';
  import NewSeason from '../NewSeason.svelte';
  import { rulesOf } from '../rules';
  import { Unfinished } from '../unfinished.svelte';
  import Entrants, { entrantsOf, type Entered } from './Entrants.svelte';

  interface Values extends Entered {
    game: string;
    system: TournamentSystem;
    title?: string;
    seed?: string;
    rounds?: number;
    knights?: number;
    passes?: number;
    unseating?: boolean;
    hasAdvantages: boolean;
  }

  const SYSTEMS: Record<TournamentSystem, string> = {
    swiss: 'Each round pairs knights with like points. They may join and leave as they like.',
    league: 'Every round is drawn at the start, so each knight knows whom he meets next.',
    knockout: 'Losers drop out, until one is left. Nobody can join once it has begun.',
  };

  const form = new Unfinished<Values>('tournament', {
    game: 'joust',
    system: 'swiss',
    name: [],
    knight: [],
    hasAdvantages: true,
  });
  const inForce = rulesOf();

  const values = $derived(form.values);
  const rules = $derived(inForce(values.game));
  const isJoust = $derived(values.game === 'joust');
  const jousts = games.filter(({ id }) => option(`${id}.tournament`).description);

  function start() {
    const { game, system, title, knights, rounds, passes, unseating, hasAdvantages } = values;
    const terms = isJoust ? { passes, 'no-advantages': !hasAdvantages } : { unseating };
    const options = {
      game,
      system,
      title,
      knights,
      rounds: system === 'knockout' ? undefined : rounds,
    };
    return found('tournament', values, (file) => [
      { tournament: { new: { file, ...options, ...terms, ...entrantsOf(values, rules) } } },
    ]);
  }
</script>

<NewSeason
  kind="tournament"
  game={values.game}
  kicker="For either joust"
  {form}
  {start}
  disabled={values.name.length === 0 && !values.knights}
>
  <Choice
    label="The game"
    options={jousts.map(({ id, title }) => ({ value: id, label: title }))}
    value={values.game}
    onchange={(game) => form.set({ game })}
  />
  <TextField
    label="Its name"
    placeholder="The Truffle Cup"
    value={values.title}
    onchange={(title) => form.set({ title })}
  />
  <Section title="Knights">
    <Entrants value={values} {rules} onchange={(change) => form.set(change)} />
  </Section>
  <Section title="The rounds">
    <Choice
      label="How they are paired"
      hideLabel
      hint={SYSTEMS[values.system]}
      options={(Object.keys(SYSTEMS) as TournamentSystem[]).map((value) => ({
        value,
        label: labelOf(value),
      }))}
      value={values.system}
      onchange={(system) => form.set({ system })}
    />
    {#if values.system !== 'knockout'}
      <NumberField
        label="Rounds"
        hint={values.system === 'league'
          ? 'With none, each meets every other.'
          : 'With none, it goes on until you finish it.'}
        min={1}
        max={option('joust.rounds').maximum}
        value={values.rounds}
        onchange={(rounds) => form.set({ rounds })}
      />
    {/if}
    {#if isJoust}
      <Tick
        label="Winners gain advantages"
        checked={values.hasAdvantages}
        onchange={(hasAdvantages) => form.set({ hasAdvantages })}
      />
    {:else}
      <Tick
        label="Unseating"
        hint="A broken lance may unseat the foe, for more points."
        checked={values.unseating}
        onchange={(unseating) => form.set({ unseating })}
      />
    {/if}
  </Section>
  <Fold title="More options">
    {#if isJoust}
      <NumberField
        label="Passes a joust"
        min={1}
        max={option('joust.passes').maximum}
        usual={rules.joust?.passes as number}
        value={values.passes}
        onchange={(passes) => form.set({ passes })}
      />
    {/if}
    <NumberField
      label="Knights in all"
      hint="playaid names those who make up the field."
      min={values.name.length}
      max={option('joust.knights').maximum}
      usual={values.name.length}
      value={values.knights}
      onchange={(knights) => form.set({ knights })}
    />
    <TextField
      label="Seed"
      hint="The same word gives the same knights and draw."
      value={values.seed}
      onchange={(seed) => form.set({ seed })}
    />
  </Fold>
</NewSeason>
