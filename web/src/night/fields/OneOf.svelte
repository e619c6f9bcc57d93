<!-- One of the choices that the schema gives a key. -->
<script lang="ts">
  import { option } from '../../engine/options';
  import { labelOf } from '../../preview/wording';
  import { Choice, type Option } from '../../ui';
  import { theForm } from './form.svelte';
  import Keyed from './Keyed.svelte';
  import type { Key } from './keys';

  interface Props {
    key: Key;
    /** In place of the schema's choices and default. */
    options?: Option<string>[];
    usual?: string;
    /** The name of a first choice, which leaves the key out. */
    unset?: string;
    onchange?: () => void;
  }

  let { key, options, usual, unset, onchange }: Props = $props();

  const form = theForm();
  const schema = $derived(option(key));
  const choices = $derived([
    ...(unset ? [{ value: undefined, label: unset }] : []),
    ...(options ?? schema.choices?.map((value) => ({ value, label: labelOf(value) })) ?? []),
  ]);

  /** A plan may spell a choice its own way, and `usual` then says what the engine made of it. */
  function get() {
    const typed = form.get<string>(key)?.toLowerCase();
    if (typed === undefined) return unset ? undefined : (usual ?? schema.usual);
    return choices.some(({ value }) => value === typed) ? typed : usual;
  }
</script>

<Keyed {key}>
  {#snippet children(field)}
    <Choice {...field} options={choices} {onchange} bind:value={get, (it) => form.set(key, it)} />
  {/snippet}
</Keyed>
