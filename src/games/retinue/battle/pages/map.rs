//! The map of a battlefield.

use askama::Template;
use serde::Serialize;

use super::LAYOUTS;
use crate::art::geometry::{Bounds, Point};
use crate::art::heraldry::Banner;
use crate::art::models::Objective;
use crate::art::pen::Layers;
use crate::art::terrain::{Battleground, Canvas, Look, Sample, StreamName};
use crate::dice::Seed;
use crate::fault::Result;
use crate::games::retinue::battle::Telling;
use crate::games::retinue::battle::field::Field;
use crate::games::retinue::battle::sides::Host;
use crate::input::{Name, seal};
use crate::print::{Part, filters};
use crate::words::capital;

#[derive(Template, Serialize)]
#[template(path = "retinue/battlefield.typ")]
struct Map<'a> {
    name: &'a str,
    summary: String,
    table: Bounds,
    layers: Layers,
    river: Option<StreamName>,
    legend: Vec<(String, Layers)>,
    sides: Vec<Camp<'a>>,
    goals: Vec<Objective<'a>>,
    /// Where each stands.
    wagons: Vec<Point>,
    key: String,
}

#[derive(Serialize)]
struct Camp<'a> {
    name: &'a Name,
    zone: Bounds,
    /// Where its name and banners stand.
    post: Point,
    banners: Vec<Banner>,
    /// The start and end of an arrow to its chief goal.
    advance: Option<[Point; 2]>,
    objective: &'a str,
}

impl Field {
    /// The unsteadiness of its hand comes from its name, so a reprint is the same.
    pub fn canvas(&self) -> Result<Canvas> {
        Ok(Canvas::new(
            seal::fingerprint(&self.name).parse::<Seed>()?.dice("retinue/battle/drawing"),
        ))
    }

    pub fn picture(&self, ground: &Battleground) -> Result<Layers> {
        let mut canvas = self.canvas()?;
        canvas.battleground(ground);
        Ok(self.scene().picture(canvas))
    }

    /// The name and picture of each kind of thing that it has.
    fn legend(&self) -> Result<Vec<(String, Layers)>> {
        let (mut canvas, scene) = (self.canvas()?, self.scene());
        let built =
            Look::ALL.into_iter().filter(|&look| self.buildings.iter().any(|it| it.look == look));
        let scenery = scene.scenery().filter_map(|(name, sample)| match sample {
            Sample::Doors => None,
            Sample::Lane => Some(("Road", sample)),
            Sample::Stream => Some(("River", sample)),
            _ => Some((name, sample)),
        });
        let samples = self
            .ground
            .scenery()
            .chain(scenery)
            .chain(built.map(|it| (it.id(), Sample::House(it))));
        Ok(samples.map(|(name, sample)| (capital(name), canvas.sample(sample))).collect())
    }

    /// Of the places up and down the middle of a zone, the first that is clear of goals and roads.
    pub(super) fn post(&self, host: &Host<'_>) -> Point {
        let (middle, zone) = (host.zone.middle, host.zone.bounds);
        let inner = zone.scaled(0.7);
        let steps =
            [(0.0, 0.0), (0.0, 1.0), (0.0, -1.0), (1.0, 0.0), (-1.0, 0.0), (1.0, 1.0), (-1.0, 1.0)];
        let step = |(x, y): (f64, f64)| inner.clamp(middle + Point { x: x * 11.0, y: y * 5.0 });
        let clearance = |at: &Point| {
            // A name is much wider than it is tall.
            let off =
                |other: Point| Point { x: (other.x - at.x) / 2.0, y: other.y - at.y }.length();
            let roads = self.roads.iter().flat_map(|road| road.line.iter().copied());
            let things = self
                .goals
                .iter()
                .map(|goal| goal.at)
                .chain(roads)
                .chain(self.trees.iter().copied());
            things.map(off).fold(4.0, f64::min)
        };
        let places = steps.map(step).into_iter().rev();
        places.max_by(|a, b| clearance(a).total_cmp(&clearance(b))).unwrap_or(middle)
    }
}

impl Telling<'_> {
    pub(super) fn map(&self, hosts: &[Host<'_>; 2]) -> Result<Part> {
        let (field, words) = (&self.battle.field, &self.battles.wording);
        let is_held = field.goals.iter().any(|goal| goal.thing.is_none());
        let map = Map {
            name: &field.name,
            summary: self.summary(),
            table: field.table.bounds(),
            layers: field.picture(&field.ground)?,
            river: field.river.as_ref().and_then(|river| river.label()),
            legend: field.legend()?,
            sides: hosts.iter().map(|host| self.camp(host)).collect(),
            goals: self.objectives(),
            wagons: field.ground.wagons.iter().map(|wagon| wagon.at).collect(),
            key: if is_held {
                format!("{} {}", words.zones, words.reach)
            } else {
                words.zones.clone()
            },
        };
        Part::new(LAYOUTS, &self.rules.about, "Battlefield", &map)
    }

    fn camp<'h>(&self, host: &Host<'h>) -> Camp<'h> {
        let (field, zone) = (&self.battle.field, host.zone.bounds);
        let goal = host.side.goals.first().and_then(|id| field.goal(id));
        let advance = goal.map(|(_, goal)| goal.thing.unwrap_or(goal.at)).and_then(|goal| {
            let (middle, short) = (host.zone.middle, self.battles.play.hold + 0.5);
            let from = zone.exit(zone.clamp(middle), (goal - middle).unit());
            let to = goal + (from - goal).unit() * short;
            (!zone.holds(goal) && from.distance(goal) > short + 2.0)
                .then(|| [from, to].map(|it| it.snapped(0.01)))
        });
        Camp {
            name: &host.side.name,
            zone,
            post: field.post(host),
            banners: host.retinues.iter().filter_map(|retinue| retinue.banner).collect(),
            advance,
            objective: &host.side.objective,
        }
    }
}
