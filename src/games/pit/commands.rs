//! What the commands and a plan's section do.

use std::path::{Path, PathBuf};

use super::campaign::options::{
    BulletinOptions, ChoicesOptions, CorrectOptions, InjureOptions, JoinOptions, LeaveOptions,
    NewOptions, OwnerOptions, RecordOptions, RefitOptions, RejoinOptions, RemoveOptions,
    RenameOptions, RetireOptions, RosterOptions, SwapOptions, UndoOptions,
};
use super::campaign::{self, Roster};
use super::options::{ArenaOptions, ChartsOptions, FightOptions, Section};
use super::{Arena, Fight, Printout, Rules};
use crate::fault::{Concerning, Fault, Lack, Result};
use crate::games::Play;
use crate::input::{Name, unknown};
use crate::job::{Job, Night, Piece, Product, Run};
use crate::options::commands;
use crate::rules::RuleSet;

commands! {
    /// Pit Fighter: hex charts, an arena, one-off fights and a campaign
    pub enum Command -> Printout {
        Charts(ChartsOptions),
        Arena(ArenaOptions),
        Fight(FightOptions),
        New(NewOptions),
        Record(RecordOptions),
        Undo(UndoOptions),
        Correct(CorrectOptions),
        Remove(RemoveOptions),
        Join(JoinOptions),
        Leave(LeaveOptions),
        Rejoin(RejoinOptions),
        Owner(OwnerOptions),
        Retire(RetireOptions),
        Swap(SwapOptions),
        Rename(RenameOptions),
        Refit(RefitOptions),
        Injure(InjureOptions),
        Roster(RosterOptions),
        Bulletin(BulletinOptions),
        Choices(ChoicesOptions),
    }
}

impl Printout {
    /// Its pages, with any figures that are asked for.
    pub(super) fn print(self, job: &mut Job<'_>) -> Result<Product<Self>> {
        Ok(Product::pages(self.with(&job.pieces(Piece::FIGURES)?)))
    }
}

impl Run for ChartsOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        job.label.add(&self.kinds);
        Printout::charts(&job.rule_set.load()?, &self.kinds).about("kinds")?.print(job)
    }
}

impl Run for ArenaOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        job.label.add(self.hex);
        job.label.add_option("radius", self.radius);
        self.printout(&job.rule_set.load()?)?.print(job)
    }
}

impl ArenaOptions {
    fn printout(&self, rules: &Rules) -> Result<Printout, Fault> {
        Arena::new(rules, self.hex, self.radius).map(Printout::Arena).about("hex")
    }
}

impl Run for FightOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let options = self.listed(Path::new(""), job)?;
        Printout::Fight(Fight::roll(&job.rule_set.load()?, &options, &job.seed)?).print(job)
    }
}

impl FightOptions {
    /// With the names of its file, which is sought from `folder`, among its own.
    fn listed(&self, folder: &Path, job: &mut Job<'_>) -> Result<Self, Fault> {
        let names = job.names(folder, &self.names_file, &self.names, "names")?;
        Ok(Self { names, ..self.clone() })
    }
}

impl Play for Section {
    type Printout = Printout;

    const STRAYS: &[(&[&str], &str)] = &[(
        &[
            "school",
            "owner",
            "date",
            "skill-every",
            "side",
            "down",
            "slain",
            "misses",
            "train",
            "skill",
            "sit-out",
        ],
        "give it when you start the campaign or record a fight; a plan only prints a campaign",
    )];

    /// A chart for each of four players, and an arena that fits one sheet.
    fn sample(rule_set: &RuleSet) -> Result<Self> {
        let rules: Rules = rule_set.load()?;
        let charts =
            ChartsOptions { kinds: rules.kinds.keys().step_by(2).take(4).cloned().collect() };
        let arena = ArenaOptions { hex: Some("25mm".parse()?), radius: Some(3) };
        Ok(Self { charts, arena, ..Self::default() })
    }

    fn inputs(&self) -> Vec<&PathBuf> {
        self.plan.campaign.iter().chain(&self.fight.names_file).collect()
    }

    fn play(&self, night: &mut Night<'_, '_>) -> Result<Vec<Printout>> {
        let Self { plan, charts, arena, extent, .. } = self;
        let rules: Rules = night.job.rule_set.load()?;
        let mut printouts = Vec::new();
        if let Some(path) = &plan.campaign {
            printouts.push(Printout::Roster(self.roster(path, &rules, night)?));
        } else if !plan.schools.is_empty()
            || !extent.sheets.is_empty()
            || !extent.only.is_empty()
            || extent.log.or(extent.from).is_some()
        {
            let fault = Fault::new("`schools`, `sheets`, `only`, `log` and `from` need a campaign");
            return Err(fault.remedy("add a line `campaign = \"FILE\"` under [pit]").into());
        }
        if self.has_fight() {
            printouts.push(Printout::Fight(self.fight(&rules, night)?));
        }
        if self.has_charts() {
            printouts.push(Printout::charts(&rules, &charts.kinds).about("kinds")?);
        }
        if plan.arena || arena.hex.is_some() || arena.radius.is_some() {
            printouts.push(arena.printout(&rules)?);
        }
        if printouts.is_empty() {
            let fault =
                Fault::new("with `fight = false`, [pit] has nothing to print").lacking(Lack::Pages);
            return Err(fault.remedy("add `charts`, `arena` or `campaign`, or remove it").into());
        }
        // Named fighters have their own figures. If there are none, the first result brings some.
        let pieces = night.job.pieces(Piece::FIGURES)?;
        let dress = |(index, printout): (usize, Printout)| {
            let has_figures = index == 0 || matches!(printout, Printout::Fight(_));
            if has_figures { printout.with(&pieces) } else { printout }
        };
        Ok(printouts.into_iter().enumerate().map(dress).collect())
    }
}

impl Section {
    fn has_charts(&self) -> bool {
        self.plan.charts || !self.charts.kinds.is_empty()
    }

    /// A fight is rolled if one is described, or if the players would have nothing else to play from.
    fn has_fight(&self) -> bool {
        let FightOptions { style, names, names_file, players, fighters, teams, champions } =
            &self.fight;
        let counted = players.or(*teams).or(*champions).is_some();
        let named = !names.is_empty() || names_file.is_some();
        let described = counted || named || style.is_some() || !fighters.is_empty();
        self.plan.fight.unwrap_or(described || !self.has_charts() && self.plan.campaign.is_none())
    }

    fn fight(&self, rules: &Rules, night: &mut Night<'_, '_>) -> Result<Fight, Fault> {
        let mut options = self.fight.listed(night.folder, night.job)?;
        if options.names.is_empty() {
            let tonight = night.players.iter().take(options.players.unwrap_or(usize::MAX));
            options.names = tonight.cloned().collect();
        }
        let mut fight = Fight::roll(rules, &options, &night.job.seed)?;
        fight.radius = self.arena.radius.and_then(|radius| radius.try_into().ok());
        for fighter in &mut fight.fighters {
            fighter.player = fighter.player.as_ref().and_then(|name| night.player(name)).cloned();
        }
        Ok(fight)
    }

    fn roster(
        &self,
        path: &Path,
        rules: &Rules,
        night: &mut Night<'_, '_>,
    ) -> Result<Roster, Fault> {
        let campaign = campaign::open(&night.path(path), rules, night.job).about("campaign")?;
        let mut roster = campaign.roster(rules, &self.extent)?;
        for (name, school) in &self.plan.schools {
            let players = night.players.iter().map(Name::as_str);
            let player =
                night.player(name).ok_or_else(|| unknown("player", name.as_str(), players));
            let school = campaign.state.school_called(school).about("schools")?;
            roster.players.insert(school.letter, player.about("schools")?.clone());
        }
        for school in &campaign.state.schools {
            let mut names = school.owner.iter().chain([&school.name]);
            if let Some(player) = names.find_map(|name| night.player(name)) {
                roster.players.entry(school.letter).or_insert_with(|| player.clone());
            }
        }
        Ok(roster)
    }
}
