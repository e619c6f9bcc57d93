/** Plain values, as plans and rule files hold them. */

import type { Table } from './types';

export function isTable(value: unknown): value is Table {
  return (
    typeof value === 'object' && !!value && !Array.isArray(value) && !ArrayBuffer.isView(value)
  );
}

/** A copy with no `undefined` in it, and no reactive proxy, which could not be sent or stored. */
export function plain<T>(value: T): T {
  if (Array.isArray(value)) return value.map(plain) as T;
  if (!isTable(value)) return value;
  const entries = Object.entries(value).filter(([, it]) => it !== undefined);
  return Object.fromEntries(entries.map(([key, it]) => [key, plain(it)])) as T;
}

export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (a instanceof Uint8Array && b instanceof Uint8Array) {
    return a.length === b.length && a.every((byte, index) => byte === b[index]);
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((it, index) => isSame(it, b[index]));
  }
  if (!isTable(a) || !isTable(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key]));
}

/** The way to a value: dotted, like `village.table`, or in steps if one of them has a dot. */
export type Key = string | string[];

const stepsOf = (key: Key) => (typeof key === 'string' ? key.split('.') : key);

export function valueAt(root: unknown, key: Key): unknown {
  const step = (value: unknown, name: string) =>
    typeof value === 'object' && value && Object.hasOwn(value, name)
      ? (value as Table)[name]
      : undefined;
  return stepsOf(key).reduce(step, root);
}

/** A copy of `root` with `value` at `key`. Tables are made on the way, and `undefined` removes. */
export function withValue<T>(root: T, key: Key, value: unknown): T {
  const [step, ...rest] = stepsOf(key);
  if (step === undefined) return plain(value) as T;
  if (value === undefined && valueAt(root, key) === undefined) return root;
  const inner = withValue(valueAt(root, [step]), rest, value);
  if (Array.isArray(root)) {
    return root.toSpliced(Number(step), 1, ...(inner === undefined ? [] : [inner])) as T;
  }
  const table: Table = { ...(isTable(root) ? root : {}), [step]: inner };
  if (inner === undefined) delete table[step];
  return table as T;
}
