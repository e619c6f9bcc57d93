//! The commands that start or change a campaign file.

use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use super::ask;
use crate::cli::count;
use crate::cli::house::RulesArgs;
use crate::cli::job::seed_or_fresh;
use crate::cli::{files, terminal, watch};
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::games::pit::campaign::{
    Campaign, FighterId, Founding, LEDGER_BYTES, Outcome, Revision, State,
};
use crate::games::pit::{Change, Rules};
use crate::input::{Id, Name};

/// What every such command is given.
#[derive(clap::Args)]
pub struct Target {
    /// The campaign
    file: PathBuf,
    #[command(flatten)]
    house: RulesArgs,
}

#[derive(clap::Args)]
pub struct Rolling {
    /// Any word or number; the same seed gives the same rolls [default: a fresh one]
    #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
    seed: Option<Seed>,
}

#[derive(clap::Subcommand)]
#[command(name = "campaign")]
pub enum Command {
    /// Start a campaign file, with a stable for each school
    #[command(after_help = "Examples:
  playaid pit new club.toml --school 'Red Sand' --school 'Iron Ring'
  playaid pit new quick.toml --school Ann --stable orc,troll-slayer,skink,witch-elf,ogre --school Bob --skill-every 3")]
    New {
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        founding: Founding,
        /// Foes to take down for each skill; 3 is faster [default: 5]
        #[arg(long, value_name = "FOES", value_parser = count::read, allow_negative_numbers = true)]
        skill_every: Option<usize>,
        /// A name for the campaign
        #[arg(long, value_name = "TEXT")]
        title: Option<Name>,
        #[command(flatten)]
        rolling: Rolling,
    },
    /// Enter a fight in a campaign; with no details, it asks for them
    #[command(after_help = "Examples:
  playaid pit record club.toml
  playaid pit record club.toml --style free --side A1 --side B3 --down B3:A1 --train A1:ws
  playaid pit record club.toml --style alliance --side A2,A3 --side B1,B2 --slain A2:B1 --down A3:B1 --misses A3:2")]
    Record {
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        outcome: Outcome,
        #[command(flatten)]
        rolling: Rolling,
    },
    /// Take back a campaign's last fight
    #[command(after_help = "Example:\n  playaid pit undo club.toml")]
    Undo {
        #[command(flatten)]
        target: Target,
    },
    /// Enter an older fight afresh; its rolls, and later fights, stand
    #[command(after_help = "Example:
  playaid pit correct club.toml 1 --style free --side A1 --side B3 --down A1:B3")]
    Correct {
        #[command(flatten)]
        target: Target,
        /// The fight's number in the log
        fight: usize,
        #[command(flatten)]
        outcome: Outcome,
        #[command(flatten)]
        rolling: Rolling,
    },
    /// Add schools to a campaign
    #[command(after_help = "Example:\n  playaid pit join club.toml --school 'Late Comers'")]
    Join {
        #[command(flatten)]
        target: Target,
        #[command(flatten)]
        founding: Founding,
        #[command(flatten)]
        rolling: Rolling,
    },
    /// Rename a fighter or a school
    #[command(after_help = "Example:\n  playaid pit rename club.toml A1 'Otto the Unready'")]
    Rename {
        #[command(flatten)]
        target: Target,
        /// A fighter's id, or a school's name or letter
        who: Name,
        /// The new name
        name: Name,
    },
    /// Pick the kind, or spend the starting points, of a fighter who has not yet fought
    #[command(
        after_help = "Example:\n  playaid pit refit club.toml A1 --kind orc --points ws+4,t+3,w+3"
    )]
    Refit {
        #[command(flatten)]
        target: Target,
        /// The fighter, like A1
        id: FighterId,
        /// His new kind; the stable must stay legal
        #[arg(long, required_unless_present = "points")]
        kind: Option<Id>,
        /// All his starting points, like ws+4,t+3,w+3 [default: rolled]
        #[arg(long, value_name = "GAINS", value_delimiter = ',')]
        points: Vec<Change>,
        #[command(flatten)]
        rolling: Rolling,
    },
    /// Enter a lasting injury from a fighter's last fight
    #[command(after_help = "Example:\n  playaid pit injure club.toml B3 'Lost an eye' --loss ws-5")]
    Injure {
        #[command(flatten)]
        target: Target,
        /// The fighter, like B3
        id: FighterId,
        /// What to call it on his school's page
        injury: Name,
        /// What it costs him, like ws-5,i-2
        #[arg(long, value_name = "LOSSES", value_delimiter = ',')]
        loss: Vec<Change>,
    },
}

pub fn read(path: &Path) -> Result<Campaign, Fault> {
    Campaign::open(files::read_text(path, LEDGER_BYTES)?)
}

/// Waits for the sole right to change the campaign at `path`, which lasts as long as the result.
fn lock(path: &Path) -> Result<File, Fault> {
    // Each write replaces the campaign, so the lock is on a file beside it, which is never removed.
    let real = fs::canonicalize(path).map_err(|error| files::failure("read", path, &error))?;
    if !real.is_file() {
        return Err(
            Fault::new(format!("{} is not a file", path.display())).remedy("name a campaign file")
        );
    }
    let beside =
        real.with_file_name(format!(".{}.lock", real.file_name().unwrap_or_default().display()));
    if !beside.exists() {
        // Leave nothing beside a file that is no campaign.
        read(path)?;
    }
    let opened = File::open(&beside).or_else(|_| File::create(&beside));
    opened
        .and_then(|file| file.lock().map(|()| file))
        .map_err(|error| files::failure("lock", path, &error))
}

/// Says what was done. The file is saved by now, so a failure to say it is not one of the command.
fn announce(revision: &Revision, fresh: Option<&Seed>) {
    if terminal::result(revision.report.as_bytes()).is_err() {
        terminal::say(&revision.report);
    }
    fresh.iter().for_each(|seed| terminal::say(format!("(seed {seed})")));
}

impl Target {
    fn rules(&self) -> Result<Rules> {
        self.house.rule_set()?.load()
    }

    fn revise(
        &self,
        fresh: Option<&Seed>,
        change: impl FnOnce(&Campaign, &Rules) -> Result<Revision, Fault>,
    ) -> Result<()> {
        let rules = self.rules()?;
        let held = lock(&self.file)?;
        let revision =
            watch::with_progress("Replaying the campaign", || change(&read(&self.file)?, &rules))?;
        files::write(&self.file, revision.text.as_bytes())?;
        drop(held);
        announce(&revision, fresh);
        Ok(())
    }

    fn revise_with_dice(
        &self,
        rolling: Rolling,
        change: impl FnOnce(&Campaign, &Rules, &Seed) -> Result<Revision, Fault>,
    ) -> Result<()> {
        let seed = seed_or_fresh(rolling.seed.clone())?;
        self.revise(rolling.seed.is_none().then_some(&seed), |campaign, rules| {
            change(campaign, rules, &seed)
        })
    }

    /// `outcome`, or what the user answers if it is empty. No lock is held while he thinks.
    fn complete(
        &self,
        outcome: Outcome,
        before: impl FnOnce(&Campaign) -> Result<State, Fault>,
    ) -> Result<Outcome> {
        if outcome.style.is_some() {
            return Ok(outcome);
        }
        if !(io::stdin().is_terminal() && io::stderr().is_terminal()) {
            let message = "give --style and each --side, or run this at a terminal to be asked\n";
            clap::Error::raw(clap::error::ErrorKind::MissingRequiredArgument, message).exit();
        }
        let campaign = read(&self.file)?;
        let asker = ask::Asker {
            rules: &self.rules()?,
            state: &before(&campaign)?,
            skill_every: campaign.skill_every(),
        };
        Ok(Outcome { note: outcome.note, ..asker.outcome()? })
    }
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::New { target, founding, skill_every, title, rolling } => {
                let (seed, file) =
                    (seed_or_fresh(rolling.seed)?, target.file.display().to_string());
                let founded =
                    Campaign::found(&target.rules()?, &file, title, skill_every, &founding, &seed)?;
                files::create(&target.file, founded.text.as_bytes())?;
                announce(&founded, None);
                terminal::say(format!("Wrote {file}: seed {seed}"));
                Ok(())
            }
            Self::Record { target, outcome, rolling } => {
                let outcome = target.complete(outcome, |campaign| Ok(campaign.state.clone()))?;
                target.revise_with_dice(rolling, |campaign, rules, seed| {
                    campaign.record(rules, &outcome, seed)
                })
            }
            Self::Undo { target } => target.revise(None, Campaign::undo),
            Self::Correct { target, fight, outcome, rolling } => {
                let outcome = target.complete(outcome, |campaign| campaign.state_before(fight))?;
                target.revise_with_dice(rolling, |campaign, rules, seed| {
                    campaign.correct(rules, fight, &outcome, seed)
                })
            }
            Self::Join { target, founding, rolling } => target
                .revise_with_dice(rolling, |campaign, rules, seed| {
                    campaign.join(rules, &founding, seed)
                }),
            Self::Rename { target, who, name } => {
                target.revise(None, |campaign, _| campaign.rename(&who, &name))
            }
            Self::Refit { target, id, kind, points, rolling } => target
                .revise_with_dice(rolling, |campaign, rules, seed| {
                    campaign.refit(rules, id, kind.as_ref(), &points, seed)
                }),
            Self::Injure { target, id, injury, loss } => {
                target.revise(None, |campaign, rules| campaign.injure(rules, id, &injury, &loss))
            }
        }
    }
}
