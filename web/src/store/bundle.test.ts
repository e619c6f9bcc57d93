import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';

import { bundleFile, unzip } from './bundle';

const plan = 'rules = "house"\n[joust]\n';
const files = { 'house/joust.toml': 'passes = 5\n', 'a.otf': Uint8Array.of(0, 255) };

test('a night with no files is its plan', async () => {
  const file = bundleFile({ plan, files: {} }, 'Åsa’s night: 2/3');
  expect([file.name, await file.text()]).toEqual(['åsa-s-night-2-3.toml', plan]);
});

test('a night with files is a zip that opens again', async () => {
  const file = bundleFile({ plan, files }, '?');
  expect(file.name).toBe('night.zip');
  expect(Object.fromEntries(unzip(new Uint8Array(await file.arrayBuffer())))).toEqual({
    'plan.toml': strToU8(plan),
    'house/joust.toml': strToU8(files['house/joust.toml']),
    'a.otf': files['a.otf'],
  });
});

test('a zip’s folders and hidden files are passed over', () => {
  const text = strToU8(plan);
  const zip = zipSync({ friday: { 'plan.toml': text, '.DS_Store': text, 'own.toml': text } });
  expect(unzip(zip).map(([path]) => path)).toEqual(['friday/plan.toml', 'friday/own.toml']);
});

test('a zip that is damaged or swells past the limit is refused', () => {
  const zip = zipSync({ 'other.toml': strToU8(plan) });
  expect(() => unzip(zip.subarray(0, 40))).toThrow(/damaged/);
  const huge = zipSync({ 'plan.toml': new Uint8Array(65 << 20) }, { level: 0 });
  expect(() => unzip(huge)).toThrow(/too much/);
});
