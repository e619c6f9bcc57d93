//! Writes a village's file, or changes one as little as it takes.

use schemars::generate::SchemaSettings;
use serde_json::Value;

use super::file::{
    BuildingEntry, CrossingEntry, FORMAT, GreenEntry, HedgeEntry, LaneEntry, PlotEntry, StartEntry,
    StreamEntry, VillageFile, YardEntry,
};
use super::{Band, Close, Design, House};
use crate::art::geometry::Plot;
use crate::art::terrain::{Crossing, Green, Lane, Stream};
use crate::dice::Seed;
use crate::fault::{Fault, Result};
use crate::games::village::loot::{Percent, label};
use crate::input::{Guide, Size, TextFile};

const PREFACE: &str = "\
# A village for playaid. It holds the loot, so keep it from the players.
# `at` is a piece's centre, in inches from the table's left edge and then from its top.
# `turn` is in degrees clockwise. Rooms, doors, numbers and herds follow by themselves.
# A yard under a building moves with it: its `offset` is along the front, then out of the door.

";
const POINTS_TO_A_LINE: usize = 5;

fn size(plot: &Plot) -> Result<Size, Fault> {
    format!("{}x{}in", plot.width, plot.depth).parse()
}

fn all<T, E>(items: &[T], entry: impl FnMut(&T) -> Result<E, Fault>) -> Result<Vec<E>, Fault> {
    items.iter().map(entry).collect()
}

impl Design {
    /// A new file.
    pub fn text(&self) -> Result<String> {
        self.text_over(&TextFile::new("", PREFACE))
    }

    /// `old`, with its comments, changed to hold this.
    pub fn text_over(&self, old: &TextFile) -> Result<String> {
        let mut values = serde_json::to_value(self.file()?)?;
        spell(&mut values, false);
        let mut settings = SchemaSettings::draft07();
        settings.inline_subschemas = true;
        let schema = settings.into_generator().into_root_schema_for::<VillageFile>();
        let text = old.rewritten(&values, Guide(schema.as_value()))?;
        Ok(text.split_inclusive('\n').map(wrapped).collect())
    }

    fn file(&self) -> Result<VillageFile, Fault> {
        let land = &self.land;
        let own = |seed: &Seed| (*seed != self.seed).then(|| seed.clone());
        let scaled = |percent: Percent| (percent != Percent::default()).then_some(percent);
        let plot = |it: &Plot| Ok(PlotEntry { at: it.at, turn: it.turn.into(), size: size(it)? });
        let lane = |it: &Lane| LaneEntry { width: Some(it.width), line: it.line.clone() };
        let green = |it: &Green| GreenEntry { well: it.well, outline: it.outline.clone() };
        let start = |it: &Band| StartEntry {
            name: it.name.clone(),
            at: it.at,
            herd: it.herd.clone(),
            locked: it.locked,
        };
        let buildings = self.buildings.iter().enumerate();
        Ok(VillageFile {
            format: Some(FORMAT),
            name: Some(land.name.clone()),
            table: Some(format!("{}x{}in", land.table.width, land.table.depth).parse()?),
            seed: Some(self.seed.clone()),
            map_seed: own(&self.map_seed),
            loot_seed: own(&self.loot_seed),
            fair: self.fair,
            even: self.even,
            by_hand: self.by_hand,
            gold: scaled(self.scale.gold),
            defenders: scaled(self.scale.defenders),
            trees: land.trees.clone(),
            buildings: buildings
                .map(|(index, it)| self.building_entry(index, it))
                .collect::<Result<_, _>>()?,
            yards: self.yard_entries(None)?,
            starts: self.starts.iter().map(start).collect(),
            woods: all(&land.woods, plot)?,
            fields: all(&land.fields, plot)?,
            hedges: land.hedges.iter().map(|line| HedgeEntry { line: line.clone() }).collect(),
            lanes: land.lanes.iter().map(lane).collect(),
            green: land.green.as_ref().map(green),
            stream: land.stream.as_ref().map(stream_entry).transpose()?,
        })
    }

    fn building_entry(&self, index: usize, house: &House) -> Result<BuildingEntry, Fault> {
        let House { building, slots, mirrored, locked } = house;
        let locked_rooms = slots.iter().zip(1..).filter(|(slot, _)| slot.locked);
        Ok(BuildingEntry {
            kind: building.kind.clone(),
            name: building.name.clone(),
            at: building.plot.at,
            turn: building.plot.turn.into(),
            size: Some(size(&building.plot)?),
            rooms: u8::try_from(slots.len()).ok(),
            mirrored: *mirrored,
            tiles: slots.iter().filter_map(|slot| slot.tile.clone()).collect(),
            locked_rooms: locked_rooms.map(|(_, room)| room).collect(),
            owned: (building.owned || building.lacking).then_some(building.owned),
            locked: *locked,
            yards: self.yard_entries(Some(index))?,
        })
    }

    fn yard_entries(&self, home: Option<usize>) -> Result<Vec<YardEntry>, Fault> {
        let house = home.map(|index| self.buildings[index].building.plot);
        let entry = |Close { yard, name, rank, slot, locked, .. }: &Close| {
            Ok(YardEntry {
                kind: yard.kind,
                name: name.clone(),
                at: house.is_none().then_some(yard.plot.at),
                offset: house.map(|house| house.local(yard.plot.at).snapped(0.01)),
                turn: (yard.plot.turn - house.map_or(0, |it| it.turn)).rem_euclid(360).into(),
                size: Some(size(&yard.plot)?),
                fence: Some(yard.fence),
                tile: slot.tile.clone(),
                locked_tile: slot.locked,
                rank: Some(*rank).filter(|rank| *rank > 0),
                locked: *locked,
            })
        };
        self.yards.iter().filter(|close| close.home == home).map(entry).collect()
    }
}

fn stream_entry(stream: &Stream) -> Result<StreamEntry, Fault> {
    let crossing = |Crossing { kind, plot }: &Crossing| {
        Ok(CrossingEntry { kind: *kind, at: plot.at, turn: plot.turn.into(), size: size(plot)? })
    };
    Ok(StreamEntry {
        name: stream.name.parse().ok(),
        width: Some(stream.width),
        line: stream.line.clone(),
        crossings: all(&stream.crossings, crossing)?,
    })
}

/// As a person would write it: 36 for 36.0, and a tile as it is printed. What is absent goes.
fn spell(value: &mut Value, is_tile: bool) {
    match value {
        Value::Number(number) => {
            let whole = number.as_f64().filter(|it| it.fract() == 0.0);
            whole.into_iter().for_each(|whole| *value = (whole as i64).into());
        }
        Value::String(id) if is_tile => *id = label(id),
        Value::Array(items) => items.iter_mut().for_each(|item| spell(item, is_tile)),
        Value::Object(table) => {
            table.retain(|_, value| !value.is_null());
            table.iter_mut().for_each(|(key, value)| spell(value, key.starts_with("tile")));
        }
        _ => {}
    }
}

/// A long list of points, broken into lines.
fn wrapped(line: &str) -> String {
    let (body, end) = line.split_at(line.trim_end().len());
    let list =
        body.split_once(" = [[").and_then(|(key, rest)| Some((key, rest.strip_suffix("]]")?)));
    let Some((key, points)) = list.filter(|_| body.len() > 100 && !body.contains(['#', '"', '\'']))
    else {
        return line.to_owned();
    };
    let points = Vec::from_iter(points.split("], ["));
    let row = |row: &[&str]| format!("  [{}],{end}", row.join("], ["));
    format!("{key} = [{end}{}]{end}", String::from_iter(points.chunks(POINTS_TO_A_LINE).map(row)))
}
