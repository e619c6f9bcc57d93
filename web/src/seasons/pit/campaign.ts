import { counted } from '../../club/words';
import type { PitChoices, PitRoster } from '../../engine/types';
import type { Keeper } from '../keeper.svelte';
import type { Kind } from '../kinds';

export type CampaignKeeper = Keeper<PitRoster>;
export type School = PitRoster['schools'][number];
export type Fighter = School['fighters'][number];
export type Entrant = PitChoices['fighters'][number];

export const STATS = ['ws', 's', 't', 'i', 'w'] as const;

/** How many fights the log shows at a time. */
export const LOG_PAGE = 20;

export const campaign: Kind<PitRoster> = {
  show: (file) => ({ pit: { roster: { file, extent: { log: LOG_PAGE } } } }),
  undo: (file) => ({ pit: { undo: { file } } }),
  players: ({ schools }) => [
    ...new Set(schools.filter((it) => !it.left).map((it) => it.owner ?? it.name)),
  ],
  about: ({ title, schools, fights, winner }) => ({
    game: 'pit',
    title: title ?? 'Pit Fighter campaign',
    line: [
      winner ? `Won by ${winner}` : counted(schools.filter((it) => !it.left).length, 'school'),
      counted(fights, 'fight'),
    ].join(' · '),
  }),
};

/** The schools in the order of their places, and then those that have left. */
export function ranked({ standings, schools }: PitRoster): (School & { place?: number })[] {
  const placed = standings.flatMap(({ letter, place }) =>
    schools.filter((school) => school.letter === letter).map((school) => ({ ...school, place })),
  );
  return [...placed, ...schools.filter((school) => school.left)];
}
