<script lang="ts">
  import type { TournamentView } from '../../engine/types';
  import type { Rules } from '../../night/tonight';
  import Standings from '../Standings.svelte';
  import Crest from './Crest.svelte';
  import { honoursOf, type Knight } from './tournament';

  interface Props {
    view: TournamentView;
    rules: Rules;
    most?: number;
    onpick?: (knight: Knight) => void;
  }

  let { view, rules, most, onpick }: Props = $props();

  const columns = $derived([
    { short: 'Pts', name: 'Points' },
    { short: 'Foes', name: 'His foes’ points' },
    view['can-draw']
      ? { short: 'W–D–L', name: 'Won, drawn and lost' }
      : { short: 'W–L', name: 'Won and lost' },
  ]);

  function detailOf(knight: Knight): string {
    const away = knight.misses.filter((round) => round >= view.round);
    const state = knight.left
      ? 'Has left'
      : knight.out
        ? 'Out'
        : away.length > 0 && `Misses round ${away.join(', ')}`;
    return [state, ...honoursOf(view, knight)].filter(Boolean).join(' · ');
  }

  const rows = $derived(
    view.knights.slice(0, most).map((knight) => ({
      knight,
      key: knight.name,
      place: knight.place,
      name: knight.name,
      detail: detailOf(knight),
      hasLeft: knight.left,
      figures: [
        knight.points,
        knight['foes-points'],
        [knight.won, ...(view['can-draw'] ? [knight.drawn] : []), knight.lost].join('–'),
      ],
    })),
  );
</script>

<Standings
  caption="The knights’ standings"
  {columns}
  {rows}
  onpick={onpick && (({ knight }) => onpick(knight))}
>
  {#snippet badge({ knight })}<Crest name={knight.name} order={knight.order} {rules} />{/snippet}
</Standings>
{#if rows.length < view.knights.length}
  <p class="hint">And {view.knights.length - rows.length} more, under Knights.</p>
{/if}
