<!-- A number between − and +, which is `undefined` when the box is empty. The buttons keep within
     the bounds; what is typed is passed on, for the engine to judge. -->
<script lang="ts">
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import Field from './Field.svelte';
  import type { FieldProps } from './problem';

  interface Props extends FieldProps {
    value?: number | undefined;
    /** What an empty box stands for, and where the buttons start from. */
    usual?: number | string;
    min?: number;
    max?: number;
    step?: number;
    onchange?: (value: number | undefined) => void;
  }

  let { value = $bindable(), usual, min, max, step = 1, onchange, ...field }: Props = $props();

  const now = $derived(value ?? Number.parseFloat(String(usual)));

  function set(number: number | null | undefined) {
    value = number ?? undefined;
    onchange?.(number ?? undefined);
  }

  function nudge(by: number) {
    const next = Number.isNaN(now) ? (min ?? 0) : Number((now + by).toFixed(6));
    set(Math.min(max ?? Infinity, Math.max(min ?? -Infinity, next)));
  }
</script>

<Field {...field}>
  {#snippet children(ties)}
    <div class="stepper">
      <input
        class="input"
        type="number"
        step={Number.isInteger(step) ? 1 : 'any'}
        {min}
        {max}
        placeholder={usual?.toString()}
        bind:value={() => value ?? null, set}
        {...ties}
      />
      <!-- The arrow keys do the same in the box, so these are no stops for Tab. -->
      <button type="button" tabindex="-1" aria-label="Less" onclick={() => nudge(-step)}>
        <Minus size={18} aria-hidden="true" />
      </button>
      <button type="button" tabindex="-1" aria-label="More" onclick={() => nudge(step)}>
        <Plus size={18} aria-hidden="true" />
      </button>
    </div>
  {/snippet}
</Field>

<style>
  .stepper {
    display: grid;
    grid-template-columns: var(--target) minmax(var(--target), 1fr) var(--target);
    max-width: 13rem;
  }

  input {
    z-index: 1;
    grid-area: 1 / 2;
    padding-inline: 0;
    border-radius: 0;
    font-weight: 700;
    text-align: center;
    appearance: textfield;
  }

  input::placeholder {
    font-weight: 400;
  }

  input::-webkit-inner-spin-button {
    display: none;
  }

  button {
    display: grid;
    place-items: center;
    padding: 0;
    border: 1px solid var(--edge);
    background: var(--wash);
    color: var(--accent);
  }

  button:first-of-type {
    grid-area: 1 / 1;
    border-right: 0;
    border-radius: var(--radius) 0 0 var(--radius);
  }

  button:last-of-type {
    border-left: 0;
    border-radius: 0 var(--radius) var(--radius) 0;
  }
</style>
