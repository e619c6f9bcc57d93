//! Fighters for a one-off game.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::arena::RADIUS;
use super::options::FightOptions;
use super::profile::Profile;
use super::rules::Rules;
use super::start::Start;
use super::style::{Entrant, Sides, Style};
use crate::dice::{Dice, Seed};
use crate::fault::{Concerning, Fault};
use crate::input::{Id, Name, serde_as_text};
use crate::limits::{self, Limit};

pub const USUAL_FIGHTERS: usize = 4;
const FIGHTERS: Limit = Limit::new(2, limits::PLAYERS.most, "fighters in a one-off fight");
const TEAMS: Limit = Limit::new(2, limits::PLAYERS.most, "teams");

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    pub seed: Seed,
    pub style: Id,
    pub fighters: Vec<Contender>,
    /// Of the arena, where it is not the usual one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub radius: Option<u8>,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Contender {
    pub name: Name,
    pub player: Option<Name>,
    /// Counted from 0.
    pub side: usize,
    pub kind: Id,
    pub king: bool,
    #[serde(flatten)]
    pub profile: Profile,
}

/// What one player wants to be: `orc`, `king`, `orc:king` or `any`.
#[derive(Debug, Clone, Default)]
pub struct Pick {
    kind: Option<Id>,
    king: bool,
}

impl FromStr for Pick {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let is_king = |word: &Id| matches!(word.as_str(), "king" | "pit-king");
        let (crowns, mut kinds): (Vec<Id>, Vec<Id>) =
            typed.split([':', '+']).map(Id::new).partition(is_king);
        let kind = kinds.pop().filter(|kind| kind.as_str() != "any");
        if kinds.is_empty() {
            return Ok(Self { kind, king: !crowns.is_empty() });
        }
        Err(Fault::new("a fighter is of one kind").remedy("write it like orc, king or orc:king"))
    }
}

impl fmt::Display for Pick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = self.kind.as_ref().map_or("any", Id::as_str);
        write!(f, "{kind}{}", if self.king { ":king" } else { "" })
    }
}

serde_as_text!(Pick);

/// A place in the fight, before its fighter is rolled.
struct Place {
    side: usize,
    pick: Pick,
    champion: bool,
}

impl FightOptions {
    /// The side of each fighter. Sides are filled up with more fighters where they must be.
    fn sides(&self, style: &Style) -> Result<Vec<usize>, Fault> {
        if style.sides != Sides::Teams && (self.teams.is_some() || self.champions.is_some()) {
            return Err(Fault::new(format!("{} style has no equal teams", style.name))
                .remedy("leave out teams and champions, or choose Alliance style")
                .about("style"));
        }
        let named = Some(self.names.len()).filter(|&names| names > 0).max(self.players);
        let asked = named.map(|players| limits::PLAYERS.check(players)).transpose()?;
        let least = asked.unwrap_or(0).max(self.fighters.len());
        let fighters = FIGHTERS.check(least.max(if asked.is_some() {
            FIGHTERS.least
        } else {
            USUAL_FIGHTERS
        }))?;
        match style.sides {
            Sides::Each => Ok((0..fighters).collect()),
            Sides::Lone if least > usize::from(style.against) + 1 => Err(style
                .broken(
                    &format!("it is {}", style.line_up()),
                    &format!("there are {least} fighters"),
                )
                .remedy("name fewer, or choose another style")),
            Sides::Lone => Ok((0..=style.against).map(|place| usize::from(place > 0)).collect()),
            Sides::Teams => {
                let even = (2..fighters).find(|&teams| fighters.is_multiple_of(teams));
                let teams = TEAMS.check(self.teams.or(even).unwrap_or(fighters)).about("teams")?;
                Ok((0..FIGHTERS.check(fighters.next_multiple_of(teams))?)
                    .map(|place| place % teams)
                    .collect())
            }
        }
    }

    fn places(&self, rules: &Rules, style: &Style, seed: &Seed) -> Result<Vec<Place>, Fault> {
        let picks = self.fighters.iter().cloned().chain(std::iter::repeat(Pick::default()));
        let place = |(side, pick): (usize, Pick)| {
            let champion =
                pick.king || pick.kind.as_ref().is_some_and(|kind| rules.is_champion(kind, false));
            Place { side, pick, champion }
        };
        let mut places: Vec<Place> = self.sides(style)?.into_iter().zip(picks).map(place).collect();
        let has_champions = style.kings
            || rules
                .kinds
                .keys()
                .any(|kind| rules.is_champion(kind, false) && style.admits(rules, kind, false));
        match (style.sides, places.first_mut()) {
            (Sides::Lone, Some(lone)) => lone.champion |= has_champions,
            (Sides::Teams, _) => {
                let by_dice = has_champions
                    && self.fighters.is_empty()
                    && seed.dice("pit/fight/champions").chance(0.5);
                self.even_up(&mut places, by_dice.into())?;
            }
            _ => {}
        }
        Ok(places)
    }

    /// Gives each team as many champions as any has picked, or as were asked for.
    fn even_up(&self, places: &mut [Place], usual: usize) -> Result<(), Fault> {
        let teams = places.iter().map(|place| place.side + 1).max().unwrap_or(1);
        let held = |places: &[Place], team| {
            places.iter().filter(|place| place.side == team && place.champion).count()
        };
        let picked = (0..teams).map(|team| held(places, team)).max().unwrap_or(0);
        let wanted = self.champions.unwrap_or(usual.max(picked));
        Limit::new(picked, places.len() / teams, "champions in each of these teams")
            .check(wanted)?;
        for team in 0..teams {
            let short = wanted - held(places, team);
            let mut others: Vec<&mut Place> =
                places.iter_mut().filter(|place| place.side == team && !place.champion).collect();
            others.sort_by_key(|place| place.pick.kind.is_some());
            others.into_iter().take(short).for_each(|place| place.champion = true);
        }
        Ok(())
    }

    /// Who runs the fighter at `index`: his namesake, or else a player on his side.
    fn player(&self, places: &[Place], index: usize) -> Option<Name> {
        let side = places.get(index)?.side;
        let friends = self.names.iter().zip(places).filter(|(_, place)| place.side == side);
        self.names.get(index).or_else(|| friends.map(|(name, _)| name).cycle().nth(index)).cloned()
    }
}

impl Place {
    /// His kind, and whether he is a Pit King.
    fn roll(
        &self,
        rules: &Rules,
        style: &Style,
        used: &[Id],
        dice: &mut Dice,
    ) -> Result<(Id, bool), Fault> {
        let is_big = |kind: &Id| rules.is_champion(kind, false);
        let is_king = |kind: &Id| self.champion && !is_big(kind);
        let suits = |kind: &Id| {
            (!is_big(kind) || self.champion && !self.pick.king)
                && style.admits(rules, kind, is_king(kind))
        };
        let kind =
            self.pick.kind.clone().or_else(|| rules.roll_kind(suits, used, dice)).ok_or_else(
                || {
                    let rule = format!("only {} may fight", style.who(rules));
                    style
                        .broken(&rule, "none of them suits what was asked for")
                        .remedy("choose another style")
                },
            )?;
        if self.pick.king && is_big(&kind) {
            return Err(Fault::new(format!("no {} is ever a Pit King", rules.kind_name(&kind)))
                .remedy("crown another kind"));
        }
        let king = is_king(&kind);
        Ok((kind, king))
    }
}

impl Fight {
    pub fn roll(rules: &Rules, options: &FightOptions, seed: &Seed) -> Result<Self, Fault> {
        Name::all_differ(&options.names).about("names")?;
        let style_id = options.style.clone().unwrap_or_else(|| rules.play.style.clone());
        let style = rules.style(&style_id).about("style")?;
        let places = options.places(rules, style, seed)?;
        let mut fighters: Vec<Contender> = Vec::new();
        for (index, place) in places.iter().enumerate() {
            let given = options.names.get(index);
            let stream = given
                .map_or_else(|| format!("place/{index}"), |name| format!("name/{}", name.key()));
            let mut dice = seed.dice(&format!("pit/fight/{stream}"));
            let used: Vec<Id> = fighters.iter().map(|fighter| fighter.kind.clone()).collect();
            let (kind, king) = place.roll(rules, style, &used, &mut dice).about("fighters")?;
            let profile = rules.roll_profile(&kind, king, &mut dice)?;
            let taken: Vec<&Name> = fighters.iter().map(|fighter| &fighter.name).collect();
            let name =
                given.cloned().map_or_else(|| rules.roll_name(&kind, &taken, &mut dice), Ok)?;
            fighters.push(Contender {
                name,
                player: options.player(&places, index),
                side: place.side,
                kind,
                king,
                profile,
            });
        }
        let fight = Self { seed: seed.clone(), style: style_id, fighters, radius: None };
        let entrants = fight
            .sides()
            .into_iter()
            .map(|side| side.into_iter().map(Contender::entrant).collect());
        style.check(rules, &entrants.collect::<Vec<_>>())?;
        Ok(fight)
    }

    /// The arena's radius, widened if its outer ring is too short, and the start of each fighter
    /// in the order of [`Self::sides`].
    pub fn starts(&self, rules: &Rules) -> Result<(u8, Vec<Start>), Fault> {
        let fits = |radius| Some((radius, Start::spaced(self.fighters.len(), radius)?));
        let least = self.radius.unwrap_or(rules.arena.radius);
        (least..=RADIUS.most as u8)
            .find_map(fits)
            .ok_or_else(|| Fault::new("no arena holds this fight"))
    }

    /// The fighters, side by side.
    pub fn sides(&self) -> Vec<Vec<&Contender>> {
        let side =
            |side| self.fighters.iter().filter(|fighter| fighter.side == side).collect::<Vec<_>>();
        (0..self.fighters.len()).map(side).filter(|side| !side.is_empty()).collect()
    }
}

impl Contender {
    fn entrant(&self) -> Entrant<'_> {
        Entrant { label: self.name.to_string(), kind: &self.kind, king: self.king }
    }
}
