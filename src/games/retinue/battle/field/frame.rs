//! How a scenario's places fall on a table, and which table it needs.

use super::Zone;
use crate::art::geometry::{Bounds, Point, point};
use crate::art::table::{Extent, LONGEST_SIDE};
use crate::dice::Dice;
use crate::fault::{Fault, Term};
use crate::games::retinue::battle::rules::{Battles, Place, Scenario};
use crate::input::Size;

/// The share of a zone that is sure to be clear.
const CLEAR: f64 = 0.85;

/// A table, and the stage in its middle to which the action keeps.
#[derive(Clone, Copy)]
pub struct Frame {
    pub table: Extent,
    /// Along the table's longer side, and across.
    stage: [f64; 2],
    mirrored: [bool; 2],
    /// Of a building or a road, against its size on the usual table.
    pub scale: f64,
}

/// The longer side, then the shorter.
fn sides(width: f64, depth: f64) -> [f64; 2] {
    [width.max(depth), width.min(depth)]
}

fn sides_of(size: Size) -> [f64; 2] {
    sides(size.width.inches(), size.depth.inches())
}

impl Frame {
    /// The smallest stage whose zones hold the square inches that each side `needs`, at ease if
    /// that can be. With no table given, the table is as large as the stage.
    pub fn fitting(
        battles: &Battles,
        scenario: &Scenario,
        table: Option<Extent>,
        needs: [f64; 2],
    ) -> Result<Self, Fault> {
        let least = sides_of(battles.table.least);
        let is_large =
            |table: &Extent| (0..2).all(|i| sides(table.width, table.depth)[i] >= least[i]);
        if let Some(table) = table.filter(|table| !is_large(table)) {
            let cause = format!("a {table} table is too small for a battle");
            return Err(Self::refusal(cause, Extent::new(battles.table.least).ok()));
        }
        let find = |table, ease: f64| {
            let holds = |frame: &Self| {
                (0..2).all(|i| {
                    frame.zone(scenario.side(i).zone).bounds.area() * CLEAR >= needs[i] * ease
                })
            };
            (0..=70).map(|step| Self::new(battles, table, 1.0 + f64::from(step) / 10.0)).find(holds)
        };
        let eases = [battles.room.ease, battles.room.ease.midpoint(1.0), 1.0];
        eases.into_iter().find_map(|ease| find(table, ease)).ok_or_else(|| {
            let on = table.map_or_else(|| "any table".to_owned(), |it| format!("a {it} table"));
            let cause =
                format!("so many figures do not fit the zones of `{}` on {on}", scenario.name);
            let larger = eases.into_iter().find_map(|ease| find(None, ease));
            Self::refusal(cause, larger.map(|frame| frame.table))
        })
    }

    fn refusal(cause: String, enough: Option<Extent>) -> Fault {
        let Some(table) = enough.map(|table| table.to_string()) else {
            return Fault::new(cause).remedy("use fewer or smaller retinues").about("figures");
        };
        let words = format!("a {table} table");
        let fault = Fault::new(cause).remedy(format!("use {words}")).about("table");
        fault.mention(words, Term::Setting("table", table))
    }

    fn new(battles: &Battles, table: Option<Extent>, growth: f64) -> Self {
        let usual = sides_of(battles.table.usual);
        let wanted = usual.map(|side| match side * growth {
            grown if growth > 1.0 => ((grown / 12.0).round() * 12.0).clamp(side, LONGEST_SIDE),
            same => same,
        });
        let table = table.unwrap_or(Extent { width: wanted[0], depth: wanted[1] });
        let whole = sides(table.width, table.depth);
        let stage = [0, 1].map(|axis| wanted[axis].min(whole[axis]));
        let scale = (stage[0] / usual[0]).min(stage[1] / usual[1]).min(1.0).sqrt();
        Self { table, stage, mirrored: [false; 2], scale }
    }

    pub fn mirrored(self, dice: &mut Dice) -> Self {
        Self { mirrored: [dice.chance(0.5), dice.chance(0.5)], ..self }
    }

    fn turned(&self, [along, across]: [f64; 2]) -> Point {
        if self.table.width >= self.table.depth {
            point(along, across)
        } else {
            point(across, along)
        }
    }

    /// The direction of the table's longer side.
    pub fn along(&self) -> Point {
        self.turned([1.0, 0.0])
    }

    /// Inches along and across, from hundredths.
    pub fn inches(&self, size: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| size[axis] / 100.0 * self.stage[axis])
    }

    fn on_stage(&self, place: Place) -> Point {
        let off = self
            .inches([0, 1].map(|i| (place[i] - 50.0) * if self.mirrored[i] { -1.0 } else { 1.0 }));
        self.table.bounds().centre() + self.turned(off)
    }

    /// What reaches the edge of the stage goes on to that of the table.
    pub fn place(&self, place: Place) -> Point {
        let beyond = |share: f64| match share {
            ..=0.0 => -1000.0,
            100.0.. => 1000.0,
            _ => share,
        };
        self.table.bounds().clamp(self.on_stage(place.map(beyond)))
    }

    pub fn stage(&self) -> Bounds {
        Bounds::of(&[[0.0; 2], [100.0; 2]].map(|corner| self.on_stage(corner)))
    }

    /// On whole inches, so that it is easy to measure out.
    pub fn zone(&self, corners: [Place; 2]) -> Zone {
        let table = self.table.bounds();
        let whole = |at: f64, edge: f64| if at == edge { at } else { at.round() };
        let corner = |at: Point| point(whole(at.x, table.high.x), whole(at.y, table.high.y));
        let middle = self.on_stage(corners[0]).towards(self.on_stage(corners[1]), 0.5);
        let bounds = Bounds::of(&corners.map(|place| corner(self.place(place))));
        Zone { bounds, middle: middle.snapped(0.25) }
    }
}
