<!-- A blank muster form, for one list or for any. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { Preview } from '../engine/preview.svelte';
  import { Chosen } from '../night/fields/chosen.svelte';
  import { Form } from '../night/fields/form.svelte';
  import Printing from '../night/fields/Printing.svelte';
  import Workbench from '../preview/Workbench.svelte';
  import { club } from '../store/club.svelte';
  import { Faults, Masthead, Select } from '../ui';
  import { Lists } from './lists.svelte';
  import Size from './Size.svelte';

  const [lists, chosen, preview] = [new Lists(), new Chosen(), new Preview()];
  const form = new Form(chosen, preview);
  let list = $state('');

  $effect(() => {
    const options = { lists: list ? [list] : [], figures: lists.view?.figures };
    preview.show({
      command: { retinue: { form: options } },
      settings: { ...chosen.settings, ...club.settings },
      files: { ...chosen.files, ...club.files },
    });
  });
  onDestroy(() => preview.close());
</script>

<Workbench {preview}>
  <Masthead title="Muster form" kicker="For a pencil" />
  <Faults faults={form.faultsAt()} />
  <Faults tone="warning" faults={form.remarksAt()} />
  {#if lists.view}
    {const { figures, sizes } = $derived(lists.view)}
    <Select
      label="List"
      hint="A form for one list has more room to write."
      options={[
        { value: '', label: 'Any: the player ticks his own' },
        ...lists.view.lists.map(({ id, name }) => ({ value: id, label: name })),
      ]}
      bind:value={list}
    />
    <Size {figures} {sizes} onsize={(size) => lists.resize(size)} />
  {/if}
  <Printing paper={preview.summary?.paper} />
</Workbench>
