<!-- Adds an entry to a section as a copy of another, or to an entry a value that it lacks. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Table } from '../engine/types';
  import { isTable } from '../engine/values';
  import { Button, Dialog, Select, TextField, type Problem } from '../ui';
  import { numberOrText } from './controls';
  import type { HouseFile } from './house-file.svelte';
  import type { Path } from './overlay';
  import { idOf, wordsFor } from './words';

  interface Props {
    file: HouseFile;
    path: Path;
    hasEntries: boolean;
    onadded: (key: string) => void;
    onclose: () => void;
  }

  let { file, path, hasEntries, onadded, onclose }: Props = $props();

  const keys = $derived(file.keys(path));
  const terms = $derived(file.terms(path));
  /** What entries like this one have and it lacks, each with a value to start from. */
  const offered = $derived.by(() => {
    const all: Table = Object.assign({}, ...file.peers(path).filter(isTable).reverse());
    return Object.fromEntries(Object.entries(all).filter(([key]) => !keys.includes(key)));
  });

  let picked = $state(untrack(() => Object.keys(offered)[0]));
  let original = $state(untrack(() => keys[0] ?? ''));
  let name = $state<string>();
  let text = $state<string>();
  let faults = $state.raw<Problem[]>([]);

  function copy(title: string): Table {
    const inner = [...path, original];
    const entry = { ...((file.at(inner) ?? file.usual(inner)) as Table) };
    for (const key of ['name', 'title', 'plural']) if (key in entry) entry[key] = title;
    for (const key of ['short', 'also-called']) delete entry[key];
    return entry;
  }

  function typedValue(typed = ''): unknown {
    const word = idOf(typed);
    return (
      ['yes', 'true'].includes(word) || (!['no', 'false'].includes(word) && numberOrText(typed))
    );
  }

  function add(event: Event) {
    event.preventDefault();
    const title = name?.trim() ?? '';
    const spelt = terms.flatMap((term) => term.keys).find((it) => wordsFor(it) === title);
    const key = picked ?? spelt ?? idOf(title.replace(/[^\p{L}\p{N}]+/gu, ' '));
    if (!key || keys.some((it) => idOf(it) === idOf(key))) {
      faults = [{ cause: key ? 'there is one of that name already' : 'it needs a name' }];
      return;
    }
    const value = picked ? offered[picked] : hasEntries ? copy(title) : typedValue(text);
    file.set([...path, key], value);
    onadded(key);
    onclose();
  }
</script>

<Dialog title="Add to {file.name(path)}" {onclose}>
  <form class="stack" onsubmit={add}>
    {#if Object.keys(offered).length > 0}
      <Select
        label="What to add"
        hint={picked && file.hint([...path, picked])}
        options={[
          ...Object.keys(offered).map((key) => ({ value: key, label: wordsFor(key) })),
          { value: undefined, label: 'Something else' },
        ]}
        bind:value={picked}
      />
    {/if}
    {#if !picked && hasEntries}
      <TextField label="Its name" {faults} bind:value={name} />
      <Select
        label="Start from a copy of"
        options={keys.map((key) => ({ value: key, label: file.name([...path, key]) }))}
        bind:value={original}
      />
    {:else if !picked}
      <TextField
        label="Its name"
        suggestions={terms.flatMap((term) => term.keys.map(wordsFor))}
        {faults}
        bind:value={name}
      />
      <TextField label="Its value" hint="A number, some words, yes or no." bind:value={text} />
    {/if}
    <div class="row"><Button kind="primary" type="submit">Add it</Button></div>
  </form>
</Dialog>
