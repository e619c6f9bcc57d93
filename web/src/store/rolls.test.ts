import { expect, test } from 'vitest';

import { rerolled, rollOf, withRoll } from './rolls';

const roll = { seed: 'a', 'joust.seed': 'b', 'village.seed': 'c', 'village.map-seed': 'd' };
const plan = {
  seed: 'a',
  joust: { seed: 'b' },
  village: { seed: 'c', 'map-seed': 'd', fair: true },
};

test('a roll is every seed of a plan', () => {
  expect(rollOf(plan)).toEqual(roll);
});

test('a re-roll drops the seeds below it, and no others', () => {
  expect(rerolled(roll, 'seed', 'x')).toEqual({ seed: 'x' });
  expect(rerolled(roll, 'village.seed', 'x')).toEqual({
    seed: 'a',
    'joust.seed': 'b',
    'village.seed': 'x',
  });
  expect(rerolled(roll, 'village.loot-seed', 'x')).toEqual({ ...roll, 'village.loot-seed': 'x' });
});

test('an earlier roll keeps today’s options and games', () => {
  expect(withRoll(plan, { seed: 'x', 'pit.seed': 'y' })).toEqual({
    seed: 'x',
    joust: {},
    village: { fair: true },
  });
});
