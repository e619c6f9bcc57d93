//! A building's walls: a tube of four faces on feet, and the partitions that stand inside it.

use super::INCH;
use super::blueprint::{Blueprint, Wall};
use super::facades::{MERLON, facade};
use super::net::{Crease, Flap, Net, Side};
use super::sketch::{Pose, Sketch, corners, oblong};
use super::textures::ASHLAR;
use crate::art::geometry::{Point, point};
use crate::art::terrain::Look;

const FOOT: f64 = 6.0;
/// Between the two halves of the tube, in its net.
const APART: f64 = 20.0;
const PARTITION: f64 = 33.0;

/// Two halves of two walls each, which pack better than one strip. The ground is the x axis.
pub fn net(plan: &Blueprint) -> Net {
    let (mut net, height) = (Net::named(plan.title()), plan.height());
    let corner = if plan.look == Look::Tower { height + MERLON } else { height };
    let (mut left, mut ends) = (0.0, Vec::new());
    for (index, wall) in plan.walls().iter().enumerate() {
        let (right, pose) = (left + wall.length, Pose::upright(point(left, 0.0)));
        net.face(&outline(plan, wall), facade(plan, wall, index), pose);
        let side = Side(point(right, 0.0), point(left, 0.0));
        net.flaps.push(Flap { side, depth: FOOT, crease: Crease::Mountain });
        ends.push([left, right].map(|x| Side(point(x, -corner), point(x, 0.0))));
        left = if index == 1 { right + APART } else { right };
    }
    for ([_, right], [left, _]) in ends.iter().zip(ends.iter().cycle().skip(1)) {
        net.join(*right, left.reversed(), Crease::Mountain);
    }
    net
}

fn outline(plan: &Blueprint, wall: &Wall) -> Vec<Point> {
    let (length, eaves) = (wall.length, -plan.height());
    let mut top = vec![point(0.0, eaves), point(length, eaves)];
    if plan.look == Look::Tower {
        let high = eaves - MERLON;
        let notch = |(from, to)| [(from, high), (from, eaves), (to, eaves), (to, high)];
        let notches = crenels(length).into_iter().flat_map(notch);
        let line = [(0.0, high)].into_iter().chain(notches).chain([(length, high)]);
        top = line.map(|(x, y)| point(x, y)).collect();
    } else if wall.gable > 0.0 {
        top.insert(1, point(length / 2.0, eaves - wall.gable));
    }
    [top, vec![point(length, 0.0), point(0.0, 0.0)]].concat()
}

/// Where each gap in the battlements of a wall starts and ends.
pub fn crenels(length: f64) -> Vec<(f64, f64)> {
    let gaps = ((length / 13.0 - 1.0) / 2.0).round().max(1.0);
    let unit = length / (2.0 * gaps + 1.0);
    (0..gaps as u32).map(|gap| f64::from(2 * gap + 1) * unit).map(|x| (x, x + unit)).collect()
}

/// Each stands loose on its line of the floor, so that the walls still fold flat.
pub fn partitions(plan: &Blueprint) -> Vec<Net> {
    let half = plan.size.y / 2.0 - 1.0;
    let area = oblong(-half, 0.0, half, PARTITION);
    let face = |door: f64| {
        let mut sketch = Sketch::default();
        if matches!(plan.look, Look::Church | Look::Tower) {
            sketch.courses(area, point(11.0, 5.5), 0.2, ASHLAR);
        } else {
            sketch.boards(area, 5.0);
        }
        let scale = plan.inner_door_width / INCH;
        sketch.posed("doorway", Pose::upright(point(door, PARTITION)), scale);
        sketch
    };
    let name = format!("Inside {}", plan.title());
    let tent = |door: &Point| Net::tent(&name, &corners(area), [door.y, -door.y].map(face), FOOT);
    plan.inner_doors.iter().map(tent).collect()
}
