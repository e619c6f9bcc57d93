<!-- All that may be done to a fighter between fights. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { wordsFor } from '../../club/words';
  import type { Command } from '../../engine/types';
  import type { Rules } from '../../night/tonight';
  import { Dialog, Fold, NumberField, Select, TextField } from '../../ui';
  import { nameIn } from '../rules';
  import Submit from '../Submit.svelte';
  import { STATS, type CampaignKeeper, type Entrant, type Fighter } from './campaign';
  import { choicesFor } from './telling.svelte';

  type Amounts = Partial<Record<(typeof STATS)[number], number>>;

  let props: { keeper: CampaignKeeper; fighter: Fighter; rules: Rules; onclose: () => void } =
    $props();

  const { keeper, fighter, rules, onclose } = untrack(() => ({ ...props }));
  const [{ file }, { id }] = [keeper, fighter];

  let offers = $state.raw<Entrant>();
  // If the engine cannot say, no other kind is offered.
  choicesFor(keeper).then(
    ({ fighters }) => (offers = fighters.find((it) => it.id === id)),
    () => undefined,
  );

  let name = $state<string | undefined>(fighter.name);
  const injury = $state<{ name?: string; loss: Amounts }>({ loss: {} });
  const refit = $state<{ kind: string; points: Amounts }>({ kind: fighter.kind, points: {} });
  const heir = $state<{ kind: string; name?: string }>({ kind: fighter.kind });

  const changes = (amounts: Amounts, sign: string) =>
    STATS.flatMap((stat) => (amounts[stat] ? `${stat}${sign}${amounts[stat]}` : []));
  const kinds = (others: string[] = []) =>
    [...new Set([fighter.kind, ...others])].map((value) => ({
      value,
      label: nameIn(rules.kinds, value),
    }));
  const run = (command: () => Command) => () => keeper.change(command());

  function retirement(): Command {
    const { kind, name } = heir;
    return {
      pit:
        kind === fighter.kind ? { retire: { file, id, name } } : { swap: { file, id, kind, name } },
    };
  }
</script>

{#snippet amounts(of: Amounts)}
  <div class="columns pair">
    {#each STATS as stat (stat)}
      <NumberField
        label={wordsFor(stat)}
        min={0}
        usual={0}
        value={of[stat]}
        onchange={(it) => (of[stat] = it)}
      />
    {/each}
  </div>
{/snippet}

<Dialog title={fighter.name} kicker={nameIn(rules.kinds, fighter.kind)} {onclose}>
  <div>
    <Fold title="Rename him">
      <Submit
        verb="Rename"
        disabled={!name?.trim()}
        run={run(() => ({ pit: { rename: { file, who: id, name: name ?? '' } } }))}
        ondone={onclose}
      >
        <TextField label="His name" bind:value={name} />
      </Submit>
    </Fold>
    <Fold title="A lasting injury">
      <Submit
        verb="Enter the injury"
        disabled={!injury.name?.trim()}
        run={run(() => ({
          pit: { injure: { file, id, injury: injury.name ?? '', loss: changes(injury.loss, '-') } },
        }))}
        ondone={onclose}
      >
        <TextField
          label="The injury"
          placeholder="Lost an eye"
          hint="Below, give what it costs him, if anything."
          bind:value={injury.name}
        />
        {@render amounts(injury.loss)}
      </Submit>
    </Fold>
    {#if offers?.refits.length}
      <Fold title="Refit him" note="before his first fight">
        <Submit
          verb="Refit"
          run={run(() => ({
            pit: { refit: { file, id, kind: refit.kind, points: changes(refit.points, '+') } },
          }))}
          ondone={onclose}
        >
          <Select
            label="His kind"
            options={kinds(offers.refits)}
            hint="Spend all his {offers.points} starting points, or none to have them rolled."
            bind:value={refit.kind}
          />
          {@render amounts(refit.points)}
        </Submit>
      </Fold>
    {/if}
    <Fold title="Retire or swap him">
      <Submit verb="Retire {fighter.name}" run={run(retirement)} ondone={onclose}>
        <Select label="The new man’s kind" options={kinds(offers?.swaps)} bind:value={heir.kind} />
        <TextField label="The new man’s name" placeholder="By the dice" bind:value={heir.name} />
      </Submit>
    </Fold>
  </div>
</Dialog>
