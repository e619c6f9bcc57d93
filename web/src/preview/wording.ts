/** The engine speaks of keys, files and commands. These put that in the screen's terms. */

import type { Fault, Note } from '../engine/types';
import { sentence, type Problem } from '../ui/problem';

const CHOICES: Record<string, string> = {
  a4: 'A4',
  letter: 'US Letter',
  legal: 'US Legal',
  sheet: 'On sheets',
  single: 'One to a page',
  low: 'Black lines',
  auto: 'Only where needed',
  none: 'No backs',
  fold: 'Fold and glue',
  duplex: 'Two-sided printer',
  long: 'Long edge',
  short: 'Short edge',
  floors: 'Floor plans',
  tiled: 'Sheets to tape',
  'one-page': 'One page, for a print shop',
  map: 'Bare map',
  players: 'The players’',
  referee: 'The referee’s',
};

/** What the screen calls one of an option's choices. */
export function labelOf(choice: string): string {
  return CHOICES[choice] ?? choice.charAt(0).toUpperCase() + choice.slice(1).replaceAll('-', ' ');
}

/** Where on the screen an option or a command that a remedy mentions is to be found. */
const PLACES: Record<string, string> = {
  font: 'under Printing, Fonts',
  'test-page': 'under Printing, with a two-sided printer',
  cards: 'under Printing, Single cards',
  format: 'under More downloads',
};

/** The faults that are all about a plan's text. */
const RETOLD: Partial<Record<NonNullable<Fault['lack']>, Problem>> = {
  game: { cause: 'there is nothing to play yet', remedy: 'tick a game' },
  pages: {
    cause: 'the pit has nothing to print',
    remedy: 'tick a fight, an arena or charts, or add a campaign',
  },
};

/** That the players have no names is said beside their empty box. */
export const isNews = ({ level, message }: Note): boolean =>
  level !== 'done' && message.lack !== 'players';

/** A fault as the text of a notice. */
export function inOneLine(fault: Problem): string {
  const { cause, remedy } = inOurTerms(fault);
  return remedy ? `${sentence(cause)} ${sentence(remedy)}` : sentence(cause);
}

/** `labelFor` gives the label of the field that sets a key, if the form has one. */
export function inOurTerms(
  fault: Problem & Partial<Fault>,
  labelFor: (key: string) => string | undefined = () => undefined,
): Problem {
  const retold = fault.lack && RETOLD[fault.lack];
  if (retold) return retold;

  let remedy = fault.remedy ?? '';
  for (const { words, term } of fault.mentions ?? []) {
    const place = PLACES[[Object.values(term)].flat(2)[0] as string];
    if (place) remedy = remedy.replace(words, () => `${words} (${place})`);
  }
  const quoted = (text: string) =>
    text.replace(/`([^`]*)`/g, (_, word: string) => `“${labelFor(word) ?? word}”`);
  return { cause: quoted(fault.cause), remedy: quoted(remedy) };
}
