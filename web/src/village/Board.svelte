<!-- The table, with the engine's own drawing of it under all that can be handled. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { VillageView } from '../engine/types';
  import type { Camera } from './camera.svelte';
  import { gestures } from './gestures';
  import Ground from './Ground.svelte';
  import type { Loot } from './loot.svelte';
  import type { Mapper } from './mapper.svelte';
  import Marks from './Marks.svelte';
  import type { Spot } from './pieces';
  import Tiles from './Tiles.svelte';

  interface Props {
    mapper: Mapper;
    view: VillageView;
    loot: Loot;
    camera: Camera;
    isOnLoot: boolean;
    /** Asks for the chosen piece's or tile's controls. */
    onopen: () => void;
  }

  let { mapper, view, loot, camera = $bindable(), isOnLoot, onopen }: Props = $props();

  const ARROWS: Record<string, Spot> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  let frame: HTMLElement;

  const keyIn = (it: unknown) => (it instanceof SVGElement ? it.dataset.piece : undefined);

  const chosenKey = $derived(mapper.chosen?.key);

  // A yard's key changes as it is moved, and the focus must go with it.
  $effect(() => {
    if (!chosenKey || !keyIn(document.activeElement)) return;
    frame.querySelector<SVGElement>(`[data-piece=${chosenKey}]`)?.focus({ preventScroll: true });
  });

  $effect(() => {
    const at = mapper.chosen?.at;
    if (at) untrack(() => camera.reveal(at));
  });

  function onkeydown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const { key, shiftKey, target } = event;
    const focused = mapper.pieces.find((it) => it.key === keyIn(target));
    const piece = isOnLoot ? undefined : (focused ?? mapper.chosen);
    const arrow = ARROWS[key];

    if (key === '+' || key === '=') camera.zoomBy(1.5);
    else if (key === '-') camera.zoomBy(1 / 1.5);
    else if (key === 'Escape' && isOnLoot) loot.pick(undefined);
    else if (key === 'Escape') mapper.choose(undefined);
    else if (!piece) return;
    else {
      const { at, turn } = mapper.poseOf(piece);
      const step = shiftKey ? 0.25 : 1;
      if (arrow) mapper.nudge(piece, { at: [at[0] + arrow[0] * step, at[1] + arrow[1] * step] });
      else if (/^r$/i.test(key) && piece.kind !== 'start') {
        mapper.nudge(piece, { turn: turn + (shiftKey ? -15 : 15) });
      } else if (/^l$/i.test(key)) void mapper.lock(piece, !piece.locked);
      else if (key === 'Delete' || key === 'Backspace') {
        frame.focus();
        void mapper.remove(piece);
      } else if (key === 'Enter' || key === ' ') onopen();
      else return;
      mapper.choose(piece);
    }
    event.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions -->
<div
  class="frame"
  role="application"
  aria-label="The map"
  aria-describedby="map-keys"
  aria-busy={mapper.isBusy}
  tabindex="-1"
  {onkeydown}
  bind:this={frame}
  bind:clientWidth={camera.width}
  bind:clientHeight={camera.height}
  {@attach gestures(mapper, loot, camera, () => isOnLoot)}
>
  <svg viewBox={camera.viewBox} aria-hidden="true">
    <Ground table={view.table} picture={mapper.picture} scale={camera.scale} />
  </svg>
  <svg class="over" viewBox={camera.viewBox} role="presentation">
    <Marks {mapper} {view} {camera} {isOnLoot} showsSecrets={loot.isUncovered} />
    {#if loot.isUncovered}<Tiles {mapper} {view} {loot} {camera} />{/if}
  </svg>
</div>

<style>
  /* The map is paper, and keeps its colours in the dark. */
  .frame {
    --map-ink: #1f1a15;
    --map-red: #8a2a1b;
    --map-bad: #d21f0f;
    --map-hand: #1d5a85;
    --map-grass: #f3f5dd;

    position: absolute;
    inset: 0;
    overflow: hidden;
    touch-action: none;
    -webkit-user-select: none;
    user-select: none;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }

  /* A layer of its own, so that a drag does not paint the whole map again. */
  .over {
    will-change: transform;
  }

  svg :global(text) {
    dominant-baseline: central;
    text-anchor: middle;
  }
</style>
