<!-- What is drawn over the bare map: numbers, starts, marches, locks, breaches and the piece in hand. -->
<script lang="ts">
  import type { VillageView } from '../engine/types';
  import type { Camera } from './camera.svelte';
  import Carried from './Carried.svelte';
  import { knobOf } from './gestures';
  import type { Mapper } from './mapper.svelte';
  import Padlock from './Padlock.svelte';
  import { from, keyOf, placing, spot, tape, within, type Piece, type Spot } from './pieces';

  interface Props {
    mapper: Mapper;
    view: VillageView;
    camera: Camera;
    isOnLoot: boolean;
    showsSecrets: boolean;
  }

  let { mapper, view, camera, isOnLoot, showsSecrets }: Props = $props();

  const SHIELD = 'M-11-13H11V1Q11 10 0 15Q-11 10-11 1Z';

  const { scale } = $derived(camera);
  const chosen = $derived(isOnLoot ? undefined : mapper.chosen);
  const breaches = $derived(view.breaches.filter((it) => showsSecrets || !it.secret));
  const blamed = $derived(
    breaches.filter((it) => !it.secret).flatMap((it) => it.pieces.map(keyOf)),
  );

  /** Draws in pixels at a place. Signs shrink a little with the map, but stay legible. */
  const size = $derived(Math.min(1.15, Math.max(0.68, scale / 11)));
  const sign = (at: readonly number[], by = size) =>
    `translate(${at.join(' ')}) scale(${by / scale})`;

  function groupOf(piece: Piece): [Piece, ...Piece[]] {
    const yards = piece.kind === 'building' ? (view.buildings[piece.index]?.yards ?? []) : [];
    const goesToo = (it: Piece) => it.kind === 'yard' && yards.includes(it.index);
    return [piece, ...mapper.pieces.filter(goesToo)];
  }

  const lifted = $derived(mapper.pieces.filter((it) => mapper.poseOf(it) !== it));

  /** Where a place on a piece is, while that or its building is in the hand. */
  function moved(key: string, at: Spot): Spot {
    const carrier = lifted.find((it) => groupOf(it).some((piece) => piece.key === key));
    return carrier ? from(mapper.poseOf(carrier), within(carrier, at)) : at;
  }
</script>

{#if chosen?.kind === 'building' && lifted.length > 0}
  {const [[x, y], [right, foot]] = $derived([spot(view.middle.low), spot(view.middle.high)])}
  <rect class="middle" {x} {y} width={right - x} height={foot - y} />
{/if}

<g aria-hidden="true">
  {#each view.starts as start, index (index)}
    {#if !lifted.some((it) => it.key === `start-${index}`)}
      {const [[x, y], [toX, toY]] = $derived([spot(start.at), spot(start.goal)])}
      <path class="march" d="M{x} {y}L{toX} {toY}" />
      {#each start.figures as at, figure (figure)}
        <circle class="figure" cx={at[0]} cy={at[1]} r="0.45" />
      {/each}
      <text class="note" transform={sign([(3 * x + toX) / 4, (3 * y + toY) / 4])}>
        {tape(start.march)}
      </text>
    {/if}
  {/each}

  {#each lifted.filter((it) => it.kind !== 'start') as piece (piece.key)}
    <Carried
      group={groupOf(piece)}
      pose={mapper.poseOf(piece)}
      table={view.table}
      picture={mapper.picture}
    />
  {/each}

  {#if !showsSecrets}
    {#each view.areas as area (area.number)}
      <g class="number" transform={sign(moved(keyOf(area.piece), spot(area.at)))}>
        <circle r="9.5" />
        <text>{area.number}</text>
      </g>
    {/each}
  {/if}

  {#if lifted.length === 0}
    {#each breaches.flatMap((it) => it.at) as at, index (index)}
      <circle class="ring" transform={sign(at)} r="21" />
    {/each}
  {/if}
</g>

{#each mapper.pieces as piece (piece.key)}
  {const pose = $derived(mapper.poseOf(piece))}
  {const [width, height] = $derived(piece.size)}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <g
    class={[
      'piece',
      { chosen: piece === chosen, blamed: blamed.includes(piece.key), idle: isOnLoot },
    ]}
    role={isOnLoot ? undefined : 'button'}
    tabindex={isOnLoot ? undefined : 0}
    aria-label={isOnLoot ? undefined : piece.label + (piece.locked ? ', locked' : '')}
    aria-pressed={isOnLoot ? undefined : piece === chosen}
    data-piece={piece.key}
    onfocus={() => camera.reveal(piece.at)}
  >
    {#if piece.kind === 'start'}
      <g transform={sign(pose.at, size * 1.1)}>
        <circle class="outline" r="19" />
        <path class="shield" d={SHIELD} />
        <text class="letter">{view.starts[piece.index]?.letter}</text>
      </g>
    {:else}
      <rect
        class="outline"
        transform={placing(pose)}
        x={-width / 2 - 0.3}
        y={-height / 2 - 0.3}
        width={width + 0.6}
        height={height + 0.6}
        rx="0.4"
      />
    {/if}
  </g>
{/each}

<g aria-hidden="true">
  {#each mapper.pieces.filter((it) => it.locked && !isOnLoot) as piece (piece.key)}
    {const nook = $derived(piece.kind === 'start' ? (13 * size) / scale : 0)}
    {const corner = $derived(from(piece, [piece.size[0] / 2 + nook, nook - piece.size[1] / 2]))}
    <Padlock transform={sign(moved(piece.key, corner))} />
  {/each}

  {#if chosen && chosen.kind !== 'start'}
    {const pose = $derived(mapper.poseOf(chosen))}
    {const knob = $derived(knobOf(chosen, pose, scale))}
    <path
      class="arm"
      d="M{from(pose, [0, -chosen.size[1] / 2 - 0.3]).join(' ')}L{knob.join(' ')}"
    />
    <g class="knob" transform={sign(knob, 1)}>
      <circle r="12" />
      <path d="M5.5 1.5a5.7 5.7 0 1 1-1.6-5.6L6-2m0-4v4h-4" />
    </g>
  {/if}
</g>

<style>
  .middle,
  .march,
  .figure,
  .outline,
  .arm {
    vector-effect: non-scaling-stroke;
  }

  .middle {
    fill: none;
    stroke: var(--map-hand);
    stroke-dasharray: 6 5;
    stroke-opacity: 0.6;
  }

  .march {
    stroke: var(--map-red);
    stroke-dasharray: 5 4;
    stroke-opacity: 0.55;
    stroke-width: 1.25;
  }

  .figure {
    fill: #c99a62;
    stroke: #4b3a26;
    stroke-width: 0.75;
  }

  .note {
    fill: var(--map-red);
    font-size: 15px;
    font-weight: 700;
    paint-order: stroke;
    stroke: var(--map-grass);
    stroke-linejoin: round;
    stroke-width: 4;
  }

  .number circle {
    fill: #fff;
    stroke: var(--map-ink);
  }

  .number text {
    fill: var(--map-ink);
    font-size: 13.5px;
    font-weight: 700;
  }

  .ring {
    fill: rgb(210 31 15 / 12%);
    stroke: var(--map-bad);
    stroke-width: 3;
  }

  .piece {
    outline: none;
  }

  .piece:not(.idle),
  .knob {
    cursor: grab;
  }

  .outline {
    fill: transparent;
    stroke-width: 2.5;
  }

  .blamed .outline {
    stroke: var(--map-bad);
    stroke-dasharray: 5 3;
  }

  @media (hover: hover) {
    .piece:not(.idle):hover .outline {
      fill: rgb(29 90 133 / 14%);
    }
  }

  .chosen .outline,
  .piece:focus-visible .outline {
    stroke: var(--map-hand);
    stroke-dasharray: none;
  }

  .piece:focus-visible .outline {
    fill: rgb(29 90 133 / 20%);
    stroke-width: 4.5;
  }

  .shield {
    fill: var(--map-red);
    stroke: #fff;
  }

  .letter {
    fill: #fff;
    font-size: 16px;
    font-weight: 700;
  }

  .arm {
    stroke: var(--map-hand);
    stroke-width: 2;
  }

  .knob {
    fill: var(--map-hand);
    stroke: #fff;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 1.6;
  }
</style>
