/** Keys and values as a player would say them. */

import { isTable, valueAt } from '../engine/values';

/** The one spelling under which two keys are the same. */
export function idOf(typed: string): string {
  return typed
    .toLowerCase()
    .split(/[\s_-]+/)
    .filter(Boolean)
    .join('-');
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, one: string): string {
  return `${count} ${one}${count === 1 ? '' : 's'}`;
}

export function series(items: unknown[]): string {
  return new Intl.ListFormat('en-GB').format(items.map(String));
}

const SPELT_OUT: Record<string, string> = {
  ws: 'Weapon Skill',
  s: 'Strength',
  t: 'Toughness',
  i: 'Initiative',
  w: 'Wounds',
  text: 'Wording',
  about: 'Title and credit',
  solo: 'The opponent on paper',
};

export function wordsFor(key: string): string {
  return (valueAt(SPELT_OUT, [key]) as string | undefined) ?? capital(key.replaceAll('-', ' '));
}

/** What an entry of the rules calls itself, unless that quotes a number. */
export function nameOf(key: string, entry: unknown): string {
  const name = isTable(entry) ? (entry.name ?? entry.title) : undefined;
  const isPlain = typeof name === 'string' && /^[^{]+$/.test(name);
  return isPlain ? capital(name.replace(/[*†]/g, '')) : wordsFor(key);
}

const MOST_SHOWN = 48;

/** A value in a few words. */
export function brief(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  const isNested = Array.isArray(value) && value.some((it) => typeof it === 'object');
  if (isNested) return `a list of ${value.length}`;
  const letters = [...([value].flat().join(', ') || 'none')];
  return letters.slice(0, MOST_SHOWN).join('') + (letters.length > MOST_SHOWN ? '…' : '');
}
