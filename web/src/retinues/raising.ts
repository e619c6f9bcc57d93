/** The ways in which a retinue comes to be kept, and leaves as a file. */

import { engine } from '../engine';
import { usualPaper } from '../engine/paper';
import type { RetinueEdit, RetinueView } from '../engine/types';
import { save } from '../preview/exports.svelte';
import { club } from '../store/club.svelte';
import type { KeptFile } from '../store/kept-file';
import type { StoredSeason } from '../store/records';
import { retinues } from '../store/retinues';

/** With no text, a new retinue. All are judged by the club's rules. */
export const edited = (text: string | undefined, edits: RetinueEdit[] = []) =>
  engine.editRetinue(text === undefined ? null : { name: 'retinue.toml', text }, edits, club.house);

export const listOf = (view: RetinueView) => view.lists.find(({ id }) => id === view.list);

/** What lists show of it before the engine arrives, and the name of its file. */
export function described(view: RetinueView): Pick<StoredSeason, 'about' | 'file'> {
  const { title, player, size, figures, lost, breaches, banner } = view;
  const line = [
    player,
    listOf(view)?.name,
    size === figures ? `${size} figures` : `${size} of ${figures} figures`,
    lost > 0 && `${lost} dead`,
    breaches.some((breach) => !breach['is-lack']) && 'not legal',
  ];
  const words = title
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\p{N}]+/gu) ?? ['retinue'];
  return {
    file: `${words.join('-')}.toml`,
    about: {
      game: 'retinue',
      title,
      line: line.filter(Boolean).join(' · '),
      ...(banner && { banner }),
    },
  };
}

function keep({ text, view }: { text: string; view: RetinueView }): KeptFile {
  const printing = { paper: usualPaper(), pieces: ['figures'] };
  return retinues.keep({ ...described(view), history: [text, []], followsClub: true, printing });
}

export const raise = async (edits: RetinueEdit[]) => keep(await edited(undefined, edits));

/** Keeps a file's text as it is, unless it is here already. */
export async function adoptRetinue(text: string): Promise<KeptFile> {
  const opened = await edited(text);
  return retinues.all.find((it) => it.text === text) ?? keep(opened);
}

export function saveRetinue({ stored, text }: KeptFile): void {
  save(new File([text], stored.file, { type: 'application/toml' }));
}
