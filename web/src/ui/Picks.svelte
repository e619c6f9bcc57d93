<!-- Any of several options, in the order that they were picked. -->
<script lang="ts" generics="T">
  import Chip from './Chip.svelte';
  import Group from './Group.svelte';
  import type { FieldProps, Option } from './problem';

  interface Props extends FieldProps {
    value?: T[] | undefined;
    options: readonly Option<T>[];
    onchange?: (value: T[]) => void;
  }

  let { value = $bindable(), options, onchange, ...field }: Props = $props();

  const name = $props.id();

  function toggle(one: T) {
    const picked = value ?? [];
    const next = picked.includes(one) ? picked.filter((other) => other !== one) : [...picked, one];
    value = next;
    onchange?.(next);
  }
</script>

<Group {...field}>
  <div class="row">
    {#each options as option (option.value)}
      <Chip
        type="checkbox"
        {name}
        label={option.label}
        checked={value?.includes(option.value) ?? false}
        onchange={() => toggle(option.value)}
      />
    {/each}
  </div>
</Group>

<style>
  .row {
    gap: var(--space-1);
  }

  /* Three to a row, so that the last is not left alone. */
  .row:has(> :global(:nth-child(5))) > :global(*) {
    flex-basis: 30%;
  }
</style>
