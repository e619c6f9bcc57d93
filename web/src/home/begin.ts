import { games } from '../engine/catalogue';
import type { Game, Plan } from '../engine/types';
import { nights } from '../store/nights.svelte';
import { go, href } from '../ui/router.svelte';

/** What a game's section holds when it is added, as in the command line's starter plan. */
export const openings: Record<string, object> = {
  village: { fair: true },
  retinue: { matched: true },
};

/** Opens a new night of one game, or of all. */
export function begin(only?: Game): void {
  const sections = (only ? [only] : games).map(({ id }) => [id, { ...openings[id] }]);
  const night = nights.create(Object.fromEntries(sections) as Plan);
  go(href(['night', night.id]));
}
