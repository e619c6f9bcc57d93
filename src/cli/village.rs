//! `playaid village`, and `[village]` in a plan.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::job::{Job, PrintArgs};
use super::night::Night;
use super::terminal;
use crate::cli::count;
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::games::village::{Collection, Only, Percent, Printout, Request, Rules};
use crate::input::{Name, Size};
use crate::limits;

const USUAL_BANDS: usize = 5;

/// Pillage the Village: a mapped raid, with its loot, band sheets and counters
#[derive(clap::Args)]
#[command(after_help = "Examples:
  playaid village --players 6 --fair
  playaid village --name Astrid --name Bjorn --name Cnut --table 120x120cm
  playaid village --seed truffle --only players     a copy that is safe to send round
  playaid village --seed truffle --loot-seed acorn  the same map, with new loot
  playaid village --seed truffle --map-seed acorn   the same loot, on a new map")]
pub struct Command {
    #[command(flatten)]
    options: Section,
    #[command(flatten)]
    print: PrintArgs,
}

impl Command {
    pub fn run(self) -> Result<()> {
        let players = self.options.raiders(&[])?;
        let mut job = self.print.start()?;
        let printout = self.options.roll(players, self.options.own.as_deref(), &mut job)?;
        job.deliver(printout)
    }
}

/// `[village]` in a plan, and the command's own options.
#[derive(Default, Deserialize, clap::Args)]
#[serde(default, rename_all = "kebab-case")]
pub struct Section {
    /// How many bands raid, from 1 to 24 [default: 5]
    #[arg(long, value_name = "N", value_parser = count::read, allow_negative_numbers = true)]
    #[arg(conflicts_with = "name")]
    players: Option<usize>,
    /// A player's name; repeat for each
    #[arg(long, allow_hyphen_values = true)]
    #[serde(alias = "names")]
    name: Vec<Name>,
    /// The table, like 6x4ft, 72x48in or 180x120cm [default: 6x4ft, or more if the players need it]
    #[arg(long, value_name = "SIZE", allow_hyphen_values = true)]
    table: Option<Size>,
    /// Rearrange the dealt tiles to even out each start's plunder and danger
    #[arg(long)]
    fair: bool,
    /// Scale the gold, from 10 to 500 [default: 100]
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    gold: Option<Percent>,
    /// Scale the angry villagers and guards, from 10 to 500 [default: 100]
    #[arg(long, value_name = "PERCENT", allow_negative_numbers = true)]
    defenders: Option<Percent>,
    /// Build from the models that this file lists, and say which fall short
    #[arg(long, value_name = "FILE")]
    own: Option<PathBuf>,
    /// Print only these pages
    #[arg(long, ignore_case = true)]
    only: Option<Only>,
    /// Roll the map from this seed, and keep the loot [default: --seed]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    map_seed: Option<Seed>,
    /// Deal the loot from this seed, and keep the map [default: --seed]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    loot_seed: Option<Seed>,
}

impl Section {
    /// What `playaid night` prints with no plan.
    pub fn sample() -> Self {
        Self { fair: true, ..Self::default() }
    }

    pub fn printouts(&self, evening: &mut Night<'_>) -> Result<Vec<Printout>> {
        let own = self.own.as_deref().map(|path| evening.path(path));
        Ok(vec![self.roll(self.raiders(evening.players)?, own.as_deref(), evening.job)?])
    }

    /// Those named, or else so many of `tonight`'s players, with numbered ones to make up the rest.
    fn raiders(&self, tonight: &[Name]) -> Result<Vec<Name>, Fault> {
        let bands = match (self.players, &self.name[..]) {
            (None, []) if tonight.is_empty() => USUAL_BANDS,
            (None, []) => tonight.len(),
            (Some(bands), []) => limits::PLAYERS.check(bands)?,
            (None, names) => return Ok(names.to_vec()),
            (Some(_), _) => {
                let fault = Fault::new("the players are both counted and named");
                return Err(fault.remedy("give `players` or `name`, not both"));
            }
        };
        let numbered = (tonight.len() + 1..).map(|n| format!("Player {n}").parse());
        tonight.iter().cloned().map(Ok).chain(numbered).take(bands).collect()
    }

    fn roll(&self, players: Vec<Name>, own: Option<&Path>, job: &mut Job) -> Result<Printout> {
        let rules: Rules = job.rule_set.load()?;
        let own = match own {
            Some(path) => Collection::read(&job.read(path)?, &rules)?,
            None => Collection::default(),
        };
        let request = Request {
            players,
            table: self.table,
            fair: self.fair,
            gold: self.gold.unwrap_or_default(),
            defenders: self.defenders.unwrap_or_default(),
            own,
            only: self.only,
            map_seed: self.map_seed.clone(),
            loot_seed: self.loot_seed.clone(),
        };
        let printout = request.roll(&rules, &job.seed)?;
        for shortfall in printout.shortfalls(&rules)? {
            terminal::say(format!("note: {shortfall}"));
        }
        Ok(printout)
    }
}
