/** Finds the files that a plan names among those that came with it. */

import { games } from '../engine/catalogue';
import { plainPath } from '../engine/files';
import type { Plan } from '../engine/types';
import { valueAt } from '../engine/values';
import type { Kind } from './kinds';

interface Candidate {
  path: string;
  kind?: Kind;
}

export interface Gathered<T> {
  /** By the path that the plan gives. */
  found: Map<string, T>;
  missing: { key: string; path: string; what: string }[];
}

const NAMING_KEYS = [
  ['rules', 'a folder of house rules'],
  ['font', 'a font'],
  ['names-file', 'a list of names'],
  ['village.from', 'a village'],
  ...games.flatMap(({ id }) => [
    [`${id}.names-file`, 'a list of names'],
    [`${id}.own`, 'a list of models'],
    [`${id}.files`, 'a retinue'],
    [`${id}.campaign`, 'a campaign'],
    [`${id}.tournament`, 'a tournament'],
  ]),
] as [string, string][];

export const nameOf = (path: string): string => path.replace(/.*\//, '');
const folderOf = (path: string): string => path.slice(0, -nameOf(path).length);
const isAlike = (a: string, b: string) => nameOf(a).toLowerCase() === nameOf(b).toLowerCase();

/** A picker gives names with no folders, so a path that leads nowhere is matched by its end. */
export function gather<T extends Candidate>(plan: T, values: Plan, all: T[]): Gathered<T> {
  const others = all.filter((file) => file !== plan);
  const beside = (path: string) => plainPath(folderOf(plan.path) + path);

  function file(path: string): [string, T][] {
    const found =
      others.find((it) => it.path === beside(path)) ?? others.find((it) => isAlike(it.path, path));
    return found ? [[path, found]] : [];
  }

  function folder(path: string): [string, T][] {
    const typed = others.filter((it) => /\.toml$/i.test(it.path));
    const inside = [
      typed.filter((it) => plainPath(folderOf(it.path)) === beside(path)),
      typed.filter((it) => path && isAlike(plainPath(folderOf(it.path)), path)),
      others.filter((it) => it.kind?.is === 'rules' && !it.path.includes('/')),
    ].find((files) => files.length > 0);
    const name = (it: T) => (it.kind?.is === 'rules' ? it.kind.file : nameOf(it.path));
    return (inside ?? []).map((it) => [plainPath(`${path}/${name(it)}`), it]);
  }

  const gathered: Gathered<T> = { found: new Map(), missing: [] };
  for (const [key, what] of NAMING_KEYS) {
    for (const path of [valueAt(values, key)].flat()) {
      if (typeof path !== 'string') continue;
      const files = (key === 'rules' ? folder : file)(plainPath(path));
      for (const [at, it] of files) gathered.found.set(at, it);
      if (files.length === 0) gathered.missing.push({ key, path, what });
    }
  }
  return gathered;
}
