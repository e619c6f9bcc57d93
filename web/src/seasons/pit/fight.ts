/** A fight as it is tapped, and as the engine writes it. */

import type { Outcome } from '../../engine/types';

export interface Fall {
  /** Who has the credit. */
  by?: string;
  isSlain: boolean;
}

/** What became of one fighter. */
export interface Fortune {
  fall?: Fall;
  misses?: number;
  train?: string;
  /** By their places among those that he is due. A gap is for playaid to roll. */
  skills?: (string | null)[];
  /** Whether the lasting injuries that are entered under this fight are to go. */
  isHealed?: boolean;
}

export interface Fight {
  style?: string;
  sides: string[][];
  /** By id. */
  fortunes: Record<string, Fortune>;
  sitOut: string[];
  /** With none it is today's, and if it is empty there is none. */
  date?: string;
  note?: string;
}

export const BLANK: Fight = { sides: [], fortunes: {}, sitOut: [] };

export const today = () => new Date().toLocaleDateString('en-GB', { dateStyle: 'long' });

export function outcomeOf({ style, sides, fortunes, sitOut, date, note }: Fight): Outcome {
  const all = Object.entries(fortunes);
  const falls = (isSlain: boolean) =>
    all.flatMap(([id, { fall }]) =>
      fall?.isSlain !== isSlain ? [] : fall.by ? `${id}:${fall.by}` : id,
    );
  const each = (pick: (fortune: Fortune) => unknown) =>
    all
      .filter(([, { fall }]) => !fall?.isSlain)
      .flatMap(([id, fortune]) =>
        [pick(fortune)]
          .flat()
          .filter(Boolean)
          .map((it) => `${id}:${it}`),
      );
  return {
    style,
    sides: sides.map((side) => side.join(',')),
    down: falls(false),
    slain: falls(true),
    misses: each((it) => it.misses),
    train: each((it) => it.train),
    skills: each((it) => it.skills),
    'sit-out': sitOut,
    date: (date ?? today()).trim() || undefined,
    note: note?.trim() || undefined,
  };
}

export function fightOf(outcome: Outcome): Fight {
  const fortunes: Fight['fortunes'] = {};
  const each = (entries: string[] = [], enter: (fortune: Fortune, what?: string) => unknown) => {
    for (const [id = '', what] of entries.map((entry) => entry.split(/: ?| by /))) {
      enter((fortunes[id] ??= {}), what);
    }
  };
  each(outcome.down, (it, by) => (it.fall = { by, isSlain: false }));
  each(outcome.slain, (it, by) => (it.fall = { by, isSlain: true }));
  each(outcome.misses, (it, fights) => (it.misses = Number(fights) || undefined));
  each(outcome.train, (it, stat) => (it.train = stat?.toLowerCase()));
  each(outcome.skills, (it, skill) => (it.skills = [...(it.skills ?? []), skill ?? null]));
  return {
    style: outcome.style ?? undefined,
    sides: (outcome.sides ?? []).map((side) => side.split(',')),
    fortunes,
    sitOut: outcome['sit-out'] ?? [],
    date: outcome.date ?? '',
    note: outcome.note ?? undefined,
  };
}

/** With these sides, and nothing of anybody who is on none of them. */
export function withSides(fight: Fight, sides: string[][]): Fight {
  const isIn = (id?: string) => sides.some((side) => side.some((it) => it === id));
  const kept = Object.entries(fight.fortunes).filter(([id]) => isIn(id));
  const credited = ({ fall, ...rest }: Fortune): Fortune =>
    fall ? { ...rest, fall: { ...fall, by: isIn(fall.by) ? fall.by : undefined } } : rest;
  return {
    ...fight,
    sides: sides.filter((side) => side.length > 0),
    fortunes: Object.fromEntries(kept.map(([id, fortune]) => [id, credited(fortune)])),
  };
}
