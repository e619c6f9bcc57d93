//! What the commands that start, change or print a tournament are given.

use std::path::PathBuf;

use super::file::{Score, System};
use crate::input::{Id, Name};
use crate::limits;
use crate::options::{arguments, options};
use crate::tournament::Paperwork;

options! {
    /// How a bout went.
    pub struct BoutOutcome {
        /// The knight who won his bout
        #[arg(long, value_name = "NAME", allow_hyphen_values = true, conflicts_with = "drawn")]
        pub winner: Option<Name>,
        /// Either knight of a drawn tilt
        #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
        pub drawn: Option<Name>,
        /// The loser did not ride
        #[arg(long)]
        pub forfeit: bool,
        /// Broken spears or points, the winner's first, like 2-1
        #[arg(long, value_name = "N-N")]
        pub score: Option<Score>,
        /// unpigged, spears or sudden-death; for a tilt, points, unseated or extra-tilt
        #[arg(long, value_name = "ID")]
        pub ending: Option<Id>,
        /// What the winner gained: weapon-skill, strength, toughness, initiative, heavy-armour or none
        #[usual("rolled")]
        #[arg(long, value_name = "ID")]
        pub advantage: Option<Id>,
        /// A knight who spent his one re-roll in this bout; repeat if both did
        #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
        pub reroll: Vec<Name>,
        /// A line to go with the result
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        pub note: Option<Name>,
    }
}

impl BoutOutcome {
    /// Whether it has anything that only a bout that was ridden can have.
    pub fn tells_of_riding(&self) -> bool {
        let gains = self.advantage.as_ref().is_some_and(|id| id.as_str() != NO_ADVANTAGE);
        gains || self.score.is_some() || self.ending.is_some() || !self.reroll.is_empty()
    }
}

/// Entered as the advantage of a winner who gains nothing.
pub const NO_ADVANTAGE: &str = "none";

options! {
    pub struct Entrants {
        /// A knight's name; repeat for each
        #[arg(long, allow_hyphen_values = true)]
        pub name: Vec<Name>,
        /// A file of knights' names, one a line
        #[arg(long = "names", value_name = "FILE")]
        pub names_file: Option<PathBuf>,
        /// A jousting knight with his Order and advantages, in place of a roll; repeat for each
        #[arg(long, value_name = "NAME=KNIGHT", allow_hyphen_values = true)]
        pub knight: Vec<String>,
    }
}

arguments! {
    /// Start a tournament file, and pair its first round
    #[takes(rolling)]
    #[examples("
  playaid tournament new cup.toml --game joust --name Ann --name Bo --name Cy --knight Di=bloody-rose --name Ed
  playaid tournament new lists.toml --game tilt --knights 12 --system knockout --unseating")]
    pub struct NewTournament {
        /// The tournament; it is never replaced
        pub file: PathBuf,
        /// joust or tilt
        #[arg(long)]
        pub game: Id,
        /// Who enters
        #[serde(flatten)]
        #[command(flatten)]
        pub entrants: Entrants,
        /// How many knights in all, made up with knights whom playaid names
        #[usual("those who are named, or 6")]
        #[within(crate::tournament::ENTRANTS)]
        #[arg(long, value_name = "N")]
        pub knights: Option<usize>,
        /// How the rounds are paired
        #[usual("swiss")]
        #[arg(long, ignore_case = true)]
        pub system: Option<System>,
        /// How many rounds
        #[usual("until none is left, or you finish it")]
        #[within(limits::ROUNDS)]
        #[arg(long, value_name = "N")]
        pub rounds: Option<usize>,
        /// Passes in each joust
        #[usual("3, or as the house rules say")]
        #[within(limits::PASSES)]
        #[arg(long, value_name = "N")]
        pub passes: Option<usize>,
        /// In a tilt, a broken lance may unseat the foe
        #[serde(default)]
        #[arg(long)]
        pub unseating: bool,
        /// Winners gain no advantages
        #[serde(default)]
        #[arg(long)]
        pub no_advantages: bool,
        /// A name for the tournament
        #[arg(long, value_name = "TEXT")]
        pub title: Option<Name>,
    }
}

arguments! {
    /// Enter the result of a knight's bout in this round
    #[takes(rolling)]
    #[examples("
  playaid tournament record cup.toml --winner Ann
  playaid tournament record cup.toml --winner Di --score 2-1 --ending spears --advantage strength --reroll Di
  playaid tournament record lists.toml --drawn Bo --score 3-3")]
    pub struct RecordBout {
        /// The tournament
        pub file: PathBuf,
        /// What happened
        #[command(flatten)]
        pub outcome: BoutOutcome,
    }
}

arguments! {
    /// Change an earlier result; the rounds that are paired already stand
    #[takes(rolling)]
    #[examples("
  playaid tournament correct cup.toml --round 1 --winner Bo
  playaid tournament correct cup.toml --winner Ann --advantage toughness
  playaid tournament correct cup.toml --unplayed Cy")]
    pub struct CorrectBout {
        /// The tournament
        pub file: PathBuf,
        /// The bout's round
        #[usual("that of his latest result")]
        #[within(limits::ROUNDS)]
        #[arg(long, value_name = "N")]
        pub round: Option<usize>,
        /// What happened
        #[serde(default)]
        #[command(flatten)]
        pub outcome: BoutOutcome,
        /// Drop the score, ending, re-rolls and note that are not given again
        #[serde(default)]
        #[arg(long)]
        pub afresh: bool,
        /// Take away this knight's result in this round
        #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
        pub unplayed: Option<Name>,
    }
}

arguments! {
    /// Pair the next round
    #[takes(rolling)]
    #[examples("
  playaid tournament next cup.toml
  playaid tournament next cup.toml --again")]
    pub struct NextRound {
        /// The tournament
        pub file: PathBuf,
        /// Pair this round's unplayed bouts afresh instead, with any who have joined since
        #[serde(default)]
        #[arg(long)]
        pub again: bool,
    }
}

arguments! {
    /// Add knights, who start with no points; or bring back one who left
    #[takes(rolling)]
    #[examples("
  playaid tournament join cup.toml --name Flo
  playaid tournament join cup.toml --knight Gus=chicken --now")]
    pub struct JoinTournament {
        /// The tournament
        pub file: PathBuf,
        /// Who enters
        #[serde(flatten)]
        #[command(flatten)]
        pub entrants: Entrants,
        /// Seat them in this round, and not only from the next
        #[serde(default)]
        #[arg(long)]
        pub now: bool,
    }
}

arguments! {
    /// Take a knight out for good; he forfeits a bout that he has yet to ride
    #[takes(rules)]
    #[examples("
  playaid tournament leave cup.toml Bo")]
    pub struct LeaveTournament {
        /// The tournament
        pub file: PathBuf,
        /// Who leaves
        #[arg(value_name = "NAME", allow_hyphen_values = true)]
        pub knight: Name,
    }
}

arguments! {
    /// Let a knight miss a round, and keep his points
    #[takes(rolling)]
    #[examples("
  playaid tournament miss cup.toml Cy
  playaid tournament miss cup.toml Cy --round 4 --back")]
    pub struct MissRound {
        /// The tournament
        pub file: PathBuf,
        /// Who is away
        #[arg(value_name = "NAME", allow_hyphen_values = true)]
        pub knight: Name,
        /// The round that he misses
        #[usual("this one if he has yet to ride, or else the next")]
        #[within(limits::ROUNDS)]
        #[arg(long, value_name = "N")]
        pub round: Option<usize>,
        /// He will be there after all
        #[serde(default)]
        #[arg(long)]
        pub back: bool,
    }
}

arguments! {
    /// Have two knights change places in this round
    #[takes(rolling)]
    #[examples("
  playaid tournament swap cup.toml Ann Cy")]
    pub struct SwapKnights {
        /// The tournament
        pub file: PathBuf,
        /// A knight who has yet to ride
        #[arg(value_name = "NAME", allow_hyphen_values = true)]
        pub knight: Name,
        /// The one whose foe or bye he takes
        #[arg(allow_hyphen_values = true)]
        pub other: Name,
    }
}

arguments! {
    /// Give a knight another name
    #[takes(rules)]
    #[examples("
  playaid tournament rename cup.toml Ann 'Dame Ann'")]
    pub struct RenameKnight {
        /// The tournament
        pub file: PathBuf,
        /// His name until now
        #[arg(allow_hyphen_values = true)]
        pub knight: Name,
        /// His new name
        #[arg(allow_hyphen_values = true)]
        pub name: Name,
    }
}

arguments! {
    /// End a Swiss tournament or a league after this round, and crown its champion
    #[takes(rules)]
    #[examples("
  playaid tournament finish cup.toml")]
    pub struct FinishTournament {
        /// The tournament
        pub file: PathBuf,
    }
}

arguments! {
    /// Take back the last change, whatever it was
    #[takes(rules)]
    #[examples("
  playaid tournament undo cup.toml")]
    pub struct UndoTournament {
        /// The tournament
        pub file: PathBuf,
    }
}

arguments! {
    /// Print the standings, this round's pairings or the bracket, cards and bout slips
    #[takes(printing)]
    #[examples("
  playaid tournament show cup.toml
  playaid tournament show cup.toml --no-cards
  playaid tournament show cup.toml --format text")]
    pub struct ShowTournament {
        /// The tournament
        pub file: PathBuf,
        /// Which papers
        #[serde(flatten)]
        #[command(flatten)]
        pub paperwork: Paperwork,
    }
}

arguments! {
    /// Make one picture for a phone, or a few lines of text, for the club's chat
    #[takes(paper)]
    #[examples("
  playaid tournament bulletin cup.toml
  playaid tournament bulletin cup.toml --format text")]
    pub struct TournamentBulletin {
        /// The tournament
        pub file: PathBuf,
    }
}
