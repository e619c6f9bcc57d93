<script lang="ts">
  import ScrollText from '@lucide/svelte/icons/scroll-text';
  import Swords from '@lucide/svelte/icons/swords';
  import Users from '@lucide/svelte/icons/users';
  import { untrack } from 'svelte';
  import type { Season } from '../../store/season.svelte';
  import { Section, go, href } from '../../ui';
  import Crowned from '../Crowned.svelte';
  import Desk from '../Desk.svelte';
  import { Keeper } from '../keeper.svelte';
  import { rulesOf } from '../rules';
  import { campaign } from './campaign';
  import CampaignBulletin from './CampaignBulletin.svelte';
  import CampaignPages from './CampaignPages.svelte';
  import Correction from './Correction.svelte';
  import FightForm from './FightForm.svelte';
  import Log from './Log.svelte';
  import Schools from './Schools.svelte';
  import SchoolTable from './SchoolTable.svelte';
  import { Telling } from './telling.svelte';

  let props: { season: Season; path: string[] } = $props();

  const TABS = [
    { id: '', label: 'Fight', icon: Swords },
    { id: 'schools', label: 'Schools', icon: Users },
    { id: 'log', label: 'Log', icon: ScrollText },
  ];

  const season = untrack(() => props.season);
  const keeper = new Keeper(season, campaign);
  const telling = new Telling(keeper);
  const inForce = rulesOf(season);

  const rules = $derived(inForce('pit'));
  const [tab = '', fight] = $derived(props.path);

  $effect(() => telling.follow());
</script>

{#if tab === 'pages'}
  <CampaignPages {keeper} />
{:else}
  <Desk {keeper} tabs={TABS} {tab} hasEntries={!!telling.choices?.undo}>
    {#snippet children(roster)}
      {#if tab === 'schools'}
        <Schools {keeper} {roster} {rules} />
      {:else if tab === 'bulletin'}
        <CampaignBulletin {keeper} {telling} />
      {:else}
        <div class="halves">
          <div class="stack">
            {#if tab === 'log' && fight}
              <Correction
                {keeper}
                {roster}
                number={Number(fight)}
                ondone={() => go(href(['season', season.id, 'log']), { replace: true })}
              />
            {:else if tab === 'log'}
              <Log {keeper} {roster} {rules} />
            {:else}
              {#if roster.winner}<Crowned
                  kicker="The campaign is won by"
                  name={roster.winner}
                />{/if}
              <FightForm {telling} {roster} />
            {/if}
          </div>
          <div class="wide-only"><Section title="Standings"><SchoolTable {roster} /></Section></div>
        </div>
      {/if}
    {/snippet}
  </Desk>
{/if}
