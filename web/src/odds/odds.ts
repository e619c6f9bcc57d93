/** The question that the address asks, and the shape of the engine's answer. */

import { nameOf } from '../club/words';
import type { Game, Table } from '../engine/types';
import { isTable } from '../engine/values';

export type Chances = Record<string, number>;

/** The JSON of `joust odds`, as far as the screen reads it. Chances are the first knight's. */
export interface Report {
  passes: number;
  win: number;
  opening: Chances;
  reply: Chances;
  ploys: Record<string, Chances>;
  orders?: Record<string, Chances>;
}

export interface Knight {
  order: string;
  advantages: string[];
}

/** An Order, advantage or ploy. */
export interface Entry {
  id: string;
  name: string;
  short: string;
  /** What it does, in its card's words. */
  effect: string | undefined;
  picture: string | undefined;
}

const art = import.meta.glob<string>('./art/*.svg', { eager: true, import: 'default' });

export function entriesOf(rules: Table, section: string, words: Game['words']): Entry[] {
  const drawing = section === 'orders' ? 'crest' : 'ploy';
  return Object.entries(isTable(rules[section]) ? rules[section] : {}).map(([id, value]) => {
    const { short, crest, picture } = (isTable(value) ? value : {}) as Table;
    const name = nameOf(id, value);
    return {
      id,
      name,
      short: String(short ?? name),
      effect: words[`${section}.${id}`]?.replaceAll('†', ''),
      picture: art[`./art/${drawing}-${crest ?? picture}.svg`] ?? art[`./art/${drawing}-plain.svg`],
    };
  });
}

/** Reads `cabbage+strength`, and passes over what the rules do not have. */
export function knightFrom(
  text: string | null,
  usual: string,
  orders: Entry[],
  advantages: Entry[],
): Knight {
  const ids = text?.split(/[+ ]/) ?? [];
  return {
    order: orders.find(({ id }) => id === ids[0])?.id ?? usual,
    advantages: advantages.map(({ id }) => id).filter((id) => ids.includes(id, 1)),
  };
}

export const knightText = ({ order, advantages }: Knight, between = '+'): string =>
  [order, ...advantages].join(between);

export const percent = (chance: number, digits = 1): string => `${(chance * 100).toFixed(digits)}%`;
