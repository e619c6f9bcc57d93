//! `[pit]` in a plan.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use serde::Deserialize;

use super::campaign;
use crate::cli::night::Night;
use crate::fault::{Fault, Result};
use crate::games::pit::campaign::{Extent, FighterId, Roster};
use crate::games::pit::{Arena, Fight, Pick, Printout, Rules, Wishes};
use crate::input::{Id, Length, Name, unknown};

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Section {
    charts: bool,
    #[serde(alias = "kind")]
    kinds: Vec<Id>,

    arena: bool,
    hex: Option<Length>,
    radius: Option<usize>,

    fight: Option<bool>,
    style: Option<Id>,
    #[serde(alias = "name")]
    names: Vec<Name>,
    players: Option<usize>,
    #[serde(alias = "fighter")]
    fighters: Vec<Pick>,
    teams: Option<usize>,
    champions: Option<usize>,

    #[serde(alias = "file")]
    campaign: Option<PathBuf>,
    /// Each player's school, where it does not bear his name.
    schools: IndexMap<Name, Name>,
    log: Option<usize>,
    from: Option<usize>,
    #[serde(alias = "sheet")]
    sheets: Vec<FighterId>,
}

impl Section {
    /// What `playaid night` prints with no plan.
    pub fn sample() -> Self {
        Self { charts: true, ..Self::default() }
    }

    pub fn printouts(&self, evening: &mut Night<'_>) -> Result<Vec<Printout>> {
        let rules: Rules = evening.job.rule_set.load()?;
        let mut printouts = Vec::new();
        if let Some(path) = &self.campaign {
            printouts.push(Printout::Roster(self.roster(path, evening)?));
        } else if !self.schools.is_empty()
            || !self.sheets.is_empty()
            || self.log.or(self.from).is_some()
        {
            let fault = Fault::new("`schools`, `sheets`, `log` and `from` need a campaign");
            return Err(fault.remedy("add a line `campaign = \"FILE\"` under [pit]").into());
        }
        if self.has_fight() {
            printouts.push(Printout::Fight(self.fight(&rules, evening)?));
        }
        if self.has_charts() {
            printouts.push(Printout::charts(&rules, &self.kinds)?);
        }
        if self.arena || self.hex.is_some() || self.radius.is_some() {
            printouts.push(Printout::Arena(Arena::new(&rules, self.hex, self.radius)?));
        }
        if printouts.is_empty() {
            let fault = Fault::new("with `fight = false`, [pit] has nothing to print");
            return Err(fault.remedy("add `charts`, `arena` or `campaign`, or remove it").into());
        }
        Ok(printouts)
    }

    fn has_charts(&self) -> bool {
        self.charts || !self.kinds.is_empty()
    }

    /// A fight is rolled if one is described, or if the players would have nothing else to play from.
    fn has_fight(&self) -> bool {
        let counted = self.players.or(self.teams).or(self.champions).is_some();
        let described =
            counted || self.style.is_some() || !self.names.is_empty() || !self.fighters.is_empty();
        self.fight.unwrap_or(described || !self.has_charts() && self.campaign.is_none())
    }

    fn fight(&self, rules: &Rules, evening: &Night<'_>) -> Result<Fight, Fault> {
        let tonight = evening.players.iter().take(self.players.unwrap_or(usize::MAX)).cloned();
        let wishes = Wishes {
            style: self.style.clone(),
            names: if self.names.is_empty() { tonight.collect() } else { self.names.clone() },
            players: self.players,
            picks: self.fighters.clone(),
            teams: self.teams,
            champions: self.champions,
        };
        let mut fight = Fight::roll(rules, &wishes, &evening.job.seed)?;
        for fighter in &mut fight.fighters {
            fighter.player =
                fighter.player.as_ref().and_then(|name| player(evening, name)).cloned();
        }
        Ok(fight)
    }

    fn roster(&self, path: &Path, evening: &mut Night<'_>) -> Result<Roster, Fault> {
        let path = evening.path(path);
        evening.job.protect(&path);
        let campaign = campaign::read(&path)?;
        let mut roster = campaign.roster(&Extent {
            log: self.log,
            from: self.from,
            sheets: self.sheets.clone(),
        })?;
        for (name, school) in &self.schools {
            let player = player(evening, name).ok_or_else(|| {
                unknown("player", name.as_str(), evening.players.iter().map(Name::as_str))
            })?;
            roster.players.insert(campaign.state.school_called(school)?.letter, player.clone());
        }
        for school in &campaign.state.schools {
            if let Some(namesake) = player(evening, &school.name) {
                roster.players.entry(school.letter).or_insert_with(|| namesake.clone());
            }
        }
        Ok(roster)
    }
}

/// Tonight's player of this name, as the plan spells him.
fn player<'e>(evening: &'e Night<'_>, name: &Name) -> Option<&'e Name> {
    evening.players.iter().find(|player| player.key() == name.key())
}
