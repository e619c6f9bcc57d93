<script lang="ts">
  import { theForm } from './form.svelte';
  import Keyed from './Keyed.svelte';
  import type { Key } from './keys';
  import NameList from './NameList.svelte';

  let { key, each }: { key: Key; each: string } = $props();

  const form = theForm();
</script>

<Keyed {key}>
  {#snippet children(field)}
    <NameList {...field} {each} value={form.list(key)} onchange={(names) => form.set(key, names)} />
  {/snippet}
</Keyed>
