//! Builds the retinues of one run.

use super::draft::{Draft, match_up};
use super::dress::Herald;
use super::force::Retinue;
use super::limits::Limits;
use super::names::Names;
use super::outfit::Armoury;
use super::rosters::Rosters;
use super::rules::{FREE, Rules};
use super::sharing::Sharing;
use super::stock::Stock;
use crate::dice::{Dice, Seed};
use crate::fault::{Fault, Faults, Result, Term};
use crate::input::{Id, Name};
use crate::job::Pieces;
use crate::limits;
use crate::words::series;

/// One retinue of a run.
pub struct Seat {
    pub player: Option<Name>,
    pub source: Source,
}

pub enum Source {
    AnyList,
    List(Id),
    Saved(Retinue),
}

/// What to build.
#[derive(Default)]
pub struct Request {
    pub seats: Vec<Seat>,
    pub figures: Option<usize>,
    pub matched: bool,
    pub on_foot: bool,
    /// Whether they are to be divided into units, so that a troop type of one man is unwelcome.
    pub in_units: bool,
    /// Whether saved retinues are brought back up to strength.
    pub recruit: bool,
    pub stock: Option<Stock>,
    pub pieces: Pieces,
}

/// A seat that has no saved retinue.
struct Vacancy {
    stream: String,
    /// Indexes of the lists that it may have, the dice's favourite first.
    choices: Vec<usize>,
}

impl Request {
    pub fn roll(mut self, rules: &Rules, names: &Names, seed: &Seed) -> Result<Rosters> {
        limits::RETINUES.check(self.seats.len())?;
        // A list's name must roll what its id does.
        for seat in &mut self.seats {
            if let Source::List(word) = &mut seat.source
                && let Some(id) = rules.list_called(word)
            {
                word.clone_from(id);
            }
        }
        let streams = self.streams();
        let recruited = self.recruit && self.recruit_all(rules, names, &streams, seed)?;
        let on_paper = self.pieces.figures().is_some();
        let built = match self.build(rules, &streams, self.stock.clone(), seed) {
            // Where the models are too few, paper figures make up the rest.
            Err(_) if on_paper && self.stock.is_some() => self.build(rules, &streams, None, seed),
            built => built,
        };
        let mut built = built?.into_iter();
        let mut rolled = recruited || built.len() > 0;
        let mut retinues = Vec::new();
        for Seat { player, source } in self.seats {
            let retinue = match source {
                Source::Saved(retinue) => Some(retinue),
                Source::AnyList | Source::List(_) => built.next(),
            };
            retinues.extend(retinue.map(|r| Retinue { player: player.or(r.player.clone()), ..r }));
        }
        let mut herald = Herald::new(rules, names, &retinues);
        for (retinue, stream) in retinues.iter_mut().zip(&streams) {
            rolled |= herald.dress(retinue, |step| dice(seed, step, stream))?;
        }
        let (seed, owned) = (rolled.then(|| seed.clone()), self.stock.filter(|_| on_paper));
        Ok(Rosters { seed, matched: self.matched, retinues, pieces: self.pieces, owned })
    }

    /// Says whether it rolled.
    fn recruit_all(
        &mut self,
        rules: &Rules,
        names: &Names,
        streams: &[String],
        seed: &Seed,
    ) -> Result<bool, Fault> {
        let (herald, mut rolled) = (Herald::new(rules, names, &[]), false);
        for (seat, stream) in self.seats.iter_mut().zip(streams) {
            if let Source::Saved(retinue) = &mut seat.source
                && retinue.losses() > 0
            {
                rolled |= herald.recruit(retinue, &mut dice(seed, "recruits", stream))?;
            }
        }
        Ok(rolled)
    }

    /// What each seat's dice are named by: its player, or else its place among those of its list.
    fn streams(&self) -> Vec<String> {
        let mut seen = std::collections::BTreeMap::new();
        let stream = |seat: &Seat| {
            let kind = match (&seat.player, &seat.source) {
                (Some(player), _) => return format!("player/{}", player.key()),
                (None, Source::List(id)) => format!("list/{id}"),
                (None, Source::AnyList) => "any".to_owned(),
                (None, Source::Saved(_)) => "saved".to_owned(),
            };
            format!("{kind}/{}", seen.entry(kind.clone()).and_modify(|n| *n += 1).or_insert(1))
        };
        self.seats.iter().map(stream).collect()
    }

    fn vacancies(&self, rules: &Rules, streams: &[String], seed: &Seed) -> Result<Vec<Vacancy>> {
        let mut vacancies = Vec::new();
        for (seat, stream) in self.seats.iter().zip(streams) {
            let choices = match &seat.source {
                Source::Saved(_) => continue,
                Source::List(id) => vec![list_index(rules, id)?],
                Source::AnyList => {
                    let mut all: Vec<usize> = (0..rules.lists.len()).collect();
                    dice(seed, "list", stream).shuffle(&mut all);
                    all
                }
            };
            vacancies.push(Vacancy { stream: stream.clone(), choices });
        }
        Ok(vacancies)
    }

    fn saved(&self) -> Vec<Retinue> {
        let saved = |seat: &Seat| match &seat.source {
            Source::Saved(retinue) => Some(retinue.clone()),
            Source::AnyList | Source::List(_) => None,
        };
        self.seats.iter().filter_map(saved).collect()
    }

    /// A retinue for each vacancy, as yet without roles, names or a banner.
    fn build(
        &self,
        rules: &Rules,
        streams: &[String],
        mut stock: Option<Stock>,
        seed: &Seed,
    ) -> Result<Vec<Retinue>> {
        let size = rules.checked_size(self.figures)?;
        let limits: Vec<Limits> = rules.lists.values().map(|l| rules.limits(l, size)).collect();
        let (vacancies, saved) = (self.vacancies(rules, streams, seed)?, self.saved());
        let levies = match &mut stock {
            Some(stock) => levy_from(stock, rules, &limits, &vacancies, &saved, seed)?,
            None => {
                vacancies.iter().map(|vacancy| vacancy.levy(&limits, self.in_units, seed)).collect()
            }
        };
        let mut drafts = Vec::new();
        for (vacancy, (list, counts)) in vacancies.iter().zip(&levies) {
            let Self { on_foot, in_units, .. } = *self;
            let armoury = Armoury { rules, list: &rules.lists[*list], on_foot, in_units };
            let dice = dice(seed, "outfit", &vacancy.stream);
            drafts.push(Draft::roll(armoury, &limits[*list], counts, &mut stock, dice)?);
        }
        if self.matched {
            let fixed = saved.iter().map(|r| rules.strength(r)).collect::<Result<Vec<_>, _>>()?;
            match_up(&mut drafts, &fixed, rules.rating.close, &mut stock)?;
        }
        let ids = levies.iter().map(|&(list, _)| rules.lists.keys()[list].clone());
        Ok(drafts.into_iter().zip(ids).map(|(draft, id)| draft.finish(id)).collect())
    }
}

impl Rosters {
    /// Divides each retinue into units of one troop type.
    pub fn divide(&mut self, rules: &Rules, names: &Names, seed: &Seed) -> Result<(), Fault> {
        let herald = Herald::new(rules, names, &[]);
        for (retinue, number) in self.retinues.iter_mut().zip(1_usize..) {
            if herald.divide(retinue, &mut dice(seed, "units", &number.to_string()))? {
                self.seed = Some(seed.clone());
            }
        }
        Ok(())
    }
}

/// The index of a list, and a composition of it.
type Levy = (usize, Vec<u32>);

impl Vacancy {
    /// For units, it tries for a composition that leaves no man on his own.
    fn levy(&self, limits: &[Limits], in_units: bool, seed: &Seed) -> Levy {
        let (list, tries) = (self.choices[0], if in_units { 100 } else { 1 });
        let alone = |counts: &Vec<u32>| counts.iter().filter(|&&count| count == 1).count();
        let mut dice = dice(seed, "counts", &self.stream);
        let counts = limits[list].draws(&mut dice).take(tries).min_by_key(alone);
        (list, counts.unwrap_or_default())
    }
}

/// Levies that use no model twice. The stock is left with what they do not use.
fn levy_from(
    stock: &mut Stock,
    rules: &Rules,
    limits: &[Limits],
    vacancies: &[Vacancy],
    saved: &[Retinue],
    seed: &Seed,
) -> Result<Vec<Levy>> {
    let mut sharing = Sharing::new(stock.clone(), limits, saved);
    let choices: Vec<Vec<usize>> = vacancies.iter().map(|v| v.choices.clone()).collect();
    let lists = sharing.choose_lists(&choices, &mut seed.dice("retinue/mix"))?;
    sharing.commit(saved.iter().map(|retinue| retinue.guns).sum()).map_err(|shortages| {
        let no_mix = choices.iter().any(|lists| lists.len() > 1).then(|| {
            let copies = |index| lists.iter().filter(|&&list| list == index).count();
            let used = rules.lists.keys().enumerate().filter(|&(index, _)| copies(index) > 0);
            let mix = series(used.map(|(index, id)| format!("{} `{id}`", copies(index))), "and");
            Fault::new(format!("the models are too few, whatever the lists; {mix} would come near"))
        });
        Faults(no_mix.into_iter().chain(shortages.0).collect())
    })?;
    let draw = |(list, vacancy): (usize, &Vacancy)| {
        (list, sharing.draw(list, &mut dice(seed, "counts", &vacancy.stream)))
    };
    let levies = lists.into_iter().zip(vacancies).map(draw).collect();
    *stock = sharing.stock;
    Ok(levies)
}

fn dice(seed: &Seed, step: &str, stream: &str) -> Dice {
    seed.dice(&format!("retinue/{step}/{stream}"))
}

/// Refuses a list from which nothing can be built.
pub fn list_index(rules: &Rules, id: &Id) -> Result<usize, Fault> {
    let index = rules.list_called(id).and_then(|id| rules.lists.get_index_of(id));
    index.ok_or_else(|| match id.as_str() {
        FREE => Fault::new("`free` is for retinues that you type, and cannot be built")
            .remedy("name one from the army lists")
            .mention("the army lists", Term::Command("retinue lists".to_owned())),
        _ => rules.no_such_list(id, &[]).0,
    })
}
