//! Where a changed map breaks the scenario. It prints all the same. No tile is looked at.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::map::{Map, MapPiece, letter};
use super::rules::{Rules, Site};
use super::scenery::Scenery;
use super::setup::tape;
use crate::art::geometry::{Bounds, Point, meetings, within};
use crate::art::terrain::Land;
use crate::fault::Fault;
use crate::words::{between, count};

/// Starts that are nearer than this are as good as one.
const CROWDED: f64 = 3.0;
/// How much longer than the straight march a walk by way of a crossing may be.
const DETOUR: f64 = 2.0;
/// What no tape would show.
const HAIR: f64 = 0.011;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "VillageBreachKind")]
pub enum Kind {
    InStream,
    OnLane,
    OnScenery,
    Overlap,
    OffTable,
    OutsideMiddle,
    Centre,
    Rooms,
    NoYard,
    ShortMarch,
    UnequalMarches,
    CrowdedStarts,
    CutOff,
    Unowned,
    /// There are more of a tile than the bag holds.
    Bag,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Breach {
    pub kind: Kind,
    /// A sentence.
    pub words: String,
    /// Where to mark it.
    pub at: Vec<Point>,
    #[serde(skip)]
    pub pieces: Vec<MapPiece>,
}

impl Breach {
    /// Whether it is the fault of where a start is.
    pub fn is_mended_by_levelling(&self) -> bool {
        self.pieces.iter().any(|piece| matches!(piece, MapPiece::Start(_)))
    }
}

/// A building, yard or start, as a sentence names it.
struct Subject {
    piece: MapPiece,
    name: String,
    at: Point,
    /// Its outline, which for a start is a point.
    ring: Vec<Point>,
}

impl Subject {
    /// Whether it comes within `gap` of a ring, or lies in it or round it.
    fn touches(&self, ring: &[Point], gap: f64) -> bool {
        Bounds::of(&self.ring).grown(gap).overlaps(&Bounds::of(ring))
            && (within(gap, &self.ring, ring) || self.at.is_inside(ring) || self.holds(ring[0]))
    }

    fn holds(&self, at: Point) -> bool {
        at.is_inside(&self.ring)
    }

    fn is_on(&self, line: &[Point], width: f64) -> bool {
        within(width / 2.0 - HAIR, &self.ring, line) || line.iter().any(|&at| self.holds(at))
    }
}

struct Survey<'a> {
    map: &'a Map,
    rules: &'a Rules,
    found: Vec<Breach>,
}

pub fn find(map: &Map, rules: &Rules, owned: &Scenery) -> Result<Vec<Breach>, Fault> {
    let (mut last, mut buildings) = (0, Vec::new());
    for (index, building) in map.buildings.iter().enumerate() {
        let numbers = between(last + 1, last + building.rooms.len());
        last += building.rooms.len();
        let (name, plot) = (format!("{} {numbers}", building.title(rules)?), building.plot);
        let piece = MapPiece::Building(index);
        buildings.push(Subject { piece, name, at: plot.at, ring: plot.ring().into() });
    }
    let yards =
        Vec::from_iter(map.titled_yards().enumerate().map(|(index, (title, yard))| Subject {
            piece: MapPiece::Yard(index),
            name: format!("{title} {}", last + index + 1),
            at: yard.plot.at,
            ring: yard.plot.ring().into(),
        }));
    let starts = Vec::from_iter(map.starts.iter().enumerate().map(|(index, start)| Subject {
        piece: MapPiece::Start(index),
        name: format!("{}’s start ({})", start.name, letter(index)),
        at: start.at,
        ring: vec![start.at; 2],
    }));
    let mut survey = Survey { map, rules, found: Vec::new() };
    buildings.iter().chain(&yards).for_each(|subject| survey.ground(subject));
    survey.buildings(&buildings)?;
    survey.yards(&yards, &buildings);
    survey.starts(&starts, &[buildings, yards]);
    survey.marches(&starts);
    let lacking = owned.needs(map).into_iter().filter_map(|need| need.shortfall());
    lacking.for_each(|words| survey.add(Kind::Unowned, &[], words));
    Ok(survey.found)
}

impl Survey<'_> {
    fn add(&mut self, kind: Kind, subjects: &[&Subject], words: String) {
        let (at, pieces) = subjects.iter().map(|it| (it.at, it.piece)).unzip();
        self.found.push(Breach { kind, words, at, pieces });
    }

    fn blame(&mut self, is_breach: bool, kind: Kind, subject: &Subject, words: &str) {
        if is_breach {
            self.add(kind, &[subject], format!("{} {words}.", subject.name));
        }
    }

    /// What a building or yard stands on.
    fn ground(&mut self, it: &Subject) {
        let map = self.map;
        let wet = map.stream.iter().any(|stream| it.is_on(&stream.line, stream.width));
        self.blame(wet, Kind::InStream, it, "stands in the stream");
        let blocks = map.lanes.iter().any(|lane| it.is_on(&lane.line, lane.width));
        self.blame(blocks, Kind::OnLane, it, "stands on a lane");
        let scenery = [
            (map.woods.iter().any(|wood| it.touches(&wood.oval(), 0.0)), "stands in a wood"),
            (map.fields.iter().any(|field| it.touches(&field.ring(), 0.0)), "stands in the crops"),
            (map.hedges.iter().any(|hedge| it.is_on(hedge, 0.5)), "stands on a hedge"),
            (map.green.iter().any(|green| it.holds(green.well)), "stands on the well"),
        ];
        scenery
            .into_iter()
            .for_each(|(is_on, words)| self.blame(is_on, Kind::OnScenery, it, words));
        let table = map.table.bounds().grown(HAIR);
        let overhangs = !it.ring.iter().all(|&corner| table.holds(corner));
        self.blame(overhangs, Kind::OffTable, it, "hangs over the edge of the table");
    }

    fn buildings(&mut self, buildings: &[Subject]) -> Result<(), Fault> {
        let (map, table) = (self.map, &self.rules.table);
        let middle = map.table.bounds().scaled(table.middle_share()).grown(HAIR);
        for (index, it) in buildings.iter().enumerate() {
            let strays = !it.ring.iter().all(|&corner| middle.holds(corner));
            let words = format!("is outside the middle {}% of the table", table.middle);
            self.blame(strays, Kind::OutsideMiddle, it, &words);
            for other in &buildings[..index] {
                let words = match it.touches(&other.ring, table.gap - HAIR) {
                    false => continue,
                    true if it.touches(&other.ring, 0.0) => "overlap".to_owned(),
                    true => format!("are less than {}″ apart", tape(table.gap)),
                };
                self.add(
                    Kind::Overlap,
                    &[other, it],
                    format!("{} and {} {words}.", other.name, it.name),
                );
            }
        }
        let centre = self.rules.buildings.values().find(|kind| kind.site == Site::Centre);
        if let Some(((first, subject), centre)) =
            map.buildings.first().zip(buildings.first()).zip(centre)
        {
            if first.kind(self.rules)?.site == Site::Centre {
                let strays = !middle.scaled(0.6).holds(subject.at);
                self.blame(strays, Kind::Centre, subject, "is not at the centre of the village");
            } else if !first.owned {
                self.add(Kind::Centre, &[], format!("The village has no {}.", centre.name.key()));
            }
        }
        let bands = map.starts.len();
        let [least, most] = [table.least_rooms, table.most_rooms].map(|it| usize::from(it) * bands);
        if !(least..=most).contains(&map.rooms()) {
            let (rooms, bands) =
                (count(map.rooms(), "room", "rooms"), count(bands, "band", "bands"));
            let words = format!(
                "The village has {rooms}, and should have {} for {bands}.",
                between(least, most)
            );
            self.add(Kind::Rooms, &[], words);
        }
        Ok(())
    }

    fn yards(&mut self, yards: &[Subject], buildings: &[Subject]) {
        if yards.is_empty() {
            self.add(Kind::NoYard, &[], "The village has no enclosed yard.".to_owned());
        }
        for (index, (it, yard)) in yards.iter().zip(&self.map.yards).enumerate() {
            let is_round = |house: &&Subject| {
                yard.kind == Land::Churchyard && house.ring.iter().all(|&corner| it.holds(corner))
            };
            let others = buildings.iter().filter(|house| !is_round(house)).chain(&yards[..index]);
            for other in others.filter(|other| it.touches(&other.ring, 0.0)) {
                self.add(
                    Kind::Overlap,
                    &[other, it],
                    format!("{} and {} overlap.", other.name, it.name),
                );
            }
        }
    }

    fn starts(&mut self, starts: &[Subject], enclosures: &[Vec<Subject>]) {
        for (index, (it, goal)) in starts.iter().zip(self.map.goals()).enumerate() {
            if let Some(stream) = &self.map.stream {
                let wet = it.is_on(&stream.line, stream.width);
                self.blame(wet, Kind::InStream, it, "is in the stream");
                let detour =
                    |by: Point| it.at.distance(by) + by.distance(goal) - it.at.distance(goal);
                let is_cut_off = meetings(&[it.at, goal], &stream.line).len() % 2 == 1
                    && stream.crossings.iter().all(|crossing| detour(crossing.plot.at) > DETOUR);
                self.blame(
                    is_cut_off && !wet,
                    Kind::CutOff,
                    it,
                    "has no ford or bridge on its march",
                );
            }
            for other in enclosures.iter().flatten().filter(|other| other.holds(it.at)) {
                self.add(Kind::Overlap, &[it], format!("{} is inside {}.", it.name, other.name));
            }
            for other in starts[..index].iter().filter(|other| other.at.distance(it.at) < CROWDED) {
                let words = format!("{} and {} are on the same ground.", other.name, it.name);
                self.add(Kind::CrowdedStarts, &[other, it], words);
            }
        }
    }

    fn marches(&mut self, starts: &[Subject]) {
        let table = &self.rules.table;
        let mut marches = Vec::from_iter(starts.iter().zip(self.map.marches()));
        for &(it, march) in &marches {
            let (own, least) = (tape(march), tape(table.least_march));
            let words = format!("is only {own}″ from the village: the least is {least}″");
            self.blame(march < table.least_march - HAIR, Kind::ShortMarch, it, &words);
        }
        marches.sort_by(|a, b| a.1.total_cmp(&b.1));
        let [(nearest, least), .., (furthest, most)] = marches[..] else { return };
        if most - least > table.march_within + HAIR {
            let words = format!(
                "The marches are unequal: {}″ from {}, and {}″ from {}.",
                tape(least),
                nearest.name,
                tape(most),
                furthest.name
            );
            let usual = marches[marches.len() / 2].1;
            let odd =
                marches.iter().filter(|(_, march)| (march - usual).abs() > table.march_within);
            let odd = Vec::from_iter(odd.map(|(it, _)| *it));
            let ends = [nearest, furthest];
            self.add(Kind::UnequalMarches, if odd.is_empty() { &ends } else { &odd }, words);
        }
    }
}
