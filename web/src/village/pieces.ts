/** A village's buildings, yards and starts as one list, and the geometry of handling them. */

import type { MapPiece, VillageView } from '../engine/types';

/** Inches across and down the table. */
export type Spot = [number, number];

export interface Pose {
  at: Spot;
  /** Degrees clockwise. */
  turn: number;
}

export interface Piece extends Pose {
  id: MapPiece;
  key: string;
  kind: 'building' | 'yard' | 'start';
  /** In the view's list of its kind. */
  index: number;
  /** Like "Inn 9–10". */
  label: string;
  name: string | undefined;
  size: Spot;
  locked: boolean;
  canRemove: boolean;
}

export const keyOf = (id: MapPiece): string => Object.entries(id).flat().join('-');
export const spot = ([x = 0, y = 0]: readonly number[]): Spot => [x, y];
export const distance = (a: Spot, b: Spot): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

function span([first, ...rest]: number[]): string {
  return [first, ...rest.slice(-1)].join('–');
}

export function piecesOf({ buildings, yards, starts }: VillageView): Piece[] {
  const common = (kind: Piece['kind'], index: number, it: VillageView[`${typeof kind}s`][0]) => {
    const id = { [kind]: index } as MapPiece;
    return {
      id,
      key: keyOf(id),
      kind,
      index,
      name: it.name ?? undefined,
      at: spot(it.at),
      turn: 'turn' in it ? it.turn : 0,
      size: spot('size' in it ? it.size : []),
      locked: it.locked,
      canRemove: 'can-remove' in it ? it['can-remove'] : true,
    };
  };
  return [
    ...buildings.map((it, at) => ({
      ...common('building', at, it),
      label: `${it.title} ${span(it.areas)}`,
    })),
    ...yards.map((it, at) => ({ ...common('yard', at, it), label: `${it.title} ${it.area}` })),
    ...starts.map((it, at) => ({
      ...common('start', at, it),
      label: `${it.name}’s start (${it.letter})`,
    })),
  ];
}

/** What a piece has become after a change to others, or an undo. Yards change their order too. */
export function successor(key: string | undefined, old: Piece[], next: Piece[]): Piece | undefined {
  const was = old.find((it) => it.key === key);
  if (!was) return;
  const [before = [], after = []] = [old, next].map((all) =>
    all.filter((it) => it.kind === was.kind),
  );
  const isAt = (piece: Piece) => (it: Piece) => distance(it.at, piece.at) === 0;
  if (before.length !== after.length) return after.find(isAt(was));
  if (was.kind !== 'yard') return after.find((it) => it.key === key);
  return after.find(isAt(was)) ?? after.find((it) => !before.some(isAt(it)));
}

/** Where a place that is `offset` from a pose's centre, along its own axes, lies on the table. */
export function from({ at, turn }: Pose, [x, y]: Spot): Spot {
  const [sin, cos] = [Math.sin((turn * Math.PI) / 180), Math.cos((turn * Math.PI) / 180)];
  return [at[0] + x * cos - y * sin, at[1] + x * sin + y * cos];
}

/** The reverse of `from`. */
export function within({ at, turn }: Pose, [x, y]: Spot): Spot {
  return from({ at: [0, 0], turn: -turn }, [x - at[0], y - at[1]]);
}

export const placing = ({ at, turn }: Pose): string => `translate(${at.join(' ')}) rotate(${turn})`;

/** The turn at which a piece at `at` has its back to `towards`. */
export function turnTo(at: Spot, towards: Spot): number {
  return (Math.atan2(towards[0] - at[0], at[1] - towards[1]) * 180) / Math.PI;
}

/** The nearest piece within `reach`, and of two that lie on each other the smaller. */
export function pieceAt(pieces: Piece[], at: Spot, reach: number, shield: number) {
  const gap = (piece: Piece) => {
    if (piece.kind === 'start') return Math.max(0, distance(piece.at, at) - shield);
    const [[x, y], [width, depth]] = [within(piece, at), piece.size];
    return Math.hypot(Math.max(0, Math.abs(x) - width / 2), Math.max(0, Math.abs(y) - depth / 2));
  };
  const area = ({ size }: Piece) => size[0] * size[1];
  const near = pieces.filter((piece) => gap(piece) <= reach);
  return near.sort((a, b) => gap(a) - gap(b) || area(a) - area(b))[0];
}

const QUARTERS = ['', '¼', '½', '¾'];

/** As a tape shows it, like 20½″. */
export function tape(inches: number): string {
  const quarters = Math.round(inches * 4);
  return `${Math.floor(quarters / 4) || (quarters % 4 ? '' : 0)}${QUARTERS[quarters % 4]}″`;
}
