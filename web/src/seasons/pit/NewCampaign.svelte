<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import { Button, Fold, NumberField, Section, TextField } from '../../ui';
  import { found } from '../founding';
  import NewSeason from '../NewSeason.svelte';
  import { rulesOf } from '../rules';
  import { Unfinished } from '../unfinished.svelte';
  import Founder, { foundingOf, titleOf, type Founded } from './Founder.svelte';

  interface Values {
    title?: string;
    seed?: string;
    every?: number;
    schools: Founded[];
  }

  const form = new Unfinished<Values>('campaign', { schools: [{}, {}] });
  const inForce = rulesOf();

  const rules = $derived(inForce('pit'));
  const { title, seed, every, schools } = $derived(form.values);

  let list: HTMLElement;

  async function add() {
    form.set({ schools: [...schools, {}] });
    await tick();
    list.lastElementChild?.querySelector('input')?.focus();
  }

  function start() {
    const founding = foundingOf(schools);
    const given = founding.schools.slice(0, founding.owners?.length);
    const owned = schools.filter((it) => it.owner?.trim() && !given.includes(titleOf(it)));
    return found('campaign', form.values, (file) => [
      { pit: { new: { file, founding, title, 'skill-every': every } } },
      ...owned.map((it) => ({ pit: { owner: { file, school: titleOf(it), name: it.owner } } })),
    ]);
  }
</script>

<NewSeason
  kind="campaign"
  game="pit"
  kicker="Pit Fighter"
  {form}
  {start}
  disabled={!schools.some(titleOf)}
>
  <TextField
    label="Its name"
    placeholder="The winter campaign"
    value={title}
    onchange={(title) => form.set({ title })}
  />
  <Section title="Schools">
    <div class="stack" bind:this={list}>
      {#each schools as school, at (at)}
        <div class="card stack" role="group" aria-label="School {at + 1}">
          <Founder
            {rules}
            {school}
            onchange={(it) => form.set({ schools: schools.with(at, it) })}
          />
        </div>
      {/each}
    </div>
    <Button icon={Plus} onclick={add}>Another school</Button>
    <p class="hint">One that is left blank is passed over. More can join at any time.</p>
  </Section>
  <Fold title="More options">
    <NumberField
      label="Takedowns for each skill"
      hint="Fewer make a faster campaign."
      min={1}
      usual={rules.campaign?.['skill-every'] as number}
      value={every}
      onchange={(every) => form.set({ every })}
    />
    <TextField
      label="Seed"
      hint="The same word rolls the same stables."
      value={seed}
      onchange={(seed) => form.set({ seed })}
    />
  </Fold>
</NewSeason>

<style>
  .card {
    gap: var(--space-3);
    padding: var(--space-3) var(--space-3) 0;
  }
</style>
