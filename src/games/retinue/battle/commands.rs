//! What the command and a plan's battle do.

use std::path::{Path, PathBuf};

use super::sides::{assign, choose_lists};
use super::{Battle, Battles, Only, RETINUES, Venue};
use crate::art::table::Extent;
use crate::fault::{Concerning, Fault, Result};
use crate::games::retinue::build::{Seat, Source};
use crate::games::retinue::muster::{Muster, read};
use crate::games::retinue::options::{BattleOptions, BuildOptions, FieldOptions};
use crate::games::retinue::{Printout, Rules};
use crate::input::Id;
use crate::job::{Format, Job, Level, Piece, Product, Run};
use crate::options::Options;
use crate::print::Printable;
use crate::words::count;

fn is_file(word: &str) -> bool {
    word.to_lowercase().contains(".toml") || word.contains(['/', '\\'])
}

impl Run for BattleOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let Self { build, saved, field } = self;
        build.check()?;
        let rules: Rules = job.rule_set.load()?;
        let (files, lists): (Vec<_>, Vec<_>) =
            build.lists.iter().cloned().partition(|it| is_file(it));
        let paths: Vec<PathBuf> =
            saved.files.iter().cloned().chain(files.iter().map(Into::into)).collect();
        let texts = read(&paths, job).about("files")?;
        let mut typed =
            saved.retinues(texts, build.figures, &rules, job)?.into_iter().map(Source::Saved);
        let mut sources: Vec<Source> = typed.by_ref().take(saved.files.len()).collect();
        let source = |word: &String| {
            if is_file(word) { typed.next() } else { Some(Source::List(Id::new(word))) }
        };
        sources.extend(build.lists.iter().filter_map(source));

        let build = &BuildOptions { lists, ..build.clone() };
        let wanted = if build.count.is_some() { build.wanted()? } else { 0 };
        sources.extend((build.lists.len()..wanted).map(|turn| build.source(turn)));
        let least = field.sides.len().max(2);
        sources.extend((sources.len()..least).map(|_| Source::AnyList));
        paths.iter().for_each(|path| job.label.add_file(path));
        job.label.add(&field.scenario);
        job.label.add_option("map", &field.map_seed);

        let seats = sources.into_iter().map(Seat::from).collect();
        let pieces = job.pieces(Piece::EVERY)?;
        let muster = Muster { seats, recruit: saved.recruit, pieces, folder: Path::new("") };
        let battle = field.fight(muster, build, &rules, job)?;
        let usual = if battle.usual_dpi().is_some() { Format::Png } else { Format::Pdf };
        Ok(Product::Printout(battle, usual))
    }
}

impl FieldOptions {
    /// Whether anything is said of a battle, which a plan then takes as asking for one.
    pub fn is_given(&self) -> bool {
        self.scenario.is_some()
            || self.table.is_some()
            || self.map_seed.is_some()
            || self.only.is_some()
            || !self.sides.is_empty()
    }

    /// Gives a side that is a retinue short one more, for its players to share.
    pub fn even_up(&self, seats: &mut Vec<Seat>, job: &mut Job<'_>) {
        if seats.len() % 2 == 1 && (self.sides.is_empty() || seats.len() == 1) {
            seats.push(Source::AnyList.into());
            job.note(Level::Remark, "a spare retinue is rolled, to even the sides of the battle");
        }
    }

    /// Raises the retinues, and finds them a field.
    pub fn fight(
        &self,
        mut muster: Muster<'_>,
        build: &BuildOptions,
        rules: &Rules,
        job: &mut Job<'_>,
    ) -> Result<Printout> {
        let battles: Battles = job.rule_set.load()?;
        let table = self.table.map(Extent::new).transpose().about("table")?;
        let sides = assign(RETINUES.check(muster.seats.len()).about("count")?, &self.sides)?;
        // With owned models, the lists are better left to those that can be filled.
        if build.own.is_none() {
            choose_lists(&mut muster.seats, &sides, rules, &battles, &job.seed);
        }
        let is_rolled = |seat: &Seat| !matches!(seat.source, Source::Saved(_));
        let is_by_chance = !build.matched && muster.seats.iter().any(is_rolled);
        let mut rosters = muster.fill(build, rules, job)?;
        if self.only == Some(Only::Mat) {
            rosters.pieces = job.piece_tally.give(job.settings.pieces.mat_alone());
        }
        let room = |seat: &usize| battles.room.needed_by(&rosters.retinues[*seat]);
        let needs = sides.each_ref().map(|side| side.iter().map(room).sum());
        let (seed, map_seed) = (job.seed.clone(), self.map_seed.clone());
        let venue = Venue {
            scenario: self.scenario.as_ref(),
            table,
            seed: map_seed.as_ref().unwrap_or(&seed),
        };
        let (scenario, field, turns) = venue.roll(&battles, needs)?;
        let battle = Battle {
            seed,
            map_seed,
            scenario: scenario.clone(),
            turns,
            field,
            sides,
            rosters,
            only: self.only,
        };
        let hosts = battle.told_by(rules, &battles)?.hosts()?;
        if let Some(weaker) = hosts.iter().find(|host| host.handicap > 0) {
            let [first, second] = hosts.each_ref().map(|host| host.strength);
            let points = count(weaker.handicap, "point", "points");
            let words = format!(
                "the sides' strengths are {first} and {second}, so the weaker starts with {points}"
            );
            let mut remark = Fault::new(words);
            if is_by_chance {
                remark = remark
                    .remedy("for a closer fight, ask for matched retinues")
                    .naming("matched retinues", "matched");
            }
            job.note_with(Level::Remark, remark);
        }
        Ok(Printout::Battle(Box::new(battle)))
    }
}
