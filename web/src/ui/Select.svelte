<!-- One of many options. -->
<script lang="ts" generics="T">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Field from './Field.svelte';
  import type { FieldProps, Option } from './problem';

  interface Props extends FieldProps {
    value: T;
    options: readonly Option<T>[];
    onchange?: (value: T) => void;
  }

  let { value = $bindable(), options, onchange, ...field }: Props = $props();

  function set(at: number) {
    const option = options[at];
    if (!option) return;
    value = option.value;
    onchange?.(option.value);
  }
</script>

<Field {...field}>
  {#snippet children(ties)}
    <div class="select">
      <select
        class="input"
        bind:value={() => options.findIndex((option) => option.value === value), set}
        {...ties}
      >
        {#each options as option, at (at)}<option value={at}>{option.label}</option>{/each}
      </select>
      <ChevronDown size={18} aria-hidden="true" />
    </div>
  {/snippet}
</Field>

<style>
  .select {
    position: relative;
    display: grid;
    align-items: center;
  }

  select {
    padding-right: 2rem;
    text-overflow: ellipsis;
    appearance: none;
    cursor: pointer;
  }

  .select :global(svg) {
    position: absolute;
    right: var(--space-2);
    color: var(--accent);
    pointer-events: none;
  }
</style>
