import type { Game } from '../engine/types';
import type { Night } from '../store/night.svelte';
import type { Key } from './fields/keys';

/** Any of these asks for a battle, unless the plan says that there is none. */
export const BATTLE_KEYS: Key[] = [
  'retinue.scenario',
  'retinue.table',
  'retinue.sides',
  'retinue.map-seed',
  'retinue.only',
];

export function hasBattle(night: Night): boolean {
  const isGiven = (key: Key) => night.get(key) !== undefined;
  return Boolean(night.get('retinue.battle') ?? BATTLE_KEYS.some(isGiven));
}

/** The kinds of paper piece that a game has tonight. Retinues have terrain only in a battle. */
export function piecesOf(game: Game, night: Night): Game['pieces'] {
  const hasTerrain = game.id !== 'retinue' || hasBattle(night);
  return game.pieces.filter((kind) => hasTerrain || kind === 'figures');
}
