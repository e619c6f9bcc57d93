//! The layout rules and the measure of fairness, from the JSON alone and with `geo`'s geometry.

use geo::{
    Centroid, Closest, ClosestPoint, Contains, Distance, Euclidean, Intersects, Line, LineString,
    Point, Polygon,
};
use serde_json::Value;

use super::list;

macro_rules! require {
    ($sound:expr, $($cause:tt)*) => {
        match $sound {
            true => {}
            false => return Err(format!($($cause)*)),
        }
    };
}

type Verdict = Result<(), String>;

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

fn point(value: &Value) -> Point {
    Point::new(number(&value[0]), number(&value[1]))
}

fn line(value: &Value) -> LineString {
    list(value).iter().map(point).collect()
}

fn polygon(value: &Value) -> Polygon {
    Polygon::new(line(value), vec![])
}

fn outlines(items: &Value) -> Vec<Polygon> {
    list(items).iter().map(|item| polygon(&item["outline"])).collect()
}

fn places(items: &Value) -> Vec<Point> {
    list(items).iter().map(|item| point(&item["at"])).collect()
}

struct Village<'j> {
    json: &'j Value,
    width: f64,
    depth: f64,
    buildings: Vec<Polygon>,
    yards: Vec<Polygon>,
    starts: Vec<Point>,
    /// The middle line and half the width.
    stream: Option<(LineString, f64)>,
    lanes: Vec<(LineString, f64)>,
}

/// The first rule that a village breaks.
pub fn check(json: &Value) -> Verdict {
    let band = |item: &Value| (line(&item["line"]), number(&item["width"]) / 2.0);
    let village = Village {
        json,
        width: number(&json["table"]["width"]),
        depth: number(&json["table"]["depth"]),
        buildings: outlines(&json["buildings"]),
        yards: outlines(&json["yards"]),
        starts: places(&json["starts"]),
        stream: json["stream"].is_object().then(|| band(&json["stream"])),
        lanes: list(&json["lanes"]).iter().map(band).collect(),
    };
    village.buildings()?;
    village.areas()?;
    village.marches()?;
    village.spacing()?;
    village.doors()?;
    village.herds()?;
    village.water()
}

impl Village<'_> {
    fn centre(&self) -> Point {
        Point::new(self.width / 2.0, self.depth / 2.0)
    }

    /// How far inside the table a point is.
    fn inset(&self, at: Point) -> f64 {
        at.x().min(at.y()).min(self.width - at.x()).min(self.depth - at.y())
    }

    fn nearest_wall(&self, from: Point) -> Point {
        let walls = self.buildings.iter().filter_map(|it| match it.closest_point(&from) {
            Closest::SinglePoint(at) | Closest::Intersection(at) => Some(at),
            Closest::Indeterminate => None,
        });
        let far = |at: &Point| Euclidean.distance(from, *at);
        walls.min_by(|a, b| far(a).total_cmp(&far(b))).unwrap()
    }

    fn areas(&self) -> Verdict {
        let (areas, players) = (list(&self.json["areas"]), self.starts.len());
        let rooms = areas.iter().filter(|area| area["indoor"] == true).count();
        require!((2 * players..=3 * players).contains(&rooms), "{rooms} rooms");
        require!(!self.yards.is_empty() && areas.len() == rooms + self.yards.len(), "yards");
        for area in areas {
            let at = point(&area["at"]);
            let indoor = self.buildings.iter().any(|building| building.contains(&at));
            require!(area["indoor"] == indoor, "{area} is misplaced");
            require!(indoor || self.yards.iter().any(|yard| yard.contains(&at)), "{area} is open");
            require!(area["tile"].is_string(), "{area} has no tile");
        }
        let corners = self.yards.iter().flat_map(|yard| yard.exterior().points());
        require!(corners.into_iter().all(|at| self.inset(at) >= 0.0), "a yard is off the table");
        Ok(())
    }

    fn buildings(&self) -> Verdict {
        let off_centre = Euclidean.distance(self.buildings[0].centroid().unwrap(), self.centre());
        require!(off_centre < 5.0, "the church is {off_centre} from the centre");
        let fences = self.yards.iter().map(|yard| yard.exterior().clone());
        let hedges: Vec<_> = fences.chain(list(&self.json["hedges"]).iter().map(line)).collect();
        let scenery = ["woods", "fields"].map(|key| list(&self.json[key])).concat();
        let scenery: Vec<_> = scenery.iter().map(polygon).collect();
        for (index, building) in self.buildings.iter().enumerate() {
            let in_middle = |at: Point| {
                let off = at - self.centre();
                off.x().abs() <= self.width / 4.0 && off.y().abs() <= self.depth / 4.0
            };
            require!(building.exterior().points().all(in_middle), "{index} is not in the middle");
            let apart = |other| Euclidean.distance(building, other) >= 1.0;
            require!(self.buildings[..index].iter().all(apart), "{index} is too near another");
            let off = |(line, half): &(LineString, f64)| Euclidean.distance(building, line) > *half;
            require!(self.stream.iter().all(off), "{index} is in the water");
            require!(self.lanes.iter().all(off), "{index} is on a lane");
            require!(!hedges.iter().any(|it| it.intersects(building)), "{index} is on a hedge");
            require!(!scenery.iter().any(|it| it.intersects(building)), "{index} is in scenery");
        }
        for (index, yard) in self.yards.iter().enumerate() {
            let off = |(line, half): &(LineString, f64)| Euclidean.distance(yard, line) > *half;
            require!(self.stream.iter().chain(&self.lanes).all(off), "yard {index} is in the way");
            require!(!self.yards[..index].iter().any(|it| it.intersects(yard)), "yards overlap");
        }
        Ok(())
    }

    fn marches(&self) -> Verdict {
        let march = |&start: &Point| Euclidean.distance(start, self.nearest_wall(start));
        let shortest = self.starts.iter().map(march).fold(f64::MAX, f64::min);
        let longest = self.starts.iter().map(march).fold(0.0, f64::max);
        require!(shortest >= 6.0 && longest - shortest <= 0.5, "marches {shortest} to {longest}");
        let outermost = self.starts.iter().map(|&at| self.inset(at)).fold(f64::MAX, f64::min);
        require!((0.0..4.0).contains(&outermost), "the outermost start is {outermost} inside");
        let penned = self.starts.iter().any(|at| self.yards.iter().any(|yard| yard.contains(at)));
        require!(!penned, "a start is in a yard");
        Ok(())
    }

    fn spacing(&self) -> Verdict {
        let bearing = |at: &Point| (*at - self.centre()).y().atan2((*at - self.centre()).x());
        let mut bearings: Vec<f64> = self.starts.iter().map(bearing).collect();
        bearings.sort_by(f64::total_cmp);
        bearings.push(bearings[0] + std::f64::consts::TAU);
        let even = std::f64::consts::TAU / self.starts.len() as f64;
        let leeway = (self.width / self.depth).max(self.depth / self.width).max(1.5) * 1.25;
        for gap in bearings.windows(2).map(|pair| (pair[1] - pair[0]) / even) {
            require!(gap < leeway && gap > 0.75 / leeway, "starts are {gap} of a share apart");
        }
        Ok(())
    }

    /// One way in, and a door in every wall between two rooms.
    fn doors(&self) -> Verdict {
        let rooms = places(&self.json["areas"]);
        for (building, json) in self.buildings.iter().zip(list(&self.json["buildings"])) {
            let mut bays = Vec::from_iter(rooms.iter().filter(|at| building.contains(*at)));
            bays.dedup();
            let doors = Vec::from_iter(list(&json["doors"]).iter().map(point));
            require!(doors.len() == bays.len(), "{json} has a room with no door");
            require!(Euclidean.distance(&doors[0], building.exterior()) < 0.01, "{json} is shut");
            require!(doors[1..].iter().all(|at| building.contains(at)), "{json} has a stray door");
        }
        Ok(())
    }

    fn herds(&self) -> Verdict {
        let figures = list(&self.json["in-view"]);
        let spots = places(&self.json["in-view"]);
        let woods = list(&self.json["woods"]).iter().map(polygon);
        let hiding = Vec::from_iter(woods.chain([&self.buildings[..], &self.yards].concat()));
        for (index, at) in spots.iter().enumerate() {
            let dry = |(line, half): &(LineString, f64)| Euclidean.distance(at, line) > *half;
            let beyond = |gap: f64| move |other: &Point| Euclidean.distance(*at, *other) > gap;
            require!(self.inset(*at) >= 1.0, "figure {index} is off the table");
            require!(!hiding.iter().any(|it| it.contains(at)), "figure {index} is hidden");
            require!(self.stream.iter().all(dry), "figure {index} is in the water");
            require!(self.starts.iter().all(beyond(4.0)), "figure {index} is among a band");
            require!(spots[..index].iter().all(beyond(1.5)), "figure {index} is on another");
        }
        let mut walks = Vec::new();
        for (start, json) in self.starts.iter().zip(list(&self.json["starts"])) {
            let own = figures.iter().zip(&spots).filter(|(it, _)| it["start"] == json["letter"]);
            let own = Vec::from_iter(own.map(|(_, at)| *at));
            require!(own.len() >= 2, "{json} has no herd");
            let nearest = |at: &Point| {
                let walk = Euclidean.distance(*at, *start);
                self.starts.iter().all(|other| Euclidean.distance(*at, *other) >= walk - 1e-6)
            };
            require!(own.iter().all(nearest), "the herd of {json} is nearer to a rival");
            walks.push(Euclidean.distance(own[0], *start));
        }
        walks.sort_by(f64::total_cmp);
        require!(walks[walks.len() - 1] - walks[0] <= 7.0, "herds are {walks:?} away");
        Ok(())
    }

    fn water(&self) -> Verdict {
        let Some((stream, half)) = &self.stream else { return Ok(()) };
        let crossings = places(&self.json["stream"]["crossings"]);
        require!(crossings.iter().all(|at| Euclidean.distance(at, stream) < 0.5), "a dry ford");
        for &start in &self.starts {
            require!(Euclidean.distance(&start, stream) > *half, "a start is in the water");
            let goal = self.nearest_wall(start);
            let detour = |&by: &Point| {
                Euclidean.distance(start, by) + Euclidean.distance(by, goal)
                    - Euclidean.distance(start, goal)
            };
            let dry = !Line::new(start, goal).intersects(stream);
            require!(dry || crossings.iter().any(|by| detour(by) < 1.6), "water bars a start");
        }
        for leg in self.lanes.iter().flat_map(|(lane, _)| lane.lines()) {
            let carried = crossings.iter().any(|at| Euclidean.distance(at, &leg) < 0.5);
            require!(carried || !leg.intersects(stream), "a lane runs into the water");
        }
        let bank = |it: &Polygon| {
            let way = Line::new(it.centroid().unwrap(), self.buildings[0].centroid().unwrap());
            stream.lines().filter(|reach| reach.intersects(&way)).count() % 2
        };
        let split = self.buildings.iter().any(|building| bank(building) == 1);
        require!(!split || !crossings.is_empty(), "the stream cuts the village in two");
        Ok(())
    }
}

/// The spread of plunder and of danger, with the worths of the rule sheet.
pub fn spreads(json: &Value) -> [f64; 2] {
    const PLUNDER: &[(&str, f64)] = &[
        ("chicken", 1.0),
        ("goose", 1.0),
        ("goat", 3.0),
        ("sheep", 3.0),
        ("pig", 3.0),
        ("cow", 5.0),
        ("horse", 6.0),
        ("bull", 6.0),
        ("docile", 3.5),
    ];
    const DANGER: &[(&str, f64)] = &[("angry", 1.0), ("guard", 2.0)];
    let starts = places(&json["starts"]);
    [(PLUNDER, 1.0), (DANGER, 0.0)].map(|(worths, gold)| {
        let mut shares = vec![0.0; starts.len()];
        for area in list(&json["areas"]) {
            let worth =
                |(id, each): &(&str, f64)| area["figures"][id].as_f64().unwrap_or(0.0) * each;
            let amount = worths.iter().map(worth).sum::<f64>() + gold * number(&area["gold"]);
            let pull = |start: &Point| Euclidean.distance(*start, point(&area["at"])).powi(-2);
            let total: f64 = starts.iter().map(pull).sum();
            shares
                .iter_mut()
                .zip(&starts)
                .for_each(|(share, at)| *share += amount * pull(at) / total);
        }
        shares.sort_by(f64::total_cmp);
        (shares[shares.len() - 1] - shares[0]) / (shares.iter().sum::<f64>() / shares.len() as f64)
    })
}
