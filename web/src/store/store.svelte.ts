/* eslint-disable svelte/prefer-svelte-reactivity -- only `#entries` is watched */

import { openDB, type IDBPDatabase } from 'idb';
import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';

import type { Fault } from '../engine/types';
import { isSame } from '../engine/values';
import { DAMAGED, OUTDATED, storageFault } from './faults';
import { hold } from './lock';
import { merge } from './merge';
import { FORMAT, freshId, isSound, splitKey, type RecordKind, type Records } from './records';
import { collect, leave } from './rescue';

const NAME = 'playaid';

export interface Entry {
  value: unknown;
  /** When, in milliseconds since 1970. */
  changed: number;
}

interface Row extends Entry {
  /** New at every write, which tells a tab that another has written since it read. */
  revision: string;
}

type Database = IDBPDatabase<{ records: { key: string; value: Row } }>;

/**
 * All the user's work, held in memory and saved as it changes. A write is one transaction, which
 * locks out other tabs: it reads the record, merges what they have changed, and tells them.
 */
export class Store {
  /** Why work is not being saved, or could not be read. */
  fault = $state.raw<Fault>();
  isSaved = $state(true);
  /** Given the other tab's record, when both changed the same thing and this one won. */
  readonly onClash: { [K in RecordKind]?: (id: string, theirs: Records[K]) => void } = {};

  #entries = new SvelteMap<string, Entry>();
  /** Each record as it was last read or written. */
  #bases = new Map<string, Row>();
  /** The keys that this tab or another may have changed. */
  #pending = new Set<string>();
  #database?: Promise<Database>;
  #tabs?: BroadcastChannel;
  #queue = Promise.resolve();
  #turns = Promise.resolve();

  /** It never fails: without a database, work is held in memory and `fault` says so. */
  async open() {
    this.#tabs = new BroadcastChannel(NAME);
    this.#tabs.onmessage = ({ data }: MessageEvent<string[]>) => void this.#settle(data);
    for (const { key, base, value } of collect()) {
      if (value !== undefined && !isSound(key, value)) continue;
      if (base) this.#bases.set(key, { value: base, changed: 0, revision: '' });
      this.#hold(key, value === undefined ? undefined : { value, changed: Date.now() });
      this.#pending.add(key);
    }
    await this.refresh();
  }

  /** Takes in all that other tabs have written, which a sleeping tab may not have heard of. */
  async refresh() {
    try {
      const keys = await (await this.#connect()).getAllKeys('records');
      await this.#settle([...keys, ...this.#bases.keys()]);
    } catch (error) {
      this.#fail(error);
    }
  }

  get<K extends RecordKind>(kind: K, id: string): Records[K] | undefined {
    return this.#entries.get(`${kind}/${id}`)?.value as Records[K] | undefined;
  }

  changed(kind: RecordKind, id: string): number {
    return this.#entries.get(`${kind}/${id}`)?.changed ?? 0;
  }

  ids(kind: RecordKind): string[] {
    const keys = [...this.#entries.keys()].map(splitKey);
    return keys.filter(([it]) => it === kind).map(([, id]) => id);
  }

  entries(): Record<string, Entry> {
    return Object.fromEntries(this.#entries);
  }

  /** `undefined` removes it. The value must be plain, and is never changed afterwards. */
  set<K extends RecordKind>(kind: K, id: string, value?: Records[K], changed = Date.now()) {
    untrack(() => {
      if (isSame(value, this.get(kind, id))) return;
      this.#hold(`${kind}/${id}`, value && { value, changed });
      this.isSaved = false;
      void this.#settle([`${kind}/${id}`]);
    });
  }

  /** Resolves when all changes so far are written, or have failed to be. */
  saved(): Promise<void> {
    return this.#settle([]);
  }

  /** Runs `change` on the latest of a record, while no other tab is doing the same to it. */
  async alone<T>(kind: RecordKind, id: string, change: () => Promise<T>): Promise<T> {
    const key = `${kind}/${id}`;
    const turn = this.#turns.then(() => hold(`${NAME}/${key}`));
    const done = turn.then(() => this.#settle([key])).then(change);
    const release = async () => (await this.saved(), (await turn)());
    this.#turns = done.then(release, release);
    return done;
  }

  /** For a tab that is about to close. */
  rescue() {
    const changes = [...this.#pending].map((key) => {
      return { key, base: this.#bases.get(key)?.value, value: this.#entries.get(key)?.value };
    });
    leave(changes.filter(({ base, value }) => !isSame(base, value)));
  }

  #hold(key: string, entry: Entry | undefined) {
    if (entry) this.#entries.set(key, { value: entry.value, changed: entry.changed });
    else this.#entries.delete(key);
  }

  #connect(): Promise<Database> {
    const connect = async (): Promise<Database> => {
      const database: Database = await openDB(NAME, FORMAT, {
        upgrade: (it, oldFormat) => void (oldFormat === 0 && it.createObjectStore('records')),
        blocking: () => {
          database.close();
          this.fault = OUTDATED;
        },
      });
      return database;
    };
    return (this.#database ??= connect());
  }

  #fail(error: unknown) {
    if (this.fault !== OUTDATED) this.fault = storageFault(error);
  }

  /** Safari drops the connection of a tab that sleeps, so a write that fails makes a new one. */
  #disconnect() {
    this.#database?.then((database) => database.close()).catch(() => undefined);
    this.#database = undefined;
  }

  #settle(keys: string[]): Promise<void> {
    const mark = () => keys.forEach((key) => this.#pending.add(key));
    const attempt = () => {
      // Again, since a write that was under way has read them too early.
      mark();
      return this.#write().catch(() => {
        this.#disconnect();
        return this.#write();
      });
    };
    mark();
    this.#queue = this.#queue.then(() => attempt().catch((error) => this.#fail(error)));
    return this.#queue;
  }

  async #write() {
    if (this.#pending.size === 0) return;
    const { store, done } = (await this.#connect()).transaction('records', 'readwrite');
    const settling = [...this.#pending].map(async (key) => {
      const stored = await store.get(key);
      const isDamaged = stored !== undefined && !isSound(key, stored?.value);
      const [base, mine] = [this.#bases.get(key), this.#entries.get(key)];
      const theirs = isDamaged ? undefined : stored;
      let lost: unknown;
      const value =
        theirs?.revision === base?.revision
          ? mine?.value
          : merge(base?.value, mine?.value, theirs?.value, () => (lost = theirs?.value));
      if (isSame(value, theirs?.value)) return { key, mine, row: theirs, isDamaged };
      const row = mine && { value, changed: mine.changed, revision: freshId() };
      await (row ? store.put(row, key) : store.delete(key));
      return { key, mine, row, lost, isWritten: true };
    });
    // A full disk aborts the transaction, whose error says more than those of its requests.
    const all = Promise.all(settling);
    await Promise.allSettled([all, done]);
    await done;
    const outcomes = await all;

    for (const { key, mine, row, lost } of outcomes) {
      if (row) this.#bases.set(key, row);
      else this.#bases.delete(key);
      const latest = this.#entries.get(key);
      if (latest !== mine) {
        // The user went on typing, so the key stays pending.
        const value = merge(mine?.value, latest?.value, row?.value);
        this.#hold(key, latest && { ...latest, value });
      } else {
        if (!isSame(row?.value, mine?.value)) this.#hold(key, row);
        this.#pending.delete(key);
      }
      const [kind, id] = splitKey(key);
      if (lost) this.onClash[kind]?.(id, lost as never);
    }
    const written = outcomes.filter((it) => it.isWritten).map((it) => it.key);
    if (written.length > 0) this.#tabs?.postMessage(written);
    if (outcomes.some((it) => it.isDamaged)) this.fault = DAMAGED;
    else if (this.fault !== DAMAGED) this.fault = undefined;
    this.isSaved = this.#pending.size === 0;
    if (this.isSaved) leave([]);
  }
}

export const store = new Store();
