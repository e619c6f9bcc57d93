//! A scene's scenery as pieces: what stands up like a tent, and what lies flat.

use super::net::{Label, Lettering, Net};
use super::sketch::{Pose, Sketch, corners, oblong};
use super::ways::{self, Bed, reaches};
use super::{INCH, Start, Tabletop};
use crate::art::geometry::{Point, length, point};
use crate::art::terrain::{Fence, Way, spaced};

pub const FOOT: f64 = 5.0;
/// A length of hedge or wall then fits along a sheet.
const LONGEST_FENCE: f64 = 250.0;
const TREE: Point = point(45.0, 57.0);
/// Inches of a wood's edge for each tree that marks it.
const TREES_APART: f64 = 9.0;

pub fn nets(table: &Tabletop<'_>) -> Vec<Net> {
    let Tabletop { scene, first_yard, starts, battle, .. } = table;
    let mut supplies = table.supplies;
    let mut lacking_fence = |kind, inches, name: &str| {
        let supply = if kind == Fence::Hedge { &mut supplies.hedge } else { &mut supplies.wall };
        if supply.lacks(inches) { fence(kind, inches, name) } else { Vec::new() }
    };
    let (way, water) = if battle.is_some() { ("Road", "River") } else { ("Lane", "Stream") };
    let mut nets = Vec::from_iter(starts.iter().map(start));
    nets.extend(battle.iter().flat_map(|battle| battle.nets()));
    for (index, yard) in scene.yards.iter().enumerate() {
        let area = first_yard.map(|first| first + index);
        let by_size = || format!("Yard {} × {}", yard.plot.width, yard.plot.depth);
        let name = area.map_or_else(by_size, |area| area.to_string());
        let sides = ["front", "left", "back", "right", "front"];
        for (ends, side) in yard.fence_line().windows(2).zip(sides) {
            nets.extend(lacking_fence(yard.fence, length(ends), &format!("{name}, {side}")));
        }
        nets.extend(area.map(signpost));
    }
    for line in scene.hedges {
        nets.extend(lacking_fence(Fence::Hedge, length(line), "Hedgerow"));
    }
    let lone = (0..scene.trees.len()).filter(|_| supplies.trees.lacks(1.0));
    nets.extend(lone.map(|index| tree(index, "Lone tree")));
    for wood in scene.woods.iter().filter(|_| supplies.woods.lacks(1.0)) {
        let trees = (length(&wood.oval()) / TREES_APART).round().max(3.0) as usize;
        let name = format!("Wood {} × {}", wood.width.max(wood.depth), wood.width.min(wood.depth));
        nets.extend((0..trees).map(|index| tree(index, &name)));
    }
    let fields = scene.fields.iter().filter(|_| supplies.fields.lacks(1.0)).count();
    nets.extend(vec![standing("stook", point(22.0, 24.0), "Crops"); 4 * fields]);
    let well = scene.green.filter(|_| supplies.wells.lacks(1.0));
    nets.extend(well.map(|_| standing("well", point(34.0, 40.0), "Well")));
    let lanes = scene.lanes.iter().zip(1..);
    for (lane, number) in lanes.filter(|(lane, _)| supplies.lane.lacks(length(&lane.line))) {
        nets.push(ways::net(
            &format!("{way} {number}"),
            &reaches(Bed::Lane, &lane.line, lane.width),
        ));
    }
    if let Some(stream) = scene.stream {
        if supplies.stream.lacks(length(&stream.line)) {
            nets.push(ways::net(water, &reaches(Bed::Stream, &stream.line, stream.width)));
        }
        let crossings = stream.crossings.iter().filter(|crossing| match crossing.kind {
            Way::Bridge => supplies.bridges.lacks(1.0),
            Way::Ford => supplies.fords.lacks(1.0),
        });
        nets.extend(crossings.map(ways::crossing));
    }
    nets
}

/// A motif that stands on the ground, on both sides of a card of `size`.
pub fn standing(motif: &'static str, size: Point, name: &str) -> Net {
    let mut sketch = Sketch::default();
    sketch.motif(motif, point(0.0, size.y));
    let outline = corners(oblong(size.x / -2.0, 0.0, size.x / 2.0, size.y));
    Net::tent(name, &outline, [sketch.clone(), sketch], FOOT)
}

fn signpost(area: usize) -> Net {
    let mut sign = standing("signpost", point(18.0, 24.0), "");
    sign.label_both(Label::new(Lettering::Area, area, point(0.0, 8.5)));
    sign
}

fn start(start: &Start) -> Net {
    let mut net = standing("start", point(36.0, 40.0), "Start");
    net.label_both(Label::new(Lettering::Start, start.letter, point(0.0, 14.0)));
    net.label_both(Label::new(Lettering::Caption, &start.name, point(0.0, 32.5)).within(33.0));
    net
}

/// How many equal lengths so many `inches` of fence are cut into, and half of one.
pub fn lengths(inches: f64) -> (usize, f64) {
    let count = (inches * INCH / LONGEST_FENCE).ceil();
    (count as usize, (inches * INCH / count).round() / 2.0)
}

/// So many `inches` of hedge or wall, in equal lengths.
fn fence(fence: Fence, inches: f64, name: &str) -> Vec<Net> {
    let (count, half) = lengths(inches);
    let mut sketch = Sketch::default();
    let area = oblong(-half, 0.0, half, if fence == Fence::Hedge { 20.0 } else { 15.0 });
    if fence == Fence::Hedge {
        sketch.block("thicket", area);
        for x in spaced(2.0 * half, 9.0) {
            let pose = Pose::upright(point(x + sketch.waver(2.0), area.high.y));
            sketch.posed("stems", pose, 1.0);
        }
        for (y, paint) in [(11.0, "leaves-dark"), (4.6, "leaves")] {
            for x in spaced(2.0 * half, 8.5) {
                let (at, radius) = (sketch.shake(point(x, y), 1.2), 4.8 + sketch.waver(0.6));
                sketch.leaves(paint, at, radius);
            }
        }
    } else {
        sketch.rubble(oblong(-half, 4.0, half, area.high.y), point(7.5, 3.8));
        sketch.rubble(oblong(-half, 0.0, half, 4.0), point(3.2, 4.0));
    }
    sketch.verge(-half, half, area.high.y);
    vec![Net::tent(name, &corners(area), [sketch.clone(), sketch], FOOT); count]
}

/// One of three trees, on a card with its top corners cut off.
fn tree(index: usize, name: &str) -> Net {
    let (mut sketch, half) = (Sketch::variant(index % 3), TREE.x / 2.0);
    let billows = [
        ("leaves-dark", [(-12.0, 31.0), (12.0, 31.0), (0.0, 27.0)].as_slice(), 7.6),
        ("leaves", &[(0.0, 10.5), (-11.0, 19.5), (11.0, 19.5)], 8.4),
        ("leaves-pale", &[(-1.5, 19.5)], 7.5),
    ];
    sketch.motif("trunk", point(0.0, TREE.y));
    for (paint, places, radius) in billows {
        for &(x, y) in places {
            let at = sketch.shake(point(x, y), 0.9);
            sketch.leaves(paint, at, radius);
        }
    }
    sketch.verge(3.0 - half, half - 3.0, TREE.y);
    let (top, shoulder) = (9.0, 14.0);
    let outline = [
        (-top, 0.0),
        (top, 0.0),
        (half, shoulder),
        (half, TREE.y),
        (-half, TREE.y),
        (-half, shoulder),
    ];
    Net::tent(name, &outline.map(|(x, y)| point(x, y)), [sketch.clone(), sketch], 8.0)
}
