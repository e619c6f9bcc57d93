/** Picks the control for a rule from what it holds, and from what its like hold. */

import { isTable, valueAt } from '../engine/values';
import type { Option } from '../ui/problem';
import { choicesFrom } from './help';
import type { HouseFile } from './house-file.svelte';
import type { Path } from './overlay';
import { capital } from './words';

export type Control =
  | { is: 'number' | 'flag' | 'numbers' | 'lines' | 'hexes' | 'places' | 'other' }
  | { is: 'text'; isLong: boolean; mayBeNumber: boolean }
  | { is: 'choice' | 'select' | 'picks'; options: Option<string>[] };

const LONG_TEXT = 36;

const isNumber = (value: unknown) => typeof value === 'number';
const isText = (value: unknown) => typeof value === 'string';
const isPlace = (value: unknown) =>
  Array.isArray(value) && value.length > 1 && value.every(isNumber);

function entries(file: HouseFile, section: string): Option<string>[] {
  const ids = file.keys([section]).filter((id) => file.at([section, id]));
  return ids.map((id) => ({ value: id, label: file.name([section, id]) }));
}

function listControl(file: HouseFile, path: Path, items: unknown[]): Control {
  if (items.length === 0) return { is: 'lines' };
  if (items.every(isPlace)) return { is: file.source.game === 'pit' ? 'hexes' : 'places' };
  if (items.every(isNumber)) return { is: 'numbers' };
  if (items.some((item) => typeof item === 'object')) return { is: 'other' };
  const holds = (section: string) =>
    items.every((id) => isTable(valueAt(file.builtIn, [section, String(id)])));
  const section = path.at(-1) !== 'also-called' && Object.keys(file.builtIn).find(holds);
  return section ? { is: 'picks', options: entries(file, section) } : { is: 'lines' };
}

export function controlFor(file: HouseFile, path: Path, among?: string): Control {
  const usual = file.usual(path) ?? file.at(path);
  const peers = path.length > 2 ? file.peers(path) : [];
  if (among) return { is: 'select', options: entries(file, among) };
  if (Array.isArray(usual))
    return listControl(file, path, usual[0] ? usual : [usual, ...peers].flat());
  if (typeof usual === 'boolean') return { is: 'flag' };
  if (isNumber(usual) && !peers.some(isText)) return { is: 'number' };
  const choices = choicesFrom(file.comment(path));
  if (choices.includes(String(usual))) {
    return { is: 'choice', options: choices.map((value) => ({ value, label: capital(value) })) };
  }
  const isLong = [usual, ...peers].some((text) => isText(text) && text.length > LONG_TEXT);
  return { is: 'text', isLong, mayBeNumber: peers.some(isNumber) };
}

/** A list from its text. A place is the numbers on one line. */
export function listFrom(text: string, is: Control['is']): unknown[] {
  if (is === 'numbers')
    return text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map(numberOrText);
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
  return is === 'places' ? lines.map((line) => listFrom(line, 'numbers')) : lines;
}

export function listText(items: unknown[], is: Control['is']): string {
  return items.map((item) => [item].flat().join(', ')).join(is === 'numbers' ? ', ' : '\n');
}

/** A number if it reads as one. Anything else is passed on as it is, for the engine to judge. */
export function numberOrText(typed: string): number | string {
  return /^\s*[-+]?\d+(\.\d+)?\s*$/.test(typed) ? Number(typed) : typed;
}
