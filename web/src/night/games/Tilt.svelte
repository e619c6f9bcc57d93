<script lang="ts">
  import { Fold } from '../../ui';
  import Draw from '../fields/Draw.svelte';
  import Flag from '../fields/Flag.svelte';
  import { theForm } from '../fields/form.svelte';
  import Kept from '../fields/Kept.svelte';
  import type { Key } from '../fields/keys';
  import WhoPlays from '../fields/WhoPlays.svelte';
  import Words from '../fields/Words.svelte';
  import type { GameProps } from '../tonight';

  let { night, players }: GameProps = $props();

  const OWN_DRAW: Key[] = [
    'tilt.rounds',
    'tilt.knockout',
    'tilt.unseating',
    'tilt.name',
    'tilt.names-file',
    'tilt.knights',
  ];
  const PAPERS: Key[] = ['tilt.no-cards', 'tilt.hands', 'tilt.no-slips'];

  const form = theForm();
  const hadTournament = form.has('tilt.tournament');
  const isDrawn = $derived(!form.has('tilt.tournament') || form.has(...OWN_DRAW));
</script>

{#if isDrawn}
  <Draw game="tilt" />
  <Flag key="tilt.unseating" />
{/if}
<div>
  <Fold title="A tournament under way" open={hadTournament}>
    <Kept {night} key="tilt.tournament" rivals={OWN_DRAW} dependants={PAPERS} />
    {#if form.has('tilt.tournament', ...PAPERS)}
      <div>
        <Flag key="tilt.no-cards" inverse />
        <Flag key="tilt.hands" usual />
        <Flag key="tilt.no-slips" inverse />
      </div>
    {/if}
  </Fold>
  <Fold title="More options">
    {#if isDrawn}
      <WhoPlays label="Who rides" each="Knight" names="tilt.name" count="tilt.knights" {players} />
    {/if}
    <Words key="tilt.seed" usual="the night’s" />
  </Fold>
</div>
