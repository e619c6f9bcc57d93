//! Two knights, and the course of every pass that they can ride.

use std::cell::OnceCell;
use std::cmp::Ordering;

use super::course::{Course, Side, Spent, Step};
use crate::fault::Fault;
use crate::games::joust::combat::{Attack, Blow, Need, Target};
use crate::games::joust::knight::{Profile, Token};
use crate::games::joust::rules::{Roll, Rules, Sure, Ties, WardedSpear};
use crate::limits::Limit;

/// Each token doubles the positions to solve.
const TOKENS: Limit = Limit::new(0, 10, "once-only ploys, sure attacks and re-rolls in one joust");

pub struct Duel<'a> {
    pub rules: &'a Rules,
    knights: [&'a Profile; 2],
    /// The token that each bit of [`Spent`] stands for.
    tokens: Vec<(Side, Token)>,
    /// By what is spent: an ordinary pass, and one of Sudden Death.
    passes: Vec<[OnceCell<Pass>; 2]>,
}

/// What each knight may play, and how each pair of ploys goes, row by row.
pub struct Pass {
    pub ploys: [Vec<usize>; 2],
    pub courses: Vec<Course>,
}

impl<'a> Duel<'a> {
    pub fn new(rules: &'a Rules, knights: [&'a Profile; 2]) -> Result<Self, Fault> {
        let mut tokens = Vec::new();
        for (side, knight) in Side::BOTH.into_iter().zip(knights) {
            let once = rules.ploys.values().enumerate().filter(|(_, ploy)| ploy.once);
            let own = once.map(|(place, _)| Token::Ploy(place)).chain(knight.tokens.clone());
            tokens.extend(own.map(|token| (side, token)));
        }
        TOKENS
            .check(tokens.len())
            .map_err(|fault| fault.remedy("take some out of the house rules"))?;
        let passes = (0..1 << tokens.len()).map(|_| Default::default()).collect();
        Ok(Self { rules, knights, tokens, passes })
    }

    /// How many values [`Spent`] can take.
    pub fn states(&self) -> usize {
        self.passes.len()
    }

    /// A rough measure of the work of solving it. Each re-roll about doubles a pass's branches.
    pub fn effort(&self, passes: usize) -> u64 {
        /// Setting out a pass costs about as much as weighing it at this many scores.
        const SETTING_OUT: usize = 50;
        let is_reroll =
            |(_, token): &&(Side, Token)| matches!(token, Token::FirstFailed(_) | Token::Reroll);
        let branches =
            self.rules.ploys.len().pow(2) << self.tokens.iter().filter(is_reroll).count();
        let scores = passes.pow(2) * usize::from(self.rules.best_score());
        (self.states() * branches) as u64 * (scores + SETTING_OUT) as u64
    }

    /// What is spent once `side` has used `token`, if he still has it.
    pub fn spend(&self, spent: Spent, side: Side, token: Token) -> Option<Spent> {
        self.unspent(spent, side).find(|&(_, own)| own == token).map(|(bit, _)| spent | bit)
    }

    fn unspent(&self, spent: Spent, side: Side) -> impl Iterator<Item = (Spent, Token)> {
        self.tokens.iter().enumerate().filter_map(move |(place, &(owner, token))| {
            (owner == side && spent & 1 << place == 0).then_some((1 << place, token))
        })
    }

    /// The ploy that `side` plays by picking the one at `place`, if he still may.
    pub fn plays(&self, spent: Spent, side: Side, place: usize) -> Option<usize> {
        let played = self.knight(side).plays(place, self.knight(side.other()), self.rules)?;
        let is_left = self.spend(spent, side, Token::Ploy(played)).is_some();
        (is_left || !self.rules.ploys[played].once).then_some(played)
    }

    pub fn pass(&self, spent: Spent, sudden_death: bool) -> &Pass {
        self.passes[spent][usize::from(sudden_death)].get_or_init(|| {
            let places = 0..self.rules.ploys.len();
            let ploys = Side::BOTH.map(|side| {
                let played =
                    |ploy| places.clone().any(|p| self.plays(spent, side, p) == Some(ploy));
                places.clone().filter(|&ploy| played(ploy)).collect::<Vec<_>>()
            });
            let pairs = ploys[0].iter().flat_map(|&a| ploys[1].iter().map(move |&b| [a, b]));
            let courses = pairs.map(|pair| self.course(spent, pair, sudden_death)).collect();
            Pass { ploys, courses }
        })
    }

    fn knight(&self, side: Side) -> &Profile {
        self.knights[side as usize]
    }

    fn course(&self, mut spent: Spent, ploys: [usize; 2], sudden_death: bool) -> Course {
        for (side, ploy) in Side::BOTH.into_iter().zip(ploys) {
            spent = self.spend(spent, side, Token::Ploy(ploy)).unwrap_or(spent);
        }
        let ploy = |side: Side| &self.rules.ploys[ploys[side as usize]];
        let attack = |side: Side| {
            let (foe, guard) = (self.knight(side.other()), ploy(side.other()).foe_hit);
            let target = Target { foe, guard, sudden_death };
            Some((side, self.rules.attack(self.knight(side), ploy(side), target)?))
        };
        Course::either(self.chance_to_strike_first(ploys), |first_leads| {
            let leader = if first_leads { Side::First } else { Side::Second };
            let attacks: Vec<_> = [leader, leader.other()].into_iter().filter_map(attack).collect();
            self.ride(&attacks, Step { spent, gain: 0 })
        })
    }

    fn chance_to_strike_first(&self, ploys: [usize; 2]) -> f64 {
        let [mine, his] = Side::BOTH.map(|side| {
            i32::from(self.rules.ploys[ploys[side as usize]].number) - self.knight(side).initiative
        });
        let gift_counts = self.rules.choices.ties == Ties::Any || ploys[0] == ploys[1];
        let [i_win_ties, he_wins_ties] = self.knights.map(|knight| knight.wins_ties && gift_counts);
        match mine.cmp(&his).then(he_wins_ties.cmp(&i_win_ties)) {
            Ordering::Less => 1.0,
            Ordering::Equal => 0.5,
            Ordering::Greater => 0.0,
        }
    }

    /// The `attacks` still to come in this pass.
    fn ride(&self, attacks: &[(Side, Attack)], now: Step) -> Course {
        let Some((&(side, attack), rest)) = attacks.split_first() else { return Course::step(now) };
        let after_hit = |hit, now| match hit {
            true => self.land(side, attack.blow, rest, now),
            false => self.ride(rest, now),
        };
        match self.unspent(now.spent, side).find(|(_, token)| matches!(token, Token::Attack(_))) {
            Some((bit, token)) => {
                after_hit(token == Token::Attack(Sure::Hit), Step { spent: now.spent | bit, ..now })
            }
            None => self.roll(side, Roll::Hit, attack.hit, now, &after_hit),
        }
    }

    /// What follows a hit by `side`.
    fn land(&self, side: Side, blow: Blow, rest: &[(Side, Attack)], now: Step) -> Course {
        let foe = side.other();
        let score = |spears: u8, now: Step| {
            let gain = if side == Side::First { i32::from(spears) } else { -i32::from(spears) };
            self.ride(rest, Step { gain: now.gain + gain, ..now })
        };
        let fall_unless = |escape: f64, victim, spears, now| {
            Course::either(escape, |safe| match safe {
                true => score(spears, now),
                false => Course::unpigged(victim),
            })
        };
        match blow {
            Blow::Crest { knock_off, spears } => {
                self.roll(side, Roll::Crest, knock_off, now, &|off, now| {
                    score(if off { spears } else { 0 }, now)
                })
            }
            Blow::Pig { wound, rebound, ward } => {
                let escape = 1.0 - rebound.chance() * (1.0 - ward.chance());
                self.roll(side, Roll::Wound, wound, now, &|wounded, now| match wounded {
                    true => Course::unpigged(foe),
                    false => fall_unless(escape, side, 0, now),
                })
            }
            Blow::Knight { wound, save, ward } => {
                let warded_spears = u8::from(self.rules.choices.ward == WardedSpear::Breaks);
                let after_save = |saved, now| match saved {
                    true => score(1, now),
                    false => fall_unless(ward.chance(), foe, warded_spears, now),
                };
                self.roll(side, Roll::Wound, wound, now, &|wounded, now| match wounded {
                    true => self.roll(foe, Roll::Save, save, now, &after_save),
                    false => score(0, now),
                })
            }
        }
    }

    /// One roll by `side`, with the re-roll that he may have for it.
    fn roll(
        &self,
        side: Side,
        roll: Roll,
        need: Need,
        now: Step,
        then: &dyn Fn(bool, Step) -> Course,
    ) -> Course {
        let spend = |token| Some(Step { spent: self.spend(now.spent, side, token)?, ..now });
        // A "first failed" re-roll is gone even if he declines it. A free one is kept.
        let first_failed = spend(Token::FirstFailed(roll)).map(|used| (used, used));
        let free = spend(Token::Reroll).filter(|_| self.rules.choices.reroll.contains(&roll));
        let reroll = first_failed.or(free.map(|used| (used, now))).filter(|_| need != Need::NEVER);
        Course::either(need.chance(), |made| match reroll {
            Some((used, declined)) if !made => {
                let again = Course::either(need.chance(), |made| then(made, used));
                Course::choice(side, again, then(false, declined))
            }
            _ => then(made, now),
        })
    }
}
