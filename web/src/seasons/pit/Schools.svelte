<!-- The standings, and each school's stable. A fighter or a school is changed at a tap. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Plus from '@lucide/svelte/icons/plus';
  import { counted } from '../../club/words';
  import type { PitRoster } from '../../engine/types';
  import type { Rules } from '../../night/tonight';
  import { Button, Dialog, Section } from '../../ui';
  import { nameIn } from '../rules';
  import Shield from '../Shield.svelte';
  import Submit from '../Submit.svelte';
  import { STATS, ranked, type CampaignKeeper, type Fighter, type School } from './campaign';
  import FighterDialog from './FighterDialog.svelte';
  import Founder, { foundingOf, type Founded } from './Founder.svelte';
  import SchoolDialog from './SchoolDialog.svelte';
  import SchoolTable from './SchoolTable.svelte';

  let { keeper, roster, rules }: { keeper: CampaignKeeper; roster: PitRoster; rules: Rules } =
    $props();

  let picked = $state.raw<{ school?: School; fighter?: Fighter; joiner?: Founded }>({});
  const onclose = () => (picked = {});

  function factsOf({ king, misses, takedowns, skills, injuries }: Fighter): string {
    return [
      king && String(rules.king?.name),
      misses > 0 && `Misses ${counted(misses, 'fight')}`,
      takedowns > 0 && counted(takedowns, 'takedown'),
      ...skills.map((skill) => nameIn(rules.skills, skill)),
      ...injuries.map((injury) => injury.name),
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

<Section title="Standings">
  {#snippet aside()}
    <Button kind="quiet" icon={Plus} onclick={() => (picked = { joiner: {} })}>Add a school</Button>
  {/snippet}
  <SchoolTable {roster} />
</Section>

<div class="columns">
  {#each ranked(roster) as school (school.letter)}
    <section class="card">
      <div class="head">
        <Shield of={school.letter} />
        <h2>{school.name} <span class="hint">{school.left ? 'Has left' : school.owner}</span></h2>
        <Button
          kind="quiet"
          icon={Pencil}
          label="Change {school.name}"
          onclick={() => (picked = { school })}
        />
      </div>
      {#each school.left ? [] : school.fighters as fighter (fighter.id)}
        <button type="button" onclick={() => (picked = { fighter })}>
          <span class="who">
            <b>{fighter.name}</b> <i class="hint">{nameIn(rules.kinds, fighter.kind)}</i>
          </span>
          <span class="profile">
            {#each STATS as stat (stat)}<span>
                <small>{stat.toUpperCase()}</small>
                {fighter[stat]}
              </span>{/each}
          </span>
          <span class={['facts', { unfit: fighter.misses > 0 }]}>{factsOf(fighter)}</span>
        </button>
      {/each}
    </section>
  {/each}
</div>

{#if picked.fighter}
  <FighterDialog {keeper} {rules} fighter={picked.fighter} {onclose} />
{:else if picked.school}
  <SchoolDialog {keeper} school={picked.school} {onclose} />
{:else if picked.joiner}
  {const founding = $derived(foundingOf([picked.joiner ?? {}]))}
  <Dialog title="Add a school" {onclose}>
    <Submit
      verb="Add it"
      disabled={founding.schools.length === 0}
      run={() =>
        keeper.change(
          { pit: { join: { file: keeper.file, founding } } },
          `${founding.schools.join()} has joined.`,
        )}
      ondone={onclose}
    >
      <Founder {rules} school={picked.joiner} onchange={(joiner) => (picked = { joiner })} />
    </Submit>
  </Dialog>
{/if}

<style>
  .columns {
    --column: 24rem;
  }

  .card {
    padding: 0;
  }

  .head {
    --shield: 2rem;

    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: var(--space-2) var(--space-1) var(--space-2) var(--space-3);
  }

  h2 {
    display: grid;
    flex: 1;
    font-size: var(--text-l);
    overflow-wrap: anywhere;
  }

  h2 .hint {
    font-weight: 400;
  }

  section > button {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    column-gap: var(--space-2);
    align-items: center;
    width: 100%;
    padding: var(--space-2) var(--space-3);
    border: 0;
    border-top: 1px solid var(--hairline);
    background: none;
    line-height: 1.1;
    text-align: left;
    outline-offset: -3px;
  }

  section > button:hover b {
    color: var(--accent);
  }

  .who {
    display: grid;
    overflow-wrap: anywhere;
  }

  .profile {
    display: flex;
  }

  .profile span {
    display: grid;
    width: 1.7rem;
    text-align: center;
  }

  small {
    color: var(--muted);
    font-size: 0.75rem;
  }

  .facts {
    grid-column: 1 / -1;
    font-size: var(--text-s);
  }

  .unfit {
    color: var(--accent);
  }
</style>
