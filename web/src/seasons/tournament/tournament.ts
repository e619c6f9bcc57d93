import { counted, series } from '../../club/words';
import type { TournamentView } from '../../engine/types';
import { labelOf } from '../../preview/wording';
import type { Keeper } from '../keeper.svelte';
import type { Kind } from '../kinds';

export type TournamentKeeper = Keeper<TournamentView>;
export type Knight = TournamentView['knights'][number];
export type Bout = TournamentView['rounds'][number][number];

export const roundName = (view: TournamentView, round: number): string =>
  view['round-names'][round - 1] ?? `Round ${round}`;

function progressOf(view: TournamentView): string {
  if (view['is-over'] && view.champions.length > 0) return `Won by ${series(view.champions)}`;
  const planned = view['planned-rounds'];
  return `Round ${view.round}${planned ? ` of ${planned}` : ''}`;
}

export const tournament: Kind<TournamentView> = {
  show: (file) => ({ tournament: { show: { file } } }),
  undo: (file) => ({ tournament: { undo: { file } } }),
  players: ({ knights }) => knights.filter((it) => !it.left && !it.out).map((it) => it.name),
  about: (view) => ({
    game: view.game,
    title: view.title ?? view['game-title'],
    line: [labelOf(view.system), counted(view.knights.length, 'knight'), progressOf(view)].join(
      ' · ',
    ),
  }),
};

/** His Order and what he has gained. */
export function honoursOf({ names }: TournamentView, knight: Knight): string[] {
  const advantages = knight.advantages.map((id) => names.advantages[id] ?? id);
  return knight.order ? [names.orders[knight.order] ?? knight.order, ...advantages] : advantages;
}

/** What `winner` may gain in a bout, if anything. */
export function advantagesFor(view: TournamentView, bout: Bout, winner?: string | null) {
  const open = view.knights.find(({ name }) => name === winner)?.['open-advantages'] ?? [];
  const gained = bout.winner === winner && bout.advantage ? [bout.advantage] : [];
  const options = [...gained, ...open].map((value) => ({
    value,
    label: view.names.advantages[value] ?? value,
  }));
  return options.length > 0 ? [...options, { value: 'none', label: 'nothing' }] : [];
}
