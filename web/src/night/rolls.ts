import type { Night } from '../store/night.svelte';
import { hasOwnVillage } from '../village/file';
import { hasBattle } from './battle';

/** Something that can be rolled again, by the key of its seed. */
export interface Roll {
  key: string;
  /** Follows "Re-roll". */
  what: string;
  game?: string;
}

const NAMES: Record<string, string> = {
  joust: 'the joust',
  tilt: 'the tilt',
  village: 'the village',
  retinue: 'the retinues',
  pit: 'the pit',
};

export const EVERYTHING: Roll = { key: 'seed', what: 'everything' };

export function rollsOf(game: string, night: Night): Roll[] {
  const whole = { key: `${game}.seed`, what: NAMES[game] ?? game, game };
  if (game === 'retinue' && hasBattle(night)) {
    return [whole, { key: 'retinue.map-seed', what: 'the battlefield', game }];
  }
  if (game !== 'village') return [whole];
  return [
    ...(hasOwnVillage(night) ? [] : [whole]),
    { key: 'village.map-seed', what: 'the map', game },
    { key: 'village.loot-seed', what: 'the loot', game },
  ];
}

export function everyRoll(night: Night): Roll[] {
  return [EVERYTHING, ...night.games.flatMap(({ id }) => rollsOf(id, night))];
}
