//! What the command and a plan's section do.

use std::path::{Path, PathBuf};

use super::design::Design;
use super::options::{Section, USUAL_BANDS, VillageOptions};
use super::table::Extent;
use super::{Collection, Only, Printout, Request, Rules};
use crate::fault::{Concerning, Fault, Result, Term};
use crate::games::Play;
use crate::input::{Name, TextFile, seal};
use crate::job::{Format, Job, Level, Night, Piece, Pieces, Product, Run, Writing};
use crate::print::Printable;
use crate::rules::RuleSet;
use crate::words::series;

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

    fn request(&self, players: Vec<Name>, own: Collection, pieces: Pieces) -> Request {
        Request {
            players,
            table: self.table,
            fair: self.fair,
            even: self.even,
            gold: self.gold.unwrap_or_default(),
            defenders: self.defenders.unwrap_or_default(),
            own,
            pieces,
            map_seed: self.map_seed.clone(),
            loot_seed: self.loot_seed.clone(),
        }
    }

    /// Does to a village that was read whatever the other options ask.
    fn change(
        &self,
        design: &mut Design,
        tonight: &[Name],
        own: &Collection,
        rules: &Rules,
        job: &mut Job<'_>,
    ) -> Result<(), Fault> {
        let (stock, table) = (own.stock(rules), design.table());
        if self.table.map(Extent::new).transpose().about("table")?.is_some_and(|it| it != table) {
            let fault = Fault::new(format!("the village in the file is on a {table} table"));
            return Err(fault
                .remedy("leave the table out, or change it in the file")
                .about("table"));
        }
        design.offer_starts(tonight);
        let left_out = series(tonight.iter().filter(|player| !design.has_start(player)), "or");
        if self.players.is_none() && !left_out.is_empty() {
            let doubt = Fault::new(format!("the village has no start for {left_out}"))
                .remedy("add or rename one in its file, or name the raiders")
                .naming("name the raiders", "name");
            job.note_with(Level::Warning, doubt.about("from"));
        }
        design.scale = design.scale.with(self.gold, self.defenders);
        if let Some(seed) = self.map_seed.as_ref().filter(|seed| **seed != design.map_seed) {
            design.reroll_map(seed, &stock).about("map-seed")?;
        }
        if let Some(seed) = self.loot_seed.as_ref().filter(|seed| **seed != design.loot_seed) {
            design.redeal(seed, rules)?;
        }
        let laid = design.tiles(rules);
        match (self.even, self.fair) {
            (true, _) => design.make_even(&stock).about("even")?,
            (_, true) => design.make_fair(rules)?,
            _ => {}
        }
        if design.tiles(rules) != laid {
            job.note(Level::Remark, "The file’s tiles were rearranged, to even out the starts.");
        }
        design.match_models(own);
        Ok(())
    }

    /// Saves a village that was read from `file`, with that file's comments.
    fn save_again(
        &self,
        design: &Design,
        file: &TextFile,
        folder: &Path,
        job: &mut Job<'_>,
    ) -> Result<()> {
        let Some(path) = &self.save else { return Ok(()) };
        let text = design.text_over(file)?;
        // The host's changes are then in this file alone, so no later roll may replace it.
        let (text, writing) = match self.from == self.save {
            true => (text, Writing::Revision),
            false => (seal::sealed(&seal::unsealed(&text)), Writing::OverUnedited),
        };
        job.files.write(&folder.join(path), text, writing);
        Ok(())
    }

    /// Those that are asked for and belong with the pages to be printed.
    fn pieces(&self, job: &mut Job<'_>) -> Pieces {
        let asked = &job.settings.pieces;
        job.piece_tally.give(match self.only {
            Some(Only::Mat) => asked.mat_alone(),
            Some(Only::Referee) => asked.among(Piece::FIGURES),
            Some(Only::Map | Only::Tokens) => asked.among(&[]),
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
        let (pieces, supplies) = (self.pieces(job), own.scenery.supplies());
        let printout = match &self.from {
            Some(path) => {
                let file = job.files.typed(&folder.join(path)).about("from")?;
                let mut design = Design::read(&file, &rules, &job.seed)?;
                let is_named = !named.is_empty();
                if is_named || self.players.is_some_and(|bands| bands != design.names().len()) {
                    design.seat(&players, is_named, &own.stock(&rules)).about("from")?;
                }
                self.change(&mut design, if is_named { &[] } else { tonight }, &own, &rules, job)?;
                self.save_again(&design, &file, folder, job)?;
                design.raid(&rules, &own, pieces)?
            }
            None => {
                let raid = self.request(players, own, pieces).roll(&rules, &job.seed)?;
                if let Some(path) = &self.save {
                    let text = seal::sealed(&Design::of(&raid, &rules)?.text()?);
                    job.files.write(&folder.join(path), text, Writing::OverUnedited);
                }
                raid
            }
        };
        let only = if job.format == Some(Format::Uvtt) { Some(Only::Map) } else { self.only };
        let printout = Printout { supplies, ..printout }.only(only, &rules);
        printout.breach_words(&rules).into_iter().for_each(|it| job.note(Level::Warning, it));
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
            let Extent { width, depth } = raid.map.table;
            let size = format!("{}x{}in", width.round(), depth.round());
            job.label.add((raid.only == Some(Only::Map)).then_some(size));
        } else {
            self.from.iter().for_each(|path| job.label.add_file(path));
            job.label.add_option("map", &self.map_seed);
            job.label.add_option("loot", &self.loot_seed);
        }
        let usual = if raid.usual_dpi().is_some() { Format::Png } else { Format::Pdf };
        Ok(Product::Printout(raid, usual))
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
        self.village.own.iter().chain(&self.village.names_file).chain(&self.village.from).collect()
    }

    fn play(&self, night: &mut Night<'_, '_>) -> Result<Vec<Printout>> {
        Ok(vec![self.village.roll(night.players, night.folder, night.job)?])
    }
}
