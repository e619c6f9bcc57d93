import { option } from '../engine/options';
import type { Night } from '../store/night.svelte';
import type { Option } from '../ui';

/** What a game's form is given. */
export interface GameProps {
  night: Night;
  /** Who plays tonight, named or not. */
  players: string[];
  /** Its data file, under the night's house rules. */
  rules: Rules;
}

/** The tables of a data file, whose entries have a `name` if they are choices. */
export type Rules = Record<string, Record<string, unknown> | undefined>;

export function choicesIn(table: Record<string, unknown> = {}, by = 'name'): Option<string>[] {
  return Object.entries(table).map(([value, entry]) => ({
    value,
    label: (entry as Record<string, string | undefined>)[by] ?? value,
  }));
}

export const TABLES = ['4x4ft', '6x4ft', '8x4ft', '8x6ft', '120x120cm', '180x120cm', '240x120cm'];

const MOST_NUMBERED = 100;

/** Those `listed` in its file of names come first. */
export function playersOf(night: Night, listed: string[]): string[] {
  const usual = listed.length > 0 ? [] : option('players').usual?.split(/, | and /);
  const players = night.get('players') ?? usual ?? [];
  if (typeof players !== 'number') return [listed, players].flat().map(String);
  return Array.from({ length: Math.min(players, MOST_NUMBERED) }, (_, at) => `Player ${at + 1}`);
}

/** As the engine compares names. */
export const isSameName = (a: string, b: string): boolean =>
  a.trim().toLowerCase() === b.trim().toLowerCase();
