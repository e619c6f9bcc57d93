<script lang="ts">
  import Home from './home/Home.svelte';
  import DropAnywhere from './library/DropAnywhere.svelte';
  import Banners from './shell/Banners.svelte';
  import Header from './shell/Header.svelte';
  import { linkScreen, screens, type Screen } from './shell/screens';
  import Button from './ui/Button.svelte';
  import Message from './ui/Message.svelte';
  import Notices from './ui/Notices.svelte';
  import { href, route } from './ui/router.svelte';

  const name = $derived(route.path[0]);
  const entry = $derived(route.link ? linkScreen(route.link) : screens.get(name ?? ''));
  const loading = $derived(entry?.load());

  let main = $state<HTMLElement>();
  let hasArrived = false;

  const focusTitle = () => (main?.querySelector('h1') ?? main)?.focus({ preventScroll: true });

  /** A new screen starts at its top, and a screen reader is told of it. */
  function arrive() {
    if (hasArrived) {
      scrollTo(0, 0);
      queueMicrotask(focusTitle);
    }
    hasArrived = true;
  }
</script>

{#snippet broken()}
  <Message title="This screen could not be shown">
    <p>Your work is saved. Check your connection, and load the page again.</p>
    <Button kind="primary" onclick={() => location.reload()}>Load it again</Button>
  </Message>
{/snippet}

<div class="app">
  <Header tab={entry?.tab} />
  <main tabindex="-1" bind:this={main}>
    <Banners />
    {#key route.link ?? name}
      <svelte:boundary failed={broken}>
        {#if loading}
          {#await loading then module}
            {const Screen = $derived(module.default as Screen)}
            <div class="screen" {@attach arrive}><Screen path={route.path.slice(1)} /></div>
          {:catch}
            {@render broken()}
          {/await}
        {:else if name}
          <Message title="There is no such page">
            <Button kind="primary" href={href([])}>Go to the home page</Button>
          </Message>
        {:else}
          <div class="screen" {@attach arrive}><Home /></div>
        {/if}
      </svelte:boundary>
    {/key}
  </main>
</div>
<DropAnywhere />
<Notices />

<style>
  .app,
  main,
  .screen {
    display: flex;
    flex: 1;
    flex-direction: column;
  }

  .app {
    min-height: 100dvh;
  }
</style>
