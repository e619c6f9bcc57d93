//! What a host may ask for.

use std::path::PathBuf;

use super::battle::Only;
use crate::dice::Seed;
use crate::input::{Id, Size};
use crate::limits;
use crate::options::{arguments, options, section};

const USUAL_FIGURES: &str = "20, or as the house rules say";

options! {
    /// Show each list's limits as head counts, and how many legal compositions it has
    #[takes(printing)]
    #[examples("
  playaid retinue lists
  playaid retinue lists --figures 12 --format pdf")]
    pub struct ListsOptions {
        /// The size of a retinue, guns and their crews aside
        #[usual(USUAL_FIGURES)]
        #[within(limits::FIGURES)]
        #[arg(long, value_name = "N")]
        pub figures: Option<usize>,
    }
}

options! {
    /// Roll legal retinues, and print their rosters
    #[takes(printing)]
    #[examples("
  playaid retinue build                                        one retinue, from any list
  playaid retinue build english-late french-late --matched     two of close strength
  playaid retinue build irish --figures 12 --count 3 --format text
  playaid retinue build scots-early --own club.toml --save scots.toml")]
    pub struct BuildOptions {
        /// An army list to build from; several take turns
        #[usual("any, by the dice")]
        #[alias("list")]
        #[arg(value_name = "LIST")]
        pub lists: Vec<String>,
        /// The size of each retinue, guns and their crews aside
        #[usual(USUAL_FIGURES)]
        #[within(limits::FIGURES)]
        #[arg(long, value_name = "N")]
        pub figures: Option<usize>,
        /// How many to build of each list named
        #[usual(1)]
        #[within(limits::RETINUES)]
        #[arg(long, value_name = "N")]
        pub count: Option<usize>,
        /// Make them of close strength; a lone retinue is given an opponent
        #[arg(long)]
        pub matched: bool,
        /// Mount only the troops that cannot fight on foot
        #[arg(long)]
        pub on_foot: bool,
        /// Divide each into units of one troop type, for a set-piece battle
        #[arg(long)]
        pub units: bool,
        /// Use only the models in this file, and none of them twice; paper figures make up any lack
        #[arg(long, value_name = "FILE")]
        pub own: Option<PathBuf>,
        /// Also write each retinue to edit; several go to FILE-1.toml, FILE-2.toml and so on
        #[arg(long, value_name = "FILE")]
        pub save: Option<PathBuf>,
    }
}

arguments! {
    /// Judge typed or saved retinues, and list every breach
    #[takes(printing)]
    #[examples("
  playaid retinue check scots.toml
  playaid retinue check red.toml blue.toml --format json")]
    pub struct CheckOptions {
        /// A typed or saved retinue; give several to judge them all
        #[arg(value_name = "FILE", required = true)]
        pub files: Vec<PathBuf>,
    }
}

arguments! {
    /// Print the roster of a typed or saved retinue
    #[takes(printing)]
    #[examples("
  playaid retinue roster scots.toml
  playaid retinue roster red.toml blue.toml --paper letter --ink low")]
    pub struct RosterOptions {
        /// A legal retinue; give several to print them together
        #[arg(value_name = "FILE", required = true)]
        pub files: Vec<PathBuf>,
        /// Divide each into units of one troop type, for a set-piece battle
        #[serde(default)]
        #[arg(long)]
        pub units: bool,
        /// Print paper figures only where the models in this file fall short
        #[arg(long, value_name = "FILE")]
        pub own: Option<PathBuf>,
        /// Print one that is unfinished or illegal too, and mark it as a draft
        #[serde(default)]
        #[arg(long)]
        pub draft: bool,
    }
}

arguments! {
    /// Roll what a typed retinue lacks, legally, and print the roster
    #[takes(printing)]
    #[examples("
  playaid retinue finish begun.toml --save scots.toml
  playaid retinue finish scots.toml --figures 30 --format text")]
    pub struct FinishOptions {
        /// A retinue with its list and any of its groups; it is left as it is
        #[arg(value_name = "FILE", required = true)]
        pub files: Vec<PathBuf>,
        /// The size to reach; by default the file's `figures`, or the usual size
        #[arg(long, value_name = "N")]
        pub figures: Option<usize>,
        /// Also write each finished retinue; several go to FILE-1.toml, FILE-2.toml and so on
        #[arg(long, value_name = "FILE")]
        pub save: Option<PathBuf>,
    }
}

options! {
    /// Print blank muster forms, to draw up a retinue in pencil
    #[takes(printing)]
    #[examples("
  playaid retinue form                                         for any list
  playaid retinue form english-late french-late --figures 30 --count 2")]
    pub struct FormOptions {
        /// An army list whose limits the form shows, or `free`
        #[usual("all, on one form")]
        #[arg(value_name = "LIST")]
        pub lists: Vec<String>,
        /// The size of a retinue, guns and their crews aside
        #[usual(USUAL_FIGURES)]
        #[within(limits::FIGURES)]
        #[arg(long, value_name = "N")]
        pub figures: Option<usize>,
        /// How many forms of each list named
        #[usual(1)]
        #[within(limits::RETINUES)]
        #[arg(long, value_name = "N")]
        pub count: Option<usize>,
    }
}

arguments! {
    /// Bring survivors back up to strength, keeping their named men, and print the roster
    #[takes(printing)]
    #[examples("
  playaid retinue recruit scots.toml --save scots-2.toml
  playaid retinue recruit red.toml blue.toml --format text")]
    pub struct RecruitOptions {
        /// A legal retinue whose groups say how many they have `lost`; it is left as it is
        #[arg(value_name = "FILE", required = true)]
        pub files: Vec<PathBuf>,
        /// Also write each retinue with its recruits; several go to FILE-1.toml, FILE-2.toml and so on
        #[arg(long, value_name = "FILE")]
        pub save: Option<PathBuf>,
    }
}

options! {
    /// Put retinues, rolled or from files, on two sides, and map their battlefield
    #[examples("
  playaid retinue battle                                       two old foes, in any scenario
  playaid retinue battle english-early french-early --scenario ridge --matched
  playaid retinue battle red.toml blue.toml --table 4x4ft      a LIST may be a retinue's file
  playaid retinue battle english-late scots-late --count 2 --units
  playaid retinue battle --scenario convoy --pieces all
  playaid retinue battle --scenario raid --format uvtt         for a virtual tabletop")]
    pub struct BattleOptions {
        /// The retinues to roll
        #[serde(flatten)]
        #[command(flatten)]
        pub build: BuildOptions,
        /// The retinues from files
        #[serde(flatten)]
        #[command(flatten)]
        pub saved: FileOptions,
        /// Where they fight
        #[serde(flatten)]
        #[command(flatten)]
        pub field: FieldOptions,
    }
}

options! {
    pub struct FieldOptions {
        /// What is fought for: ford, ridge, convoy, ambush, rearguard or raid
        #[usual("any, by the dice")]
        #[arg(long, value_name = "ID")]
        pub scenario: Option<Id>,
        /// The table, like 6x4ft, 72x48in or 180x120cm
        #[usual("6x4ft, or more if the sides need it")]
        #[arg(long, value_name = "SIZE", allow_hyphen_values = true)]
        pub table: Option<Size>,
        /// Each retinue's side in order, like 1,2,2
        #[usual("by turns")]
        #[arg(long, value_name = "SIDES", value_delimiter = ',')]
        pub sides: Vec<u8>,
        /// Roll the scenario and its field from this seed, and keep the retinues
        #[usual("the seed")]
        #[arg(long, value_name = "TEXT", allow_negative_numbers = true)]
        pub map_seed: Option<Seed>,
        /// Give only the battle's mat, bare map or tokens
        #[arg(long, ignore_case = true)]
        pub only: Option<Only>,
    }
}

options! {
    pub struct PlanOptions {
        /// Put the retinues on two sides, and map their battlefield
        #[usual("if any option of a battle is given")]
        pub battle: Option<bool>,
        /// How many blank muster forms to print as well; the lists take turns
        #[within(limits::RETINUES)]
        pub forms: Option<usize>,
    }
}

options! {
    pub struct FileOptions {
        /// Typed or saved retinues; in a plan, each is for the player whom it names or the first without one
        #[alias("file")]
        #[arg(long = "file", alias = "files", value_name = "FILE")]
        pub files: Vec<PathBuf>,
        /// Bring those that have lost men back up to strength
        #[arg(long)]
        pub recruit: bool,
        /// Roll the rest of those that are unfinished
        #[arg(long)]
        pub finish: bool,
    }
}

section! {
    /// Pig Wars Late Medieval Variant. Every player has a retinue, saved or built.
    pub struct Section {
        pub build: BuildOptions,
        pub saved: FileOptions,
        pub plan: PlanOptions,
        pub field: FieldOptions,
    }
}
