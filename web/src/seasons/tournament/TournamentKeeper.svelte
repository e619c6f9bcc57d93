<script lang="ts">
  import ListOrdered from '@lucide/svelte/icons/list-ordered';
  import Swords from '@lucide/svelte/icons/swords';
  import { untrack } from 'svelte';
  import { series } from '../../club/words';
  import type { Season } from '../../store/season.svelte';
  import { Button, Section, href } from '../../ui';
  import Bulletin from '../Bulletin.svelte';
  import Crowned from '../Crowned.svelte';
  import Desk from '../Desk.svelte';
  import { Keeper } from '../keeper.svelte';
  import { rulesOf } from '../rules';
  import Knights from './Knights.svelte';
  import KnightTable from './KnightTable.svelte';
  import Round from './Round.svelte';
  import { tournament } from './tournament';
  import TournamentPages from './TournamentPages.svelte';

  let props: { season: Season; path: string[] } = $props();

  const TABS = [
    { id: '', label: 'Bouts', icon: Swords },
    { id: 'knights', label: 'Knights', icon: ListOrdered },
  ];
  const MOST_ASIDE = 16;

  const season = untrack(() => props.season);
  const keeper = new Keeper(season, tournament);
  const inForce = rulesOf(season);

  const rules = $derived(inForce(season.game));
  const [tab = ''] = $derived(props.path);
</script>

{#if tab === 'pages'}
  <TournamentPages {keeper} />
{:else}
  <Desk {keeper} tabs={TABS} {tab} hasEntries={!!keeper.view && !keeper.view.barred.undo}>
    {#snippet children(view)}
      {#if tab === 'knights'}
        <Knights {keeper} {view} {rules} />
      {:else if tab === 'bulletin'}
        <Bulletin job={keeper.picture({ tournament: { bulletin: { file: keeper.file } } })} />
      {:else}
        {#if view['is-over'] && view.champions.length > 0}
          <Crowned
            kicker={view.champions.length > 1 ? 'The champions' : 'The champion'}
            name={series(view.champions)}
          >
            <Button kind="primary" href={href(['season', season.id, 'pages'], { view: 'pages' })}>
              Print the champion’s page
            </Button>
          </Crowned>
        {/if}
        <div class="halves">
          <Round {keeper} {view} {rules} />
          <div class="wide-only">
            <Section title="Standings"><KnightTable {view} {rules} most={MOST_ASIDE} /></Section>
          </div>
        </div>
      {/if}
    {/snippet}
  </Desk>
{/if}
