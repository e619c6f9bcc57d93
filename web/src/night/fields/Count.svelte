<script lang="ts">
  import { option } from '../../engine/options';
  import { NumberField } from '../../ui';
  import { theForm } from './form.svelte';
  import Keyed from './Keyed.svelte';
  import type { Key } from './keys';

  interface Props {
    key: Key;
    /** In place of the schema's default, where tonight's players or rules decide it. */
    usual?: number | string;
    step?: number;
    /** Where the schema allows less than makes sense. */
    min?: number;
  }

  let { key, usual, step, min }: Props = $props();

  const form = theForm();
  const schema = $derived(option(key));
</script>

<Keyed {key}>
  {#snippet children(field)}
    <NumberField
      {...field}
      {step}
      min={min ?? schema.minimum}
      max={schema.maximum}
      usual={usual ?? schema.usual?.match(/^\d+(?=,|$)/)?.[0] ?? 'auto'}
      bind:value={() => form.get<number>(key), (value) => form.set(key, value)}
    />
  {/snippet}
</Keyed>
