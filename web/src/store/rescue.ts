/** A closing tab cannot wait for the database, so it leaves its last changes in `localStorage`. */

import { fromJson, toJson } from './json';
import { FORMAT, freshId } from './records';

export interface Unsaved {
  key: string;
  /** What the change started from. */
  base?: unknown;
  value?: unknown;
}

const NAME = `playaid/unsaved/${FORMAT}/${freshId()}`;

/** A later version's changes are left for it. */
const isReadable = (name: string) => Number(/^playaid\/unsaved\/(\d+)\//.exec(name)?.[1]) <= FORMAT;

/** Replaces what this tab left before. */
export function leave(changes: Unsaved[]) {
  try {
    if (changes.length > 0) localStorage.setItem(NAME, toJson(changes));
    else localStorage.removeItem(NAME);
  } catch {
    // Then the database has failed too, and the user has been told.
  }
}

/** What closed tabs have left. */
export function collect(): Unsaved[] {
  try {
    const names = Object.keys(localStorage).filter(isReadable);
    return names.flatMap((name) => {
      const text = localStorage.getItem(name) ?? '[]';
      localStorage.removeItem(name);
      return fromJson(text) as Unsaved[];
    });
  } catch {
    return [];
  }
}
