/** Tells what a typed file is by what it holds, since people name files as they like. */

import { builtInRules } from '../engine/built-in';
import { games } from '../engine/catalogue';
import type { Table } from '../engine/types';
import { isTable } from '../engine/values';
import { idOf } from '../club/words';

export type Kind =
  | { is: 'plan' | 'models' | 'village' | 'retinue' | 'campaign' | 'tournament' }
  | { is: 'rules'; file: string };

const PLAN_KEYS = ['players', 'seed', 'title', 'paper', 'rules', ...games.map(({ id }) => id)];
const MODELS_SECTIONS = ['troops', 'inhabitants', 'buildings', 'scenery'];

const isPlanKey = (key: string) => PLAN_KEYS.includes(key);

/** A browser saves a second `joust.toml` as `joust (1).toml`, or adds `.txt`. */
function plainName(name: string): string {
  return idOf(name.replace(/( ?\(\d+\))?(\.toml)?(\.txt)?$/i, '')) + '.toml';
}

/** House rules for these sections hold tables, or `false`; a list of models holds numbers. */
function countsModels(section: unknown): boolean {
  if (!isTable(section)) return Array.isArray(section);
  return Object.values(section).every((count) => !isTable(count) && count !== false);
}

/** A village's buildings stand somewhere, and a club's do not. */
const isPlaced = (buildings: unknown) =>
  Array.isArray(buildings) && buildings.some((it) => isTable(it) && 'at' in it);

export function kindOf(name: string, typed: Table): Kind | undefined {
  const values = new Map(Object.entries(typed).map(([key, value]) => [idOf(key), value]));
  values.delete('format');
  const keys = [...values.keys()];

  if (values.has('schools')) return { is: 'campaign' };
  if (values.has('game') && values.has('knights')) return { is: 'tournament' };
  if (values.has('list') && Array.isArray(values.get('troops'))) return { is: 'retinue' };
  if (Array.isArray(values.get('starts')) || isPlaced(values.get('buildings'))) {
    return { is: 'village' };
  }
  if (MODELS_SECTIONS.some((key) => countsModels(values.get(key)))) return { is: 'models' };

  const fits = builtInRules.map(({ file, 'built-in': builtIn }) => {
    const known = Object.keys(builtIn as Table).map(idOf);
    return { file, strangers: keys.filter((key) => !known.includes(key)) };
  });
  // `[joust]` is a section of a plan and of both jousts' rules, so there the name decides.
  const named = fits.find(({ file }) => file === plainName(name));
  if (named && !named.strangers.some(isPlanKey)) return { is: 'rules', file: named.file };
  const [only, second] = fits.filter((it) => it.strangers.length === 0);
  if (only && !second && !keys.every(isPlanKey)) return { is: 'rules', file: only.file };
  return keys.some(isPlanKey) ? { is: 'plan' } : undefined;
}
