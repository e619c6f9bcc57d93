//! `[retinue]` in a plan.

use std::path::PathBuf;

use serde::Deserialize;

use super::build::Options;
use super::read_legal;
use crate::cli::night::Night;
use crate::fault::{Fault, Result};
use crate::games::retinue::{Printout, Retinue, Rules, Seat, Source};
use crate::input::{Id, Name};
use crate::limits;

/// The flags of `build`, and saved retinues.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub struct Section {
    #[serde(alias = "list")]
    lists: Vec<Id>,
    figures: Option<usize>,
    count: Option<usize>,
    matched: bool,
    on_foot: bool,
    own: Option<PathBuf>,
    save: Option<PathBuf>,
    #[serde(alias = "file")]
    files: Vec<PathBuf>,
    /// How many of the players play, if not all.
    #[serde(skip)]
    playing: Option<usize>,
}

impl Section {
    /// What `playaid night` prints with no plan: one matched pair, to spare paper.
    pub fn sample() -> Self {
        let lists = ["english-early", "french-early"].map(Id::new).into();
        Self { lists, matched: true, playing: Some(2), ..Self::default() }
    }

    pub fn printouts(&self, evening: &mut Night<'_>) -> Result<Vec<Printout>> {
        let rules: Rules = evening.job.rule_set.load()?;
        let mut options = Options {
            lists: self.lists.clone(),
            figures: self.figures,
            count: self.count,
            matched: self.matched,
            on_foot: self.on_foot,
            own: self.own.as_deref().map(|path| evening.path(path)),
            save: self.save.as_deref().map(|path| evening.path(path)),
        };
        // House rules may have removed the sample's lists.
        options.lists.retain(|id| self.playing.is_none() || rules.lists.contains_key(id));
        limits::RETINUES.check(self.files.len().max(1))?;
        let mut saved = Vec::new();
        for path in &self.files {
            let path = evening.path(path);
            saved.push(read_legal(evening.job, &path, &rules)?);
        }
        let players: Vec<&Name> =
            evening.players.iter().take(self.playing.unwrap_or(usize::MAX)).collect();
        let seats = seats(&players, saved, &options)?;
        Ok(vec![Printout::Rosters(options.muster(seats, &rules, evening.job)?)])
    }
}

/// A saved retinue goes to the player whom it names, or else to the first without one. The other
/// players take the lists in turn. What is left of the files, or of `count`, is printed as spares.
fn seats(players: &[&Name], saved: Vec<Retinue>, options: &Options) -> Result<Vec<Seat>> {
    let mut held: Vec<Option<Retinue>> = vec![None; players.len()];
    let mut unclaimed = Vec::new();
    for retinue in saved {
        let owner = retinue.player.as_ref().map(Name::key);
        match players.iter().position(|player| Some(player.key()) == owner) {
            Some(seat) if held[seat].is_some() => {
                let fault = Fault::new(format!("two saved retinues are for `{}`", players[seat]));
                return Err(fault.remedy("change the `player` of one of them").into());
            }
            Some(seat) => held[seat] = Some(retinue),
            None => unclaimed.push(retinue),
        }
    }
    // An absent player's retinue stays a spare, or he would take it from someone by turning up.
    let (ownerless, absent): (Vec<_>, Vec<_>) =
        unclaimed.into_iter().partition(|r| r.player.is_none());
    let mut ownerless = ownerless.into_iter();
    let mut built = 0;
    let mut seats = Vec::new();
    for (&player, held) in players.iter().zip(held) {
        let source = held.or_else(|| ownerless.next()).map(Source::Saved).unwrap_or_else(|| {
            built += 1;
            options.source(built - 1)
        });
        seats.push(Seat { player: Some(player.clone()), source });
    }
    let wanted = if options.count.is_some() { options.wanted()? } else { 0 };
    let spare_files = ownerless.chain(absent).map(|r| Source::Saved(Retinue { player: None, ..r }));
    let spares = spare_files.chain((built..wanted).map(|turn| options.source(turn)));
    seats.extend(spares.map(|source| Seat { player: None, source }));
    Ok(seats)
}
