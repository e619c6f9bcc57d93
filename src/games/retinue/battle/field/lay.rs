//! One try at a field, and the choice among tries.

use super::{Field, Frame};
use crate::art::geometry::{Bounds, Point, point, snap};
use crate::art::ground::Ground;
use crate::art::terrain::Battleground;
use crate::dice::{Dice, Seed};
use crate::fault::Fault;
use crate::games::retinue::battle::rules::{Battles, Scenario};
use crate::input::{Name, Size};

const TRIES: usize = 60;

/// A field while it is being laid.
pub(super) struct Draft<'a> {
    pub battles: &'a Battles,
    pub scenario: &'a Scenario,
    pub frame: Frame,
    pub field: Field,
    /// What has something on it.
    pub taken: Ground,
    /// The zones and the hills, where only some things may stand.
    pub zones: Ground,
    pub slopes: Ground,
    /// Square inches, on each side's ground.
    pub cover: [f64; 2],
    pub dice: &'a mut Dice,
}

/// A field for `scenario` whose cover is shared as it says.
pub fn lay(
    battles: &Battles,
    scenario: &Scenario,
    frame: Frame,
    seed: &Seed,
) -> Result<Field, Fault> {
    let mut dice = seed.dice("retinue/battle/field");
    let laid = (0..TRIES).find_map(|_| Draft::new(battles, scenario, frame, &mut dice).lay());
    let mut field = laid.ok_or_else(|| {
        let cause =
            format!("the terrain of `{}` does not fit a {} table", scenario.name, frame.table);
        Fault::new(cause)
            .remedy("use a larger table, or give the scenario less terrain")
            .about("table")
    })?;
    let mut dice = seed.dice("retinue/battle/names");
    let mut pick =
        |names: &[Name]| dice.pick(names).map(|name| format!(" {name}")).unwrap_or_default();
    field.name =
        format!("{}{}{}", scenario.title, pick(&battles.names.places), pick(&scenario.places));
    field
        .river
        .iter_mut()
        .for_each(|river| river.name = format!("River{}", pick(&battles.names.rivers)));
    Ok(field)
}

impl<'a> Draft<'a> {
    fn new(battles: &'a Battles, scenario: &'a Scenario, frame: Frame, dice: &'a mut Dice) -> Self {
        let frame = frame.mirrored(dice);
        let field = Field {
            name: String::new(),
            table: frame.table,
            zones: [0, 1].map(|side| frame.zone(scenario.side(side).zone)),
            goals: Vec::new(),
            river: None,
            roads: Vec::new(),
            buildings: Vec::new(),
            yards: Vec::new(),
            crops: Vec::new(),
            woods: Vec::new(),
            hedges: Vec::new(),
            trees: Vec::new(),
            ground: Battleground::default(),
        };
        let mut zones = Ground::default();
        field.zones.iter().for_each(|zone| zones.claim_ring(&zone.bounds.ring(), 0.0));
        let (taken, slopes) = Default::default();
        Self { battles, scenario, frame, field, taken, zones, slopes, cover: [0.0; 2], dice }
    }

    fn lay(mut self) -> Option<Field> {
        self.lay_features()?;
        let (stage, table) = (self.frame.stage(), self.table());
        self.fill_country(stage, stage.area());
        self.has_fair_cover().then_some(())?;
        if table.area() > 1.2 * stage.area() {
            // Far from the action, the country is barer.
            self.fill_country(table, (table.area() - stage.area()) * 0.6);
        }
        self.has_fair_cover().then_some(self.field)
    }

    pub fn table(&self) -> Bounds {
        self.frame.table.bounds()
    }

    /// A length of the usual table, as it is on this one.
    pub fn scaled(&self, inches: f64) -> f64 {
        snap(inches * self.frame.scale, 0.25).max(0.5)
    }

    pub fn model(&self, size: Size) -> (f64, f64) {
        (self.scaled(size.width.inches()), self.scaled(size.depth.inches()))
    }

    pub fn shaken(&mut self, at: Point, by: f64) -> Point {
        at + point(self.dice.uniform(-by, by), self.dice.uniform(-by, by))
    }

    /// Whether a line or ring is on the table, with nothing else within `gap` and outside the zones.
    pub fn is_open(&self, line: &[Point], gap: f64) -> bool {
        line.iter().all(|&at| self.table().grown(-0.5).holds(at)) && self.is_free(line, gap)
    }

    /// The same, but it may run off the table.
    pub fn is_free(&self, line: &[Point], gap: f64) -> bool {
        self.zones.is_free(line, 0.5) && self.taken.is_free(line, gap)
    }
}
