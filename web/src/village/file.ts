/** A night's village as a file: the jobs that write it, change it and draw it. */

import { engine } from '../engine';
import { games } from '../engine/catalogue';
import { plainPath } from '../engine/files';
import type { Job, Plan, VillageEdit, VillageOptions } from '../engine/types';
import { withValue } from '../engine/values';
import { save, withProgress } from '../preview/exports.svelte';
import { stemOf } from '../store/bundle';
import { PLAN, type Night } from '../store/night.svelte';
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

/** The night with one game alone, so that no other's fault stands in the way, and these keys changed. */
export function jobFor(night: Night, game: string, changes: Record<string, unknown>): Job {
  const { command, files } = night.job();
  const others = games.filter(({ id }) => id !== game).map(({ id }) => [id, undefined] as const);
  const values = [...others, ...Object.entries(changes)].reduce<Plan>(
    (plan, [key, value]) => withValue(plan, key, value),
    night.played.values,
  );
  return { command, files: { ...files, [PLAN]: { ...night.played, values } } };
}

/** Writes the village that the night prints. */
export function savingJob(night: Night): Job {
  return jobFor(night, 'village', { 'village.save': pathIn(night), 'village.only': undefined });
}

/** As `savingJob`, less the scales, which stay the plan's to change. */
export function unscaledJob(night: Night): Job {
  const unset = ['only', 'gold', 'defenders'].map((key) => [`village.${key}`, undefined]);
  return jobFor(night, 'village', { 'village.save': pathIn(night), ...Object.fromEntries(unset) });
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

export async function edited(night: Night, text: string, edits: VillageEdit[]) {
  const [{ files = {} }, { rules, village }] = [night.job(), night.played.values];
  const named = (isWanted: (path: string) => boolean) =>
    Promise.all(
      Object.entries(files)
        .filter(([path]) => isWanted(path))
        .map(async ([name, file]) => ({ name, text: await engine.text(file, name) })),
    );
  const house = await named((path) => !!rules && path.startsWith(`${plainPath(rules)}/`));
  const [own] = await named((path) => path === plainPath(village?.own ?? ''));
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
