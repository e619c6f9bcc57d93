/** All that the shared screens need to know of a tournament or a campaign. */

import type { Command } from '../engine/types';
import type { StoredSeason } from '../store/records';
import type { Season } from '../store/season.svelte';
import { campaign } from './pit/campaign';
import { tournament } from './tournament/tournament';

export interface Kind<View = unknown> {
  /** The command whose JSON is the `View`. */
  show(file: string): Command;
  /** The command that takes back the file's last entry. */
  undo(file: string): Command;
  about(view: View): StoredSeason['about'];
  /** Who comes to its next night. */
  players(view: View): string[];
}

export const kinds = { tournament, campaign } as Record<SeasonKind, Kind>;

export type SeasonKind = 'tournament' | 'campaign';

export const kindOf = ({ game }: Season): SeasonKind =>
  game === 'pit' ? 'campaign' : 'tournament';
