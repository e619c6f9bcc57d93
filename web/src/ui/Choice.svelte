<!-- One of a few options, all in view. For many, use `Select`. -->
<script lang="ts" generics="T">
  import Chip from './Chip.svelte';
  import Group from './Group.svelte';
  import type { FieldProps, Option } from './problem';

  interface Props extends FieldProps {
    value: T;
    options: readonly Option<T>[];
    onchange?: (value: T) => void;
  }

  let { value = $bindable(), options, onchange, ...field }: Props = $props();

  const name = $props.id();

  function set(chosen: T) {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<Group {...field}>
  <div class="row">
    {#each options as option (option.value)}
      <Chip
        type="radio"
        {name}
        label={option.label}
        checked={option.value === value}
        onchange={() => set(option.value)}
      />
    {/each}
  </div>
</Group>

<style>
  .row {
    gap: var(--space-1);
  }

  .row:has(> :global(:nth-child(5))) {
    font-size: var(--text-s);
  }
</style>
