/**
 * What is stored, in the database and in a backup. It is a promised format: a change of shape
 * raises `FORMAT`, and `tests/samples/` must still open.
 */

import type { Content, Draft, Plan, Table } from '../engine/types';
import { isTable } from '../engine/values';
import type { History } from './steps';

export const FORMAT = 2;

/** Every seed of a plan, by its dotted key. */
export type Roll = Record<string, string>;

export interface StoredNight {
  plan: Draft<Plan>;
  /** Whether it takes the club's files, and not only its own. */
  followsClub: boolean;
  rolls: Roll[];
  /** The ids of the kept seasons that stand for files, by the paths that the plan gives. */
  seasons?: Record<string, string>;
  /** The files that were edited here, such as its village, with the steps that undo them. */
  edited?: Record<string, History>;
}

export interface StoredSeason {
  /** The name under which its file is saved. */
  file: string;
  history: History;
  /** What the engine last said of it, for lists that are shown before the engine arrives. */
  about: { game: string; title: string; line: string };
  /** What tells it from another of the same title, like "copy". */
  remark?: string;
  followsClub: boolean;
  /** The paper, the ink and so on. */
  printing: Table;
}

/** A record's key is its kind, a slash and an id. */
export interface Records {
  night: StoredNight;
  season: StoredSeason;
  /** A night's or a season's files by path, under its id, so that typing does not rewrite them. */
  files: Record<string, Content>;
  /** One of the club's files, under its path. */
  club: Draft<Table>;
  /** A font that is remembered, under its file's name. */
  font: { bytes: Uint8Array };
}

export type RecordKind = keyof Records;

const isText = (value: unknown) => typeof value === 'string';
const isTableOf = (value: unknown, fits: (it: unknown) => boolean) =>
  isTable(value) && Object.values(value).every(fits);
const isDraft = (value: unknown) => isTable(value) && isText(value.source) && isTable(value.values);
const isStep = (step: unknown) =>
  isTable(step) && [step.told, step.before, step.after].every(isText) && Number.isInteger(step.at);
const isHistory = (value: unknown) =>
  Array.isArray(value) && isText(value[0]) && Array.isArray(value[1]) && value[1].every(isStep);

const SHAPES: Record<RecordKind, (value: unknown) => boolean> = {
  night: (value) =>
    isTable(value) &&
    isDraft(value.plan) &&
    Array.isArray(value.rolls) &&
    value.rolls.every((roll) => isTableOf(roll, isText)) &&
    isTableOf(value.seasons ?? {}, isText) &&
    isTableOf(value.edited ?? {}, isHistory),
  season: (value) =>
    isTable(value) &&
    isHistory(value.history) &&
    isTable(value.printing) &&
    isTable(value.about) &&
    [value.file, value.about.game, value.about.title, value.about.line].every(isText),
  files: (value) => isTableOf(value, (file) => isText(file) || file instanceof Uint8Array),
  club: isDraft,
  font: (value) => isTable(value) && value.bytes instanceof Uint8Array,
};

export function splitKey(key: string): [kind: RecordKind, id: string] {
  const [kind, ...id] = key.split('/');
  return [kind as RecordKind, id.join('/')];
}

export function isSound(key: string, value: unknown): boolean {
  const [kind] = splitKey(key);
  return Object.hasOwn(SHAPES, kind) && SHAPES[kind](value);
}

export function freshId(): string {
  const [id = 0n] = crypto.getRandomValues(new BigUint64Array(1));
  return id.toString(36);
}
