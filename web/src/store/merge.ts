import { isSame, isTable } from '../engine/values';

/**
 * Joins two changes of `base`, key by key. Where both changed one value, `mine` wins and `onClash`
 * is called. A change always wins over a removal.
 */
export function merge(base: unknown, mine: unknown, theirs: unknown, onClash = () => {}): unknown {
  if (isSame(theirs, base) || isSame(theirs, mine)) return mine;
  if (isSame(mine, base) || mine === undefined) return theirs;
  if (theirs === undefined) return mine;
  if (!isTable(mine) || !isTable(theirs)) {
    onClash();
    return mine;
  }
  const before = isTable(base) ? base : {};
  const keys = [...new Set([...Object.keys(mine), ...Object.keys(theirs)])];
  const entries = keys.map((key) => [key, merge(before[key], mine[key], theirs[key], onClash)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
