<!-- The owners' choices after a fight. Whatever is left open, playaid rolls. -->
<script lang="ts">
  import { series } from '../../club/words';
  import type { PitChoices } from '../../engine/types';
  import { Choice, Fold, NumberField, Select, Tick } from '../../ui';
  import type { Telling } from './telling.svelte';

  let { telling, choices }: { telling: Telling; choices: PitChoices } = $props();

  const survivors = $derived(
    choices.survivors.map((survivor) => ({
      ...survivor,
      name: choices.fighters.find(({ id }) => id === survivor.id)?.name ?? survivor.id,
      fortune: telling.fight.fortunes[survivor.id] ?? {},
    })),
  );
  const learners = $derived(survivors.filter((it) => it.skills_due > 0));
  const lessons = (due: number, given: (string | null)[] = []) =>
    Array.from({ length: due }, (_, at) => given[at] ?? null);
</script>

{#if learners.length > 0}
  <div class="stack learners">
    {#each learners as { id, name, skills, skills_due, fortune } (id)}
      {const learnt = $derived(lessons(skills_due, fortune.skills))}
      {#each learnt as value, at (at)}
        <Select
          label="{name} earns {at === 0 ? 'a' : 'another'} skill"
          options={[
            { value: null, label: 'Let playaid roll' },
            ...skills
              .filter((skill) => skill.id === value || !learnt.includes(skill.id))
              .map((skill) => ({
                value: skill.id,
                label: `${skill.rolls.join(', ')}: ${skill.name}`,
              })),
          ]}
          {value}
          onchange={(skill) => telling.befall(id, { skills: learnt.with(at, skill) })}
        />
      {/each}
    {/each}
  </div>
{/if}

{#if survivors.length > 0}
  <Fold
    title="Training"
    note={survivors.every((it) => it.fortune.train) ? 'all chosen' : 'or playaid picks'}
  >
    {#each survivors as { id, name, train, fortune } (id)}
      <Choice
        label="{name} trains"
        options={[
          { value: undefined, label: 'Any' },
          ...train.map(({ stat, now }) => ({
            value: stat.toLowerCase(),
            label: `${stat.toUpperCase()} ${now}`,
          })),
        ]}
        value={fortune.train}
        onchange={(stat) => telling.befall(id, { train: stat })}
      />
    {/each}
  </Fold>
  <Fold title="Critical results" note={survivors.some((it) => it.fortune.misses) ? 'some' : 'none'}>
    <div class="columns">
      {#each survivors as { id, name, fortune } (id)}
        <NumberField
          label="Fights that they cost {name}"
          min={0}
          usual={0}
          value={fortune.misses}
          onchange={(misses) => telling.befall(id, { misses })}
        />
      {/each}
    </div>
    {#each survivors.filter((it) => it.injuries.length > 0) as { id, name, injuries, fortune } (id)}
      <Tick
        label="{name} suffers: {series(injuries)}"
        checked={!fortune.isHealed}
        onchange={(stands) => telling.befall(id, { isHealed: !stands })}
      />
    {/each}
    <p class="hint">For a lasting injury, record the fight and then tap him under Schools.</p>
  </Fold>
{/if}

<style>
  .learners {
    padding-bottom: var(--space-4);
  }

  .columns {
    --column: 16rem;
  }
</style>
