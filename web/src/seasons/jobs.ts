/** Runs commands on a season's file. */

import { engine } from '../engine';
import type { Command, Fault, Job, Note } from '../engine/types';
import { club } from '../store/club.svelte';
import type { StoredSeason } from '../store/records';
import type { Kind } from './kinds';

/** A file's name and text, and the rules that it is played by. A new one has no text. */
export type Subject = Pick<StoredSeason, 'file' | 'followsClub'> & { text?: string };

export function jobOn({ file, text, followsClub }: Subject, command: Command): Job {
  const { files, settings } = followsClub ? club : { files: {}, settings: {} };
  return { command, settings, files: text === undefined ? files : { ...files, [file]: text } };
}

const warningsIn = (notes: Note[]): Fault[] =>
  notes.filter(({ level }) => level !== 'done').map(({ message }) => message);

/** The file as a command leaves it, and what the engine has to say of that. */
export async function revised(subject: Subject, command: Command, seed?: string) {
  const job = jobOn(subject, command);
  const { files, report, notes } = await engine.run({
    ...job,
    settings: { ...job.settings, seed },
  });
  return { text: files[0]?.text ?? subject.text ?? '', report, warnings: warningsIn(notes) };
}

/** The season as it stands, and what is doubtful in its file. */
export async function viewOf<View>(kind: Kind<View>, subject: Subject, signal?: AbortSignal) {
  const job = jobOn(subject, kind.show(subject.file));
  const { files, notes } = await engine.export(job, 'json', { signal });
  const view: View = JSON.parse(await new Blob(files).text());
  return { job, view, doubts: warningsIn(notes) };
}
