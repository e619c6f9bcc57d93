<script lang="ts">
  import type { PitRoster } from '../../engine/types';
  import Shield from '../Shield.svelte';
  import Standings from '../Standings.svelte';
  import { ranked } from './campaign';

  let { roster }: { roster: PitRoster } = $props();

  const COLUMNS = [
    { short: 'Won', name: 'Fights won' },
    { short: 'Of', name: 'Fights' },
    { short: 'Downs', name: 'Takedowns' },
    { short: 'Dead', name: 'Its fighters who were slain' },
  ];

  const rows = $derived(
    ranked(roster).map(({ letter, place, name, owner, left, wins, fights, takedowns, slain }) => ({
      key: letter,
      place,
      name,
      detail: left ? 'Has left' : (owner ?? undefined),
      hasLeft: left,
      figures: [wins, fights, takedowns, slain],
    })),
  );
</script>

<Standings caption="The schools’ standings" columns={COLUMNS} {rows}>
  {#snippet badge({ key })}<Shield of={key} />{/snippet}
</Standings>
