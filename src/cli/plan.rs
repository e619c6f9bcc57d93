//! The plan of an evening: reading one, and writing a starter.

use std::path::{Path, PathBuf};

use askama::Template;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::job::{Job, PrintArgs, seed_or_fresh};
use super::night::Night;
use super::{files, joust, pit, retinue, terminal, tilt, village};
use crate::dice::Seed;
use crate::fault::{Fault, Faults, Result};
use crate::input::{Id, Name, Node, Tree, Value};
use crate::limits;
use crate::night::Printout;
use crate::print::{Backs, Flip, Ink, Offset, Paper};

const FORMAT: u32 = 1;
const USUAL_PLAYERS: [&str; 4] = ["Red", "Green", "Blue", "Gold"];

/// A game's section, ready to be played.
type Play = Box<dyn Fn(&mut Night<'_>) -> Result<Vec<Printout>>>;

/// How each game reads its section of a plan, or stands in the sample if given none.
type Reading = fn(Option<&Node>) -> Result<Play, Fault>;

macro_rules! sections {
    ($($game:ident),*) => {
        &[$((stringify!($game), |node| {
            let section = node.map_or_else(|| Ok($game::Section::sample()), Node::read)?;
            Ok(Box::new(move |evening| {
                Ok(section.printouts(evening)?.into_iter().map(Printout::from).collect())
            }))
        })),*]
    };
}

const SECTIONS: &[(&str, Reading)] = sections![joust, tilt, village, retinue, pit];

/// The keys above the first section.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Heading {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    pub title: Option<Name>,
    #[serde(rename = "players")]
    _players: IgnoredAny,
    pub reference: Option<bool>,
    pub have: Vec<Id>,
    seed: Option<Seed>,
    paper: Option<Paper>,
    ink: Option<Ink>,
    backs: Option<Backs>,
    flip: Option<Flip>,
    offset: Option<Offset>,
    rules: Option<PathBuf>,
    font: Vec<PathBuf>,
}

/// One game of a plan.
pub struct Section {
    pub game: Id,
    /// Its own seed, by which one game is re-rolled alone.
    seed: Option<Seed>,
    play: Play,
    typed: Option<Node>,
}

pub struct Plan {
    pub heading: Heading,
    pub players: Vec<Name>,
    pub sections: Vec<Section>,
    folder: PathBuf,
}

impl Plan {
    /// Every game, for four players.
    pub fn sample() -> Result<Self> {
        let section = |(game, reading): &(&str, Reading)| -> Result<Section, Fault> {
            Ok(Section { game: Id::new(game), seed: None, play: reading(None)?, typed: None })
        };
        Ok(Self {
            heading: Heading { title: Some("A sample night".parse()?), ..Heading::default() },
            players: usual_players()?,
            sections: SECTIONS.iter().map(section).collect::<Result<_, _>>()?,
            folder: PathBuf::new(),
        })
    }

    pub fn read(path: &Path) -> Result<Self> {
        let mut tree = files::read_typed(path)?.parse()?;
        tree.check_format(FORMAT)?;
        let mut sections = Vec::new();
        for (game, reading) in SECTIONS {
            if let Some(mut node) = take(&mut tree, game) {
                let seed = take(&mut node, "seed").map(|seed| seed.read()).transpose()?;
                refuse_misplaced(game, &node)?;
                let play = reading(Some(&node))?;
                sections.push(Section { game: Id::new(game), seed, play, typed: Some(node) });
            }
        }
        let heading = read_heading(&tree)?;
        for (index, id) in heading.have.iter().enumerate() {
            crate::night::game(id).map_err(|fault| tree.blame(&format!("have.{index}"), fault))?;
        }
        if sections.is_empty() {
            return Err(Fault::new(format!("{} names no game", path.display()))
                .remedy("add a section such as [village]; `playaid plan` writes a starter")
                .into());
        }
        let players = players(&tree).map_err(|fault| tree.blame("players", fault))?;
        Ok(Self { heading, players, sections, folder: path.parent().unwrap_or(path).to_owned() })
    }

    /// Fills in from the plan whatever the command line left unsaid.
    pub fn complete(&self, mut args: PrintArgs) -> PrintArgs {
        let plan = &self.heading;
        args.seed = args.seed.or_else(|| plan.seed.clone());
        args.paper = args.paper.or(plan.paper);
        args.ink = args.ink.or(plan.ink);
        args.backs = args.backs.or(plan.backs);
        args.flip = args.flip.or(plan.flip);
        args.offset = args.offset.or(plan.offset);
        args.house.rules =
            args.house.rules.or_else(|| Some(self.folder.join(plan.rules.as_ref()?)));
        args.font.extend(plan.font.iter().map(|font| self.folder.join(font)));
        args
    }

    /// Rolls one game. A fault that has no line of its own gets that of the section.
    pub fn play(&self, section: &Section, job: &mut Job) -> Result<Vec<Printout>> {
        let evening_seed = job.seed.clone();
        job.seed = section.seed.clone().unwrap_or_else(|| evening_seed.clone());
        let results =
            (section.play)(&mut Night { players: &self.players, job, folder: &self.folder });
        job.seed = evening_seed;
        results.map_err(|faults| match &section.typed {
            Some(node) => {
                Faults(faults.0.into_iter().map(|fault| fault.at(node.place())).collect())
            }
            None => faults,
        })
    }
}

/// Reads the heading. An unknown section is more likely a mistyped game than a mistyped key.
fn read_heading(tree: &Tree) -> Result<Heading, Fault> {
    if let Value::Table(entries) = &tree.value {
        let sections =
            entries.iter().filter(|(_, (_, node))| matches!(node.value, Value::Table(_)));
        for (id, (_, node)) in sections.filter(|(id, _)| id.as_str() != "players") {
            crate::night::game(id).map_err(|fault| fault.at(node.place()))?;
        }
    }
    tree.read()
}

/// TOML gives every key below a section to that section, so one for the whole plan is easily misplaced.
fn refuse_misplaced(game: &str, section: &Node) -> Result<(), Fault> {
    const HEADING: [&str; 11] = [
        "title",
        "players",
        "reference",
        "have",
        "paper",
        "ink",
        "backs",
        "flip",
        "offset",
        "rules",
        "font",
    ];
    const CAMPAIGN: [&str; 9] =
        ["school", "skill-every", "side", "down", "slain", "misses", "train", "skill", "sit-out"];
    let homes: [(&[&str], &str); 3] = [
        (&HEADING, "move it above the first section"),
        (&["format", "output", "open"], "give it as a flag of `playaid night`"),
        (&CAMPAIGN, "give it to `playaid pit new` or `record`; a plan only prints a campaign"),
    ];
    let is_own = |key: &str| key == "players" && matches!(game, "village" | "pit");
    for (keys, remedy) in homes {
        let mut strays = keys.iter().filter(|key| !is_own(key));
        if let Some((key, node)) = strays.find_map(|key| Some((key, section.child(key)?))) {
            let fault = Fault::new(format!("`{key}` does not belong under [{game}]"));
            return Err(fault.remedy(remedy).at(node.place()));
        }
    }
    Ok(())
}

fn take(table: &mut Node, key: &str) -> Option<Node> {
    match &mut table.value {
        Value::Table(entries) => entries.shift_remove(key).map(|(_, node)| node),
        _ => None,
    }
}

fn usual_players() -> Result<Vec<Name>, Fault> {
    USUAL_PLAYERS.iter().map(|name| name.parse()).collect()
}

/// `players` is a list of names, or a number of them.
fn players(plan: &Tree) -> Result<Vec<Name>, Fault> {
    let Some(node) = plan.child("players") else {
        terminal::say("warning: the plan names no players, so it is for Red, Green, Blue and Gold");
        return usual_players();
    };
    let names: Vec<Name> = match (&node.value, node.read::<usize>()) {
        (Value::Text(_), Ok(count)) => return numbered(count),
        (Value::Whole(_) | Value::Decimal(_), count) => return numbered(count?),
        (Value::Text(text), _) if text.contains([',', ';']) => {
            return Err(Fault::new("this may be one player or several")
                .remedy("list them like players = [\"Red\", \"Green\"]"));
        }
        _ => node.read()?,
    };
    checked(names)
}

fn numbered(count: usize) -> Result<Vec<Name>, Fault> {
    (1..=limits::PLAYERS.check(count)?).map(|n| format!("Player {n}").parse()).collect()
}

fn checked(players: Vec<Name>) -> Result<Vec<Name>, Fault> {
    limits::PLAYERS.check(players.len())?;
    Name::all_differ(&players).map(|()| players)
}

/// Write a commented plan to start from
#[derive(clap::Args)]
#[command(after_help = "Examples:
  playaid plan friday.toml --name Ann --name Bo --name Cy
  playaid night friday.toml")]
pub struct Starter {
    /// The file to write; it is never replaced
    #[arg(default_value = "plan.toml")]
    file: PathBuf,
    /// A player's name; repeat for each
    #[arg(long)]
    name: Vec<Name>,
    /// The plan's seed [default: a fresh one]
    #[arg(long, value_name = "TEXT")]
    seed: Option<Seed>,
}

#[derive(Template)]
#[template(path = "night/starter.toml", escape = "none")]
struct StarterText {
    players: toml::Value,
    seed: toml::Value,
}

impl Starter {
    pub fn run(self) -> Result<()> {
        let players = if self.name.is_empty() { usual_players()? } else { checked(self.name)? };
        let text = StarterText {
            players: players.iter().map(Name::as_str).collect::<Vec<_>>().into(),
            seed: seed_or_fresh(self.seed)?.to_string().into(),
        };
        files::create(&self.file, (text.render()? + "\n").as_bytes())?;
        let file = self.file.display();
        terminal::say(format!("Wrote {file}. Edit it, then run: playaid night {file}"));
        Ok(())
    }
}
