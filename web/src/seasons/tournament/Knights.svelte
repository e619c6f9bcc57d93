<!-- The standings and the Orders' race. A knight is changed at a tap. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { counted } from '../../club/words';
  import type { TournamentView } from '../../engine/types';
  import type { Rules } from '../../night/tonight';
  import { Button, Section, sentence } from '../../ui';
  import Standings from '../Standings.svelte';
  import Crest from './Crest.svelte';
  import JoinDialog from './JoinDialog.svelte';
  import KnightDialog from './KnightDialog.svelte';
  import KnightTable from './KnightTable.svelte';
  import type { Knight, TournamentKeeper } from './tournament';

  let { keeper, view, rules }: { keeper: TournamentKeeper; view: TournamentView; rules: Rules } =
    $props();

  let picked = $state.raw<Knight>();
  let isJoining = $state(false);

  const race = $derived(
    view.orders.map(({ id, name, place, points, knights }) => ({
      key: id,
      place,
      name,
      detail: counted(knights, 'knight'),
      figures: [points],
    })),
  );
</script>

<div class={{ halves: race.length > 0 }}>
  <Section title="Standings">
    {#snippet aside()}
      {#if !view.barred.join}
        <Button kind="quiet" icon={Plus} onclick={() => (isJoining = true)}>Add knights</Button>
      {/if}
    {/snippet}
    <KnightTable {view} {rules} onpick={(knight) => (picked = knight)} />
    <p class="hint">
      Tap a knight who misses a week, leaves or changes his name.
      {#if view.barred.join}{sentence(view.barred.join)}{/if}
    </p>
  </Section>
  {#if race.length > 0}
    <Section title="The Orders’ race">
      <Standings
        caption="The Orders’ race"
        columns={[{ short: 'Pts', name: 'Points' }]}
        rows={race}
      >
        {#snippet badge({ key, name })}<Crest {name} order={key} {rules} />{/snippet}
      </Standings>
    </Section>
  {/if}
</div>

{#if picked}<KnightDialog
    {keeper}
    {view}
    knight={picked}
    onclose={() => (picked = undefined)}
  />{/if}
{#if isJoining}<JoinDialog {keeper} {view} {rules} onclose={() => (isJoining = false)} />{/if}
