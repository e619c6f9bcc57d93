import { expect, test } from 'vitest';

import { builtInRules } from '../engine/built-in';
import type { Plan, Table } from '../engine/types';
import { kindOf } from './kinds';
import { gather } from './named';

test.each(builtInRules)('a whole $file is house rules, under any name', (rules) => {
  const kind = { is: 'rules', file: rules.file };
  expect(kindOf(rules.file, rules['built-in'] as Table)).toEqual(kind);
  expect(kindOf('ours.toml', rules['built-in'] as Table)).toEqual(kind);
});

test.each<[string, Table, string | undefined]>([
  ['joust.toml', { joust: { passes: 5 } }, 'rules'],
  ['Joust (2).toml.txt', { Spear: { strength: 0 }, speer: {} }, 'rules'],
  ['joust.toml', {}, 'rules'],
  ['joust.toml', { seed: 'a', joust: { passes: 5 } }, 'plan'],
  ['friday.toml', { joust: { passes: 5 } }, 'plan'],
  ['friday.toml', { title: 'Friday' }, 'plan'],
  ['village.toml', { format: 1, village: { fair: true } }, 'plan'],
  ['village.toml', { inhabitants: { pig: 3 } }, 'models'],
  ['village.toml', { inhabitants: { pig: { worth: 9 }, cow: false } }, 'rules'],
  ['shelf.toml', { buildings: [{ kind: 'inn' }] }, 'models'],
  ['shelf.toml', { scenery: { stream: 0, hedge: '40in' } }, 'models'],
  ['village.toml', { seed: 'a', buildings: [{ kind: 'inn', at: [9, 9] }] }, 'village'],
  ['ours.toml', { Starts: [{ at: [1, 1] }] }, 'village'],
  ['retinue.toml', { list: 'irish', troops: [] }, 'retinue'],
  ['pit.toml', { title: 'Winter', schools: [] }, 'campaign'],
  ['Cargo.toml', { package: {} }, undefined],
])('%s with %j is %s', (name, values, kind) => {
  expect(kindOf(name, values)?.is).toBe(kind);
});

const PLAN: Plan = { rules: './house', village: { own: '..\\Shelf.toml' } };
const rules = { is: 'rules', file: 'joust.toml' } as const;

function found(plan: string, ...others: string[]) {
  const all = [plan, ...others].map((path) => ({
    path,
    kind: path.includes('joust') ? rules : undefined,
  }));
  const { found, missing } = gather(all[0] ?? { path: plan }, PLAN, all);
  return [
    ...[...found].map(([path, file]) => `${path} < ${file.path}`),
    ...missing.map((it) => it.key),
  ];
}

test('a plan’s files are found beside it, or else by their names', () => {
  expect(found('a/plan.toml', 'b/house/joust.toml', 'a/house/joust.toml', 'shelf.toml')).toEqual([
    'house/joust.toml < a/house/joust.toml',
    '../Shelf.toml < shelf.toml',
  ]);
  expect(found('plan.toml', 'joust (1).toml')).toEqual([
    'house/joust.toml < joust (1).toml',
    'village.own',
  ]);
  expect(found('a/plan.toml', 'a/old/joust.toml')).toEqual(['rules', 'village.own']);
});
