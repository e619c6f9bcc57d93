import { expect, test } from 'vitest';

import { from, pieceAt, successor, tape, turnTo, within, type Piece, type Spot } from './pieces';

const piece = (key: string, at: Spot, size: Spot, turn = 0) =>
  ({ key, kind: key === 'start' ? key : 'building', at, size, turn }) as Piece;

test('a quarter turn clockwise brings a piece’s back to the right', () => {
  const pose = { at: [10, 10] as Spot, turn: 90 };
  const behind = from(pose, [0, -3]);
  expect(behind.map(Math.round)).toEqual([13, 10]);
  expect(turnTo(pose.at, behind)).toBeCloseTo(90);
  expect(within(pose, behind)[1]).toBeCloseTo(-3);
});

test('a tap takes the nearest piece within reach, and a church before its yard', () => {
  const pieces = [
    piece('yard', [20, 20], [16, 8], 90),
    piece('church', [20, 20], [10, 4], 90),
    piece('start', [2, 2], [0, 0]),
  ];
  const at = (x: number, y: number) => pieceAt(pieces, [x, y], 1, 1)?.key;
  expect([at(20, 24), at(20, 27), at(24.5, 20), at(27, 20), at(3.5, 2)]).toEqual([
    'church',
    'yard',
    'yard',
    undefined,
    'start',
  ]);
});

test('a piece is known again when its place in the list has changed', () => {
  const yards = (...xs: number[]) =>
    xs.map((x, at): Piece => ({ ...piece(`yard-${at}`, [x, 0], [6, 4]), kind: 'yard' }));
  expect(successor('yard-1', yards(1, 2), yards(2))?.key).toBe('yard-0');
  expect(successor('yard-0', yards(1, 2), yards(2))).toBeUndefined();
  expect(successor('yard-0', yards(1, 2), yards(2, 9))?.key).toBe('yard-1');
});

test('inches are written as a tape shows them', () => {
  expect([0, 0.25, 20.5, 7.99].map(tape)).toEqual(['0″', '¼″', '20½″', '8″']);
});
