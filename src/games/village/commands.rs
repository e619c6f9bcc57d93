//! What the command and a plan's section do.

use std::path::{Path, PathBuf};

use super::options::{Section, USUAL_BANDS, VillageOptions};
use super::printout::Only;
use super::{Collection, Printout, Request, Rules};
use crate::fault::{Concerning, Fault, Result, Term};
use crate::games::Play;
use crate::input::Name;
use crate::job::{Job, Level, Night, Piece, Pieces, Product, Run};
use crate::print::Printable;
use crate::rules::RuleSet;

pub type Command = VillageOptions;

impl VillageOptions {
    /// Those named, or else so many of `tonight`'s players, with numbered ones to make up the rest.
    fn raiders(&self, named: &[Name], tonight: &[Name]) -> Result<Vec<Name>, Fault> {
        let bands = match (self.players, named) {
            (None, []) if tonight.is_empty() => USUAL_BANDS,
            (None, []) => tonight.len(),
            (Some(bands), []) => bands,
            (None, names) => return Name::all_differ(names).map(|()| names.to_vec()).about("name"),
            (Some(_), _) => {
                let fault = Fault::new("the players are both counted and named").about("players");
                return Err(fault.remedy("give `players` or their names, not both"));
            }
        };
        let numbered = (tonight.len() + 1..).map(|n| format!("Player {n}").parse());
        tonight.iter().cloned().map(Ok).chain(numbered).take(bands).collect()
    }

    /// Those that are asked for and belong with the pages to be printed.
    fn pieces(&self, job: &mut Job<'_>) -> Pieces {
        let asked = &job.settings.pieces;
        job.piece_tally.give(match self.only {
            Some(Only::Mat) => asked.mat_alone(),
            Some(Only::Referee) => asked.among(Piece::FIGURES),
            Some(Only::Players) | None => asked.among(Piece::EVERY),
        })
    }

    /// Paths are taken from `folder`.
    fn roll(&self, tonight: &[Name], folder: &Path, job: &mut Job<'_>) -> Result<Printout> {
        let named = job.names(folder, &self.names_file, &self.name, "name")?;
        let players = self.raiders(&named, tonight)?;
        let rules: Rules = job.rule_set.load()?;
        let own = match &self.own {
            Some(path) => {
                Collection::read(&job.files.typed(&folder.join(path)).about("own")?, &rules)?
            }
            None => Collection::default(),
        };
        let request = Request {
            players,
            table: self.table,
            fair: self.fair,
            gold: self.gold.unwrap_or_default(),
            defenders: self.defenders.unwrap_or_default(),
            own,
            pieces: self.pieces(job),
            only: self.only,
            map_seed: self.map_seed.clone(),
            loot_seed: self.loot_seed.clone(),
        };
        let printout = request.roll(&rules, &job.seed)?;
        let shortfalls = printout.shortfalls(&rules)?;
        shortfalls.iter().for_each(|shortfall| job.note(Level::Remark, shortfall));
        if !shortfalls.is_empty() && printout.pieces.is_none() {
            let advice = Fault::new("To print what you lack, add paper pieces");
            let pieces = Term::Setting("pieces", "all".to_owned());
            job.note_with(Level::Remark, advice.mention("paper pieces", pieces));
        }
        let has_every_model = printout.map.buildings.iter().all(|building| building.owned);
        if has_every_model
            && [Piece::Floors, Piece::Buildings].iter().any(|&it| printout.pieces.has(it))
        {
            job.note(Level::Remark, "You own every building, so none is printed.".to_owned());
        }
        Ok(printout)
    }
}

impl Run for VillageOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let raid = self.roll(&[], Path::new(""), job)?;
        if raid.hides_seed() {
            job.label.add([&raid.map.name]);
        } else {
            job.label.add_option("map", &self.map_seed);
            job.label.add_option("loot", &self.loot_seed);
        }
        Ok(Product::pages(raid))
    }
}

impl Play for Section {
    type Printout = Printout;

    /// On a square table the village fits one sheet of the set-up plan. House rules may need more.
    fn sample(rule_set: &RuleSet) -> Result<Self> {
        let table = (!rule_set.has_house_rules()).then(|| "4x4ft".parse()).transpose()?;
        Ok(Self { village: VillageOptions { table, fair: true, ..VillageOptions::default() } })
    }

    fn inputs(&self) -> Vec<&PathBuf> {
        self.village.own.iter().chain(&self.village.names_file).collect()
    }

    fn play(&self, night: &mut Night<'_, '_>) -> Result<Vec<Printout>> {
        Ok(vec![self.village.roll(night.players, night.folder, night.job)?])
    }
}
