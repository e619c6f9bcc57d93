//! What the commands that start, change or print a campaign are given.

use std::path::PathBuf;

use super::amend::SKILL_EVERY;
use super::correction::Erasure;
use super::notation::{Fall, FighterId, For, List};
use super::roster::USUAL_LOG;
use crate::games::pit::profile::{Change, Stat};
use crate::input::{Id, Name};
use crate::options::{arguments, options};

options! {
    /// Schools to be founded.
    pub struct Founding {
        /// A school's name; repeat for each
        #[arg(long = "school", value_name = "NAME", required = true)]
        pub schools: Vec<Name>,
        /// The kinds in the next school, like orc,empire,skink,witch-elf,ogre
        #[usual("rolled")]
        #[arg(long = "stable", value_name = "KIND,KIND…")]
        pub stables: Vec<List<Id>>,
    }
}

options! {
    /// A fight's line-up, its falls, and the owners' choices.
    pub struct Outcome {
        /// classic, pursuit, free, sigmar or alliance
        #[arg(long)]
        pub style: Option<Id>,
        /// The fighters of one side; repeat for each side
        #[arg(long = "side", value_name = "ID[,ID]")]
        pub sides: Vec<List<FighterId>>,
        /// A fighter who was taken down and lives, and who did it
        #[arg(long, value_name = "ID[:BY]")]
        pub down: Vec<Fall>,
        /// A fighter who was killed, and who did it
        #[arg(long, value_name = "ID[:BY]")]
        pub slain: Vec<Fall>,
        /// Fights to be missed for a critical result; only the worst penalty counts
        #[arg(long, value_name = "ID:FIGHTS")]
        pub misses: Vec<For<u8>>,
        /// What a survivor trains
        #[usual("rolled")]
        #[arg(long, value_name = "ID:ws|s|t|i|w")]
        pub train: Vec<For<Stat>>,
        /// The skill that an owner rolled, by name or as its D66
        #[usual("rolled")]
        #[arg(long = "skill", value_name = "ID:SKILL")]
        pub skills: Vec<For<Id>>,
        /// A school with nobody fit and eligible, whose injured count this as a fight missed
        #[arg(long, value_name = "SCHOOL")]
        pub sit_out: Vec<Name>,
        /// A line for the log, such as the date
        #[arg(long, value_name = "TEXT")]
        pub note: Option<Name>,
    }
}

options! {
    /// How much of a campaign to print.
    pub struct Extent {
        /// How many fights the log and the roll of the fallen cover
        #[usual(USUAL_LOG)]
        #[arg(long, value_name = "FIGHTS")]
        pub log: Option<usize>,
        /// The fight at which they start
        #[usual("so as to end at the latest")]
        #[arg(long, value_name = "FIGHT")]
        pub from: Option<usize>,
        /// Add this fighter's hex chart, filled in; repeat for more
        #[alias("sheet")]
        #[arg(long = "sheet", value_name = "ID")]
        pub sheets: Vec<FighterId>,
    }
}

arguments! {
    /// Start a campaign file, with a stable for each school
    #[takes(rolling)]
    #[examples("
  playaid pit new club.toml --school 'Red Sand' --school 'Iron Ring'
  playaid pit new quick.toml --school Ann --stable orc,troll-slayer,skink,witch-elf,ogre --school Bob --skill-every 3")]
    pub struct NewOptions {
        /// The campaign
        pub file: PathBuf,
        /// Its schools
        #[command(flatten)]
        pub founding: Founding,
        /// Foes to take down for each skill; 3 is faster
        #[usual("5, or as the house rules say")]
        #[within(SKILL_EVERY)]
        #[arg(long, value_name = "FOES")]
        pub skill_every: Option<usize>,
        /// A name for the campaign
        #[arg(long, value_name = "TEXT")]
        pub title: Option<Name>,
    }
}

arguments! {
    /// Enter a fight in a campaign; with no details, it asks for them
    #[takes(rolling)]
    #[examples("
  playaid pit record club.toml
  playaid pit record club.toml --style free --side A1 --side B3 --down B3:A1 --train A1:ws
  playaid pit record club.toml --style alliance --side A2,A3 --side B1,B2 --slain A2:B1 --down A3:B1 --misses A3:2")]
    pub struct RecordOptions {
        /// The campaign
        pub file: PathBuf,
        /// What happened
        #[serde(default)]
        #[command(flatten)]
        pub outcome: Outcome,
    }
}

arguments! {
    /// Take back a campaign's last fight
    #[takes(rules)]
    #[examples("
  playaid pit undo club.toml")]
    pub struct UndoOptions {
        /// The campaign
        pub file: PathBuf,
    }
}

arguments! {
    /// Change an older fight; what is not restated stands, as do later fights. With no details, it asks
    #[takes(rolling)]
    #[examples("
  playaid pit correct club.toml 1 --misses B3:2
  playaid pit correct club.toml 1 --clear B3:injury --clear note
  playaid pit correct club.toml 1 --style free --side A1 --side B3 --down A1:B3")]
    pub struct CorrectOptions {
        /// The campaign
        pub file: PathBuf,
        /// The fight's number in the log
        pub fight: usize,
        /// What is to change
        #[serde(default)]
        #[command(flatten)]
        pub outcome: Outcome,
        /// Take out note, sides or sit-out, or a fighter's fall, credit, misses, training, skill or injury
        #[serde(default)]
        #[arg(long, value_name = "[ID:]DETAIL")]
        pub clear: Vec<Erasure>,
    }
}

arguments! {
    /// Add schools to a campaign
    #[takes(rolling)]
    #[examples("
  playaid pit join club.toml --school 'Late Comers'")]
    pub struct JoinOptions {
        /// The campaign
        pub file: PathBuf,
        /// The new schools
        #[command(flatten)]
        pub founding: Founding,
    }
}

arguments! {
    /// Rename a fighter or a school
    #[takes(rules)]
    #[examples("
  playaid pit rename club.toml A1 'Otto the Unready'")]
    pub struct RenameOptions {
        /// The campaign
        pub file: PathBuf,
        /// A fighter's id, or a school's name or letter
        pub who: Name,
        /// The new name
        pub name: Name,
    }
}

arguments! {
    /// Pick the kind, or spend the starting points, of a fighter who has not yet fought
    #[takes(rolling)]
    #[examples("
  playaid pit refit club.toml A1 --kind orc --points ws+4,t+3,w+3")]
    pub struct RefitOptions {
        /// The campaign
        pub file: PathBuf,
        /// The fighter, like A1
        pub id: FighterId,
        /// His new kind; the stable must stay legal
        #[arg(long, required_unless_present = "points")]
        pub kind: Option<Id>,
        /// All his starting points, like ws+4,t+3,w+3
        #[usual("rolled")]
        #[serde(default)]
        #[arg(long, value_name = "GAINS", value_delimiter = ',')]
        pub points: Vec<Change>,
    }
}

arguments! {
    /// Enter a lasting injury from a fighter's last fight
    #[takes(rules)]
    #[examples("
  playaid pit injure club.toml B3 'Lost an eye' --loss ws-5")]
    pub struct InjureOptions {
        /// The campaign
        pub file: PathBuf,
        /// The fighter, like B3
        pub id: FighterId,
        /// What to call it on his school's page
        pub injury: Name,
        /// What it costs him, like ws-5,i-2
        #[serde(default)]
        #[arg(long, value_name = "LOSSES", value_delimiter = ',')]
        pub loss: Vec<Change>,
    }
}

arguments! {
    /// Print a campaign's standings, schools, log, and blank cards and result slips
    #[takes(printing)]
    #[examples("
  playaid pit roster club.toml
  playaid pit roster club.toml --sheet A1 --sheet B3
  playaid pit roster club.toml --format text")]
    pub struct RosterOptions {
        /// The campaign
        pub file: PathBuf,
        /// How much of it
        #[serde(default)]
        #[command(flatten)]
        pub extent: Extent,
    }
}
