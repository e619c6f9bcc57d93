import { expect, test } from 'vitest';

import { builtInRules } from '../engine/built-in';
import type { Table } from '../engine/types';
import { valueAt } from '../engine/values';
import { differences, laid, leaves, withRule } from './overlay';

const builtIn = {
  spear: { strength: 1 },
  orders: { rose: { name: 'Rose', gift: { rerolls: 1 } }, boot: { name: 'Boot' } },
  hovel: { models: [{ size: '4x3in' }, { size: '5x3in' }] },
};

test('only what differs is kept', () => {
  const house = withRule(builtIn, {}, ['orders', 'rose', 'gift', 'rerolls'], 2);
  expect(house).toEqual({ orders: { rose: { gift: { rerolls: 2 } } } });
  expect(withRule(builtIn, house, ['orders', 'rose', 'gift', 'rerolls'], 1)).toEqual({});
});

test('a list is replaced whole', () => {
  expect(withRule(builtIn, {}, ['hovel', 'models', '1', 'size'], '6x3in')).toEqual({
    hovel: { models: [{ size: '4x3in' }, { size: '6x3in' }] },
  });
  expect(withRule(builtIn, {}, ['hovel', 'models', '0'], undefined)).toEqual({
    hovel: { models: [{ size: '5x3in' }] },
  });
});

test('false removes an entry, and a new one comes last', () => {
  const house = { orders: { turnip: { name: 'Turnip' }, rose: false } };
  expect(Object.keys(valueAt(laid(builtIn, house), 'orders') as Table)).toEqual(['boot', 'turnip']);
  expect(differences(builtIn, house)).toEqual([
    ['orders', 'turnip'],
    ['orders', 'rose'],
  ]);
});

test.each(builtInRules)('every value of $file can be changed alone, and reset', (rules) => {
  const usual = rules['built-in'] as Table;
  expect(differences(usual, usual)).toEqual([]);
  for (const path of leaves(usual)) {
    const house = withRule(usual, {}, path, 'changed');
    expect(valueAt(laid(usual, house), path)).toBe('changed');
    expect(differences(usual, house)).toHaveLength(1);
    expect(withRule(usual, house, path, valueAt(usual, path))).toEqual({});
  }
});
