/** The way in for files. It is on the first page, so the work is loaded only when some come. */

import { notify } from '../ui/notices.svelte';
import type { Problem } from '../ui/problem';

export type Source = File | FileSystemEntry;

/** What is left to tell or to ask, once all that could be opened has been. */
export interface Trouble {
  refused: { name: string; faults: Problem[] }[];
  /** A plan that came without some of the files that it names. */
  lacking?: {
    plan: string;
    missing: { path: string; what: string }[];
    add: (sources: Source[]) => Promise<void>;
    goWithout: () => Promise<void>;
  };
}

class Opening {
  trouble = $state.raw<Trouble>();
}

export const opening = new Opening();

export async function openFiles(sources: Source[]): Promise<void> {
  const work = await import('./open').catch(() => undefined);
  if (!work) {
    const text = 'Nothing could be opened. Check your connection, and load the page again.';
    return notify({ text, tone: 'fault' });
  }
  await (opening.trouble?.lacking?.add ?? work.open)(sources);
}
