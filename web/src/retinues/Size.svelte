<!-- A retinue's size. What is half typed is not passed on. -->
<script lang="ts">
  import { NumberField } from '../ui';

  interface Props {
    figures: number;
    sizes: number[];
    onsize: (figures: number) => unknown;
  }

  let { figures, sizes, onsize }: Props = $props();

  /** While it is being changed, the box is ahead of the retinue. */
  let typed = $state.raw<{ value: number | undefined }>();
  let awaited = 0;

  const [min = 0, max = 0] = $derived(sizes);
  const fits = (value?: number): value is number =>
    value !== undefined && Number.isInteger(value) && value >= min && value <= max;

  async function set(value: number | undefined) {
    typed = { value };
    const turn = ++awaited;
    if (!fits(value)) return;
    await onsize(value);
    if (turn === awaited) typed = undefined;
  }
</script>

<NumberField
  label="Figures"
  {min}
  {max}
  faults={typed && !fits(typed.value) ? [{ cause: `from ${min} to ${max}` }] : []}
  bind:value={() => (typed ? typed.value : figures), set}
/>
