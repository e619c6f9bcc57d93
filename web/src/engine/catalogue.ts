import list from '../generated/games.json';
import type { Game } from './types';

/** Every game, known before the engine arrives. */
export const games = list as unknown as Game[];
