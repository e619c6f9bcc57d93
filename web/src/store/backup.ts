/** All the user's work as one file. */

import { fromLaterVersion, refusal } from '../engine/refusal';
import { isSame, isTable } from '../engine/values';
import { fromJson, toJson } from './json';
import { nights, retitled } from './nights.svelte';
import { FORMAT, isSound, splitKey, type Records } from './records';
import { seasons } from './seasons.svelte';
import { store, type Entry } from './store.svelte';

type Undo = () => unknown;

export interface Restored {
  /** How many were added. Those that are here already are passed over. */
  nights: number;
  seasons: number;
  /** How many of the club's files and fonts were replaced. */
  clubFiles: number;
  undo: () => void;
}

export function backup(): File {
  const text = toJson({ playaid: 'backup', format: FORMAT, records: store.entries() }, 1);
  const name = `playaid-backup-${new Date().toISOString().slice(0, 10)}.json`;
  return new File([text], name, { type: 'application/json' });
}

export function isBackup(bytes: Uint8Array): boolean {
  return /"playaid"\s*:\s*"backup"/.test(new TextDecoder().decode(bytes.subarray(0, 200)));
}

function read(bytes: Uint8Array): Record<string, Entry> {
  if (!isBackup(bytes)) {
    throw refusal('this is not a playaid backup', 'choose a file named like playaid-backup-….json');
  }
  const damaged = refusal('this backup is damaged, so nothing was changed', 'try an older one');
  let file: unknown;
  try {
    file = fromJson(new TextDecoder().decode(bytes));
  } catch {
    throw damaged;
  }
  if (!isTable(file) || typeof file.format !== 'number') throw damaged;
  if (file.format > FORMAT) throw fromLaterVersion('this backup');
  const isEntry = ([key, entry]: [string, unknown]) =>
    isTable(entry) && typeof entry.changed === 'number' && isSound(key, entry.value);
  if (!isTable(file.records) || !Object.entries(file.records).every(isEntry)) throw damaged;
  return file.records as Record<string, Entry>;
}

/** Adds a season, unless its file is here already. Gives a function that takes it out again. */
function addSeason(id: string, { value, changed }: Entry, files: Records['files']) {
  const [season, here] = [value as Records['season'], seasons.get(id)];
  if (here && seasons.all.some((it) => it.text === season.history[0])) return [];
  const copy = here ? { ...season, remark: 'from a backup' } : season;
  const kept = seasons.keep(copy, files, here ? undefined : id, changed);
  return [() => seasons.remove(kept)];
}

/** Adds a backup's nights and seasons to those that are here, and puts its club files in place of ours. */
export function restore(bytes: Uint8Array): Restored {
  const records = read(bytes);
  const [added, kept, replaced]: [Undo[], Undo[], Undo[]] = [[], [], []];
  for (const [key, { value, changed }] of Object.entries(records)) {
    const [kind, id] = splitKey(key);
    if ((kind === 'club' || kind === 'font') && !isSame(value, store.get(kind, id))) {
      const before = store.get(kind, id);
      store.set(kind, id, value as Records[typeof kind], changed);
      replaced.push(() => store.set(kind, id, before));
    }
    const files = (records[`files/${id}`]?.value ?? {}) as Records['files'];
    if (kind === 'season') kept.push(...addSeason(id, { value, changed }, files));
    if (kind !== 'night') continue;
    const [night, here] = [value as Records['night'], nights.get(id)];
    const copy = here ? retitled(night, here.title, 'from a backup') : night;
    const isHere = ({ plan }: Records['night'], among = nights.all) =>
      among.some((it) => isSame([it.draft, it.files], [plan, files]));
    if (here && (isHere(night, [here]) || isHere(copy))) continue;
    const fresh = nights.keep(copy, files, here ? undefined : id, changed);
    added.push(() => nights.remove(fresh));
  }
  const undo = () => [...added, ...kept, ...replaced].forEach((step) => step());
  return { nights: added.length, seasons: kept.length, clubFiles: replaced.length, undo };
}
