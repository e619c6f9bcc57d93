/** The rules that clubs most often change, in players' words. Their values come from the engine. */

import type { HouseFile } from './house-file.svelte';
import type { Path } from './overlay';

export interface CommonRule {
  path: Path;
  label: string;
  hint?: string;
  /** The section whose entries are its choices. */
  among?: string;
  step?: number;
}

export interface CommonGroup {
  title: string;
  hint?: string;
  rules: CommonRule[];
}

function rule(key: string, label: string, more: Partial<CommonRule> = {}): CommonRule {
  return { path: key.split('.'), label, ...more };
}

/** One value of every entry of a section that has it. */
function each(file: HouseFile, section: string, key: string): CommonRule[] {
  return file
    .keys([section])
    .map((id) => ({ path: [section, id, key], label: file.name([section, id]) }))
    .filter(({ path }) => file.at(path) !== undefined);
}

const GROUPS: Record<string, (file: HouseFile) => CommonGroup[]> = {
  joust: () => [
    {
      title: 'The joust',
      rules: [
        rule('joust.passes', 'Passes in a joust', { hint: 'Sudden Death follows if it is level.' }),
        rule('spear.strength', 'Strength that the spear adds'),
        rule('knight.save', 'A knight’s armour save', { hint: '4 is 4+, and 0 is no save.' }),
        rule('sudden-death.save', 'The save in Sudden Death'),
        rule('ploys.crest.spears', 'Spears scored for a crest'),
      ],
    },
    {
      title: 'Arguments settled',
      hint: 'The published rules leave these open.',
      rules: [
        rule('choices.dodge', 'What a Dodge does for the pig'),
        rule('choices.ward', 'What a ward save does to the spear'),
        rule('choices.ties', 'A Chicken strikes first on'),
        rule('choices.sudden-death', 'What Strength does to the save in Sudden Death'),
      ],
    },
    {
      title: 'Points for the Order',
      rules: [
        rule('points.other-order', 'Beating another Order'),
        rule('points.own-order', 'Beating your own'),
        rule('points.bye', 'A bye'),
      ],
    },
  ],
  tilt: () => [
    {
      title: 'The joust',
      rules: [
        rule('joust.tilts', 'Tilts in a joust'),
        rule('joust.rounds', 'Rounds before each strike'),
        rule('round.dice', 'Dice in a round'),
        rule('round.point', 'Least roll that gives a point'),
        rule('attributes.most', 'Highest Balance, Aim or Force'),
        rule('favour.most', 'Favours that a knight may hold'),
      ],
    },
    {
      title: 'Scoring the strike',
      rules: [
        rule('strike.hit', 'A hit'),
        rule('strike.broken', 'A broken lance'),
        rule('unseating.points', 'Unseating him'),
        rule('unseating.always', 'We always play with unseating'),
      ],
    },
    {
      title: 'League points',
      rules: [
        rule('tournament.win', 'A win'),
        rule('tournament.drawn', 'A drawn joust'),
        rule('tournament.bye', 'A bye'),
      ],
    },
  ],
  village: (file) => [
    {
      title: 'The raiders',
      rules: [
        rule('band.leader-wounds', 'The leader’s wounds'),
        rule('band.re-rolls', 'Free re-rolls in a game'),
        rule('band.death-cost', 'Points lost for each of your dead'),
      ],
    },
    { title: 'Figures in a band', rules: each(file, 'groups', 'count') },
    {
      title: 'The map',
      rules: [
        rule('table.least-rooms', 'Fewest rooms for each player'),
        rule('table.most-rooms', 'Most rooms for each player'),
        rule('table.gap', 'Inches between buildings', { step: 0.5, hint: 'At the least.' }),
        rule('table.stream-chance', 'Maps in 100 with a stream', {
          step: 10,
          hint: 'Make it 0 if you have none.',
        }),
      ],
    },
  ],
  retinue: (file) => [
    {
      title: 'Raising a retinue',
      rules: [
        rule('size.usual', 'Figures, as a rule'),
        rule('build.mounted-chance', 'Groups in 100 that ride', {
          step: 10,
          hint: 'Of those that may.',
        }),
        rule('build.most-extras', 'Most optional kit for a group'),
      ],
    },
    {
      title: 'Weapons in melee',
      hint: 'The variant gives these no modifier.',
      rules: each(file, 'kit', 'melee').filter(({ path }) => file.at(path.with(2, 'ruling'))),
    },
    {
      title: 'Margin to beat armour',
      hint: 'What a foe must win a melee by.',
      rules: each(file, 'armour', 'margin'),
    },
    {
      title: 'Shooting',
      rules: [
        rule('missiles.longbow.range.long', 'A longbow’s reach, in inches'),
        rule('missiles.crossbow.range.long', 'A crossbow’s reach, in inches'),
        rule('arrowstorm.out-on', 'Roll that empties the quivers', {
          hint: 'After an arrowstorm.',
        }),
      ],
    },
  ],
  pit: () => [
    {
      title: 'The fight',
      rules: [
        rule('play.style', 'Our usual style', { among: 'styles' }),
        rule('play.turn', 'Hex sides turned after a move'),
        rule('escape.first', 'Roll to escape a net', { hint: 'At the first try.' }),
        rule('arena.radius', 'Hexes from the centre to the wall'),
      ],
    },
    {
      title: 'The campaign',
      rules: [
        rule('campaign.skill-every', 'Foes to take down for a skill'),
        rule('campaign.down-misses', 'Fights missed when taken down'),
        rule('campaign.training', 'What a survivor gains by training'),
      ],
    },
    {
      title: 'Hex charts',
      hint: 'Ours are house charts. If you own the published ones, copy them in.',
      rules: [
        rule('classes.classic.moves', 'A classic fighter’s moves'),
        rule('classes.pursuer.moves', 'A pursuer’s moves'),
      ],
    },
  ],
};

export function commonRules(file: HouseFile): CommonGroup[] {
  return GROUPS[file.source.game ?? '']?.(file) ?? [];
}
