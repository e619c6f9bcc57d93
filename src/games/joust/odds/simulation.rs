//! The published rules played with dice, to check the solver. The play here uses neither `data/`
//! nor the solver's model of a pass: the solver is only asked which ploy to pick.

use std::collections::BTreeMap;

use super::course::Side;
use super::solver::Position;
use super::*;
use crate::dice::{Dice, Seed};
use crate::games::joust::knight::Token;

const SHIELD: u32 = 1;
const HELM: u32 = 2;
const CREST: u32 = 3;
const PIG: u32 = 4;
const SWIPE: u32 = 5;
const DODGE: u32 = 6;

#[derive(Clone, Copy, Default)]
struct Rider {
    honours: &'static str,
    spears: i32,
    crest_used: bool,
    /// How many times his gift has come into play.
    gift_used: usize,
    unpigged: bool,
}

impl Rider {
    fn is(&self, word: &str) -> bool {
        self.honours.split('+').any(|own| own == word)
    }

    fn plus(&self, word: &str) -> i32 {
        self.is(word).into()
    }

    /// Rolls, and re-rolls at the first chance if he is a Rose or of the `order` given.
    fn rolls(&mut self, need: i32, order: &str, dice: &mut Dice) -> bool {
        if need > 6 {
            return false;
        }
        if d6(dice) >= need {
            return true;
        }
        let may_reroll = self.gift_used == 0 && (self.is("bloody-rose") || self.is(order));
        self.gift_used += usize::from(may_reroll);
        may_reroll && d6(dice) >= need
    }

    fn is_warded(&self, dice: &mut Dice) -> bool {
        self.is("cabbage") && d6(dice) == 6
    }

    fn hits(&mut self, target_ws: i32, modifier: i32, dice: &mut Dice) -> bool {
        if self.is("other-boot") && self.gift_used < 2 {
            self.gift_used += 1;
            return self.gift_used == 2;
        }
        let need = if 2 + self.plus("weapon-skill") > target_ws { 3 } else { 4 };
        self.rolls((need - modifier).clamp(2, 6), "", dice)
    }

    fn strikes(&mut self, foe: &mut Self, ploys: [u32; 2], sudden_death: bool, dice: &mut Dice) {
        let [ploy, foes_ploy] = ploys;
        let modifier =
            i32::from(ploy == SWIPE) - i32::from(ploy == CREST) - 2 * i32::from(foes_ploy == DODGE);
        let target_ws = if ploy == PIG { 2 } else { 2 + foe.plus("weapon-skill") };
        if ploy == DODGE || !self.hits(target_ws, modifier, dice) {
            return;
        }
        let strength = 3 + self.plus("strength") + i32::from(ploy == HELM);
        if ploy == CREST {
            self.spears += 2 * i32::from(self.rolls(4, "", dice));
        } else if ploy == PIG {
            foe.unpigged = self.rolls(to_wound(strength, 3), "whale-fish", dice);
            self.unpigged = !foe.unpigged
                && d6(dice) >= to_wound(3, 3 + self.plus("toughness"))
                && !self.is_warded(dice);
        } else if self.rolls(to_wound(strength, 3 + foe.plus("toughness")), "whale-fish", dice) {
            let armour = if sudden_death { 6 } else { 4 - foe.plus("heavy-armour") };
            foe.unpigged =
                !foe.rolls(armour + strength - 3, "unspeakable", dice) && !foe.is_warded(dice);
            self.spears += 1;
        }
    }
}

fn d6(dice: &mut Dice) -> i32 {
    dice.roll(6) as i32
}

fn to_wound(strength: i32, toughness: i32) -> i32 {
    (4 + toughness - strength).max(2)
}

/// The ploys of both riders, given the passes left.
type Pick<'a> = dyn FnMut(&[Rider; 2], usize, &mut Dice) -> [u32; 2] + 'a;

/// Whether the first knight wins.
fn joust(knights: [&'static str; 2], passes: usize, pick: &mut Pick<'_>, dice: &mut Dice) -> bool {
    let mut riders = knights.map(|honours| Rider { honours, ..Rider::default() });
    for left in (1..=passes).rev() {
        if let Some(won) = pass(&mut riders, left, pick, dice) {
            return won;
        }
    }
    if riders[0].spears != riders[1].spears {
        return riders[0].spears > riders[1].spears;
    }
    std::iter::repeat_with(|| pass(&mut riders, 0, pick, dice)).flatten().next().unwrap()
}

/// Whether the first knight has won, if someone falls.
fn pass(
    riders: &mut [Rider; 2],
    left: usize,
    pick: &mut Pick<'_>,
    dice: &mut Dice,
) -> Option<bool> {
    let mut ploys = pick(riders, left, dice);
    for me in 0..2 {
        if ploys[me] == CREST && riders[1 - me].is("unspeakable") {
            ploys[me] = HELM;
        }
        assert!(!(ploys[me] == CREST && riders[me].crest_used));
        assert!(!(ploys[me] >= SWIPE && riders[me].is("unspeakable")));
        riders[me].crest_used |= ploys[me] == CREST;
    }
    let [mine, his] = [0, 1]
        .map(|me| (ploys[me] as i32 - riders[me].plus("initiative"), !riders[me].is("chicken")));
    let first = usize::from(if mine == his { dice.chance(0.5) } else { his < mine });
    [first, 1 - first].into_iter().find_map(|me| {
        let [rider, foe] = riders.get_disjoint_mut([me, 1 - me]).unwrap();
        rider.strikes(foe, [ploys[me], ploys[1 - me]], left == 0, dice);
        riders.iter().position(|rider| rider.unpigged).map(|fallen| fallen == 1)
    })
}

/// Picks as `solver` advises.
fn advised<'a>(solver: &'a Solver<'a>, profiles: &'a [Profile; 2]) -> Box<Pick<'a>> {
    let mut advice = BTreeMap::new();
    Box::new(move |riders, left, dice| {
        let mut spent = 0;
        for ((side, rider), profile) in Side::BOTH.into_iter().zip(riders).zip(profiles) {
            let crest = rider.crest_used.then_some(Token::Ploy((CREST - SHIELD) as usize));
            for token in profile.tokens.iter().copied().take(rider.gift_used).chain(crest) {
                spent = solver.duel.spend(spent, side, token).unwrap();
            }
        }
        let lead = if left == 0 { 0 } else { riders[0].spears - riders[1].spears };
        let at = Position { left, lead, spent };
        let mixes = &advice.entry(at).or_insert_with(|| solver.solve(at, &solver.matrix(at))).mixes;
        [0, 1].map(|side| {
            let mut roll = dice.uniform(0.0, 1.0);
            let picked = mixes[side].iter().position(|share| {
                roll -= share;
                roll < 0.0
            });
            SHIELD + solver.duel.pass(spent, left == 0).ploys[side][picked.unwrap_or(0)] as u32
        })
    })
}

/// Requires the share of wins to be within four standard errors of the solver's chance.
fn agrees(knights: [&'static str; 2], passes: usize, table: Option<&dyn Fn(&Solver<'_>) -> Solo>) {
    const JOUSTS: u32 = 20_000;
    let rules = tests::rules("");
    let profiles = knights.map(|it| it.parse::<Honours>().unwrap().profile(&rules).unwrap());
    let duel = Duel::new(&rules, profiles.each_ref()).unwrap();
    let solo = table.map(|table| table(&Solver::new(&duel, passes, None)));
    let solver = Solver::new(&duel, passes, solo.as_ref());
    let mut dice = "simulation".parse::<Seed>().unwrap().dice(&knights.join(" "));
    let mut pick = advised(&solver, &profiles);
    let wins: u32 =
        (0..JOUSTS).map(|_| u32::from(joust(knights, passes, &mut pick, &mut dice))).sum();
    let (share, exact) = (f64::from(wins) / f64::from(JOUSTS), solver.win());
    let error = (exact * (1.0 - exact) / f64::from(JOUSTS)).sqrt();
    assert!((share - exact).abs() < 4.0 * error, "{knights:?}: {share} by dice, {exact} exactly");
}

#[test]
fn dice_agree_with_best_play() {
    agrees(["cabbage", "chicken"], 3, None);
    agrees(["other-boot+initiative", "unspeakable+heavy-armour"], 3, None);
    agrees(["whale-fish+weapon-skill", "cabbage+toughness+heavy-armour"], 1, None);
    agrees(["chicken+strength", "other-boot+toughness"], 20, None);
}

#[test]
fn dice_agree_with_the_solo_opponents_chance() {
    agrees(["whale-fish", "bloody-rose"], 3, Some(&Solo::new));
    agrees(["unspeakable+toughness", "chicken+initiative"], 6, Some(&Solo::new));
}

/// Best play shuns most ploys, so here the second knight picks any of them.
#[test]
fn dice_agree_on_every_ploy() {
    let any_ploy = |best: &Solver<'_>| {
        let mut solo = Solo::new(best);
        solo.stages.fill(vec![solo::Band { up_to: None, faces: (0..6).collect() }]);
        solo
    };
    agrees(["cabbage+heavy-armour", "bloody-rose+weapon-skill"], 3, Some(&any_ploy));
    agrees(["other-boot", "cabbage+toughness"], 4, Some(&any_ploy));
    agrees(["unspeakable", "other-boot+strength"], 2, Some(&any_ploy));
}
