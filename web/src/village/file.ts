/** A night's village as a file: the jobs that write it, change it and draw it. */

import { engine } from '../engine';
import { plainPath } from '../engine/files';
import type { Files, Job, TextFile, VillageEdit, VillageOptions } from '../engine/types';
import { save, withProgress } from '../preview/exports.svelte';
import { stemOf } from '../store/bundle';
import type { Night } from '../store/night.svelte';
import { href } from '../ui/router.svelte';

const USUAL_PATH = 'village.toml';

/** The keys that would change a village's file each time that it is printed. */
export const ACTING_KEYS = ['fair', 'even', 'name', 'names-file', 'map-seed', 'loot-seed'].map(
  (key) => `village.${key}`,
);

export const editorOf = (night: Night): string => href(['night', night.id, 'village']);

export const hasOwnVillage = (night: Night): boolean => night.get('village.from') !== undefined;

/** Where the night keeps its village, or will. */
export function pathIn(night: Night): string {
  return hasOwnVillage(night)
    ? plainPath(String(night.get('village.from')))
    : night.freePath(USUAL_PATH);
}

/** Writes the village that the night prints. */
export function savingJob(night: Night): Job {
  return night.jobFor('village', { 'village.save': pathIn(night), 'village.only': undefined });
}

/** As `savingJob`, less the scales, which stay the plan's to change. */
export function unscaledJob(night: Night): Job {
  const unset = ['only', 'gold', 'defenders'].map((key) => [`village.${key}`, undefined]);
  return night.jobFor('village', { 'village.save': pathIn(night), ...Object.fromEntries(unset) });
}

export async function written(job: Job, signal?: AbortSignal): Promise<string> {
  return (await engine.run(job, signal)).files[0]?.text ?? '';
}

/** Prints a village's text by the night's rules. */
export function printingJob(night: Night, text: string, only: VillageOptions['only']): Job {
  const [from, { rules, font }] = [pathIn(night), night.played.values];
  return {
    command: { village: { from, only } },
    settings: { rules, font },
    files: { ...night.job().files, [from]: text },
  };
}

function textsOf(files: Files, isWanted: (path: string) => boolean): Promise<TextFile[]> {
  const wanted = Object.entries(files).filter(([path]) => isWanted(path));
  return Promise.all(
    wanted.map(async ([name, it]) => ({ name, text: await engine.text(it, name) })),
  );
}

export function houseRules(files: Files, folder?: string | null): Promise<TextFile[]> {
  return textsOf(files, (path) => !!folder && path.startsWith(`${plainPath(folder)}/`));
}

export async function edited(night: Night, text: string, edits: VillageEdit[]) {
  const [{ files = {} }, { rules, village }] = [night.job(), night.played.values];
  const house = await houseRules(files, rules);
  const [own] = await textsOf(files, (path) => path === plainPath(village?.own ?? ''));
  const { gold, defenders } = village ?? {};
  const file = { name: pathIn(night), text };
  return engine.editVillage({ file, edits, house, own, gold, defenders });
}

export function saveVillage(night: Night): Promise<void> {
  return withProgress('Writing the village', async ({ signal }) => {
    await night.fixSeed();
    const text = await written(savingJob(night), signal);
    const { name } = await engine.read({ name: USUAL_PATH, text }, null);
    const stem = stemOf(String(name ?? ''), 'village');
    save(new File([text], `${stem}.toml`, { type: 'application/toml' }));
  });
}
