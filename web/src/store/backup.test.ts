import 'fake-indexeddb/auto';

import { readFileSync } from 'node:fs';

import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { beforeEach, expect, test, vi } from 'vitest';

import { fromJson } from './json';
import { FORMAT } from './records';
import { toRedo, toUndo, turned } from './steps';

const SAMPLE = readFileSync('tests/samples/format-1/backup.json');
const SEASONS = readFileSync('tests/samples/format-2/backup.json');
const changed = (from: string, to: string) => Buffer.from(SAMPLE.toString().replace(from, to));

vi.mock('../engine', () => ({ engine: {} }));

/** The app's modules, as a new tab has them. */
async function app() {
  vi.resetModules();
  const { store } = await import('./store.svelte');
  await store.open();
  const { nights } = await import('./nights.svelte');
  const titles = () => nights.all.map((it) => it.title);
  return {
    store,
    nights,
    titles,
    ...(await import('./backup')),
    ...(await import('./club.svelte')),
    ...(await import('./seasons.svelte')),
  };
}

function expectSample({ nights, titles, club }: Awaited<ReturnType<typeof app>>) {
  expect(titles()).toEqual(['Friday club', 'Away night']);
  const [friday, away] = nights.all;
  expect([friday?.rolls.length, friday?.rollAt]).toEqual([2, 1]);
  expect(away?.files['banner.bin']).toEqual(Uint8Array.of(0, 255, 128));
  expect(club.rules('joust.toml').values).toEqual({ joust: { passes: 5 } });
  // The club's rules reach its own night, and not the one that came with others.
  expect(friday?.job().files).toMatchObject({
    'plan.toml': { values: { rules: 'club-rules' } },
    'club-rules/joust.toml': { values: { joust: { passes: 5 } } },
  });
  expect(away?.job().files).not.toHaveProperty(['club-rules/joust.toml']);
}

beforeEach(() => {
  vi.unstubAllGlobals();
  vi.stubGlobal('indexedDB', new IDBFactory());
  vi.stubGlobal('navigator', { language: 'en-GB' });
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage = vi.fn();
    },
  );
});

test('a backup of format 1 still opens, and its records are written again as they were', async () => {
  const tab = await app();
  expect(tab.restore(SAMPLE)).toMatchObject({ nights: 2, clubFiles: 1 });
  expectSample(tab);
  expect(JSON.parse(await tab.backup().text())).toEqual({
    ...JSON.parse(SAMPLE.toString()),
    format: FORMAT,
  });
});

test('a database of format 1 is raised whole, and then takes seasons', async () => {
  const database = await openDB('playaid', 1, {
    upgrade: (it) => void it.createObjectStore('records'),
  });
  const { records } = fromJson(SAMPLE.toString()) as { records: Record<string, object> };
  for (const [key, entry] of Object.entries(records)) {
    await database.put('records', { ...entry, revision: key }, key);
  }
  database.close();
  const tab = await app();
  expectSample(tab);
  expect(await indexedDB.databases()).toEqual([{ name: 'playaid', version: FORMAT }]);
  tab.restore(SEASONS);
  await tab.store.saved();
  const next = await app();
  expect([next.store.fault, next.nights.all.length, next.seasons.all.length]).toEqual([
    undefined,
    3,
    2,
  ]);
});

test('a change that a closing tab of format 1 left is taken up, and a later format’s is left', async () => {
  const { records } = JSON.parse(SAMPLE.toString());
  const change = (key: string) => JSON.stringify([{ key, value: records[key].value }]);
  const left: Record<string, string> = {
    'playaid/unsaved/1/a': change('night/1k2j3h'),
    'playaid/unsaved/99/b': change('night/9z8y7x'),
  };
  const methods = {
    getItem: (name: string) => left[name],
    removeItem: (name: string) => delete left[name],
  };
  vi.stubGlobal('localStorage', Object.setPrototypeOf(left, methods));
  expect((await app()).titles()).toEqual(['Friday club']);
  expect(Object.keys(left)).toEqual(['playaid/unsaved/99/b']);
});

test('a backup of format 2 opens with its seasons, their steps and the night that takes one in', async () => {
  const { restore, backup, seasons, nights } = await app();
  expect(restore(SEASONS)).toMatchObject({ nights: 1, seasons: 2 });
  expect(JSON.parse(await backup().text()).records).toEqual(JSON.parse(SEASONS.toString()).records);
  const cup = seasons.all.find((it) => it.game === 'joust');
  const history = cup?.stored.history ?? ['', []];
  const [undone, redone] = [toUndo(history), toRedo(history)].map(
    (step) => step && turned(history, step)[0],
  );
  const entries = (text = '') => text.split('\n[[log]]').length - 1;
  expect([undone, cup?.text, redone].map(entries)).toEqual([1, 2, 3]);
  expect(nights.all[0]?.job().files).toMatchObject({ 'truffle-cup.toml': cup?.text });
});

test('a restore replaces no season that has moved on, and a deleted season leaves its file', async () => {
  const { restore, seasons, nights } = await app();
  restore(SEASONS);
  const cup = seasons.all.find((it) => it.game === 'joust');
  const text = `${cup?.text}# Later.\n`;
  cup?.update({ history: [text, []] });
  expect(restore(SEASONS)).toMatchObject({ nights: 0, seasons: 1 });
  expect(restore(SEASONS)).toMatchObject({ seasons: 0 });
  expect(seasons.all.map((it) => it.title)).toContain('Truffle Cup (from a backup)');
  if (cup) seasons.remove(cup);
  expect(nights.all[0]?.job().files).toMatchObject({ 'truffle-cup.toml': text });
});

test('a restore replaces no night, adds none twice, and can be undone', async () => {
  const { restore, nights, titles, club } = await app();
  restore(SAMPLE);
  nights.all[0]?.set('players', ['Cy']);
  club.rules('joust.toml').set('joust.passes', 7);
  const { undo } = restore(SAMPLE);
  expect(restore(SAMPLE)).toMatchObject({ nights: 0, clubFiles: 0 });
  expect(titles().sort()).toEqual(['Away night', 'Friday club', 'Friday club (from a backup)']);
  undo();
  expect(titles()).toHaveLength(2);
  expect(club.rules('joust.toml').values).toEqual({ joust: { passes: 7 } });
});

test('a remembered font goes with a backup to another browser', async () => {
  const here = await app();
  const font = { bytes: Uint8Array.of(0, 1, 255) };
  here.store.set('font', 'song.ttf', font);
  const file = new Uint8Array(await here.backup().arrayBuffer());
  await here.store.saved();

  vi.stubGlobal('indexedDB', new IDBFactory());
  const { restore, store } = await app();
  expect(restore(file).clubFiles).toBe(1);
  expect(store.get('font', 'song.ttf')).toEqual(font);
});

test('a damaged backup, a later one and another file each change nothing', async () => {
  const { restore, store } = await app();
  expect(() => restore(SAMPLE.subarray(0, 900))).toThrow(/damaged/);
  expect(() => restore(changed('"rolls": []', '"rolls": 0'))).toThrow(/damaged/);
  expect(() => restore(changed('"format": 1', '"format": 99'))).toThrow(/later version/);
  expect(() => restore(Buffer.from('{}'))).toThrow(/not a playaid backup/);
  expect(store.entries()).toEqual({});
});

test('a backup of format 2 keeps an edited village, and the step that undoes it', async () => {
  const { restore, nights } = await app();
  restore(readFileSync('tests/samples/format-2/village-backup.json'));
  const night = nights.get('3k1v8hamlet00');
  expect(night?.job().files?.['village.toml']).toContain('at = [18, 20]');
  const history = night?.historyOf('village.toml') ?? ['', []];
  const step = toUndo(history);
  expect(step && turned(history, step)[0]).toContain('at = [18, 18]');
});
