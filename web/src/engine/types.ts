/** The engine's types, which are generated from its schemas, and the few that the client adds. */

import type { Command, Done, Note, Reply, Response, Settings } from '../generated/protocol';

export type { Own } from '../generated/own';
export type { Plan } from '../generated/plan';
export type * from '../generated/protocol';
export type { GameEntry as Game, RulesEntry as RuleFile } from '../generated/protocol';

export type Kind = Response['kind'];
export type Responded<K extends Kind> = Extract<Response, { kind: K }>;

/** A TOML table, as JSON. */
export type Table = Record<string, unknown>;

/** The schema by which a file is read. House rules have none. */
export type FileKind = 'plan' | 'own' | 'retinue' | 'campaign' | null;

/** A file as a form holds it. Its text is `source`, changed as little as it takes to read as `values`. */
export interface Draft<Values = unknown> {
  as: FileKind;
  source: string;
  values: Values;
}

export type Content = string | Uint8Array;

/** By path. A folder is there if a file is in it. */
export type Files = Record<string, Content | Draft>;

/** A command, and all that it may read. */
export interface Job {
  command: Command;
  settings?: Settings;
  files?: Files;
  replies?: Reply[];
}

export interface Ran extends Done {
  /** The paths of the job's files that it read. */
  used: string[];
}

export interface Watch {
  signal?: AbortSignal;
  /** Called with the share that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
}

export interface Exported {
  /** One, or for pictures one for each page. */
  files: File[];
  pages: number | null;
  notes: Note[];
}
