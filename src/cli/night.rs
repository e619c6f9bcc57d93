//! The commands that span the games: `night`, `cards`, `reprint` and `test-page`.

use std::path::{Path, PathBuf};

use super::job::{Job, PrintArgs};
use super::plan::Plan;
use super::{files, terminal};
use crate::fault::{Fault, Result};
use crate::input::{Id, Name, unknown};
use crate::night::{self, Event, Order, Pack, Printout, Record, Reference, Selection};
use crate::print::Backs;

const PDF_BYTES: usize = 256 << 20;

/// What a game's section of a plan is played with.
pub struct Night<'a> {
    /// At least one, all different.
    pub players: &'a [Name],
    /// The seed and rules, and the way to read a file.
    pub job: &'a mut Job,
    pub(super) folder: &'a Path,
}

impl Night<'_> {
    /// A path as the plan means it: from the plan's own folder.
    pub fn path(&self, typed: &Path) -> PathBuf {
        self.folder.join(typed)
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Only {
    /// All but the referee's secrets
    Players,
    /// The referee's secrets alone
    Referee,
}

/// Print a whole evening in one PDF
#[derive(clap::Args)]
#[command(after_help = "Examples:
  playaid night                               a sample of all five games
  playaid night friday.toml                   your own evening; `playaid plan` writes a starter
  playaid night friday.toml --no-reference    without the rules that you already have
  playaid night friday.toml --player Ann      one player's pages")]
pub struct NightArgs {
    /// The evening's plan [default: a sample of all five games]
    #[arg(value_name = "PLAN.toml")]
    plan: Option<PathBuf>,
    /// Print only this player's own pages; repeat for more
    #[arg(long, value_name = "NAME", conflicts_with = "only")]
    player: Vec<Name>,
    /// Print only this game's pages; repeat for more
    #[arg(long)]
    game: Vec<Id>,
    /// Print only the players' or the referee's pages
    #[arg(long, ignore_case = true)]
    only: Option<Only>,
    /// Leave out this game's reference cards and sheets; repeat for more
    #[arg(long, value_name = "GAME")]
    have: Vec<Id>,
    /// Leave out every game's reference cards and sheets
    #[arg(long)]
    no_reference: bool,
    #[command(flatten)]
    print: PrintArgs,
}

impl NightArgs {
    pub fn run(self) -> Result<()> {
        let plan = self.plan.as_deref().map_or_else(Plan::sample, Plan::read)?;
        let selection = self.selection(&plan)?;
        self.check_games(&plan)?;
        let args = plan.complete(self.print.clone());
        let unseeded_plan = self.plan.is_some() && args.seed.is_none();
        let mut job = args.start()?;
        self.plan.iter().for_each(|path| job.protect(path));

        let mut games = Vec::new();
        let mut secret_seed = false;
        for section in &plan.sections {
            let game = section.game.clone();
            secret_seed |= night::game(&game)?.has_secrets;
            if self.game.is_empty() || self.game.contains(&game) {
                let had = self.have.contains(&game) || plan.heading.have.contains(&game);
                let reference =
                    !(had || self.no_reference || plan.heading.reference == Some(false));
                games.push(Event { game, reference, results: plan.play(section, &mut job)? });
            }
        }
        job.deliver(Printout::Night(Pack {
            title: plan.heading.title.map_or_else(|| "Game night".parse(), Ok)?,
            seed: job.seed.clone(),
            players: plan.players,
            games,
            secret_seed,
            order: if self.plan.is_some() { Order::ByPlayer } else { Order::ByGame },
            selection,
        }))?;
        if unseeded_plan {
            let seed = &job.seed;
            terminal::say(format!(
                "To keep these rolls, put seed = \"{seed}\" at the top of the plan."
            ));
        }
        Ok(())
    }

    fn selection(&self, plan: &Plan) -> Result<Selection, Fault> {
        let absent = |name: &&Name| plan.players.iter().all(|player| player.key() != name.key());
        if let Some(name) = self.player.iter().find(absent) {
            return Err(unknown("player", name.as_str(), plan.players.iter().map(Name::as_str)));
        }
        Ok(match self.only {
            Some(Only::Players) => Selection::Players,
            Some(Only::Referee) => Selection::Referee,
            None if self.player.is_empty() => Selection::Everything,
            None => Selection::Named(self.player.clone()),
        })
    }

    fn check_games(&self, plan: &Plan) -> Result<(), Fault> {
        self.game.iter().chain(&self.have).try_for_each(|id| night::game(id).map(drop))?;
        match self.game.iter().find(|id| plan.sections.iter().all(|section| section.game != **id)) {
            Some(id) => Err(Fault::new(format!("the plan has no `{id}`"))
                .remedy(format!("add a [{id}] section to it"))),
            None => Ok(()),
        }
    }
}

/// Print reference cards and sheets
#[derive(clap::Args)]
#[command(after_help = "Examples:
  playaid cards                    all five games
  playaid cards joust tilt --paper letter")]
pub struct Cards {
    /// joust, tilt, village, retinue or pit [default: all]
    #[arg(value_name = "GAME")]
    games: Vec<Id>,
    #[command(flatten)]
    print: PrintArgs,
}

impl Cards {
    pub fn run(self) -> Result<()> {
        let reference = Reference::of(&self.games)?;
        self.print.start()?.deliver(Printout::Cards(reference))
    }
}

/// Print the result inside a playaid PDF again; options not given are as they were
#[derive(clap::Args)]
#[command(after_help = "Examples:
  playaid reprint night.pdf --paper letter --ink low
  playaid reprint village.pdf --format json")]
pub struct Reprint {
    /// A PDF that playaid wrote
    #[arg(value_name = "FILE.pdf")]
    file: PathBuf,
    #[command(flatten)]
    print: PrintArgs,
}

impl Reprint {
    pub fn run(self) -> Result<()> {
        if self.print.seed.is_some() {
            return Err(Fault::new("a reprint rolls no dice").remedy("leave out --seed").into());
        }
        let pdf = files::read_bytes(&self.file, PDF_BYTES)?;
        let Record { setup, house_rules, result, .. } =
            Record::read(&self.file.display().to_string(), pdf)?;
        let has_own_rules = self.print.house.rules.is_some();
        let mut job = PrintArgs {
            paper: self.print.paper.or(Some(setup.paper)),
            ink: self.print.ink.or(Some(setup.ink)),
            backs: self.print.backs.or(Some(setup.backs)),
            flip: self.print.flip.or(Some(setup.flip)),
            offset: self.print.offset.or(Some(setup.offset)),
            ..self.print
        }
        .start()?;
        if !has_own_rules {
            job.rule_set = night::rule_set_with(house_rules)?;
        }
        job.protect(&self.file);
        job.deliver(result)
    }
}

/// Print a sheet that measures how far a two-sided printer's backs drift
#[derive(clap::Args)]
#[command(after_help = "Examples:
  playaid test-page
  playaid test-page --flip short --offset 1,-0.5    check an offset")]
pub struct TestPage {
    #[command(flatten)]
    print: PrintArgs,
}

impl TestPage {
    pub fn run(self) -> Result<()> {
        let job = PrintArgs { backs: Some(Backs::Duplex), ..self.print }.start()?;
        job.deliver(Printout::TestPage(night::TestPage {}))
    }
}
