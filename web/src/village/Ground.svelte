<!-- The bare map, with its rulers. -->
<script lang="ts">
  import type { VillageView } from '../engine/types';

  interface Props {
    table: VillageView['table'];
    picture: string | undefined;
    /** Pixels to the inch. */
    scale: number;
  }

  let { table, picture, scale }: Props = $props();

  const step = $derived([6, 12, 24].find((inches) => inches * scale >= 40) ?? 48);
  const marks = (side: number) =>
    Array.from({ length: Math.floor(side / step) + 1 }, (_, at) => at * step);
</script>

<rect class="table" width={table.width} height={table.depth} />
<image href={picture} width={table.width} height={table.depth} preserveAspectRatio="none" />
{#each marks(table.width) as x (x)}
  <path d="M{x} 0V{table.depth}" />
  <text transform="translate({x} 0) scale({1 / scale})" y="-10">{x}</text>
{/each}
{#each marks(table.depth).slice(1) as y (y)}
  <path d="M0 {y}H{table.width}" />
  <text transform="translate(0 {y}) scale({1 / scale})" x="-11">{y}</text>
{/each}
<rect class="edge" width={table.width} height={table.depth} />

<style>
  .table {
    fill: var(--map-grass);
  }

  .edge,
  path {
    fill: none;
    stroke: var(--map-ink);
    vector-effect: non-scaling-stroke;
  }

  .edge {
    stroke-width: 1.5;
  }

  path {
    stroke-dasharray: 1 4;
    stroke-opacity: 0.3;
  }

  text {
    fill: var(--muted);
    font-size: 13px;
  }
</style>
