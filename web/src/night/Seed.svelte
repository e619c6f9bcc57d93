<!-- A night always has a seed, or its downloads would differ: an emptied box keeps the last. -->
<script lang="ts">
  import { TextField } from '../ui';
  import { theForm } from './fields/form.svelte';
  import Keyed from './fields/Keyed.svelte';

  const form = theForm();
  const seed = $derived(form.get<string>('seed'));
  let typed = $derived(seed);
</script>

<Keyed key="seed">
  {#snippet children(field)}
    <TextField
      {...field}
      placeholder={seed}
      bind:value={typed}
      onchange={(next) => next && form.set('seed', next)}
    />
  {/snippet}
</Keyed>
