//! A design as an editor shows it. Its lists are in the order of the file.

use schemars::JsonSchema;
use serde::Serialize;

use super::Design;
use super::edit::Edit;
use super::pieces::MOST_BUILDINGS;
use crate::art::geometry::{Bounds, Plot, Point, snap};
use crate::art::terrain::{Fence, Land};
use crate::fault::Fault;
use crate::games::village::breaches::Kind;
use crate::games::village::fair::Balance;
use crate::games::village::herds::described;
use crate::games::village::loot::{Haul, hauls, overdrawn};
use crate::games::village::map::{Map, MapPiece, letter};
use crate::games::village::own::Collection;
use crate::games::village::rules::{Footprint, Rules};
use crate::games::village::table::Extent;
use crate::input::{Id, Name};
use crate::limits;

const FINE: f64 = 0.001;

#[derive(Debug, Serialize, JsonSchema)]
#[schemars(rename = "VillageView")]
pub struct View {
    name: Name,
    table: Extent,
    /// Where buildings belong.
    middle: Bounds,
    buildings: Vec<BuildingView>,
    yards: Vec<YardView>,
    starts: Vec<StartView>,
    /// In the order of their numbers.
    areas: Vec<AreaView>,
    spread: SharesView,
    breaches: Vec<BreachView>,
    choices: VillageChoices,
}

#[derive(Debug, Serialize, JsonSchema)]
struct PlotView {
    at: Point,
    turn: i16,
    size: [f64; 2],
    outline: Vec<Point>,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
struct BuildingView {
    kind: Id,
    title: String,
    name: Option<Name>,
    #[serde(flatten)]
    plot: PlotView,
    door: Point,
    areas: Vec<usize>,
    /// Those that move, turn and go with it.
    yards: Vec<usize>,
    locked: bool,
    can_remove: bool,
}

#[derive(Debug, Serialize, JsonSchema)]
struct YardView {
    kind: Land,
    fence: Fence,
    title: String,
    name: Option<Name>,
    #[serde(flatten)]
    plot: PlotView,
    gate: Point,
    area: usize,
    building: Option<usize>,
    locked: bool,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
struct StartView {
    name: Name,
    letter: char,
    at: Point,
    /// The nearest point of the village.
    goal: Point,
    march: f64,
    #[serde(flatten)]
    shares: SharesView,
    herd: String,
    figures: Vec<Point>,
    locked: bool,
    can_remove: bool,
}

#[derive(Debug, Serialize, JsonSchema)]
struct SharesView {
    plunder: f64,
    danger: f64,
}

#[derive(Debug, Serialize, JsonSchema)]
struct AreaView {
    number: usize,
    title: String,
    at: Point,
    indoor: bool,
    piece: MapPiece,
    tile: Id,
    label: String,
    holds: String,
    defended: bool,
    locked: bool,
}

#[derive(Debug, Serialize, JsonSchema)]
#[schemars(rename = "VillageBreach")]
struct BreachView {
    kind: Kind,
    words: String,
    pieces: Vec<MapPiece>,
    at: Vec<Point>,
    /// Whether it tells of the loot.
    secret: bool,
    fix: Option<Edit>,
}

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
struct VillageChoices {
    buildings: Vec<BuildingChoice>,
    yards: Vec<YardChoice>,
    tiles: Vec<TileChoice>,
    can_add_start: bool,
    can_add_area: bool,
}

#[derive(Debug, Serialize, JsonSchema)]
struct BuildingChoice {
    kind: Id,
    title: Name,
    models: Vec<ModelChoice>,
}

#[derive(Debug, Serialize, JsonSchema)]
struct ModelChoice {
    size: [f64; 2],
    rooms: u8,
}

#[derive(Debug, Serialize, JsonSchema)]
struct YardChoice {
    kind: Land,
    title: &'static str,
}

#[derive(Debug, Serialize, JsonSchema)]
struct TileChoice {
    id: Id,
    label: String,
    holds: String,
    /// How many are still in the bag.
    left: usize,
}

impl From<&Plot> for PlotView {
    fn from(plot: &Plot) -> Self {
        let outline = plot.ring()[..4].iter().map(|at| at.snapped(FINE)).collect();
        Self { at: plot.at, turn: plot.turn, size: [plot.width, plot.depth], outline }
    }
}

fn shares(plunder: f64, danger: f64) -> SharesView {
    SharesView { plunder: snap(plunder, FINE), danger: snap(danger, FINE) }
}

impl Design {
    pub(super) fn view(&self, rules: &Rules, own: &Collection) -> Result<View, Fault> {
        let (map, tiles) = (self.map(rules), self.tiles(rules));
        let hauls = hauls(&tiles, rules, self.scale)?;
        let balance = Balance::of(&map, &hauls);
        let places = map.areas(rules)?.into_iter().zip(self.areas(rules)).zip(self.slots(rules));
        let areas = places.zip(tiles.iter().zip(&hauls)).zip(1..);
        let areas =
            Vec::from_iter(areas.map(|((((area, piece), slot), (tile, haul)), number)| AreaView {
                number,
                title: area.title,
                at: area.at,
                indoor: area.indoor,
                piece,
                tile: tile.clone(),
                label: haul.tile.clone(),
                holds: haul.contents(),
                defended: haul.danger() > 0,
                locked: slot.locked,
            }));
        Ok(View {
            name: map.name.clone(),
            table: map.table,
            middle: map.table.bounds().scaled(rules.table.middle_share()),
            buildings: self.building_views(&areas, rules)?,
            yards: self.yard_views(&areas),
            starts: self.start_views(&map, &balance, rules)?,
            spread: shares(balance.plunder.spread(), balance.danger.spread()),
            breaches: self.breach_views(&map, &areas, rules, own)?,
            choices: self.choices(rules)?,
            areas,
        })
    }

    fn building_views(
        &self,
        areas: &[AreaView],
        rules: &Rules,
    ) -> Result<Vec<BuildingView>, Fault> {
        let views = self.buildings.iter().enumerate().map(|(index, house)| {
            let rooms = areas.iter().filter(|area| area.piece == MapPiece::Building(index));
            Ok(BuildingView {
                kind: house.building.kind.clone(),
                title: house.building.title(rules)?,
                name: house.building.name.clone(),
                plot: (&house.building.plot).into(),
                door: house.building.house(rules)?.door().snapped(FINE),
                areas: rooms.map(|area| area.number).collect(),
                yards: (0..self.yards.len())
                    .filter(|&it| self.yards[it].home == Some(index))
                    .collect(),
                locked: house.locked,
                can_remove: self.buildings.len() > 1,
            })
        });
        views.collect()
    }

    fn yard_views(&self, areas: &[AreaView]) -> Vec<YardView> {
        let views = self.yards.iter().enumerate().filter_map(|(index, close)| {
            let area = areas.iter().find(|area| area.piece == MapPiece::Yard(index))?;
            let [post, .., other] = close.yard.fence_line();
            Some(YardView {
                kind: close.yard.kind,
                fence: close.yard.fence,
                title: area.title.clone(),
                name: close.name.clone(),
                plot: (&close.yard.plot).into(),
                gate: post.towards(other, 0.5).snapped(FINE),
                area: area.number,
                building: close.home,
                locked: close.locked,
            })
        });
        views.collect()
    }

    fn start_views(
        &self,
        map: &Map,
        balance: &Balance,
        rules: &Rules,
    ) -> Result<Vec<StartView>, Fault> {
        let (goals, marches) = (map.goals(), map.marches());
        let mut places = Vec::from_iter(self.order(rules).starts.into_iter().zip(0..));
        places.sort_unstable();
        let views = places.into_iter().map(|(index, place): (usize, usize)| {
            let start = &map.starts[place];
            Ok(StartView {
                name: start.name.clone(),
                letter: letter(place),
                at: start.at,
                goal: goals[place].snapped(FINE),
                march: marches[place],
                shares: shares(balance.plunder.0[place], balance.danger.0[place]),
                herd: described(&start.in_view, rules)?,
                figures: start.in_view.iter().map(|figure| figure.at).collect(),
                locked: self.starts[index].locked,
                can_remove: self.starts.len() > 1,
            })
        });
        views.collect()
    }

    fn breach_views(
        &self,
        map: &Map,
        areas: &[AreaView],
        rules: &Rules,
        own: &Collection,
    ) -> Result<Vec<BreachView>, Fault> {
        let open = self.breaches(map, rules, own)?.into_iter().map(|breach| BreachView {
            fix: breach.is_mended_by_levelling().then_some(Edit::EvenMarches),
            kind: breach.kind,
            words: breach.words,
            pieces: breach.pieces,
            at: breach.at,
            secret: false,
        });
        let secret = overdrawn(&self.tiles(rules), rules).into_iter().map(|(tile, words)| {
            let (at, pieces) =
                areas.iter().filter(|it| it.tile == tile).map(|it| (it.at, it.piece)).unzip();
            BreachView { kind: Kind::Bag, words, pieces, at, secret: true, fix: None }
        });
        Ok(open.chain(secret).collect())
    }

    fn choices(&self, rules: &Rules) -> Result<VillageChoices, Fault> {
        let bag = self.bag(rules);
        let model = |it: &Footprint| ModelChoice {
            size: [it.size.width.inches(), it.size.depth.inches()],
            rooms: it.rooms,
        };
        let buildings = rules.buildings.iter().map(|(id, kind)| BuildingChoice {
            kind: id.clone(),
            title: kind.name.clone(),
            models: kind.models.iter().map(model).collect(),
        });
        let tiles = rules.tiles.keys().map(|id| {
            let haul = Haul::of(id, rules, self.scale)?;
            let left = bag.iter().filter(|it| *it == id).count();
            Ok(TileChoice { id: id.clone(), holds: haul.contents(), label: haul.tile, left })
        });
        let yards = [Land::Garden, Land::Orchard, Land::Paddock, Land::Churchyard];
        Ok(VillageChoices {
            buildings: buildings.collect(),
            yards: yards.map(|kind| YardChoice { kind, title: kind.title() }).into(),
            tiles: tiles.collect::<Result<_, Fault>>()?,
            can_add_start: self.starts.len() < limits::PLAYERS.most,
            can_add_area: !bag.is_empty() && self.buildings.len() < MOST_BUILDINGS.most,
        })
    }
}
