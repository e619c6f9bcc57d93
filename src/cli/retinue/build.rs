//! `playaid retinue build`.

use std::path::{Path, PathBuf};

use super::save::save;
use crate::cli::count;
use crate::cli::job::{Format, Job, PrintArgs};
use crate::cli::{terminal, watch};
use crate::fault::Result;
use crate::games::retinue::{
    Names, Order, Printout, Rosters, Rules, Seat, Source, Stock, check_printable, list_index,
};
use crate::input::Id;
use crate::limits;

#[derive(clap::Args)]
pub struct Options {
    /// A list from `playaid retinue lists` [default: any, by the dice]
    #[arg(value_name = "LIST")]
    pub lists: Vec<Id>,
    /// The size of each retinue, guns and their crews aside [default: 20]
    #[arg(long, value_name = "N", value_parser = count::read, allow_negative_numbers = true)]
    pub figures: Option<usize>,
    /// How many to build of each list named [default: 1]
    #[arg(long, value_name = "N", value_parser = count::read, allow_negative_numbers = true)]
    pub count: Option<usize>,
    /// Make them of close strength; a lone retinue is given an opponent
    #[arg(long)]
    pub matched: bool,
    /// Mount only the troops that cannot fight on foot
    #[arg(long)]
    pub on_foot: bool,
    /// Use only the models in this file, and none of them twice
    #[arg(long, value_name = "FILE")]
    pub own: Option<PathBuf>,
    /// Also write each retinue to edit; several go to FILE-1.toml, FILE-2.toml and so on
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

impl Options {
    pub fn run(self, print: PrintArgs) -> Result<()> {
        if asks_for_pdf(&print) {
            // Building takes a while, and must not save files for a job that is then refused.
            check_printable(self.wanted()?)?;
        }
        let mut job = print.start()?;
        let rules = job.rule_set.load()?;
        let opponents = if self.matched && self.count.is_none() { 2 } else { 1 };
        let turns = 0..self.wanted()?.max(opponents);
        let seats = turns.map(|turn| Seat { player: None, source: self.source(turn) }).collect();
        let muster = self.muster(seats, &rules, &mut job)?;
        job.deliver(Printout::Rosters(muster))
    }

    /// `count` of each list.
    pub fn wanted(&self) -> Result<usize> {
        let wanted = self.count.unwrap_or(1).saturating_mul(self.lists.len().max(1));
        Ok(limits::RETINUES.check(wanted)?)
    }

    /// The lists take turns, so that neighbours are opponents.
    pub fn source(&self, turn: usize) -> Source {
        let list = turn.checked_rem(self.lists.len()).map(|index| self.lists[index].clone());
        list.map_or(Source::AnyList, Source::List)
    }

    /// Fills the seats, and saves the result if asked to.
    pub fn muster(&self, seats: Vec<Seat>, rules: &Rules, job: &mut Job) -> Result<Rosters> {
        self.lists.iter().try_for_each(|id| list_index(rules, id).map(drop))?;
        let stock = match &self.own {
            Some(path) => Stock::read(&job.read(path)?, rules)?,
            None => None,
        };
        if let Some(path) = self.own.as_ref().filter(|_| stock.is_none()) {
            terminal::say(format!("note: {} has no [troops], so it sets no limit", path.display()));
        }
        let Self { figures, matched, on_foot, .. } = *self;
        let order = Order { seats, figures, matched, on_foot, stock };
        let names = Names::load(&job.rule_set, rules)?;
        let muster = watch::with_progress("Building", || order.muster(rules, &names, &job.seed))?;
        if let Some(spread) = muster.spread(rules)?.filter(|s| !s.is_within(rules.rating.close)) {
            terminal::say(format!(
                "note: the closest match found has strengths from {} to {}",
                spread.weakest, spread.strongest
            ));
        }
        if let Some(path) = &self.save {
            save(&muster.retinues, path, job)?;
        }
        Ok(muster)
    }
}

fn asks_for_pdf(print: &PrintArgs) -> bool {
    let ending = print.output.as_deref().and_then(Path::extension);
    let by_ending = ending.is_none_or(|ending| ending.eq_ignore_ascii_case("pdf"));
    print.format.map_or(by_ending, |format| format == Format::Pdf)
}
