//! The plan of an evening.

use std::path::{Path, PathBuf};

use super::Printout;
use super::games::{AnySection, GAMES, Listing, game};
use super::options::{Heading, HeadingOptions};
use super::players::{self, Players};
use crate::dice::Seed;
use crate::fault::{Concerning, Fault, Lack, Result, Term};
use crate::input::{Id, Name, Node, TextFile, Tree, Value};
use crate::job::{Job, Level, Night, PieceOptions};
use crate::options::{Groups, Key, Options};
use crate::rules::RuleSet;
use crate::words::series;

const FORMAT: u32 = 1;

/// One game of a plan.
pub struct Section {
    pub game: &'static Listing,
    /// Its own seed, by which one game is re-rolled alone.
    seed: Option<Seed>,
    /// Its own pieces, in place of the whole evening's.
    pieces: PieceOptions,
    options: AnySection,
    /// None in the sample.
    typed: Option<Node>,
}

pub struct Plan {
    pub heading: Heading,
    pub sections: Vec<Section>,
    pub folder: PathBuf,
    /// None for the sample.
    typed: Option<Tree>,
}

impl Plan {
    /// Every game, for four players.
    pub fn sample(rule_set: &RuleSet) -> Result<Self> {
        let section = |game: &'static Listing| -> Result<Section> {
            let options = (game.section.sample)(rule_set)?;
            Ok(Section { game, seed: None, pieces: PieceOptions::default(), options, typed: None })
        };
        let night = HeadingOptions {
            title: Some("A sample night".parse()?),
            players: Some(Players::usual()?),
            ..HeadingOptions::default()
        };
        Ok(Self {
            heading: Heading { night, ..Heading::default() },
            sections: GAMES.iter().map(section).collect::<Result<_>>()?,
            folder: PathBuf::new(),
            typed: None,
        })
    }

    pub fn read(file: &TextFile, path: &Path) -> Result<Self, Fault> {
        let mut tree = file.parse()?;
        tree.check_format(FORMAT)?;
        let mut sections = Vec::new();
        for game in GAMES {
            if let Some(mut table) = tree.take(game.id) {
                let seed = table.take("seed").map(|seed| seed.read()).transpose()?;
                let pieces = take_pieces(game, &mut table)?;
                refuse_misplaced(game, &table)?;
                let options = (game.section.read)(&table)?;
                sections.push(Section { game, seed, pieces, options, typed: Some(table) });
            }
        }
        let heading = read_heading(&tree)?;
        if sections.is_empty() {
            return Err(Fault::new(format!("{} names no game", file.name))
                .lacking(Lack::Game)
                .remedy("add a section such as [village], or begin with a starter plan")
                .mention("a starter plan", Term::Command("plan".to_owned())));
        }
        let folder = path.parent().unwrap_or(path).to_owned();
        Ok(Self { heading, sections, folder, typed: Some(tree) })
    }

    /// Gives the job what the request left unsaid, and the players.
    pub fn begin(&self, job: &mut Job<'_>) -> Result<Vec<Name>> {
        let asked = job.settings.clone();
        let settings = self.heading.settings.clone().within(&self.folder);
        job.piece_tally.is_shared = true;
        job.fall_back_on(settings).map_err(|faults| match &self.typed {
            Some(tree) if asked.house.rules.is_none() && asked.fonts.font.is_empty() => {
                faults.map(|fault| Heading::blame(tree, fault))
            }
            _ => faults,
        })?;
        let named = self.players(job).map_err(|fault| match &self.typed {
            Some(tree) => Heading::blame(tree, fault),
            None => fault,
        });
        if let Some(Players(names)) = named? {
            return Ok(names);
        }
        let usual = series(players::USUAL, "and");
        let doubt = Fault::new(format!("the plan names no players, so it is for {usual}"));
        job.note_with(Level::Warning, doubt.lacking(Lack::Players));
        Ok(Players::usual()?.0)
    }

    fn players(&self, job: &mut Job<'_>) -> Result<Option<Players>, Fault> {
        let HeadingOptions { players, names_file, .. } = &self.heading.night;
        if names_file.is_some() && players.as_ref().is_some_and(Players::are_numbered) {
            let fault = Fault::new("the players are both counted and named").about("players");
            return Err(fault.remedy("give their number or `names-file`, not both"));
        }
        let given = players.as_ref().map_or(&[][..], |Players(names)| names);
        let names = job.names(&self.folder, names_file, given, "players")?;
        (!names.is_empty()).then(|| Players::named(names).about("names-file")).transpose()
    }

    /// The files that a section will read.
    pub fn inputs(&self, section: &Section) -> Vec<PathBuf> {
        section.options.paths().into_iter().map(|path| self.folder.join(path)).collect()
    }

    /// Rolls one game. The pieces `asked` of the command come before the section's own, and those
    /// before the plan's. A fault that has no line of its own gets that of its key, or the section.
    pub fn play(
        &self,
        section: &Section,
        players: &[Name],
        asked: &PieceOptions,
        job: &mut Job<'_>,
    ) -> Result<Vec<Printout>> {
        let kind = &section.game.section;
        let playing = if section.typed.is_some() { players.len() } else { kind.sample_players };
        let players = players.get(..playing).unwrap_or(players);
        let night_seed = job.seed.clone();
        job.seed = section.seed.clone().unwrap_or_else(|| night_seed.clone());
        let pieces = asked.clone().or(section.pieces.clone()).or(job.settings.pieces.clone());
        let night_pieces = std::mem::replace(&mut job.settings.pieces, pieces);
        let results = section.options.results(&mut Night { players, job, folder: &self.folder });
        (job.seed, job.settings.pieces) = (night_seed, night_pieces);
        results.map_err(|faults| match &section.typed {
            Some(table) => faults.map(|fault| (kind.blame)(table, fault)),
            None => faults,
        })
    }
}

/// Takes the keys about pieces out of a section, which may name only the kinds that its game has.
fn take_pieces(game: &Listing, section: &mut Node) -> Result<PieceOptions, Fault> {
    let pieces = PieceOptions::read_groups(section)?;
    pieces.check_against(game.pieces).map_err(|fault| PieceOptions::blame(section, fault))?;
    for key in PieceOptions::keys().iter().flat_map(Key::spellings) {
        section.take(key.as_str());
    }
    Ok(pieces)
}

/// Reads the heading. An unknown section is more likely a mistyped game than a mistyped key.
fn read_heading(tree: &Tree) -> Result<Heading, Fault> {
    if let Value::Table(entries) = &tree.value {
        let sections =
            entries.iter().filter(|(_, (_, node))| matches!(node.value, Value::Table(_)));
        for (id, (_, node)) in sections.filter(|(id, _)| id.as_str() != "players") {
            game(id).map_err(|fault| fault.at(node.place()))?;
        }
    }
    let heading = Heading::read(tree)?;
    for (index, id) in heading.night.have.iter().enumerate() {
        game(id).map_err(|fault| tree.blame(&format!("have.{index}"), fault))?;
    }
    Ok(heading)
}

/// TOML gives every key below a section to that section, so one for the whole plan is easily misplaced.
fn refuse_misplaced(game: &Listing, section: &Node) -> Result<(), Fault> {
    let own: Vec<Id> = (game.section.keys)().iter().flat_map(Key::spellings).collect();
    let heading: Vec<&str> = Heading::keys().iter().map(|key| key.name).collect();
    let homes: [(&[&str], &str); 2] = [
        (&["format", "output", "open"], "take it out of the plan, and choose it when you print"),
        (&heading, "move it above the first section"),
    ];
    for (keys, remedy) in homes.iter().chain(game.section.strays) {
        let mut strays = keys.iter().filter(|key| !own.contains(&Id::new(key)));
        if let Some((key, node)) = strays.find_map(|key| Some((key, section.child(key)?))) {
            let fault = Fault::new(format!("`{key}` does not belong under [{}]", game.id));
            return Err(fault.remedy(*remedy).at(node.place()));
        }
    }
    Ok(())
}
