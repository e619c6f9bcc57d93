/** Brings a season into the browser's keeping. */

import type { Command } from '../engine/types';
import { stemOf } from '../store/bundle';
import type { Season } from '../store/season.svelte';
import { seasons } from '../store/seasons.svelte';
import { revised, viewOf } from './jobs';
import { kinds, type SeasonKind } from './kinds';

async function keep(kind: SeasonKind, file: string, text: string, remark: string) {
  const followsClub = true;
  const about = kinds[kind].about((await viewOf(kinds[kind], { file, text, followsClub })).view);
  const isTaken = seasons.all.some((other) => other.title === about.title);
  const kept = { file, about, followsClub, printing: {}, remark: isTaken ? remark : undefined };
  return seasons.keep({ ...kept, history: [text, []] });
}

/** Opens a file of the command line's. If it is here already, and unchanged, that is the one. */
export async function adopt(kind: SeasonKind, file: string, text: string): Promise<Season> {
  return seasons.all.find((it) => it.text === text) ?? keep(kind, file, text, `from ${file}`);
}

/** Runs the command that starts a file, and any that finish it. */
export async function found(
  kind: SeasonKind,
  { title = '', seed }: { title?: string; seed?: string },
  commands: (file: string) => Command[],
): Promise<Season> {
  const file = `${stemOf(title, kind)}.toml`;
  let text: string | undefined;
  for (const command of commands(file)) {
    ({ text } = await revised({ file, text, followsClub: true }, command, text ? undefined : seed));
  }
  return keep(
    kind,
    file,
    text ?? '',
    new Date().toLocaleDateString(undefined, { dateStyle: 'medium' }),
  );
}
