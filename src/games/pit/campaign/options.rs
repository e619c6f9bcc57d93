//! What the commands that start, change or print a campaign are given.

use std::path::PathBuf;

use super::amend::SKILL_EVERY;
use super::bulletin::USUAL_FIGHTS;
use super::correction::Erasure;
use super::notation::{Fall, FighterId, For, List};
use super::roster::USUAL_LOG;
use crate::games::pit::profile::{Change, Stat};
use crate::input::{Id, Name};
use crate::limits;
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
        /// The player who owns the next school
        #[arg(long = "owner", value_name = "NAME")]
        pub owners: Vec<Name>,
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
        /// When it was fought, in any words
        #[arg(long, value_name = "TEXT")]
        pub date: Option<Name>,
        /// A line for the log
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
        /// Print this school's pages alone, by its name or letter; repeat for more
        #[arg(long, visible_alias = "school", value_name = "SCHOOL")]
        pub only: Vec<Name>,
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
    /// Take back a campaign's last fight, or a leaving, return or retirement that came after it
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
        /// Take out date, note, sides or sit-out, or a fighter's fall, credit, misses, training, skill or injury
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
  playaid pit roster club.toml --only A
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

arguments! {
    /// Take a fight out of the log; later fights stand, and are numbered one lower
    #[takes(rules)]
    #[examples("
  playaid pit remove club.toml 1")]
    pub struct RemoveOptions {
        /// The campaign
        pub file: PathBuf,
        /// The fight's number in the log
        pub fight: usize,
    }
}

arguments! {
    /// Say which player owns a school
    #[takes(rules)]
    #[examples("
  playaid pit owner club.toml A Ann")]
    pub struct OwnerOptions {
        /// The campaign
        pub file: PathBuf,
        /// The school's name or letter
        pub school: Name,
        /// The player; with none, the school has no owner
        pub name: Option<Name>,
    }
}

arguments! {
    /// Take a school out of the fights and the standings; its record is kept
    #[takes(rules)]
    #[examples("
  playaid pit leave club.toml B")]
    pub struct LeaveOptions {
        /// The campaign
        pub file: PathBuf,
        /// The school's name or letter
        pub school: Name,
    }
}

arguments! {
    /// Bring back a school that has left, as it was
    #[takes(rules)]
    #[examples("
  playaid pit rejoin club.toml B")]
    pub struct RejoinOptions {
        /// The campaign
        pub file: PathBuf,
        /// The school's name or letter
        pub school: Name,
    }
}

arguments! {
    /// Retire a fighter for a new one of the same kind
    #[takes(rolling)]
    #[examples("
  playaid pit retire club.toml A4
  playaid pit retire club.toml A5 --name 'Munch the Younger'")]
    pub struct RetireOptions {
        /// The campaign
        pub file: PathBuf,
        /// The fighter, like A1
        pub id: FighterId,
        /// The new fighter's name
        #[usual("rolled")]
        #[arg(long)]
        pub name: Option<Name>,
    }
}

arguments! {
    /// Retire a fighter for a new one of another kind
    #[takes(rolling)]
    #[examples("
  playaid pit swap club.toml A3 --kind witch-elf")]
    pub struct SwapOptions {
        /// The campaign
        pub file: PathBuf,
        /// The fighter, like A1
        pub id: FighterId,
        /// The new fighter's kind; the stable must stay legal
        #[arg(long)]
        pub kind: Id,
        /// The new fighter's name
        #[usual("rolled")]
        #[arg(long)]
        pub name: Option<Name>,
    }
}

arguments! {
    /// Make a campaign's news for the club's chat: one picture for a phone, or a few lines of text
    #[takes(printing)]
    #[examples("
  playaid pit bulletin club.toml
  playaid pit bulletin club.toml --format text --fights 3
  playaid pit bulletin club.toml --style alliance --next A5 --next B5")]
    pub struct BulletinOptions {
        /// The campaign
        pub file: PathBuf,
        /// How many of the latest fights are news
        #[usual(format!("those of the last date, or {USUAL_FIGHTS}"))]
        #[within(limits::FIGHTS)]
        #[arg(long, value_name = "N")]
        pub fights: Option<usize>,
        /// One side of the next fight; repeat for each side
        #[usual("the schools that have met least")]
        #[serde(default)]
        #[arg(long, value_name = "ID[,ID]")]
        pub next: Vec<List<FighterId>>,
        /// The next fight's style
        #[usual("free")]
        #[arg(long, requires = "next")]
        pub style: Option<Id>,
    }
}

arguments! {
    /// For other programs: write as JSON what may be entered next in a fight that is half told
    #[takes(rules)]
    #[examples("
  playaid pit choices club.toml --style sigmar --side A1")]
    pub struct ChoicesOptions {
        /// The campaign
        pub file: PathBuf,
        /// The number of an older fight that is being corrected
        #[arg(long, value_name = "N")]
        pub fight: Option<usize>,
        /// What has been told so far
        #[serde(default)]
        #[command(flatten)]
        pub outcome: Outcome,
    }
}
