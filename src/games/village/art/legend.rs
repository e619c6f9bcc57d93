//! A sample of each thing on a map, drawn by the same hand.

use super::Canvas;
use super::pen::{Layers, Path};
use crate::fault::Fault;
use crate::games::village::geometry::{Plot, point};
use crate::games::village::map::{Crossing, Fence, Green, Map, Way};
use crate::games::village::rules::{Look, Rules};

/// Each sample lies about this plot, in a view of 8 by 5 inches.
const SAMPLE: Plot = Plot { at: point(4.0, 2.4), width: 7.0, depth: 4.0, turn: 0 };

/// The name and picture of each kind of thing that `map` has.
pub fn legend(map: &Map, rules: &Rules) -> Result<Vec<(String, Layers)>, Fault> {
    let mut canvas = Canvas::new(map)?;
    let mut entries = Vec::new();
    let mut show = |name: &str, present: bool, draw: &dyn Fn(&mut Canvas)| {
        if present {
            draw(&mut canvas);
            entries.push((name.to_owned(), std::mem::take(&mut canvas.layers)));
        }
    };
    for (id, kind) in &rules.buildings {
        let (width, depth) = match kind.look {
            Look::Church | Look::Inn => (6.5, 3.6),
            Look::Barn => (5.0, 3.4),
            Look::Tower => (3.5, 3.5),
            Look::Hovel => (4.2, 3.2),
        };
        let present = map.buildings.iter().any(|building| building.kind == *id);
        let plot = Plot { width, depth, ..SAMPLE };
        show(kind.name.as_str(), present, &|canvas| canvas.building(&plot, &[], kind.look));
    }
    let across = [(-1.0, 3.2), (2.5, 1.9), (5.5, 3.1), (9.0, 1.8)].map(|(x, y)| point(x, y));
    let fenced = |fence| map.yards.iter().any(|yard| yard.fence == fence);
    let fence = [point(0.7, 3.0), point(4.0, 1.6), point(7.3, 2.8)];
    show("Lane", true, &|canvas| canvas.lane(&across, 2.0));
    show("Stream", map.stream.is_some(), &|canvas| {
        canvas.water(&across, 2.5);
        [2.0, 6.0].into_iter().for_each(|x| canvas.ripple(point(x, 2.5), point(1.0, 0.0)));
    });
    for (name, kind) in [("Bridge", Way::Bridge), ("Ford", Way::Ford)] {
        show(name, map.crossings().any(|crossing| crossing.kind == kind), &|canvas| {
            canvas.water(&[point(-1.0, 2.4), point(9.0, 2.4)], 2.3);
            canvas.crossing(&Crossing { kind, plot: Plot { width: 2.8, depth: 3.6, ..SAMPLE } });
        });
    }
    show("Green and well", map.green.is_some(), &|canvas| {
        canvas.green(&Green { outline: SAMPLE.oval(), well: SAMPLE.at });
    });
    show("Wood", !map.woods.is_empty(), &|canvas| {
        canvas.wood(&Plot { depth: 3.2, width: 6.2, ..SAMPLE })
    });
    show("Crops", !map.fields.is_empty(), &|canvas| canvas.field(&SAMPLE));
    let hedged = fenced(Fence::Hedge) || !map.hedges.is_empty();
    show("Hedge", hedged, &|canvas| canvas.layers.add("hedge", Path::smooth(&fence)));
    show("Wall", fenced(Fence::Wall), &|canvas| canvas.layers.add("wall", Path::smooth(&fence)));
    Ok(entries)
}
