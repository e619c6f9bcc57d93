//! What the commands that span the games do.

use std::path::Path;

use askama::Template;

use super::games::{GAMES, game};
use super::options::{
    Audience, CardsOptions, ExportOptions, NightOptions, ReprintOptions, StarterOptions,
    TestPageOptions, USUAL_PLAN, USUAL_TITLE,
};
use super::pack::{Event, Order, Pack, Selection};
use super::plan::{Plan, Section};
use super::players::Players;
use super::{Printout, Record, Reference, TestPage};
use crate::dice::Seed;
use crate::fault::{Concerning, Fault, Result, Term};
use crate::input::{Id, Name, unknown};
use crate::job::{Job, Label, Level, Product, Run, Settings, Writing};
use crate::limits;
use crate::options::commands;
use crate::print::{Backs, Printable};
use crate::rules::RuleSet;

impl Run for NightOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let plan = match &self.plan {
            Some(path) => Plan::read(&job.files.typed(path)?, path)?,
            None => Plan::sample(&job.rule_set)?,
        };
        self.check_games(&plan)?;
        let pieces = job.settings.pieces.clone();
        let players = plan.begin(job)?;
        let selection = self.selection(&players).about("player")?;
        let is_wanted =
            |it: &&Section| self.game.is_empty() || self.game.contains(&Id::new(it.game.id));
        let wanted = || plan.sections.iter().filter(is_wanted);
        job.files
            .need_typed(&wanted().flat_map(|section| plan.inputs(section)).collect::<Vec<_>>())?;

        let heading = &plan.heading.night;
        let mut games = Vec::new();
        for section in wanted() {
            let game = Id::new(section.game.id);
            let had = self.have.contains(&game) || heading.have.contains(&game);
            let reference = !(had || self.no_reference || heading.reference == Some(false));
            let given = job.piece_tally.given.len();
            let results = plan.play(section, &players, &pieces, job)?;
            let pieces = job.piece_tally.given[given..].iter().copied().collect();
            games.push(Event { game, reference, results, pieces });
        }
        if self.plan.is_some() && job.has_fresh_seed() {
            let seed = &job.seed;
            let advice =
                format!("To keep these rolls, put seed = \"{seed}\" at the top of the plan.");
            job.note(Level::Done, advice);
        }
        let pack = Pack {
            title: heading.title.clone().map_or_else(|| USUAL_TITLE.parse(), Ok)?,
            seed: job.seed.clone(),
            players,
            games,
            secret_seed: plan.sections.iter().any(|section| section.game.has_secrets),
            order: if self.plan.is_some() { Order::ByPlayer } else { Order::ByGame },
            selection,
        };
        self.label(&pack, &mut job.label);
        Ok(Product::pages(Printout::Night(pack)))
    }
}

impl NightOptions {
    /// A whole pack needs no more than its seed.
    fn label(&self, pack: &Pack, label: &mut Label) {
        label.add(self.player.iter().map(Name::key));
        label.add(&self.game);
        label.add_option("have", &self.have);
        label.add(self.no_reference.then_some("no-reference"));
        let is_whole = pack.selection == Selection::Everything && label.slug().is_empty();
        if let Some(plan) = self.plan.as_ref().filter(|_| pack.hides_seed() && !is_whole) {
            // A plan may well be named after its seed.
            let name = plan.file_stem().unwrap_or_default().to_string_lossy();
            if name.parse::<Seed>().is_ok_and(|name| name.slug().contains(&pack.seed.slug())) {
                label.add_unsaid(plan.display());
            } else {
                label.add_file(plan);
            }
        }
    }

    fn selection(&self, players: &[Name]) -> Result<Selection, Fault> {
        let absent = |name: &&Name| players.iter().all(|player| player.key() != name.key());
        if let Some(name) = self.player.iter().find(absent) {
            return Err(unknown("player", name.as_str(), players.iter().map(Name::as_str)));
        }
        Ok(match self.only {
            Some(Audience::Players) => Selection::Players,
            Some(Audience::Referee) => Selection::Referee,
            None if self.player.is_empty() => Selection::Everything,
            None => Selection::Named(self.player.clone()),
        })
    }

    fn check_games(&self, plan: &Plan) -> Result<(), Fault> {
        self.game.iter().try_for_each(|id| game(id).map(drop)).about("game")?;
        self.have.iter().try_for_each(|id| game(id).map(drop)).about("have")?;
        let is_absent = |id: &&Id| plan.sections.iter().all(|it| it.game.id != id.as_str());
        match self.game.iter().find(is_absent) {
            Some(id) => Err(Fault::new(format!("the plan has no `{id}`"))
                .remedy(format!("add a [{id}] section to it"))
                .about("game")),
            None => Ok(()),
        }
    }
}

#[derive(Template)]
#[template(path = "night/starter.toml", escape = "none")]
struct Starter {
    players: toml::Value,
    seed: toml::Value,
    sections: Vec<&'static str>,
}

impl Run for StarterOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let names = job.names(Path::new(""), &self.names_file, &self.name, "name")?;
        let Players(players) = match names.is_empty() {
            true => Players::usual()?,
            false => Players::named(names).about("name")?,
        };
        let starter = Starter {
            players: players.iter().map(Name::as_str).collect::<Vec<_>>().into(),
            seed: job.seed.to_string().into(),
            sections: GAMES.iter().map(|game| game.starter).collect(),
        };
        let path = self.file.as_deref().unwrap_or(Path::new(USUAL_PLAN));
        job.files.write(path, starter.render()?, Writing::New);
        let path = path.display();
        let done = Fault::new(format!("Wrote {path}. Edit it, then run the night"));
        let done = done.mention("the night", Term::Command(format!("night {path}")));
        job.note_with(Level::Done, done);
        Ok(Product::Report(String::new()))
    }
}

impl Run for CardsOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        job.label.add(&self.games);
        Ok(Product::pages(Printout::Cards(Reference::of(&self.games).about("games")?)))
    }
}

commands! {
    /// House rules
    pub enum RulesCommand -> Printout {
        Export(ExportOptions),
    }
}

impl Run for ExportOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        for file in job.rule_files.iter().map(|rule_file| rule_file.file) {
            job.files.write(&self.dir.join(file.name), file.text, Writing::NewOrSame);
        }
        let dir = self.dir.display();
        let done =
            Fault::new(format!("Wrote the rules to {dir}. Edit them, then add your changes"));
        job.note_with(
            Level::Done,
            done.mention("your changes", Term::Setting("rules", dir.to_string())),
        );
        Ok(Product::Report(String::new()))
    }
}

impl Run for ReprintOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        if !job.has_fresh_seed() {
            let fault = Fault::new("a reprint rolls no dice").remedy("leave out the seed");
            return Err(fault.naming("the seed", "seed").into());
        }
        let pdf = job.files.bytes(&self.file, limits::PDF_BYTES)?;
        let Record { setup, house_rules, result, .. } =
            Record::read(&self.file.display().to_string(), pdf.to_vec())?;
        job.fall_back_on(Settings { print: setup.into(), ..Settings::default() })?;
        if job.settings.house.rules.is_none() {
            job.rule_set = RuleSet::with_house(job.rule_files, house_rules)?;
        }
        job.most_pages = None;
        job.label.add(self.label(result.printable()));
        Ok(Product::pages(result))
    }
}

impl ReprintOptions {
    /// The PDF's own label, if it has its default name. Or else that name, if there is no seed.
    fn label(&self, result: &dyn Printable) -> Option<&str> {
        let name = self.file.file_stem()?.to_str()?.trim_start_matches("reprint-");
        let seed = result.seed().map(Seed::slug);
        match name.strip_prefix(result.file_stem()) {
            Some(rest) => Some(seed.and_then(|seed| rest.strip_suffix(&seed)).unwrap_or(rest)),
            None => seed.is_none().then_some(name),
        }
    }
}

impl Run for TestPageOptions {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        job.settings.print.backs = Some(Backs::Duplex);
        Ok(Product::pages(Printout::TestPage(TestPage {})))
    }
}
