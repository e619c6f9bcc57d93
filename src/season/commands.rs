//! What the commands that start, change or print a tournament do.

use std::path::Path;

use super::book::Tournament;
use super::file::{Event, FORMAT, Finish, Head, LOG, PREFACE, Renaming, System, Who};
use super::options::{
    CorrectBout, Entrants, FinishTournament, JoinTournament, LeaveTournament, MissRound,
    NewTournament, NextRound, RecordBout, RenameKnight, ShowTournament, SwapKnights,
    TournamentBulletin, UndoTournament,
};
use super::printout::Printout;
use super::results::Judge;
use super::state::State;
use super::tell::Teller;
use crate::dice::Seed;
use crate::fault::{Concerning, Fault, Result};
use crate::input::Name;
use crate::job::{Format, Job, Level, Night, Piece, Product, Run};
use crate::ledger::{Book, Draft};
use crate::options::commands;
use crate::tournament::{self, Entries, Lore, Paperwork, Showing, Sport, Terms};

commands! {
    /// Keep a joust or a tilt over many rounds: Swiss, league or knockout
    pub enum TournamentCommand -> Printout {
        New(NewTournament),
        Record(RecordBout),
        Next(NextRound),
        Show(ShowTournament),
        Bulletin(TournamentBulletin),
        Join(JoinTournament),
        Leave(LeaveTournament),
        Miss(MissRound),
        Swap(SwapKnights),
        Correct(CorrectBout),
        Rename(RenameKnight),
        Finish(FinishTournament),
        Undo(UndoTournament),
    }
}

/// A tournament, with its game under the rules in force.
struct Opened {
    book: Book<Tournament>,
    sport: Box<dyn Sport>,
    lore: Lore,
    /// The one that was given, or else the file's.
    seed: Seed,
}

impl Opened {
    fn read(path: &Path, job: &mut Job<'_>) -> Result<Self> {
        let book = Book::<Tournament>::read(path, job)?;
        let sport = super::sport(&book.state.head.game, &job.rule_set)?;
        let seed = job.settings.seed.seed.as_ref().unwrap_or(&book.state.head.seed).clone();
        Ok(Self { lore: sport.lore(), book, sport, seed })
    }

    fn state(&self) -> &State {
        &self.book.state
    }

    fn judge(&self) -> Judge<'_> {
        Judge { state: self.state(), sport: &*self.sport, lore: &self.lore, seed: &self.seed }
    }

    /// The file with one more event, and what that did.
    fn with(&self, event: &Event) -> Result<(Book<Tournament>, String), Fault> {
        let state = &self.state().after(event)?;
        let mut draft = self.book.draft();
        draft.append(LOG, event)?;
        Ok((draft.finish()?, Teller { state, lore: &self.lore }.report(event, self.state())))
    }

    fn show(self, paperwork: Paperwork, job: &mut Job<'_>) -> Result<Printout> {
        let state = self.state();
        for tally in state.tallies() {
            if let Err(fault) = self.sport.rerolls(&state.card(&tally).knight) {
                let name = state.name(tally.knight);
                let doubt = Fault::new(format!("{name} gets no card or slip: {}", fault.cause))
                    .remedy("give the tournament's house rules")
                    .mention("house rules", crate::fault::Term::Option("rules"));
                job.note_with(Level::Warning, doubt);
            }
        }
        let pieces = job.pieces(Piece::FIGURES)?;
        Ok(Printout::Standings { tournament: self.book.into_contents(), paperwork, pieces })
    }
}

/// Adds to the tournament at `path` the event that `make` gives.
fn change(
    path: &Path,
    job: &mut Job<'_>,
    make: impl FnOnce(&Opened) -> Result<Event>,
) -> Result<Product<Printout>> {
    add(&Opened::read(path, job)?, path, job, make)
}

fn add(
    opened: &Opened,
    path: &Path,
    job: &mut Job<'_>,
    make: impl FnOnce(&Opened) -> Result<Event>,
) -> Result<Product<Printout>> {
    let (revised, report) = opened.with(&make(opened)?)?;
    revised.save(path, job);
    Ok(Product::Report(report))
}

/// The standings and papers of the tournament that a plan takes in.
pub fn in_plan(showing: Showing<'_>, night: &mut Night<'_, '_>) -> Result<Printout> {
    let Showing { game, file, paperwork } = showing;
    let opened = Opened::read(&night.path(file), night.job).about("tournament")?;
    let own = &opened.state().head.game;
    if own.as_str() != game {
        let fault = Fault::new(format!("{} is a tournament of the {own}", file.display()));
        return Err(fault.remedy(format!("move it under [{own}]")).about("tournament").into());
    }
    opened.show(paperwork, night.job)
}

impl Entrants {
    fn names(&self, job: &mut Job<'_>) -> Result<Vec<Name>, Fault> {
        job.names(Path::new(""), &self.names_file, &self.name, "name")
    }
}

impl NewTournament {
    fn head(&self, names: &[Name], sport: &dyn Sport, seed: &Seed) -> Result<Head> {
        let terms = sport.terms(Terms {
            passes: self.passes,
            unseating: self.unseating.then_some(true),
            advantages: self.no_advantages.then_some(false),
        })?;
        let entries = Entries { names, stated: &self.entrants.knight, total: self.knights };
        let knights = sport.enrol(&entries, &[], seed)?;
        let system = self.system.unwrap_or_default();
        tournament::ENTRANTS.check(knights.len())?;
        match (system, self.rounds) {
            (System::Knockout, Some(_)) => {
                Err(Fault::new("a knockout's rounds follow from its knights")
                    .remedy("leave the number out"))
            }
            (System::League, Some(rounds)) => {
                tournament::check_rounds(rounds, knights.len()).map(drop)
            }
            _ => Ok(()),
        }
        .about("rounds")?;
        let Lore { points, order_points, .. } = sport.lore();
        let (title, game, rounds) = (self.title.clone(), self.game.clone(), self.rounds);
        let seed = seed.clone();
        Ok(Head {
            format: FORMAT,
            title,
            game,
            system,
            rounds,
            seed,
            terms,
            points,
            order_points,
            knights,
        })
    }
}

impl Run for NewTournament {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let names = self.entrants.names(job)?;
        let sport = super::find_sport(&self.game).about("game")?(&job.rule_set)?;
        let (head, name) =
            (self.head(&names, &*sport, &job.seed)?, self.file.display().to_string());
        let most = tournament::round_robin(head.knights.len());
        if head.rounds.is_some_and(|rounds| rounds > most) {
            let doubt =
                format!("unless more knights join, no legal round is left after round {most}");
            job.note(Level::Warning, doubt);
        }
        let book = Draft::fresh(&name, PREFACE, &head)?.finish()?;
        let opened = Opened { book, lore: sport.lore(), sport, seed: head.seed };
        let (book, pairings) = opened.with(&opened.state().next(&opened.seed)?)?;
        book.create(&self.file, job);
        job.note(Level::Done, format!("Wrote {name}: seed {}", job.seed));
        let teller = Teller { state: &book.state, lore: &opened.lore };
        Ok(Product::Report(format!("{}\n{pairings}", teller.entry_list())))
    }
}

impl Run for RecordBout {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        change(&self.file, job, |it| Ok(it.judge().record(&self.outcome)?))
    }
}

impl Run for CorrectBout {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let opened = Opened::read(&self.file, job)?;
        let event = match &self.unplayed {
            Some(name) => Some(self.clearing(name, opened.state()).about("unplayed")?),
            None => opened.judge().correct(&self.outcome, self.round, self.afresh)?,
        };
        match event {
            Some(event) => add(&opened, &self.file, job, |_| Ok(event)),
            None => {
                Ok(Product::Report("That bout stands so already, and nothing changed.\n".into()))
            }
        }
    }
}

impl CorrectBout {
    fn clearing(&self, name: &Name, state: &State) -> Result<Event, Fault> {
        let outcome = &self.outcome;
        if outcome.winner.is_some() || outcome.drawn.is_some() || outcome.tells_of_riding() {
            return Err(Fault::new("a bout cannot both be unplayed and have a result")
                .remedy("give one or the other"));
        }
        if self.round.is_some_and(|round| round != state.round()) {
            return Err(Fault::new("only a result of this round can be taken away")
                .remedy("give an earlier bout another result instead"));
        }
        Ok(Event::Unplayed(Who { knight: state.spelt(name)? }))
    }
}

impl Run for NextRound {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let pair = if self.again { State::again } else { State::next };
        change(&self.file, job, |it| pair(it.state(), &it.seed))
    }
}

impl Run for JoinTournament {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let names = self.entrants.names(job)?;
        let entries = Entries { names: &names, stated: &self.entrants.knight, total: None };
        change(&self.file, job, |it| it.state().joining(&*it.sport, &entries, self.now, &it.seed))
    }
}

impl Run for LeaveTournament {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        change(&self.file, job, |it| {
            Ok(Event::Leave(Who { knight: it.state().spelt(&self.knight)? }))
        })
    }
}

impl Run for MissRound {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        change(&self.file, job, |it| {
            let (state, knight) = (it.state(), it.state().find(&self.knight)?);
            if self.back {
                return state.returning(knight, self.round, &it.seed);
            }
            state.missing(knight, self.round.unwrap_or(state.round_to_miss(knight)), &it.seed)
        })
    }
}

impl Run for SwapKnights {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        change(&self.file, job, |it| {
            let state = it.state();
            state.swapping(state.find(&self.knight)?, state.find(&self.other)?, &it.seed)
        })
    }
}

impl Run for RenameKnight {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        change(&self.file, job, |it| {
            let knight = it.state().spelt(&self.knight)?;
            Ok(Event::Rename(Renaming { knight, name: self.name.clone() }))
        })
    }
}

impl Run for FinishTournament {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        change(&self.file, job, |_| Ok(Event::Finish(Finish {})))
    }
}

impl Run for UndoTournament {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        let book = Book::<Tournament>::read(&self.file, job)?;
        let (index, event) = book.last_change()?;
        let mut draft = book.draft();
        draft.remove(LOG, index)?;
        draft.finish::<Tournament>()?.save(&self.file, job);
        Ok(Product::Report(format!("Took back {}.\n", event.summary())))
    }
}

impl Run for ShowTournament {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        job.label.add_file(&self.file);
        let opened = Opened::read(&self.file, job)?;
        job.label.add_option("round", [opened.state().round()]);
        Ok(Product::pages(opened.show(self.paperwork.clone(), job)?))
    }
}

impl Run for TournamentBulletin {
    type Printout = Printout;

    fn run(&self, job: &mut Job<'_>) -> Result<Product<Printout>> {
        job.label.add_file(&self.file);
        let tournament = Book::<Tournament>::read(&self.file, job)?.into_contents();
        Ok(Product::Printout(Printout::Bulletin { tournament }, Format::Png))
    }
}
