//! The models that a club owns, and what to do when they fall short.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::rules::{Footprint, Rules};
use super::scenery::Scenery;
use super::stock::{Model, Stock};
use crate::fault::Result;
use crate::input::OwnFile;
use crate::input::{Id, Name, Size, Table, TextFile};
use crate::rules::Checker;
use crate::words::{count, series};

/// No village has use for more of one model.
const MOST_ALIKE: usize = 150;
const MOST_ENTRIES: usize = 500;

/// The models that a club owns. A section that is left out sets no limit.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "each section is read by itself")]
pub struct Owned {
    /// The version of the file's form
    format: Option<u32>,
    /// How many models there are of each kind of villager and livestock
    inhabitants: Option<Table<u32>>,
    buildings: Option<Vec<OwnBuilding>>,
    scenery: Option<Scenery>,
}

#[derive(Deserialize, JsonSchema)]
struct OwnBuilding {
    /// What it stands for, like church or hovel
    kind: Id,
    /// Its footprint, like 6x4in
    size: Size,
    /// How many rooms it has; one if left out
    rooms: Option<u8>,
    /// How many there are of it; one if left out
    count: Option<usize>,
    /// What the club calls it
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
    pub scenery: Scenery,
}

impl Collection {
    pub fn read(file: &TextFile, rules: &Rules) -> Result<Self> {
        let own = OwnFile::open(file)?;
        let buildings: Option<Vec<OwnBuilding>> = own.section("buildings")?;
        let mut checker = Checker::new(&own.tree);
        let inhabitants =
            own.section("inhabitants")?.map(|typed| by_id(typed, rules, &mut checker));
        let entries = buildings.as_deref().unwrap_or_default();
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
                models
                    .extend(vec![Model { name: entry.name.clone(), owned: true, ..model }; copies]);
            }
        }
        let scenery: Scenery = own.section("scenery")?.unwrap_or_default();
        scenery.check(&mut checker);
        checker.finish()?;
        Ok(Self { inhabitants, buildings: buildings.map(|_| models), scenery })
    }

    pub fn stock<'a>(&'a self, rules: &'a Rules) -> Stock<'a> {
        Stock { rules, owned: self.buildings.as_deref(), scenery: self.scenery }
    }
}

/// The `[inhabitants]` of an `--own` file, each of which may go by its printed name too.
fn by_id(typed: Table<u32>, rules: &Rules, checker: &mut Checker<'_>) -> Table<u32> {
    let mut owned = Table::new();
    for (word, number) in typed.into_iter().take(MOST_ENTRIES) {
        let named = rules.inhabitants.iter().find(|(_, inhabitant)| {
            [&inhabitant.name, &inhabitant.plural].iter().any(|name| Id::new(name.as_str()) == word)
        });
        let id = rules.inhabitants.get_key_value(&word).or(named).map_or(&word, |(id, _)| id);
        checker.known(&format!("inhabitants.{word}"), id, &rules.inhabitants, "inhabitant");
        let sum: &mut u32 = owned.entry(id.clone()).or_default();
        *sum = sum.saturating_add(number);
    }
    owned
}

/// The models of one kind of inhabitant that a raid calls for.
#[derive(Debug, Serialize)]
pub struct Pull {
    pub id: Id,
    pub name: String,
    pub needed: u32,
    pub short: u32,
    /// What could stand in for those that are short.
    #[serde(rename = "stand-in")]
    pub stand_in: Option<String>,
    /// How many of them are printed as paper figures.
    #[serde(skip)]
    pub paper: u32,
}

impl Pull {
    /// With paper figures for those that are short, or for all unless the club's are `counted`.
    pub fn on_paper(self, counted: bool) -> Self {
        let paper = if counted { self.short } else { self.needed };
        let stand_in = self.stand_in.map(|_| "the paper figures".to_owned());
        Self { stand_in, paper, ..self }
    }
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
        list.push(Pull { id: id.clone(), name, needed, short, stand_in, paper: 0 });
    }
    list
}
