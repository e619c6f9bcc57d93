<script lang="ts">
  import { nights } from '../store/nights.svelte';
  import { Button, href } from '../ui';
  import Message from '../ui/Message.svelte';
  import MapEditor from '../village/MapEditor.svelte';
  import Editor from './Editor.svelte';

  let { path }: { path: string[] } = $props();

  const night = $derived(nights.get(path[0] ?? ''));
</script>

{#if night && path[1] === 'village' && night.get('village')}
  {#key night}<MapEditor {night} />{/key}
{:else if night}
  {#key night}<Editor {night} />{/key}
{:else}
  <Message title="That night is not here">
    <p>
      It was deleted, or it is kept in another browser. To send a night to another device, open it
      there and choose Share.
    </p>
    <Button kind="primary" href={href(['nights'])}>See your nights</Button>
  </Message>
{/if}
