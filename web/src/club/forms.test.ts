import { expect, test } from 'vitest';

import { builtInRules } from '../engine/built-in';
import { games } from '../engine/catalogue';
import { commonRules } from './common';
import { controlFor, listFrom, listText } from './controls';
import { choicesFrom, helpFrom } from './help';
import { HouseFile } from './house-file.svelte';
import { linesFor } from './models';
import { leaves } from './overlay';
import { search } from './search';
import { sizeFrom, sizeText } from './size';

const files = builtInRules.map((source) => new HouseFile(source, () => []));
const rulesOf = (game: string) =>
  files.find((file) => file.source.file === `${game}.toml`) as HouseFile;

test.each(games)('every common rule of $id is in its data', ({ id }) => {
  const groups = commonRules(rulesOf(id));
  expect(groups.length).toBeGreaterThan(1);
  expect(groups.filter(({ rules }) => rules.length === 0)).toEqual([]);
  const rules = groups.flatMap((group) => group.rules);
  expect(rules.filter(({ path }) => rulesOf(id).at(path) === undefined)).toEqual([]);
});

test('every value has a control', () => {
  const lacking = files.flatMap((file) =>
    leaves(file.values).filter((path) => controlFor(file, path).is === 'other'),
  );
  expect(lacking).toEqual([]);
});

test.each([
  ['joust', 'choices.dodge', 'choice'],
  ['joust', 'wound.rolls', 'numbers'],
  ['joust', 'orders.unspeakable.gift.never', 'picks'],
  ['tilt', 'unseating.always', 'flag'],
  ['village', 'inhabitants.pig.worth', 'text'],
  ['village', 'names.stems', 'lines'],
  ['pit', 'weapons.net.reach', 'hexes'],
  ['retinue-battles', 'scenarios.ford.terrain.river.through', 'places'],
])('%s’s %s is edited as %s', (game, key, control) => {
  expect(controlFor(rulesOf(game), key.split('.')).is).toBe(control);
});

test('places are typed one to a line', () => {
  const places = listFrom('0, 50\n\n 33.5 40 ', 'places');
  expect(JSON.stringify(places)).toBe('[[0,50],[33.5,40]]');
  expect(listText(places, 'places')).toBe('0, 50\n33.5, 40');
});

test('a search puts names before wording', () => {
  const found = search(rulesOf('joust'), [], 'Cabbage WARD').map((path) => path.join('.'));
  expect(found[0]).toBe('orders.cabbage.gift.ward');
});

test('a comment is parted into prose, terms and choices', () => {
  const comment =
    '── Kit ──\nAny `kit` heeds\n--fair. It takes:\n  ws = [1, 2], s = 1   added to\n      the profile';
  expect(helpFrom(comment)).toEqual({
    prose: 'Any “kit” heeds the “fair” option.',
    terms: [{ keys: ['ws', 's'], meaning: 'added to the profile' }],
  });
  expect(choicesFrom('What "it" does: "a", "b" or "c d".')).toEqual(['a', 'b', 'c d']);
});

test('models are found under their printed names, and strangers get a line', () => {
  const kinds = { goose: { name: 'goose', plural: 'geese' }, pig: { plural: 'pigs' } };
  expect(linesFor(kinds, { Geese: 2, dragon: 1 })).toEqual([
    { key: 'Geese', label: 'Geese' },
    { key: 'pig', label: 'Pigs' },
    { key: 'dragon', label: 'Dragon' },
  ]);
});

test.each([
  ['9x4.5in', '9x4.5in'],
  ['10 cm × 8,5 cm', '10x8.5cm'],
  ['6 x 4', '6x4in'],
  ['x4mm', 'x4mm'],
])('the footprint %s is kept as %s', (typed, kept) => {
  expect(sizeText(sizeFrom(typed))).toBe(kept);
});
