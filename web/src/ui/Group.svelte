<!-- A label, a hint and faults about several controls. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Faults from './Faults.svelte';
  import type { FieldProps } from './problem';

  let {
    label,
    hideLabel,
    hint,
    faults = [],
    children,
  }: FieldProps & { children: Snippet } = $props();

  const id = $props.id();
  const notes = $derived([faults.length && `${id}-faults`, hint && `${id}-hint`].filter(Boolean));
</script>

<fieldset aria-describedby={notes.join(' ') || undefined}>
  <legend class={hideLabel ? 'visually-hidden' : 'label'}>{label}</legend>
  <div class="stack">
    {@render children()}
    <Faults {faults} id="{id}-faults" />
    {#if hint}<p class="hint" id="{id}-hint">{hint}</p>{/if}
  </div>
</fieldset>

<style>
  fieldset {
    position: relative;
  }

  legend {
    margin-bottom: var(--space-1);
  }

  .stack {
    gap: var(--space-1);
  }
</style>
