<!-- A label, a hint and faults about one control, which spreads the attributes that it is given. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Faults from './Faults.svelte';
  import type { FieldProps } from './problem';

  interface Ties {
    id: string;
    'aria-describedby': string | undefined;
    'aria-invalid': true | undefined;
  }

  let {
    label,
    hideLabel,
    hint,
    faults = [],
    children,
  }: FieldProps & { children: Snippet<[Ties]> } = $props();

  const id = $props.id();
  const isRefused = $derived(faults.length > 0);
  const notes = $derived([isRefused && `${id}-faults`, hint && `${id}-hint`].filter(Boolean));
</script>

<div class="field">
  <label for={id} class={hideLabel ? 'visually-hidden' : 'label'}>{label}</label>
  {@render children({
    id,
    'aria-describedby': notes.join(' ') || undefined,
    'aria-invalid': isRefused || undefined,
  })}
  <Faults {faults} id="{id}-faults" />
  {#if hint}<p class="hint" id="{id}-hint">{hint}</p>{/if}
</div>

<style>
  .field {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    align-content: start;
  }
</style>
