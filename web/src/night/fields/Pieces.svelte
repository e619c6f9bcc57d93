<!-- Which paper pieces are printed, and how large: for a whole job, or for one game of a night. -->
<script lang="ts">
  import { labelOf } from '../../preview/wording';
  import { Picks } from '../../ui';
  import { theForm } from './form.svelte';
  import Keyed from './Keyed.svelte';
  import type { GameId, Key } from './keys';
  import OneOf from './OneOf.svelte';
  import Words from './Words.svelte';

  interface Props {
    /** The kinds that there are to print. */
    offered: readonly string[];
    /** The game whose own choice this is. What it leaves unsaid is as for the night. */
    game?: GameId;
  }

  let { offered, game }: Props = $props();

  const HEIGHTS = ['15mm', '20mm', '25mm', '28mm', '32mm', '40mm', '54mm'];

  const form = theForm();
  const keyOf = (name: string) => (game ? `${game}.${name}` : name) as Key;
  const [pieces, height, mat] = $derived([keyOf('pieces'), keyOf('figure-height'), keyOf('mat')]);

  const named = $derived(
    form.list(form.get(pieces) === undefined ? 'pieces' : pieces).map((it) => it.toLowerCase()),
  );
  const picked = $derived(offered.filter((kind) => named.includes(kind) || named.includes('all')));
  const hasMat = $derived(picked.includes('mat') || form.get('village.only') === 'mat');
  const options = $derived(offered.map((value) => ({ value, label: labelOf(value) })));

  function pick(kinds: string[]) {
    const inOrder = offered.filter((kind) => kinds.includes(kind));
    form.set(pieces, game && inOrder.length === 0 ? 'none' : inOrder);
    if (!kinds.includes('figures')) form.clear(height);
    if (!kinds.includes('mat')) form.clear(mat);
  }
</script>

<Keyed key={pieces}>
  {#snippet children(field)}
    <Picks {...field} {options} bind:value={() => picked, (kinds) => pick(kinds ?? [])} />
  {/snippet}
</Keyed>
{#if picked.includes('figures') || form.has(height)}
  <Words key={height} suggestions={HEIGHTS} usual={game ? 'the night’s' : undefined} />
{/if}
{#if offered.includes('mat') && (hasMat || form.has(mat))}
  <OneOf key={mat} unset={game && 'As the night’s'} />
{/if}
