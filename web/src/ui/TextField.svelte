<!-- Text, which is `undefined` when the box is empty. With `rows` it takes several lines. -->
<script lang="ts">
  import Field from './Field.svelte';
  import type { FieldProps } from './problem';

  interface Props extends FieldProps {
    value?: string | undefined;
    placeholder?: string;
    rows?: number;
    /** Offered as the user types. */
    suggestions?: readonly string[];
    onchange?: (value: string | undefined) => void;
  }

  let { value = $bindable(), placeholder, rows, suggestions, onchange, ...field }: Props = $props();

  const list = $props.id();

  function set(text: string) {
    value = text || undefined;
    onchange?.(text || undefined);
  }
</script>

<Field {...field}>
  {#snippet children(ties)}
    {#if rows}
      <textarea class="input" {rows} {placeholder} bind:value={() => value ?? '', set} {...ties}
      ></textarea>
    {:else}
      <input
        class="input"
        type="text"
        autocomplete="off"
        list={suggestions && list}
        {placeholder}
        bind:value={() => value ?? '', set}
        {...ties}
      />
    {/if}
    {#if suggestions}
      <datalist id={list}>
        {#each suggestions as suggestion (suggestion)}<option value={suggestion}></option>{/each}
      </datalist>
    {/if}
  {/snippet}
</Field>
