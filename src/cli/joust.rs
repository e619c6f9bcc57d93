//! `playaid joust`, and `[joust]` in a plan.

use serde::Deserialize;

use super::job::{Format, PrintArgs};
use super::night::Night;
use crate::cli::count;
use crate::fault::{Fault, Result};
use crate::games::joust::{Entry, Honours, Muster, Odds, Paperwork, Printout};
use crate::input::{Name, unknown};
use crate::tournament::Contest;

#[derive(clap::Subcommand)]
pub enum Command {
    Roster(RosterArgs),
    Odds(OddsArgs),
}

/// Roll knights, print their cards, and draw a league or a knockout
#[derive(clap::Args)]
#[command(after_help = "Examples:
  playaid joust roster --knights 8 --rounds 3
  playaid joust roster --name Ann --name Bob --name Cy --knockout --hands
  playaid joust roster --knight Ann=cabbage+strength --knight Bob=chicken --name Di --rounds 2")]
pub struct RosterArgs {
    /// How many knights, with comic names [default: 6]
    #[arg(long, value_name = "N", value_parser = count::read, allow_negative_numbers = true)]
    #[arg(conflicts_with = "name")]
    knights: Option<usize>,
    /// A knight's name; repeat for each
    #[arg(long, allow_hyphen_values = true)]
    name: Vec<Name>,
    /// A knight with his Order and advantages, in place of a roll; repeat for each
    #[arg(long, value_name = "NAME=KNIGHT", allow_hyphen_values = true)]
    knight: Vec<Entry>,
    /// Draw a league of this many rounds
    #[arg(long, value_name = "N", value_parser = count::read, allow_negative_numbers = true)]
    rounds: Option<usize>,
    /// Draw a knockout bracket
    #[arg(long)]
    knockout: bool,
    /// Passes in each joust, for the bout slips [default: 3, or as the house rules say]
    #[arg(long, value_name = "N", value_parser = count::read, allow_negative_numbers = true)]
    passes: Option<usize>,
    /// Give each knight a sheet of his own, with a hand of ploys that shows his numbers
    #[arg(long)]
    hands: bool,
    /// Leave out the bout slips
    #[arg(long)]
    no_slips: bool,
    #[command(flatten)]
    print: PrintArgs,
}

/// Solve a joust exactly, and print an opponent to ride against alone
#[derive(clap::Args)]
#[command(after_help = "Examples:
  playaid joust odds                                  every Order against every other
  playaid joust odds cabbage+strength chicken         two knights, as text
  playaid joust odds cabbage other-boot --passes 5 --format pdf")]
pub struct OddsArgs {
    /// An Order and any advantages, like cabbage+strength+heavy-armour
    #[arg(value_name = "KNIGHT", requires = "foe")]
    knight: Option<Honours>,
    /// His foe, who is also the solo opponent
    foe: Option<Honours>,
    /// Passes before Sudden Death, up to 20 [default: 3, or as the house rules say]
    #[arg(long, value_name = "N", value_parser = count::read, allow_negative_numbers = true)]
    passes: Option<usize>,
    #[command(flatten)]
    print: PrintArgs,
}

impl Command {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Roster(args) => args.run(),
            Self::Odds(args) => args.run(),
        }
    }
}

impl RosterArgs {
    fn run(self) -> Result<()> {
        let job = self.print.start()?;
        let muster = Muster {
            players: &[],
            names: &self.name,
            stated: &self.knight,
            total: self.knights,
            contest: Contest::asked(self.rounds, self.knockout)?,
            passes: self.passes,
            paperwork: Paperwork { hands: self.hands, slips: !self.no_slips },
        };
        job.deliver(Printout::Roster(muster.roll(&job.rule_set, &job.seed)?))
    }
}

impl OddsArgs {
    fn run(self) -> Result<()> {
        let job = self.print.start()?;
        let knights = self.knight.zip(self.foe).map(Into::into);
        let usual = if knights.is_some() { Format::Text } else { Format::Pdf };
        job.deliver_as(Printout::Odds(Odds::new(knights, self.passes, &job.rule_set)?), usual)
    }
}

/// `[joust]` in a plan: the flags of `joust roster`, with every player as a knight.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Section {
    knights: Option<usize>,
    /// Knights besides the players.
    #[serde(alias = "names")]
    name: Vec<Name>,
    knight: Vec<Entry>,
    rounds: Option<usize>,
    knockout: bool,
    passes: Option<usize>,
    /// True unless it says otherwise.
    hands: Option<bool>,
    no_slips: bool,
    /// Whether to add the pages of `joust odds`.
    odds: bool,
}

impl Section {
    /// What `playaid night` prints with no plan. Two rounds' slips fit beside the four cards.
    pub fn sample() -> Self {
        Self { rounds: Some(2), hands: Some(false), odds: true, ..Self::default() }
    }

    pub fn printouts(&self, evening: &mut Night<'_>) -> Result<Vec<Printout>> {
        let (players, job) = (evening.players, &*evening.job);
        self.refuse_strangers(players)?;
        let muster = Muster {
            players,
            names: &self.name,
            stated: &self.knight,
            total: self.knights,
            contest: Contest::asked(self.rounds, self.knockout)?,
            passes: self.passes,
            paperwork: Paperwork { hands: self.hands.unwrap_or(true), slips: !self.no_slips },
        };
        let mut printouts = vec![Printout::Roster(muster.roll(&job.rule_set, &job.seed)?)];
        if self.odds {
            printouts.push(Printout::Odds(Odds::new(None, self.passes, &job.rule_set)?));
        }
        Ok(printouts)
    }

    /// A plan lists who rides, so a stated knight who is not listed is a slip of the pen.
    fn refuse_strangers(&self, players: &[Name]) -> Result<(), Fault> {
        let riders = || players.iter().chain(&self.name);
        let keys: std::collections::BTreeSet<String> = riders().map(Name::key).collect();
        match self.knight.iter().find(|entry| !keys.contains(&entry.name.key())) {
            Some(entry) => Err(unknown("jouster", entry.name.as_str(), riders().map(Name::as_str))),
            None => Ok(()),
        }
    }
}
