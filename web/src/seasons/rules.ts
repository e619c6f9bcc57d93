import { rulesInForce } from '../night/rules.svelte';
import type { Season } from '../store/season.svelte';

/** Follows the rules of a season, or with none the club's. Call it in a component. */
export function rulesOf(season?: Season) {
  return rulesInForce({
    values: {},
    files: {},
    get followsClub() {
      return season?.stored.followsClub ?? true;
    },
  });
}

/** What the rules call an id. One that they no longer have stands for itself. */
export function nameIn(
  table: Record<string, unknown> | undefined,
  id: string,
  by = 'name',
): string {
  return (table?.[id] as Record<string, string> | undefined)?.[by] ?? id;
}
