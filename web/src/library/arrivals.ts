/** Reads what was picked or dropped, and finds out what each file is. Nothing is changed. */

import { engine } from '../engine';
import { faultsOf, refusal } from '../engine/refusal';
import type { Fault, Table } from '../engine/types';
import { isBackup } from '../store/backup';
import { unzip } from '../store/bundle';
import { kindOf, type Kind } from './kinds';
import { nameOf } from './named';
import type { Source } from './opening.svelte';

const MB = 1 << 20;
const MOST_FILES = 500;
const MOST_BYTES = 128 * MB;
const MOST_TEXT_BYTES = 16 * MB;

/** A file, with what it is or else why that cannot be told. */
export interface Arrival {
  /** From the top of what was dropped. */
  path: string;
  bytes: Uint8Array<ArrayBuffer>;
  is?: 'pdf' | 'backup' | 'font';
  kind?: Kind;
  text?: string;
  values?: Table;
  faults?: Fault[];
}

const STRANGE = refusal(
  'this is not a file that playaid knows',
  'it opens a night’s plan, house rules, a list of models, a village, a retinue, a tournament, a campaign, a backup or a PDF that it made',
);

function tooLarge(size: number, most: number) {
  return refusal(
    `this is too large: it is ${Math.ceil(size / MB)} MB, and the limit is ${most / MB} MB`,
    'check that it is the right file',
  );
}

async function* filesIn(source: Source): AsyncGenerator<[string, File]> {
  if (source instanceof File) return yield [source.name, source];
  if (source.name.startsWith('.')) return;
  if (source.isFile) {
    const entry = source as FileSystemFileEntry;
    return yield [entry.fullPath.slice(1), await new Promise<File>(entry.file.bind(entry))];
  }
  const reader = (source as FileSystemDirectoryEntry).createReader();
  const batch = () => new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
  for (let entries; (entries = await batch()).length > 0;) {
    for (const entry of entries) yield* filesIn(entry);
  }
}

const startsWith = (bytes: Uint8Array, mark: string) =>
  [...mark].every((letter, at) => bytes[at] === letter.charCodeAt(0));

export function decode(bytes: Uint8Array): string {
  const marks = { 'utf-16le': '\xff\xfe', 'utf-16be': '\xfe\xff' };
  const [encoding] = Object.entries(marks).find(([, mark]) => startsWith(bytes, mark)) ?? [];
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw refusal('this file is damaged, or is not plain text', 'save it again as UTF-8');
  }
}

async function identify(path: string, bytes: Arrival['bytes']): Promise<Partial<Arrival>> {
  const name = nameOf(path);
  if (startsWith(bytes, '%PDF') || /\.pdf$/i.test(name)) return { is: 'pdf' };
  if (isBackup(bytes) || /backup.*\.json$/i.test(name)) return { is: 'backup' };
  if (/\.(ttf|otf|ttc)$/i.test(name)) return { is: 'font' };
  if (!/\.(toml|txt)$|^[^.]+$/i.test(name)) throw STRANGE;
  if (bytes.length > MOST_TEXT_BYTES) throw tooLarge(bytes.length, MOST_TEXT_BYTES);
  const text = decode(bytes);
  const values = await engine.read({ name, text }, null);
  const kind = kindOf(name, values);
  return kind ? { text, values, kind } : { text, values, faults: STRANGE.faults };
}

export async function arrivals(sources: Source[]): Promise<Arrival[]> {
  const files: [string, File][] = [];
  for (const source of sources) {
    for await (const file of filesIn(source)) {
      if (files.push(file) <= MOST_FILES) continue;
      throw refusal(`there are over ${MOST_FILES} files here`, 'open only those that you need');
    }
  }
  // A folder lists its files in any order.
  files.sort(([a], [b]) => a.localeCompare(b));
  const size = files.reduce((sum, [, file]) => sum + file.size, 0);
  if (size > MOST_BYTES) throw tooLarge(size, MOST_BYTES);

  const all: Arrival[] = [];
  const failed = (error: unknown) => ({ faults: faultsOf(error) });
  for (const [path, file] of files) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    let inside = [[path, bytes]] as [string, Arrival['bytes']][];
    try {
      if (/\.zip$/i.test(path)) {
        inside = unzip(bytes).map(([name, it]) => [`${path}/${name}`, new Uint8Array(it)]);
      }
    } catch (error) {
      all.push({ path, bytes, ...failed(error) });
      continue;
    }
    for (const [path, bytes] of inside) {
      all.push({ path, bytes, ...(await identify(path, bytes).catch(failed)) });
    }
  }
  return all;
}
