/** Draws one real page of each game, for the first screen. */

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

import sharp from 'sharp';

import type { Command, Game, PartOutline } from '../../src/engine/types';
import type { NodeEngine } from './load';

const SEED = 'truffle';
/** The small ones count towards the first page's 300 KB. */
const SIZES = { small: { side: 440, quality: 40 }, large: { side: 1400, quality: 70 } };

interface Shown {
  command: Command;
  is: (part: PartOutline) => boolean;
}

const USUAL: Shown = { command: { night: {} }, is: (part) => part.reader.kind === 'player' };

/** Games that another page shows better than a player's own. The home page needs a wide map. */
const SHOWN: Record<string, Shown> = {
  joust: { command: { cards: { games: ['joust'] } }, is: (part) => part.cut },
  village: { command: { village: { players: 6 } }, is: (part) => part.reader.kind === 'table' },
  pit: { command: { pit: { charts: { kinds: ['witch-elf'] } } }, is: () => true },
};

export async function writeSamples(engine: NodeEngine, games: Game[], out: string) {
  mkdirSync(join(out, 'samples'), { recursive: true });
  const samples = [];
  for (const { id } of games) {
    const { command, is } = SHOWN[id] ?? USUAL;
    const result = engine.run(command, { seed: SEED }).result?.id ?? 0;
    const { parts } = engine.ask('outline', { parts: { result } });
    const own = parts.filter((part) => part.game === id && part.reader.kind !== 'referee');
    const part = own.find(is) ?? own[0];
    if (!part) throw new Error(`there is no sample page of ${id}`);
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
