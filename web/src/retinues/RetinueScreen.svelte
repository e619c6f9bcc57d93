<script lang="ts">
  import { retinues } from '../store/retinues';
  import { Button, href } from '../ui';
  import Message from '../ui/Message.svelte';
  import Workshop from './Workshop.svelte';

  let { path }: { path: string[] } = $props();

  const retinue = $derived(retinues.get(path[0] ?? ''));
</script>

{#if retinue}
  {#key retinue}<Workshop {retinue} />{/key}
{:else}
  <Message title="That retinue is not here">
    <p>
      It was deleted, or it is kept in another browser. To pass one on, press Send in the builder.
    </p>
    <Button kind="primary" href={href(['retinues'])}>See your retinues</Button>
  </Message>
{/if}
