import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';

import { bundleFile, unzipBundle } from './bundle';

const plan = 'rules = "house"\n[joust]\n';
const files = { 'house/joust.toml': 'passes = 5\n', 'a.otf': Uint8Array.of(0, 255) };

test('a night with no files is its plan', async () => {
  const file = bundleFile({ plan, files: {} }, 'Åsa’s night: 2/3');
  expect([file.name, await file.text()]).toEqual(['åsa-s-night-2-3.toml', plan]);
});

test('a night with files is a zip that opens again', async () => {
  const file = bundleFile({ plan, files }, '?');
  expect(file.name).toBe('night.zip');
  expect(unzipBundle(new Uint8Array(await file.arrayBuffer()))).toEqual({ plan, files });
});

test('a folder that was zipped again opens', () => {
  const text = strToU8(plan);
  const zip = zipSync({ friday: { 'plan.toml': text, '.DS_Store': text, 'own.toml': text } });
  expect(unzipBundle(zip)).toEqual({ plan, files: { 'own.toml': plan } });
});

test('a zip that is damaged, holds no plan or swells past the limit is refused', () => {
  const zip = zipSync({ 'other.toml': strToU8(plan) });
  expect(() => unzipBundle(zip.subarray(0, 40))).toThrow(/damaged/);
  expect(() => unzipBundle(zip)).toThrow(/no plan/);
  const huge = zipSync({ 'plan.toml': new Uint8Array(65 << 20) }, { level: 0 });
  expect(() => unzipBundle(huge)).toThrow(/too much/);
});
