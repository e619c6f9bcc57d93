<script lang="ts">
  import { option } from '../../engine/options';
  import { TextField } from '../../ui';
  import { theForm } from './form.svelte';
  import Keyed from './Keyed.svelte';
  import type { Key } from './keys';

  let { key, usual, suggestions }: { key: Key; usual?: string; suggestions?: string[] } = $props();

  const form = theForm();
</script>

<Keyed {key}>
  {#snippet children(field)}
    <TextField
      {...field}
      {suggestions}
      placeholder={usual ?? option(key).usual}
      bind:value={() => form.get<string>(key), (value) => form.set(key, value)}
    />
  {/snippet}
</Keyed>
