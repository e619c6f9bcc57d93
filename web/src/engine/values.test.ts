import { expect, test } from 'vitest';

import { usualPaper } from './paper';
import { isSame, valueAt, withValue } from './values';

test('setting a key makes its tables, and leaves the original alone', () => {
  const plan = { title: 'Friday' };
  expect(withValue(plan, 'village.table', '6x4ft')).toEqual({
    title: 'Friday',
    village: { table: '6x4ft' },
  });
  expect(plan).toEqual({ title: 'Friday' });
});

test('removing a key keeps its table, and makes none', () => {
  expect(withValue({ village: { fair: true } }, 'village.fair', undefined)).toStrictEqual({
    village: {},
  });
  expect(withValue({}, 'village.fair', undefined)).toStrictEqual({});
  expect(withValue({ players: ['Ann', 'Bo'] }, 'players.0', undefined)).toEqual({
    players: ['Bo'],
  });
});

test('any name may be a key', () => {
  for (const name of ['Dr. Bo', 'constructor', '__proto__']) {
    expect(valueAt({}, [name])).toBeUndefined();
    expect(Object.entries(withValue({}, [name], 'Vipers'))).toEqual([[name, 'Vipers']]);
  }
});

test('values are compared by what they hold', () => {
  expect(isSame({ a: [Uint8Array.of(1)], b: 1 }, { b: 1, a: [Uint8Array.of(1)] })).toBe(true);
  expect(isSame({ a: Uint8Array.of(1) }, { a: Uint8Array.of(2) })).toBe(false);
  expect(isSame({ a: [] }, { a: {} })).toBe(false);
});

test('the paper is the locale’s', () => {
  const papers = ['en-US', 'fr-CA', 'es-MX', 'en-GB', 'de', 'not a locale'].map(usualPaper);
  expect(papers).toEqual(['letter', 'letter', 'letter', 'a4', 'a4', 'a4']);
});
