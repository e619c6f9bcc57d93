<script lang="ts">
  import { seasons } from '../store/seasons.svelte';
  import { Button, href } from '../ui';
  import Message from '../ui/Message.svelte';
  import { kindOf } from './kinds';
  import CampaignKeeper from './pit/CampaignKeeper.svelte';
  import TournamentKeeper from './tournament/TournamentKeeper.svelte';

  let { path }: { path: string[] } = $props();

  const season = $derived(seasons.get(path[0] ?? ''));
</script>

{#if season}
  {#key season}
    {const Screen = $derived(kindOf(season) === 'campaign' ? CampaignKeeper : TournamentKeeper)}
    <Screen {season} path={path.slice(1)} />
  {/key}
{:else}
  <Message title="That season is not here">
    <p>
      It was deleted, or it is kept in another browser. To take a season to another device, save its
      file there and open it here.
    </p>
    <Button kind="primary" href={href(['seasons'])}>See your seasons</Button>
  </Message>
{/if}
