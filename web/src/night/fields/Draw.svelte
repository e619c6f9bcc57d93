<!-- A league or a knockout, for either joust. -->
<script lang="ts">
  import { option } from '../../engine/options';
  import { Choice } from '../../ui';
  import Count from './Count.svelte';
  import { theForm } from './form.svelte';
  import Keyed from './Keyed.svelte';

  let { game }: { game: 'joust' | 'tilt' } = $props();

  const form = theForm();
  const rounds = $derived(`${game}.rounds` as const);
  const knockout = $derived(`${game}.knockout` as const);

  /** A game whose league has a usual length has one unasked. */
  const isDrawnUnasked = $derived(!!option(rounds).usual);
  const options = $derived([
    ...(isDrawnUnasked ? [] : [{ value: 'none', label: 'No draw' }]),
    { value: 'league', label: 'League' },
    { value: 'knockout', label: 'Knockout' },
  ]);

  /** It outlasts an emptied box. */
  let wantsLeague = $state(false);
  const isLeague = $derived(wantsLeague || isDrawnUnasked || form.has(rounds));
  const draw = $derived(form.get(knockout) ? 'knockout' : isLeague ? 'league' : 'none');

  function choose(next: string) {
    wantsLeague = next === 'league';
    form.set(knockout, next === 'knockout' || undefined);
    form.set(rounds, wantsLeague && !isDrawnUnasked ? 1 : undefined);
  }
</script>

<Keyed key={knockout}>
  {#snippet children(field)}<Choice
      {...field}
      {options}
      bind:value={() => draw, choose}
    />{/snippet}
</Keyed>
{#if draw === 'league' || form.has(rounds)}
  <div onfocusin={() => (wantsLeague = true)}><Count key={rounds} min={1} /></div>
{/if}
