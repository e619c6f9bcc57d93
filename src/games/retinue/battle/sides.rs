//! Who is on which side, and what each side comes to.

use super::Telling;
use super::field::Zone;
use super::rules::{Battles, Room, Score, Side, Whose};
use crate::dice::Seed;
use crate::fault::Fault;
use crate::games::retinue::build::{Seat, Source};
use crate::games::retinue::force::{Retinue, Role};
use crate::games::retinue::rules::Rules;
use crate::input::{Id, Name};
use crate::words::count;

/// The seats of each side: as `given`, 1 or 2 for each, and the rest to the side with fewer.
pub fn assign(seats: usize, given: &[u8]) -> Result<[Vec<usize>; 2], Fault> {
    let refuse = |cause: String, remedy: &str| Err(Fault::new(cause).remedy(remedy).about("sides"));
    if given.len() > seats {
        let cause = format!("{} sides are given for {seats} retinues", given.len());
        return refuse(cause, "give at most one for each retinue");
    }
    let mut sides = [Vec::new(), Vec::new()];
    for seat in 0..seats {
        let side = match given.get(seat) {
            None => usize::from(sides[1].len() < sides[0].len()),
            Some(&side @ (1 | 2)) => usize::from(side - 1),
            Some(other) => return refuse(format!("there is no side {other}"), "give each 1 or 2"),
        };
        sides[side].push(seat);
    }
    if sides.iter().any(Vec::is_empty) {
        return refuse("all the retinues are on one side".to_owned(), "give one the other side");
    }
    Ok(sides)
}

/// Gives each seat that has no list that of its side, or else one that fought the other side's.
pub fn choose_lists(
    seats: &mut [Seat],
    sides: &[Vec<usize>; 2],
    rules: &Rules,
    battles: &Battles,
    seed: &Seed,
) {
    let known = |word: &Id| rules.list_called(word).cloned();
    let mut lists = sides.each_ref().map(|side| {
        side.iter().find_map(|&seat| match &seats[seat].source {
            Source::AnyList => None,
            Source::List(word) => known(word),
            Source::Saved(retinue) => known(&retinue.list),
        })
    });
    let mut dice = seed.dice("retinue/battle/foes");
    for side in 0..2 {
        let foes = lists[1 - side].as_ref().and_then(|list| battles.foes.get(list));
        let mut choices: Vec<Id> = foes.into_iter().flatten().filter_map(known).collect();
        if choices.is_empty() {
            choices.extend(rules.lists.keys().cloned());
        }
        lists[side] = lists[side].take().or_else(|| dice.pick(&choices).cloned());
        for &seat in &sides[side] {
            if let (Source::AnyList, Some(list)) = (&seats[seat].source, &lists[side]) {
                seats[seat].source = Source::List(list.clone());
            }
        }
    }
}

impl Room {
    /// The square inches that it stands on.
    pub fn needed_by(&self, retinue: &Retinue) -> f64 {
        let groups = retinue.troops.iter();
        let each = groups
            .map(|it| f64::from(it.count) * if it.mounted { self.rider } else { self.figure });
        each.sum::<f64>() + f64::from(retinue.guns) * self.gun
    }
}

/// One side, with its totals.
pub struct Host<'a> {
    pub id: &'a Id,
    pub side: &'a Side,
    pub zone: Zone,
    pub retinues: Vec<&'a Retinue>,
    /// Gunners too.
    pub figures: u32,
    pub guns: u32,
    pub strength: u64,
    /// The losses at which it breaks.
    pub breaks_at: u32,
    /// Its points for being the weaker.
    pub handicap: u64,
}

/// A line of the score sheet.
pub struct Tally<'a> {
    pub text: &'a str,
    pub points: u8,
    /// A box for each time that it can be scored, with any head count that it takes.
    pub boxes: Vec<Option<u32>>,
}

impl<'a> Host<'a> {
    /// The leader of its first retinue.
    pub fn commander(&self) -> Option<&'a Name> {
        self.retinues.first()?.holder(Role::Leader)
    }

    /// "24 figures", or "24 figures and 1 gun".
    pub fn numbers(&self) -> String {
        let guns = (self.guns > 0).then(|| format!(" and {}", count(self.guns, "gun", "guns")));
        count(self.figures, "figure", "figures") + &guns.unwrap_or_default()
    }
}

pub fn figures(retinue: &Retinue) -> u32 {
    retinue.troops.iter().map(|group| group.count).sum()
}

impl<'a> Telling<'a> {
    pub fn hosts(&self) -> Result<[Host<'a>; 2], Fault> {
        let mut hosts = [self.host(0)?, self.host(1)?];
        let (play, strongest) = (&self.battles.play, hosts[0].strength.max(hosts[1].strength));
        for host in &mut hosts {
            let short = (strongest - host.strength) * 100 / strongest.max(1);
            host.handicap = (short / u64::from(play.outmatched)).min(play.most_handicap.into());
        }
        Ok(hosts)
    }

    fn host(&self, index: usize) -> Result<Host<'a>, Fault> {
        let Self { battle, scenario, .. } = *self;
        let (id, side) =
            scenario.sides.get_index(index).ok_or_else(|| Fault::new("a battle has two sides"))?;
        let seats = battle.sides[index].iter();
        let retinues: Vec<_> =
            seats.filter_map(|&seat| battle.rosters.retinues.get(seat)).collect();
        let figures: u32 = retinues.iter().copied().map(figures).sum();
        Ok(Host {
            id,
            side,
            zone: battle.field.zones[index],
            figures,
            guns: retinues.iter().map(|retinue| retinue.guns).sum(),
            strength: retinues.iter().map(|it| self.rules.strength(it)).sum::<Result<_, _>>()?,
            breaks_at: (figures * u32::from(self.battles.play.breaks_at)).div_ceil(100),
            handicap: 0,
            retinues,
        })
    }

    /// What `host` can score against `foe`: its scenario's points, then those of every battle.
    pub fn tallies(&self, host: &Host<'a>, foe: &Host<'a>) -> Vec<Tally<'a>> {
        let quarters =
            |of: &Host<'_>| (1..=4).map(|n| Some((n * of.figures).div_ceil(4))).collect();
        let tally = |score: &'a Score| Tally {
            text: &score.text,
            points: score.points,
            boxes: match score.quarters {
                Some(Whose::Own) => quarters(host),
                Some(Whose::Foe) => quarters(foe),
                None => vec![None; score.times.unwrap_or(1).into()],
            },
        };
        host.side.scores.values().chain(self.battles.scores.values()).map(tally).collect()
    }

    /// Which side has more cover, if either.
    pub fn cover(&self) -> String {
        let words = &self.battles.wording;
        match self.scenario.favoured() {
            Some(side) => format!("{} {}", self.scenario.side(side).name, words.more_cover),
            None => words.even_cover.clone(),
        }
    }
}
