//! Packing oblongs on to sheets.

use std::cmp::Reverse;

use super::sketch::oblong;
use crate::art::geometry::{Bounds, Point, point};

const GAP: f64 = 2.0;
const UNDER_HEADING: f64 = 3.0;

/// Where an oblong goes.
#[derive(Clone, Copy)]
pub struct Berth {
    pub sheet: usize,
    /// Its top left corner, after any turn.
    pub corner: Point,
    pub turned: bool,
}

/// A berth for each size, all of which fit the `room`. The first sheet gives up a `heading`. They
/// keep their order, and so stay near their fellows, unless that takes more paper.
pub fn pack(sizes: &[Point], room: Point, heading: f64) -> Vec<Berth> {
    let ranks: [fn(Point) -> f64; 4] =
        [|_| 0.0, |it| it.x * it.y, |it| it.x.max(it.y), |it| it.x.min(it.y)];
    let packings = ranks.into_iter().flat_map(|rank| {
        let mut order = Vec::from_iter(0..sizes.len());
        order.sort_by_key(|&index| Reverse(rank(sizes[index]) as u32));
        [true, false].map(|snugly| in_order(sizes, &order, room, heading, snugly))
    });
    packings.min_by_key(|berths| berths.iter().map(|berth| berth.sheet).max()).unwrap_or_default()
}

/// Each goes on the first sheet with room: `snugly` where it leaves least, or else highest up.
fn in_order(
    sizes: &[Point],
    order: &[usize],
    room: Point,
    heading: f64,
    snugly: bool,
) -> Vec<Berth> {
    let blank = |top| Sheet { spaces: vec![oblong(0.0, top, room.x + GAP, room.y + GAP)] };
    let mut sheets = vec![blank(heading + UNDER_HEADING)];
    let mut berths = vec![Berth { sheet: 0, corner: point(0.0, 0.0), turned: false }; sizes.len()];
    for &index in order {
        let size = sizes[index] + point(GAP, GAP);
        if sheets.last().is_some_and(|last| last.spaces != blank(0.0).spaces) {
            sheets.push(blank(0.0));
        }
        let found = sheets.iter_mut().enumerate().find_map(|(sheet, paper)| {
            let (place, turned) = paper.find(size, snugly)?;
            paper.take(place);
            Some(Berth { sheet, corner: place.low, turned })
        });
        berths[index] = found.unwrap_or(berths[index]);
    }
    berths
}

struct Sheet {
    /// Every largest empty oblong. They overlap.
    spaces: Vec<Bounds>,
}

impl Sheet {
    fn find(&self, size: Point, snugly: bool) -> Option<(Bounds, bool)> {
        let ways = [(size, false), (point(size.y, size.x), true)];
        let places = self.spaces.iter().flat_map(|space| {
            ways.into_iter().filter_map(move |(size, turned)| {
                let spare = space.size() - size;
                let place = Bounds { low: space.low, high: space.low + size };
                let cost = if snugly { spare.x.min(spare.y) } else { place.high.y };
                (spare.x.min(spare.y) > -1e-6).then_some((cost, place, turned))
            })
        });
        places.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, place, turned)| (place, turned))
    }

    fn take(&mut self, place: Bounds) {
        let mut spaces = Vec::new();
        for space @ Bounds { low, high } in self.spaces.drain(..) {
            if space.overlaps(&place.grown(-1e-6)) {
                spaces.extend([
                    Bounds { low, high: point(place.low.x, high.y) },
                    Bounds { low, high: point(high.x, place.low.y) },
                    Bounds { low: point(place.high.x, low.y), high },
                    Bounds { low: point(low.x, place.high.y), high },
                ]);
            } else {
                spaces.push(space);
            }
        }
        spaces.retain(|space| space.size().x.min(space.size().y) > GAP);
        spaces.sort_by(|a, b| b.area().total_cmp(&a.area()));
        for space in spaces {
            if !self.spaces.iter().any(|other| other.holds(space.low) && other.holds(space.high)) {
                self.spaces.push(space);
            }
        }
    }
}
