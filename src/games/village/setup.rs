//! What is taken from the shelf, and how its sizes and places are written.

use indexmap::IndexMap;

use super::herds::tally;
use super::loot::census;
use super::map::Map;
use super::own::{Pull, pull_list};
use super::printout::{Key, Printout};
use super::rules::{Rules, Site};
use crate::art::geometry::{Plot, Point, snap};
use crate::fault::Fault;
use crate::input::Table;
use crate::job::{Piece, Pieces};
use crate::words::{count, series};

/// A length as a tape shows it, like 4½, or in decimals if it is no number of quarters.
pub fn tape(inches: f64) -> String {
    let inches = snap(inches, 0.01);
    let quarters = [(0.25, "¼"), (0.5, "½"), (0.75, "¾")];
    match quarters.iter().find(|(part, _)| inches.fract() == *part) {
        Some((_, part)) if inches < 1.0 => (*part).to_owned(),
        Some((_, part)) => format!("{}{part}", inches.trunc()),
        None => snap(inches, 0.1).to_string(),
    }
}

/// "36½, 24": across from the left edge, then down from the top.
pub fn place(at: Point) -> String {
    format!("{}, {}", tape(at.x), tape(at.y))
}

/// "7 × 4".
pub fn size(plot: &Plot) -> String {
    format!("{} × {}", tape(plot.width.max(plot.depth)), tape(plot.width.min(plot.depth)))
}

/// The buildings that the club has no model for: how many of each name and size.
fn lacking(map: &Map, rules: &Rules) -> Result<IndexMap<String, usize>, Fault> {
    let mut alike = IndexMap::new();
    for (id, _) in &rules.buildings {
        for building in map.buildings.iter().filter(|it| it.kind == *id && it.lacking) {
            let model = format!("{} {}″", building.title(rules)?, size(&building.plot));
            *alike.entry(model).or_default() += 1;
        }
    }
    Ok(alike)
}

impl Key<'_> {
    /// The inhabitants to fetch: those in view, and those on the tiles.
    pub fn figures(&self, map: &Map, rules: &Rules) -> Vec<Pull> {
        let mut needed = census(&self.hauls);
        for (id, number) in tally(map.in_view()) {
            *needed.entry(id).or_default() += number;
        }
        let owned = self.secrets.owned.as_ref();
        let papered =
            |pull: Pull| if self.on_paper { pull.on_paper(owned.is_some()) } else { pull };
        pull_list(rules, &needed, owned).into_iter().map(papered).collect()
    }

    /// How many of each inhabitant are printed.
    pub fn paper_figures(&self, map: &Map, rules: &Rules) -> Table<u32> {
        let printed = self.figures(map, rules).into_iter().filter(|pull| pull.paper > 0);
        printed.map(|pull| (pull.id, pull.paper)).collect()
    }
}

/// The printed piece that stands for a building with no model, if there is one.
pub fn paper_building(pieces: &Pieces) -> Option<&'static str> {
    let kinds = [
        (Piece::Buildings, "the paper buildings"),
        (Piece::Floors, "the paper floors"),
        (Piece::Mat, "the floors on the mat"),
    ];
    kinds.into_iter().find(|(kind, _)| pieces.has(*kind)).map(|(_, words)| words)
}

/// A sentence for each way in which the club's buildings fall short. They give no loot away.
pub fn building_shortfalls(raid: &Printout, rules: &Rules) -> Result<Vec<String>, Fault> {
    let map = &raid.map;
    let mut notes = Vec::new();
    let centre = rules.buildings.values().find(|kind| kind.site == Site::Centre);
    if let Some((centre, first)) = centre.zip(map.buildings.first())
        && first.owned
        && first.kind(rules)?.site != Site::Centre
    {
        let (wanted, used) = (centre.name.key(), first.title(rules)?);
        notes.push(format!("You have no {wanted}. Your largest building stands in: {used}."));
    }
    let lacking = lacking(map, rules)?;
    if !lacking.is_empty() {
        let short = count(lacking.values().sum::<usize>(), "building", "buildings");
        let models = series(lacking.iter().map(|(model, n)| format!("{model} ({n})")), "and");
        let stand_in = paper_building(&raid.pieces).unwrap_or("a box, or card cut to size,");
        notes.push(format!("You are {short} short. Use {stand_in} for: {models}."));
    }
    Ok(notes)
}

/// A sentence for each way in which any of the club's models fall short.
pub fn shortfalls(
    raid: &Printout,
    key: Option<&Key<'_>>,
    rules: &Rules,
) -> Result<Vec<String>, Fault> {
    let mut notes = building_shortfalls(raid, rules)?;
    for pull in key.map(|key| key.figures(&raid.map, rules)).unwrap_or_default() {
        let Pull { name, needed, short, stand_in: Some(stand_in), .. } = pull else { continue };
        notes.push(format!("You need {needed} {name} and are {short} short: use {stand_in}."));
    }
    Ok(notes)
}
