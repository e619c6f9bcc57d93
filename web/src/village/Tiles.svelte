<!-- The tiles, face up on the map. The list beside it says the same in words. -->
<script lang="ts">
  import type { VillageView } from '../engine/types';
  import type { Camera } from './camera.svelte';
  import { areaAt, tileReach } from './gestures';
  import type { Loot } from './loot.svelte';
  import type { Mapper } from './mapper.svelte';
  import Padlock from './Padlock.svelte';

  interface Props {
    mapper: Mapper;
    view: VillageView;
    loot: Loot;
    camera: Camera;
  }

  let { mapper, view, loot, camera }: Props = $props();

  const size = $derived(Math.min(1.2, Math.max(0.62, camera.scale / 11)) / camera.scale);
  const target = $derived(loot.carried && areaAt(mapper, loot.carried, tileReach(camera)));
  const isChosen = (area: { number: number }) => area.number === loot.chosen;
  const areas = $derived(view.areas.toSorted((a, b) => +isChosen(a) - +isChosen(b)));
</script>

<g aria-hidden="true">
  {#each areas as area (area.number)}
    {const at = $derived((isChosen(area) && loot.carried) || area.at)}
    <g
      class={[
        'tile',
        { defended: area.defended, chosen: isChosen(area) || area.number === target },
      ]}
      transform="translate({at.join(' ')}) scale({size})"
      data-area={area.number}
    >
      <rect x="-13" y="-13" width="26" height="26" rx="3" />
      <text class="face">{[...area.label].length > 2 ? '–' : area.label}</text>
      <circle cx="-13" cy="-13" r="7.5" />
      <text class="number" x="-13" y="-13">{area.number}</text>
      {#if area.locked}<Padlock transform="translate(13 12) scale(0.8)" />{/if}
    </g>
  {/each}
</g>

<style>
  .tile {
    cursor: grab;
    fill: var(--map-ink);
    font-weight: 700;
  }

  rect,
  circle {
    fill: #fff;
    stroke: var(--map-ink);
  }

  rect {
    fill: #fbecc0;
  }

  .face {
    font-size: 18px;
  }

  .number {
    font-size: 10.5px;
  }

  .defended rect {
    fill: var(--map-red);
  }

  .defended .face {
    fill: #fff;
  }

  .chosen rect {
    paint-order: stroke;
    stroke: var(--map-hand);
    stroke-width: 9;
  }
</style>
