<!-- The file of names that a plan came with, if it has one. -->
<script lang="ts">
  import { Button } from '../../ui';
  import Attached from './Attached.svelte';
  import { theForm } from './form.svelte';
  import type { Key } from './keys';
  import { listedIn, type ListKey } from './listed.svelte';

  /** `names` is the key of those that are given one by one. */
  let { key, names }: { key: ListKey; names: Key } = $props();

  const form = theForm();
  const listed = listedIn(form.subject, () => key);

  function spread() {
    form.set(names, [...listed(), ...form.list(names)]);
    form.clear(key);
  }
</script>

{#if form.has(key)}
  <Attached {key} prompt="Add a list of names" />
  {#if listed().length > 0}
    <p class="hint">
      {#each listed() as name, at (name)}{at > 0 ? ' · ' : ''}<bdi>{name}</bdi>{/each}
    </p>
    <div><Button onclick={spread}>Edit these names here</Button></div>
  {/if}
{/if}
