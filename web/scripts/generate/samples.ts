/** Draws one real page of each game, for the first screen. */

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import sharp from 'sharp';

import type { Game, PartOutline } from '../../src/engine/types';
import type { NodeEngine } from './load';

const SEED = 'truffle';
/** The small ones count towards the first page's 300 KB. */
const SIZES = { small: { side: 440, quality: 40 }, large: { side: 1400, quality: 70 } };

/** The part that shows a game best. Any other game is shown by a player's own page. */
const SHOWN: Record<string, (part: PartOutline) => boolean> = {
  joust: (part) => part.reader.kind === 'reference' && part.cut,
  village: (part) => part.reader.kind === 'table',
  pit: (part) => part.title === 'Witch Elf',
};
const isPlayers = (part: PartOutline) => part.reader.kind === 'player';

export async function writeSamples(engine: NodeEngine, games: Game[], out: string) {
  mkdirSync(join(out, 'samples'), { recursive: true });
  const result = engine.run({ night: {} }, { seed: SEED }).result?.id ?? 0;
  const { parts } = engine.ask('outline', { parts: { result } });
  const samples = [];
  for (const { id } of games) {
    const own = parts.filter((part) => part.game === id && part.reader.kind !== 'referee');
    const part = own.find(SHOWN[id] ?? isPlayers) ?? own[0];
    if (!part) throw new Error(`the sample night has no page of ${id}`);
    const page = { result, part: parts.indexOf(part), page: 0, format: 'png' as const };
    const { bytes } = engine.ask('picture', { page });
    const draw = (name: keyof typeof SIZES) =>
      sharp(bytes)
        .resize(SIZES[name].side, SIZES[name].side, { fit: 'inside' })
        .webp({ quality: SIZES[name].quality, effort: 6 })
        .toFile(join(out, 'samples', `${id}-${name}.webp`));
    const [{ width, height }] = await Promise.all([draw('small'), draw('large')]);
    samples.push({ game: id, title: part.title, width, height });
  }
  writeFileSync(join(out, 'samples.json'), JSON.stringify(samples));
}
