/** Answers what the engine wants from a job's files. */

import { expected } from './door.svelte';
import type { Thread } from './thread';
import type { Content, Draft, Files, Given, Want } from './types';

export function isDraft(file: Content | Draft): file is Draft {
  return typeof file === 'object' && 'source' in file;
}

export async function textOf(thread: Thread, draft: Draft, name: string): Promise<string> {
  const write = { file: { name, text: draft.source }, as: draft.as, values: draft.values };
  return expected('text', await thread.ask({ write })).text;
}

/** One spelling for a path, whichever system it was typed on. */
export function plainPath(path: string): string {
  const steps = path.split(/[\\/]/);
  return steps.filter((step) => step !== '' && step !== '.').join('/');
}

export async function give(thread: Thread, files: Files, want: Want): Promise<Given> {
  const path = plainPath(want.path);
  const file = Object.hasOwn(files, path) ? files[path] : undefined;
  if (file !== undefined) {
    const content = isDraft(file) ? await textOf(thread, file, path) : file;
    return { file: typeof content === 'string' ? new TextEncoder().encode(content) : content };
  }
  const prefix = path && `${path}/`;
  const inside = Object.keys(files).filter((it) => it.startsWith(prefix));
  const names = inside.map((it) => it.slice(prefix.length).replace(/\/.*/, ''));
  if (names.length > 0) return { folder: [...new Set(names)].sort() };
  const cause = `${want.path} is named, but is not among this night’s files`;
  return { unreadable: { cause, remedy: 'add it, or take out the option that names it' } };
}
