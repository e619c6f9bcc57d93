<!-- The battle that a night's retinues fight: its scenario, its table and who is on which side. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Night } from '../../store/night.svelte';
  import { Button, Choice, Group, Select, Tick } from '../../ui';
  import { BATTLE_KEYS, hasBattle } from '../battle';
  import { theForm } from '../fields/form.svelte';
  import Keyed from '../fields/Keyed.svelte';
  import Words from '../fields/Words.svelte';
  import { rulesInForce } from '../rules.svelte';
  import { choicesIn, TABLES } from '../tonight';

  interface Scenario {
    story: string;
    sides: Record<string, unknown>;
  }

  let { night, players }: { night: Night; players: string[] } = $props();

  const form = theForm();
  const rulesOf = rulesInForce(untrack(() => night));
  const scenarios = $derived(rulesOf('retinue-battles').scenarios ?? {});
  const chosen = $derived(form.get<string>('retinue.scenario')?.toLowerCase());
  const scenario = $derived(scenarios[chosen ?? ''] as Scenario | undefined);

  const sides = $derived(form.list('retinue.sides').map(Number));
  const names = $derived(choicesIn(scenario?.sides).map(({ label }) => label));
  const options = $derived(
    ['First side', 'Second side'].map((plain, at) => ({
      value: at + 1,
      label: names[at] ?? plain,
    })),
  );

  function fight(isWanted: boolean) {
    form.set('retinue.battle', isWanted || undefined);
    if (!isWanted) form.clear(...BATTLE_KEYS);
  }

  /** Everybody is given a side, since the plan lists them in the players' order. */
  function choose(seat?: number, side?: number) {
    const sideOf = (at: number) => (at === seat ? side : sides[at]) ?? (at % 2) + 1;
    form.set('retinue.sides', [...players.keys()].map(sideOf));
  }
</script>

<Keyed key="retinue.battle">
  {#snippet children(field)}
    <Tick {...field} bind:checked={() => hasBattle(night), fight} />
  {/snippet}
</Keyed>
{#if hasBattle(night)}
  <Keyed key="retinue.scenario">
    {#snippet children(field)}
      <Select
        {...field}
        hint={scenario?.story.replaceAll('*', '') ?? field.hint}
        options={[{ value: undefined, label: 'By the dice' }, ...choicesIn(scenarios)]}
        value={chosen}
        onchange={(next) => form.set('retinue.scenario', next)}
      />
    {/snippet}
  </Keyed>
  <Words key="retinue.table" suggestions={TABLES} usual="6x4ft, or more if need be" />
  <Keyed key="retinue.sides">
    {#snippet children(field)}
      <Group {...field} hint={sides.length > 0 ? undefined : field.hint}>
        {#if sides.length > 0}
          {#each players as name, seat (seat)}
            <div class="beside">
              <b aria-hidden="true">{name}</b>
              <Choice
                label="{name}’s side"
                hideLabel
                {options}
                value={sides[seat]}
                onchange={(side) => choose(seat, side)}
              />
            </div>
          {/each}
        {/if}
        <Button onclick={() => (sides.length > 0 ? form.clear('retinue.sides') : choose())}>
          {sides.length > 0 ? 'Take sides by turns' : 'Choose sides'}
        </Button>
      </Group>
    {/snippet}
  </Keyed>
{/if}
