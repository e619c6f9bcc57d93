<!-- A tick box. The plan holds its key only while it differs from the default. -->
<script lang="ts">
  import { option } from '../../engine/options';
  import { Tick } from '../../ui';
  import { theForm } from './form.svelte';
  import Keyed from './Keyed.svelte';
  import type { Key } from './keys';

  interface Props {
    key: Key;
    usual?: boolean;
    /** For a key that leaves something out, whose box is ticked to have it. */
    inverse?: boolean;
  }

  let { key, usual = option(key).usual === 'true', inverse = false }: Props = $props();

  const form = theForm();
  const set = (value: boolean) => form.set(key, value === usual ? undefined : value);
</script>

<Keyed {key}>
  {#snippet children(field)}
    <Tick
      {...field}
      bind:checked={
        () => (form.get<boolean>(key) ?? usual) !== inverse, (is) => set(is !== inverse)
      }
    />
  {/snippet}
</Keyed>
