<script lang="ts">
  import { option } from '../engine/options';
  import { Button, NumberField, Section } from '../ui';
  import { theForm } from './fields/form.svelte';
  import Keyed from './fields/Keyed.svelte';
  import Listed from './fields/Listed.svelte';
  import NameList from './fields/NameList.svelte';

  let { players }: { players: string[] } = $props();

  const form = theForm();
  const { usual, minimum = 1, maximum } = option('players');

  /** It outlasts an emptied box. */
  let wantsNumber = $state(typeof form.get('players') === 'number');
  const isCounted = $derived(
    form.has('players') ? typeof form.get('players') === 'number' : wantsNumber,
  );

  function swap() {
    const count = players.length;
    wantsNumber = !isCounted;
    if (wantsNumber && form.has('players')) form.remove('players', 'Removed the names.');
    if (wantsNumber && form.has('names-file')) form.remove('names-file', 'Removed the list.');
    form.set('players', wantsNumber ? count : undefined);
  }
</script>

<Section title="Players">
  {#snippet aside()}
    <Button kind="quiet" onclick={swap}>{isCounted ? 'Name them' : 'Just a number'}</Button>
  {/snippet}
  <Listed key="names-file" names="players" />
  <Keyed key="players">
    {#snippet children(field)}
      {#if isCounted}
        <NumberField
          {...field}
          label="Number of players"
          hideLabel
          usual={players.length}
          min={minimum}
          max={maximum}
          bind:value={() => form.get<number>('players'), (count) => form.set('players', count)}
        />
      {:else}
        <NameList
          {...field}
          hideLabel
          each="Player"
          hint={form.has('players', 'names-file') ? undefined : `For now: ${usual}.`}
          value={form.list('players')}
          onchange={(names) => form.set('players', names)}
        />
      {/if}
    {/snippet}
  </Keyed>
</Section>
