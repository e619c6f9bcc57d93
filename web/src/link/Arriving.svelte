<!-- Opens the link in the address, and goes where `open` says. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { engine } from '../engine';
  import { faultsOf } from '../engine/refusal';
  import { inOurTerms } from '../preview/wording';
  import { Button, Faults, go, href, route } from '../ui';
  import Message from '../ui/Message.svelte';

  let { title, open }: { title: string; open: (link: string) => Promise<string> } = $props();

  let hasLeft = false;
  onDestroy(() => (hasLeft = true));

  async function arrive() {
    const address = await open(route.link ?? '');
    if (!hasLeft) go(address, { replace: true });
  }

  const opening = arrive();
</script>

{#await opening}
  <Message {title}>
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
