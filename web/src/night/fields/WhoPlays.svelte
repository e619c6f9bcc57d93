<!-- Everyone plays a game, unless its players are named or counted. -->
<script lang="ts">
  import { Choice } from '../../ui';
  import Count from './Count.svelte';
  import { theForm } from './form.svelte';
  import type { Key } from './keys';
  import Listed from './Listed.svelte';
  import type { ListKey } from './listed.svelte';
  import Names from './Names.svelte';

  interface Props {
    label: string;
    each: string;
    names: Key;
    count: Key;
    players: string[];
  }

  let { label, each, names, count, players }: Props = $props();

  const form = theForm();
  const file = $derived(names.replace(/\..*/, '.names-file') as ListKey);
  const options = [
    { value: 'all', label: 'Everyone' },
    { value: 'named', label: 'By name' },
    { value: 'counted', label: 'A number' },
  ];

  /** It outlasts an emptied box. */
  let chosen = $state('all');
  const way = $derived(form.has(names, file) ? 'named' : form.has(count) ? 'counted' : chosen);

  function choose(next: string) {
    chosen = next;
    form.clear(file);
    form.set(names, next === 'named' ? [...players] : undefined);
    form.set(count, next === 'counted' ? players.length : undefined);
  }
</script>

<Choice {label} {options} bind:value={() => way, choose} />
<div class="stack" hidden={way === 'all'} onfocusin={() => (chosen = way)}>
  <Listed key={file} {names} />
  {#if way === 'named'}<Names key={names} {each} />{/if}
  {#if way === 'counted' || form.has(count)}<Count key={count} usual={players.length} />{/if}
</div>
