import { engine } from '../engine';
import { isSameName } from '../night/tonight';
import type { KeptFile } from '../store/kept-file';
import type { Night } from '../store/night.svelte';

const FILES = 'retinue.files';

const filesOf = (night: Night) => [night.get(FILES) ?? []].flat().map(String);

export const hasJoined = (night: Night, retinue: KeptFile): boolean =>
  filesOf(night).some((path) => night.seasonAt(path) === retinue);

/**
 * Puts a retinue in a night, which then prints it as it stands at the time. Its player is seated
 * too, where the players have names. Gives a function that takes both out again.
 */
export async function join(night: Night, retinue: KeptFile): Promise<() => void> {
  const file = { name: retinue.stored.file, text: retinue.text };
  const { player } = await engine.read<{ player?: string }>(file, 'retinue');
  const before = [night.get('retinue'), night.get('players')];
  if (!hasJoined(night, retinue)) night.set(FILES, [...filesOf(night), night.pathTo(retinue)]);
  const players = night.get('players') ?? [];
  const isAbsent = (name: string) =>
    Array.isArray(players) && !players.some((it) => isSameName(String(it), name));
  if (player && isAbsent(String(player))) night.set('players', [players, player].flat());
  return () => ['retinue', 'players'].forEach((key, at) => night.set(key, before[at]));
}
