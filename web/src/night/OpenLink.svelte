<script lang="ts">
  import { onDestroy } from 'svelte';
  import { engine } from '../engine';
  import { faultsOf } from '../engine/refusal';
  import { readLink } from '../link/link';
  import { inOurTerms } from '../preview/wording';
  import { nights } from '../store/nights.svelte';
  import { Button, Faults, go, href, route } from '../ui';
  import Message from '../ui/Message.svelte';

  let hasLeft = false;
  onDestroy(() => (hasLeft = true));

  async function open(link: string) {
    const night = await nights.add(readLink(link));
    if (!hasLeft) go(href(['night', night.id], { view: 'pages' }), { replace: true });
  }

  const opening = open(route.link ?? '');
</script>

{#await opening}
  <Message title="Opening the night">
    {#if engine.status.state === 'loading'}
      <progress aria-label="Setting up the press" value={engine.status.share}></progress>
      <p class="hint">The first visit takes longest.</p>
    {/if}
  </Message>
{:catch error}
  <Message title="This link cannot be opened">
    <Faults faults={faultsOf(error).map((fault) => inOurTerms(fault))} />
    <Button kind="primary" href={href([])}>Go to the home page</Button>
  </Message>
{/await}
