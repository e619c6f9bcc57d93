/** The parts of the club's list of models. */

import type { Own, Table } from '../engine/types';
import { isTable } from '../engine/values';
import { MODELS } from '../store/club.svelte';
import type { Showing } from './sample.svelte';
import { capital, idOf, nameOf } from './words';

export interface Part {
  /** Its section, in the list of models and in its game's rules. */
  id: string;
  title: string;
  game: string;
  /** What counting them does, and what happens without. */
  counted: string;
  uncounted: string;
  /** A game that shows what the models make. */
  sample: Showing;
}

const village = { village: { own: MODELS, players: 4 } };

export const PARTS: [Part, ...Part[]] = [
  {
    id: 'troops',
    title: 'Troops',
    game: 'retinue',
    counted: 'Retinues are raised from these alone, and no model is used twice.',
    uncounted: 'Retinues are raised as if you had every model. Count yours, and they will fit.',
    sample: {
      command: { retinue: { build: { own: MODELS } } },
      otherwise: { retinue: { lists: {} } },
    },
  },
  {
    id: 'inhabitants',
    title: 'Village folk',
    game: 'village',
    counted: 'The referee’s set-up list says what falls short, and what can stand in for it.',
    uncounted: 'Count your villagers and livestock, and the set-up list will offer stand-ins.',
    sample: { command: village, page: /set-up/i },
  },
  {
    id: 'buildings',
    title: 'Buildings',
    game: 'village',
    counted: 'The map is laid out from these. If they are too few, you get sizes to cut from card.',
    uncounted: 'The map has buildings of our sizes. Measure yours, and it is laid out from those.',
    sample: { command: village },
  },
  {
    id: 'scenery',
    title: 'Scenery',
    game: 'village',
    counted: 'The map calls for no more than this. An empty box sets no limit.',
    uncounted: 'The map has whatever scenery the dice give it. Say what you own, and it will fit.',
    sample: { command: village },
  },
];

type Kinds = [key: keyof NonNullable<Own['scenery']>, label: string][];

/** The scenery that is measured, and that which is counted. */
export const LENGTHS = [
  ['lane', 'Lane'],
  ['stream', 'Stream'],
  ['hedge', 'Hedge'],
  ['wall', 'Wall'],
] as const satisfies Kinds;
export const COUNTS = [
  ['bridges', 'Bridges'],
  ['fords', 'Fords'],
  ['woods', 'Woods'],
  ['fields', 'Fields of crops'],
  ['trees', 'Lone trees'],
  ['wells', 'Wells'],
] as const satisfies Kinds;

export interface Line {
  /** As the file spells it, if it is there. */
  key: string;
  label: string;
}

/** A line for each kind in the rules, then one for whatever else the file counts. */
export function linesFor(kinds: Table, counts: Table): Line[] {
  const typed = Object.keys(counts);
  const lines = Object.entries(kinds).map(([id, kind]): Line => {
    const { name, plural, 'also-called': others = [] } = isTable(kind) ? kind : {};
    const spellings = [id, name, plural, others].flat().map((word) => idOf(String(word)));
    return {
      key: typed.find((key) => spellings.includes(idOf(key))) ?? id,
      label: typeof plural === 'string' ? capital(plural) : nameOf(id, kind),
    };
  });
  const strangers = typed.filter((key) => !lines.some((line) => line.key === key));
  return [...lines, ...strangers.map((key) => ({ key, label: nameOf(key, undefined) }))];
}
