/** House rules as a layer over the built-in ones, which holds only what differs. */

import type { Table } from '../engine/types';
import { isSame, isTable, valueAt, withValue } from '../engine/values';

export type Path = string[];

/** A table, or a list of tables: something with values inside it to go to. */
export function isBranch(value: unknown): value is Table {
  return isTable(value) || (Array.isArray(value) && value.length > 0 && value.every(isTable));
}

const removes = (under: unknown, over: unknown) => isTable(under) && over === false;

/** What the forms show. The engine lays the same files over each other for the pages. */
export function laid(under: unknown, over: unknown): unknown {
  if (!isTable(under) || !isTable(over)) return over ?? under;
  const pairs = Object.keys({ ...under, ...over }).map(
    (key) => [key, valueAt(under, [key]), valueAt(over, [key])] as const,
  );
  const kept = pairs.filter(([, old, change]) => !removes(old, change));
  return Object.fromEntries(kept.map(([key, old, change]) => [key, laid(old, change)]));
}

/** The paths at which `house` changes, adds or removes something. */
export function differences(builtIn: unknown, house: unknown, path: Path = []): Path[] {
  if (!isTable(builtIn) || !isTable(house)) return isSame(builtIn, house) ? [] : [path];
  return Object.entries(house).flatMap(([key, value]) =>
    differences(valueAt(builtIn, [key]), value, [...path, key]),
  );
}

/** `house`, changed to give `value` at `path`. With `undefined` it says nothing there. */
export function withRule(builtIn: Table, house: Table, path: Path, value: unknown): Table {
  // A list is replaced whole.
  const inForce = laid(builtIn, house);
  const listAt = path.findIndex((_, at) => Array.isArray(valueAt(inForce, path.slice(0, at))));
  if (listAt >= 0) {
    const list = path.slice(0, listAt);
    const items = withValue(valueAt(inForce, list), path.slice(listAt), value);
    return withRule(builtIn, house, list, items);
  }
  const isUsual = isSame(value, valueAt(builtIn, path));
  const next = withValue(house, path, isUsual ? undefined : value);
  const above = path.slice(0, -1);
  const isIdle = above.length > 0 && isSame(valueAt(next, above), {}) && valueAt(builtIn, above);
  return isIdle ? withRule(builtIn, next, above, undefined) : next;
}

/** The paths of all the values under `value`. */
export function leaves(value: unknown, path: Path = []): Path[] {
  if (!isBranch(value)) return [path];
  return Object.entries(value).flatMap(([key, inner]) => leaves(inner, [...path, key]));
}

export function isWithin(path: Path, above: Path): boolean {
  return above.every((step, at) => path[at] === step);
}
