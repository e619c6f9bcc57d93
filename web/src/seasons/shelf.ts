/** What is done to a season as a whole, from its list or its own screen. */

import type { Season } from '../store/season.svelte';
import { seasons } from '../store/seasons.svelte';
import { notify } from '../ui';

export function copySeason(season: Season): Season {
  const copy = seasons.copy(season);
  notify({ text: `Made “${copy.title}”.`, topic: 'copy' });
  return copy;
}

export function removeSeason(season: Season): void {
  const text = `Deleted “${season.title}”.`;
  notify({
    text,
    topic: season.id,
    stays: true,
    action: { label: 'Undo', run: seasons.remove(season) },
  });
}
