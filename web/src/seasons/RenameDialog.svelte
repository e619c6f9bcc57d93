<script lang="ts">
  import { untrack } from 'svelte';
  import { Dialog, TextField } from '../ui';
  import type { Keeper } from './keeper.svelte';
  import Submit from './Submit.svelte';

  let { keeper, onclose }: { keeper: Keeper; onclose: () => void } = $props();

  let title = $state<string | undefined>(untrack(() => keeper.season.title));
</script>

<Dialog title="Rename this season" {onclose}>
  <Submit
    verb="Rename"
    disabled={!title?.trim()}
    run={() => keeper.rename(title?.trim() ?? '')}
    ondone={onclose}
  >
    <TextField label="Title" hint="It heads the standings and the bulletin." bind:value={title} />
  </Submit>
</Dialog>
