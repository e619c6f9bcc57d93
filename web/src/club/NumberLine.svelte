<!-- A number on one line with its label, as in an army list. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { NumberField } from '../ui';

  let props: ComponentProps<typeof NumberField> = $props();
</script>

<div><NumberField {...props} /></div>

<style>
  div > :global(.field) {
    grid-template-columns: minmax(0, 1fr) 9rem;
    gap: 0 var(--space-3);
  }

  div :global(label) {
    grid-row: 1 / 3;
    align-self: center;
    font-weight: 400;
  }

  div:has(:global(.hint)) :global(label) {
    grid-row: 1;
    align-self: end;
  }

  div :global(.stepper) {
    grid-area: 1 / 2 / 3;
    align-self: center;
  }

  div :global(.hint) {
    grid-area: 2 / 1;
    font-size: 0.9375rem;
  }

  div :global(.faults) {
    grid-area: 3 / 1 / 4 / 3;
    margin-top: var(--space-1);
  }
</style>
