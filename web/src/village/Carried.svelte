<!-- A building or yard in the hand: its own picture, cut from the map, and the gap that it leaves. -->
<script lang="ts">
  import type { VillageView } from '../engine/types';
  import { placing, type Piece, type Pose } from './pieces';

  interface Props {
    /** The piece, and then those that go with it. */
    group: [Piece, ...Piece[]];
    pose: Pose;
    table: VillageView['table'];
    picture: string | undefined;
  }

  let { group, pose, table, picture }: Props = $props();

  /** Eaves and hedges reach this far past a footprint, in inches. */
  const EAVES = 0.45;

  const id = $props.id();
  const [x, y] = $derived(group[0].at);
</script>

{#snippet footprints()}
  {#each group as piece (piece.key)}
    {const [width, height] = $derived([piece.size[0] + 2 * EAVES, piece.size[1] + 2 * EAVES])}
    <rect x={-width / 2} y={-height / 2} {width} {height} rx={EAVES} transform={placing(piece)} />
  {/each}
{/snippet}

<g class="gap">{@render footprints()}</g>
<g transform="{placing({ ...pose, turn: pose.turn - group[0].turn })} translate({-x} {-y})">
  <clipPath {id}>{@render footprints()}</clipPath>
  <image href={picture} width={table.width} height={table.depth} clip-path="url(#{id})" />
</g>

<style>
  .gap {
    fill: var(--map-grass);
    opacity: 0.85;
  }

  image {
    opacity: 0.92;
  }
</style>
