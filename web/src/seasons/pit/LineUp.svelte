<!-- Each school's fighters, to be tapped in or out of a fight. -->
<script lang="ts">
  import type { PitChoices } from '../../engine/types';
  import { Choice, Tick } from '../../ui';
  import Shield from '../Shield.svelte';
  import type { School } from './campaign';
  import type { Telling } from './telling.svelte';

  let { telling, choices, schools }: { telling: Telling; choices: PitChoices; schools: School[] } =
    $props();

  const id = $props.id();
  const { fight, style } = $derived(telling);

  let wished = $state(0);
  const team = $derived(fight.sides.length > 0 ? Math.min(wished, choices.sides.length - 1) : 0);

  const sitsOut = ({ letter, name }: School) =>
    fight.sitOut.some((it) => it === letter || it === name);

  function sitOut(school: School, is: boolean) {
    const others = schools.filter((it) => it !== school && sitsOut(it));
    telling.set({ sitOut: [...others, ...(is ? [school] : [])].map(({ name }) => name) });
  }

  function toggle(fighter: string) {
    wished = team;
    telling.toggle(fighter, team);
  }
</script>

{#if style?.sides === 'teams'}
  <div class="teams">
    <Choice
      label="The team that you are picking"
      hideLabel
      options={choices.sides.map((label, value) => ({ label, value }))}
      bind:value={() => team, (it) => (wished = it)}
    />
  </div>
{/if}

{#each schools as school (school.letter)}
  {const fighters = $derived(choices.fighters.filter((it) => it.school === school.letter))}
  {#if fighters.length > 0}
    <div class="school" role="group" aria-labelledby="{id}-{school.letter}">
      <p class="name">
        <Shield of={school.letter} /><b id="{id}-{school.letter}">{school.name}</b>
      </p>
      <div class="fighters">
        {#each fighters as { id: fighter, name, kind, bar, may_join } (fighter)}
          {const side = $derived(fight.sides.findIndex((side) => side.includes(fighter)))}
          <button
            type="button"
            aria-pressed={side >= 0}
            disabled={side < 0 && may_join.length === 0}
            onclick={() => toggle(fighter)}
          >
            <b>{name}</b>
            <span>
              {side >= 0 && style?.sides !== 'each' ? choices.sides[side] : (bar ?? kind)}
            </span>
          </button>
        {/each}
      </div>
      {#if choices.may_sit_out.includes(school.letter) || sitsOut(school)}
        <Tick
          label="{school.name} sat it out"
          hint="Its injured count this as a fight missed."
          checked={sitsOut(school)}
          onchange={(is) => sitOut(school, is)}
        />
      {/if}
    </div>
  {/if}
{/each}

<style>
  .teams {
    position: sticky;
    z-index: 2;
    top: 0;
    padding-block: var(--space-1);
    background: var(--ground);
  }

  @media (width >= 64rem) {
    .teams {
      top: 3.5rem;
    }
  }

  .name {
    --shield: 1.25rem;

    display: flex;
    gap: var(--space-2);
    align-items: center;
    margin-bottom: var(--space-1);
    overflow-wrap: anywhere;
  }

  .fighters {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(clamp(6.25rem, 10vw, 7.5rem), 1fr));
    gap: var(--space-1);
  }

  button {
    display: grid;
    align-content: center;
    min-height: 3.75rem;
    padding: var(--space-1);
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: 0.9375rem;
    line-height: 1.05;
    overflow-wrap: anywhere;
  }

  span {
    margin-top: 2px;
    color: var(--muted);
    font-size: 0.875rem;
    font-style: italic;
  }

  [aria-pressed='true'] {
    --muted: var(--on-red);

    border-color: var(--accent);
    background: var(--red);
    color: var(--on-red);
  }

  :disabled {
    border: 1px dashed var(--hairline);
    background: none;
    color: var(--muted);
    cursor: default;
    opacity: 0.65;
  }

  @media (forced-colors: active) {
    [aria-pressed='true'] {
      border-width: 4px;
    }
  }
</style>
