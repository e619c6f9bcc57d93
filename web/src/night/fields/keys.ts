import type { Plan } from '../../engine/types';

export type GameId = 'joust' | 'tilt' | 'village' | 'retinue' | 'pit';

type Named<Table> = keyof {
  [Name in keyof Table as string extends Name ? never : Name]: never;
} &
  string;

/** Every key of a plan that a host may set, like `village.table`. */
export type Key =
  | Exclude<Named<Plan>, GameId | 'format'>
  | { [Game in GameId]: `${Game}.${Named<NonNullable<Plan[Game]>>}` }[GameId];

const SEED_HINT = 'The same word gives the same roll.';

/** What each key is called, and a hint. A key that the schema gains fails the type check here. */
export const WORDING: Record<Key, [label: string, hint?: string]> = {
  title: ['Name of the night'],
  players: ['Players'],
  'names-file': ['Players from a file'],
  seed: ['Seed', 'The same word gives the same night. It would give away a village’s loot.'],
  reference: ['Print the rules', 'Reference cards and sheets, which are the same every night.'],
  have: ['Rules that you have already'],
  rules: ['Use the club’s house rules'],
  paper: ['Paper'],
  ink: ['Ink'],
  backs: ['Backs of cards and tiles'],
  flip: ['The printer flips on the'],
  offset: ['Move the backs', 'In millimetres, right and down. The test page measures it.'],
  pieces: ['Print to play with', 'For those with no models: cut out, fold and play.'],
  'figure-height': ['Height of a figure', 'From foot to eye, 15 to 54 mm.'],
  mat: ['The mat'],
  font: ['For these pages only', 'These come first, and travel with a night’s plan.'],
  dpi: ['Pixels to the inch', '150 suits a screen, and 300 a print shop.'],

  'joust.rounds': ['Rounds'],
  'joust.knockout': ['The draw'],
  'joust.knights': ['Knights in all', 'Comic knights make up the field.'],
  'joust.passes': ['Passes a joust'],
  'joust.name': ['Guest knights'],
  'joust.names-file': ['Guests from a file'],
  'joust.knight': ['Orders and advantages'],
  'joust.hands': ['A hand of ploys for each knight', 'With his own numbers on the cards.'],
  'joust.no-slips': ['Bout slips', 'For keeping the score of each joust.'],
  'joust.odds': ['The odds', 'Every Order against every other, and an opponent on paper.'],
  'joust.tournament': ['Tournament', 'Prints its standings, and this round’s cards and slips.'],
  'joust.no-cards': ['The knights’ cards', 'As they stand now.'],
  'joust.pieces': ['Pieces for Pig Jousting'],
  'joust.figure-height': ['Pig knights’ height'],
  'joust.seed': ['The joust’s own seed', SEED_HINT],

  'tilt.unseating': ['Unseating', 'A broken lance may unseat the foe, for more points.'],
  'tilt.rounds': ['Rounds'],
  'tilt.knockout': ['The draw'],
  'tilt.name': ['Knights'],
  'tilt.names-file': ['Knights from a file'],
  'tilt.knights': ['Sheets with no name'],
  'tilt.tournament': ['Tournament', 'Prints its standings, and this round’s sheets and slips.'],
  'tilt.no-cards': ['The knights’ sheets'],
  'tilt.hands': ['A sheet for every knight', 'Otherwise only for those who are new.'],
  'tilt.no-slips': ['Bout slips', 'For keeping the score of each tilt.'],
  'tilt.pieces': ['Pieces for Balance, Aim and Force'],
  'tilt.figure-height': ['Tilting knights’ height'],
  'tilt.seed': ['The tilt’s own seed', SEED_HINT],

  'village.table': ['Your table', 'Like 6x4ft, 72x48in or 180x120cm.'],
  'village.fair': ['A fair deal', 'Evens out each start’s plunder and danger.'],
  'village.gold': ['Gold, %'],
  'village.defenders': ['Defenders, %'],
  'village.own': ['Build it from the club’s models'],
  'village.name': ['Raiders'],
  'village.names-file': ['Raiders from a file'],
  'village.players': ['Bands'],
  'village.only': ['Pages to print'],
  'village.pieces': ['Pieces for Pillage the Village'],
  'village.figure-height': ['Raiders’ and villagers’ height'],
  'village.mat': ['The village’s mat'],
  'village.seed': ['The village’s own seed', SEED_HINT],
  'village.map-seed': ['The map’s seed'],
  'village.loot-seed': ['The loot’s seed'],

  'retinue.lists': ['Armies', 'Handed to the players in turn. With none, the dice choose.'],
  'retinue.figures': ['Figures each'],
  'retinue.count': ['Retinues of each army', 'Any beyond the players are spares.'],
  'retinue.matched': ['Evenly matched', 'Rolled until their strengths are close.'],
  'retinue.on-foot': ['On foot', 'Only troops that cannot fight on foot are mounted.'],
  'retinue.own': ['Build them from the club’s models'],
  'retinue.files': [
    'Saved retinues',
    'Each goes to the player whom it names, or the next in turn.',
  ],
  'retinue.recruit': ['Recruit', 'Those that have lost men come back up to strength.'],
  'retinue.units': ['Set-piece units', 'Each of one troop type, with a leader and a standard.'],
  'retinue.save': ['Keep them for another night', 'Their files are then under More downloads.'],
  'retinue.pieces': ['Pieces for Pig Wars retinues'],
  'retinue.figure-height': ['Retinues’ height'],
  'retinue.seed': ['The retinues’ own seed', SEED_HINT],

  'pit.fight': ['A one-off fight', 'A fighter for each player.'],
  'pit.style': ['Style'],
  'pit.teams': ['Teams'],
  'pit.champions': ['Champions', 'Ogres and Pit Kings in each team.'],
  'pit.fighters': ['Fighters'],
  'pit.names': ['Who goes in'],
  'pit.names-file': ['Fighters from a file'],
  'pit.players': ['Number of fighters'],
  'pit.arena': ['An arena', 'A hex pit at true size, with stand-up counters.'],
  'pit.hex': ['Size of a hex', 'Across the flats.'],
  'pit.radius': ['Rings of hexes'],
  'pit.charts': ['Spare hex charts', 'A sheet for each kind of fighter.'],
  'pit.kinds': ['Only these kinds'],
  'pit.campaign': ['Campaign', 'Prints its roster and log.'],
  'pit.schools': ['Who runs which school'],
  'pit.sheets': ['Filled-in charts for'],
  'pit.only': ['Only these schools’ pages'],
  'pit.log': ['Fights in the log'],
  'pit.from': ['From fight'],
  'pit.pieces': ['Pieces for Pit Fighter'],
  'pit.figure-height': ['Pit fighters’ height'],
  'pit.seed': ['The pit’s own seed', SEED_HINT],
};
