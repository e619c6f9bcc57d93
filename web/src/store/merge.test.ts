import { expect, test, vi } from 'vitest';

import { merge } from './merge';

test('changes to different keys are all kept', () => {
  const base = { title: 'Friday', village: { fair: true, gold: 100 }, tilt: {} };
  const mine = { title: 'Saturday', village: { gold: 100 }, tilt: {} };
  const theirs = { title: 'Friday', village: { fair: true, gold: 200 }, pit: {} };
  const onClash = vi.fn();
  expect(merge(base, mine, theirs, onClash)).toEqual({
    title: 'Saturday',
    village: { gold: 200 },
    pit: {},
  });
  expect(onClash).not.toHaveBeenCalled();
});

test('two changes of one value clash, and mine wins', () => {
  const onClash = vi.fn();
  const merged = merge({ players: ['Ann'] }, { players: ['Bo'] }, { players: ['Cy'] }, onClash);
  expect(merged).toEqual({ players: ['Bo'] });
  expect(onClash).toHaveBeenCalledOnce();
});

test('a change wins over a removal', () => {
  expect(merge({ a: 1 }, undefined, { a: 2 })).toEqual({ a: 2 });
  expect(merge({ a: 1 }, { a: 2 }, undefined)).toEqual({ a: 2 });
  expect(merge({ a: 1 }, { a: 1 }, undefined)).toBeUndefined();
});
