/** What a mouse, a pen and fingers do to the map. */

import type { Camera } from './camera.svelte';
import type { Loot } from './loot.svelte';
import type { Mapper } from './mapper.svelte';
import { distance, from, pieceAt, spot, turnTo, type Piece, type Pose, type Spot } from './pieces';

/** In pixels: how far a tap may slip, and how far it may miss. */
const SLIP = 4;
const REACH = { mouse: 5, finger: 20 };
const SHIELD = 12;
const KNOB_ARM = 34;
const TURN_STEP = 5;

interface Drag {
  move(pixel: Spot): void;
  drop?(pixel: Spot): void;
  tap?(): void;
  cancel?(): void;
}

/** The handle by which a piece is turned, which stands behind it. */
export function knobOf(piece: Piece, pose: Pose, scale: number): Spot {
  return from(pose, [0, -piece.size[1] / 2 - KNOB_ARM / scale]);
}

export function areaAt(mapper: Mapper, at: Spot, reach: number): number | undefined {
  const gap = (area: { at: number[] }) => distance(spot(area.at), at);
  const near = mapper.view?.areas.filter((area) => gap(area) <= reach) ?? [];
  return near.sort((a, b) => gap(a) - gap(b))[0]?.number;
}

/** How near to a tile, in inches, counts as on it. */
export const tileReach = ({ scale }: Camera): number => Math.max(2, REACH.finger / scale);

export function gestures(mapper: Mapper, loot: Loot, camera: Camera, isOnLoot: () => boolean) {
  const pointers = new Map<number, Spot>();
  let drag: (Drag & { start: Spot; hasMoved: boolean }) | undefined;

  function pan(pixel: Spot, tap?: () => void): Drag {
    const held = camera.spotAt(pixel);
    return { move: (to) => camera.put(held, to), tap };
  }

  function carry(pose: (at: Spot) => Partial<Pose>): Drag {
    return {
      move: (to) => mapper.chosen && mapper.lift(mapper.chosen, pose(camera.spotAt(to))),
      drop: () => mapper.putDown(),
      cancel: () => mapper.letGo(),
    };
  }

  function grabPiece(pixel: Spot, reach: number): Drag {
    const [at, { chosen }, { scale }] = [camera.spotAt(pixel), mapper, camera];
    if (chosen && chosen.kind !== 'start') {
      const pose = mapper.poseOf(chosen);
      if (distance(knobOf(chosen, pose, scale), at) * scale <= Math.max(reach, SHIELD + 2)) {
        return carry((to) => ({ turn: Math.round(turnTo(pose.at, to) / TURN_STEP) * TURN_STEP }));
      }
    }
    const posed = mapper.pieces.map((it) => ({ ...it, ...mapper.poseOf(it) }));
    const piece = pieceAt(posed, at, reach / scale, SHIELD / scale);
    if (!piece) return pan(pixel, () => mapper.choose(undefined));
    mapper.choose(piece);
    return carry(([x, y]) => ({ at: [piece.at[0] + x - at[0], piece.at[1] + y - at[1]] }));
  }

  function grabTile(pixel: Spot): Drag {
    const under = (it: Spot) => areaAt(mapper, camera.spotAt(it), tileReach(camera));
    const area = loot.isUncovered ? under(pixel) : undefined;
    if (area === undefined || loot.isSwapping) return pan(pixel, () => loot.pick(area));
    loot.pick(area);
    return {
      move: (to) => (loot.carried = camera.spotAt(to)),
      drop(to) {
        loot.carried = undefined;
        loot.swapWith(under(to) ?? area);
      },
      cancel: () => (loot.carried = undefined),
    };
  }

  function cancel() {
    drag?.cancel?.();
    drag = undefined;
  }

  function pinch(before: Spot, after: Spot, other: Spot) {
    const between = ([x, y]: Spot): Spot => [(x + other[0]) / 2, (y + other[1]) / 2];
    const held = camera.spotAt(between(before));
    camera.zoomBy(distance(after, other) / Math.max(1, distance(before, other)));
    camera.put(held, between(after));
  }

  return (frame: HTMLElement) => {
    const ended = new AbortController();
    const on = <K extends keyof HTMLElementEventMap>(
      type: K,
      listener: (event: HTMLElementEventMap[K]) => void,
    ) => frame.addEventListener(type, listener, { signal: ended.signal, passive: false });
    const pixelOf = ({ clientX, clientY }: MouseEvent): Spot => {
      const { left, top } = frame.getBoundingClientRect();
      return [clientX - left, clientY - top];
    };

    on('pointerdown', (event) => {
      if (event.button !== 0) return;
      const start = pixelOf(event);
      frame.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, start);
      cancel();
      if (pointers.size > 1) return;
      // A name that is being typed is kept by leaving its box, before another piece takes the box.
      frame.focus({ preventScroll: true });
      const reach = event.pointerType === 'touch' ? REACH.finger : REACH.mouse;
      drag = {
        ...(isOnLoot() ? grabTile(start) : grabPiece(start, reach)),
        start,
        hasMoved: false,
      };
    });
    // The frame keeps the focus, so that the keys go to the piece that was picked and not the one hit.
    on('mousedown', (event) => event.preventDefault());
    on('pointermove', (event) => {
      const [before, pixel] = [pointers.get(event.pointerId), pixelOf(event)];
      if (!before) return;
      pointers.set(event.pointerId, pixel);
      const [, other] = [...pointers].find(([id]) => id !== event.pointerId) ?? [];
      if (other) return pinch(before, pixel, other);
      if (drag && (drag.hasMoved ||= distance(drag.start, pixel) > SLIP)) drag.move(pixel);
    });
    on('pointerup', (event) => {
      pointers.delete(event.pointerId);
      if (drag?.hasMoved) drag.drop?.(pixelOf(event));
      else drag?.tap?.();
      drag = undefined;
    });
    on('pointercancel', (event) => {
      pointers.delete(event.pointerId);
      cancel();
    });
    on('keydown', (event) => event.key === 'Escape' && cancel());
    on('wheel', (event) => {
      event.preventDefault();
      const notches = Math.max(-1, Math.min(1, event.deltaY / (event.ctrlKey ? 20 : 100)));
      camera.zoomBy(1.25 ** -notches, pixelOf(event));
    });
    return () => ended.abort();
  };
}
