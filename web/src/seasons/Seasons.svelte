<script lang="ts">
  import NewCampaign from './pit/NewCampaign.svelte';
  import SeasonList from './SeasonList.svelte';
  import NewTournament from './tournament/NewTournament.svelte';

  let { path }: { path: string[] } = $props();

  let screen = $state<HTMLElement>();
  let last: string | undefined;

  // These are three screens at one address, so each is announced as a screen is.
  $effect(() => {
    const now = path.join('/');
    if (last !== undefined && now !== last) {
      scrollTo(0, 0);
      screen?.querySelector('h1')?.focus({ preventScroll: true });
    }
    last = now;
  });
</script>

<div bind:this={screen}>
  {#if path[1] === 'tournament'}
    <NewTournament />
  {:else if path[1] === 'campaign'}
    <NewCampaign />
  {:else}
    <SeasonList />
  {/if}
</div>
