<!-- The place of one key in a form. It gives its control a label, a hint and the key's faults. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { Faults, type FieldProps } from '../../ui';
  import { theForm } from './form.svelte';
  import { WORDING, type Key } from './keys';

  let { key, children }: { key: Key; children: Snippet<[FieldProps]> } = $props();

  const form = theForm();
  const [label, hint] = $derived(WORDING[key]);

  $effect(() => {
    const claimed = key;
    return untrack(() => form.claim(claimed));
  });
</script>

<div class="stack" data-key={key}>
  {@render children({ label, hint, faults: form.faultsAt(key) })}
  <Faults tone="warning" faults={form.remarksAt(key)} />
</div>

<style>
  .stack {
    gap: var(--space-1);
  }
</style>
