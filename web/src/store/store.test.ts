import 'fake-indexeddb/auto';

import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

import type { Plan } from '../engine/types';
import type { StoredNight } from './records';
import { Store } from './store.svelte';

const night = (values: Plan): StoredNight => ({
  plan: { as: 'plan', source: '', values },
  followsClub: true,
  rolls: [],
});

async function tab(): Promise<Store> {
  const store = new Store();
  await store.open();
  return store;
}

async function save(store: Store, values?: Plan) {
  store.set('night', 'a', values && night(values));
  await store.saved();
}

const planIn = (store: Store) => store.get('night', 'a')?.plan.values;

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  // Tabs that hear nothing of each other, as when one sleeps.
  vi.stubGlobal(
    'BroadcastChannel',
    class {
      postMessage = vi.fn();
    },
  );
});

afterEach(() => vi.restoreAllMocks());

test('the last of many quick changes is saved', async () => {
  const store = await tab();
  for (const title of ['F', 'Fr', 'Fri']) {
    store.set('night', 'a', night({ title }));
    await new Promise(setImmediate);
  }
  await store.saved();
  expect(store.isSaved).toBe(true);
  expect(planIn(await tab())).toEqual({ title: 'Fri' });
  await save(store, undefined);
  expect((await tab()).ids('night')).toEqual([]);
});

test('an old tab does not overwrite a new one’s work', async () => {
  await save(await tab(), { title: 'Friday' });
  const [old, fresh] = [await tab(), await tab()];
  await save(fresh, { title: 'Friday', village: {} });
  await save(old, { title: 'Saturday' });
  await fresh.refresh();
  for (const it of [old, fresh]) expect(planIn(it)).toEqual({ title: 'Saturday', village: {} });
});

test('when two tabs change one thing at once, the loser’s is handed over', async () => {
  await save(await tab(), { title: 'Friday' });
  const [first, second] = [await tab(), await tab()];
  second.onClash.night = vi.fn();
  await Promise.all([save(first, { title: 'One' }), save(second, { title: 'Two' })]);
  expect(planIn(await tab())).toEqual({ title: 'Two' });
  expect(second.onClash.night).toHaveBeenCalledExactlyOnceWith('a', night({ title: 'One' }));
});

test('full storage is reported, and the work is saved once there is room', async () => {
  const store = await tab();
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  await save(store, { title: 'Friday' });
  expect(store.fault?.cause).toMatch(/full/);
  expect([store.isSaved, planIn(store)]).toEqual([false, { title: 'Friday' }]);
  put.mockRestore();
  await store.saved();
  expect([store.isSaved, store.fault]).toEqual([true, undefined]);
  expect(planIn(await tab())).toEqual({ title: 'Friday' });
});

test('with storage forbidden, work is held in memory', async () => {
  vi.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('', 'SecurityError');
  });
  const store = await tab();
  await save(store, { title: 'Friday' });
  expect(store.fault?.cause).toMatch(/does not let playaid save/);
  expect(planIn(store)).toEqual({ title: 'Friday' });
});

test('a later version’s database is left alone', async () => {
  const old = await tab();
  (await openDB('playaid', 99)).close();
  await save(old, { title: 'Friday' });
  expect(old.fault?.cause).toMatch(/updated in another tab/);
  expect((await tab()).fault?.cause).toMatch(/later version/);
});

test('a damaged record is reported, and is neither shown nor removed', async () => {
  await save(await tab(), { title: 'Friday' });
  const database = await openDB('playaid');
  await database.put('records', { value: { plan: 7 } }, 'night/b');
  const store = await tab();
  expect(store.ids('night')).toEqual(['a']);
  expect(store.fault?.cause).toMatch(/damaged/);
  expect(await database.count('records')).toBe(2);
});

test('a change that a closing tab had no time to write is taken up by the next', async () => {
  const left: Record<string, string> = {};
  const methods = {
    setItem: (name: string, text: string) => (left[name] = text),
    getItem: (name: string) => left[name],
    removeItem: (name: string) => delete left[name],
  };
  vi.stubGlobal('localStorage', Object.setPrototypeOf(left, methods));
  const closing = await tab();
  await save(closing, { title: 'Fri' });
  vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'AbortError');
  });
  await save(closing, { title: 'Friday' });
  closing.rescue();
  vi.restoreAllMocks();
  expect(planIn(await tab())).toEqual({ title: 'Friday' });
  expect(Object.keys(left)).toEqual([]);
});
