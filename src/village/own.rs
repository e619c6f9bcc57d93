//! The models that a club owns, and what to do when they fall short.

use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use super::rules::{Footprint, Rules};
use super::stock::Model;
use crate::fault::Result;
use crate::rules::Checker;
use crate::typed::{Id, Name, Size, Table, TypedFile};
use crate::words::{count, series};

const FORMAT: u32 = 1;
/// No village has use for more of one model.
const MOST_ALIKE: usize = 150;
const MOST_ENTRIES: usize = 500;

/// An `--own` file. Its `troops` are for retinues.
#[derive(Deserialize)]
struct OwnFile {
    #[serde(rename = "format")]
    _format: Option<IgnoredAny>,
    #[serde(rename = "troops")]
    _troops: Option<IgnoredAny>,
    inhabitants: Option<Table<u32>>,
    buildings: Option<Vec<OwnBuilding>>,
}

#[derive(Deserialize)]
struct OwnBuilding {
    kind: Id,
    size: Size,
    rooms: Option<u8>,
    count: Option<usize>,
    name: Option<Name>,
}

impl OwnBuilding {
    fn footprint(&self) -> Footprint {
        Footprint { size: self.size, rooms: self.rooms.unwrap_or(1) }
    }
}

/// What a club owns. A part that is absent sets no limit.
#[derive(Default)]
pub struct Collection {
    pub inhabitants: Option<Table<u32>>,
    pub buildings: Option<Vec<Model>>,
}

impl Collection {
    pub fn read(file: &TypedFile, rules: &Rules) -> Result<Self> {
        let tree = file.parse()?;
        tree.check_format(FORMAT)?;
        let own: OwnFile = tree.read()?;
        let mut checker = Checker::new(&tree);
        for id in own.inhabitants.iter().flat_map(Table::keys).take(MOST_ENTRIES) {
            checker.known(&format!("inhabitants.{id}"), id, &rules.inhabitants, "inhabitant");
        }
        let entries = own.buildings.as_deref().unwrap_or_default();
        let cause =
            format_args!("{} is too many entries: the limit is {MOST_ENTRIES}", entries.len());
        checker.require(
            entries.len() <= MOST_ENTRIES,
            "buildings",
            cause,
            "give like ones a `count`",
        );
        let mut models = Vec::new();
        for (index, entry) in entries.iter().enumerate().take(MOST_ENTRIES) {
            let path = format!("buildings.{index}");
            checker.known(
                &format!("{path}.kind"),
                &entry.kind,
                &rules.buildings,
                "kind of building",
            );
            entry.footprint().check(&path, &mut checker);
            if let Some(kind) = rules.buildings.get(&entry.kind) {
                let model = Model::new(&entry.kind, kind, entry.footprint());
                let copies = entry.count.unwrap_or(1).min(MOST_ALIKE);
                models.extend(vec![Model { name: entry.name.clone(), ..model }; copies]);
            }
        }
        checker.finish()?;
        Ok(Self { inhabitants: own.inhabitants, buildings: own.buildings.map(|_| models) })
    }
}

/// The models of one kind of inhabitant that the tiles call for.
#[derive(Debug, Serialize)]
pub struct Pull {
    pub id: Id,
    pub name: String,
    pub needed: u32,
    pub short: u32,
    /// What could stand in for those that are short.
    #[serde(rename = "stand-in")]
    pub stand_in: Option<String>,
}

/// Sets what is `needed` against what is `owned`. No spare model is offered twice.
pub fn pull_list(rules: &Rules, needed: &Table<u32>, owned: Option<&Table<u32>>) -> Vec<Pull> {
    let number = |table: &Table<u32>, id: &Id| table.get(id).copied().unwrap_or(0);
    let mut spare: Table<u32> = (owned.into_iter().flatten())
        .map(|(id, have)| (id.clone(), have.saturating_sub(number(needed, id))))
        .collect();
    let mut list = Vec::new();
    for (id, inhabitant) in rules.inhabitants.iter().filter(|(id, _)| number(needed, id) > 0) {
        let needed = number(needed, id);
        let short = owned.map_or(0, |owned| needed.saturating_sub(number(owned, id)));
        let (mut left, mut offers) = (short, Vec::new());
        for other in &inhabitant.stand_ins {
            if let Some((spare, other)) = spare.get_mut(other).zip(rules.inhabitants.get(other)) {
                let taken = left.min(*spare);
                (left, *spare) = (left - taken, *spare - taken);
                offers.extend((taken > 0).then(|| other.counted(taken)));
            }
        }
        offers.extend((left > 0).then(|| count(left, "coin or counter", "coins or counters")));
        let name = if needed == 1 { &inhabitant.name } else { &inhabitant.plural }.to_string();
        let stand_in = (short > 0).then(|| series(offers, "and"));
        list.push(Pull { id: id.clone(), name, needed, short, stand_in });
    }
    list
}
