//! A battle as JSON.

use serde_json::{Value, json};

use super::Telling;
use super::field::Field;
use crate::art::geometry::{Plot, Point};
use crate::fault::Result;
use crate::words::plain;

/// A ring's corners, each once.
fn outline(ring: &[Point]) -> Vec<Point> {
    ring.iter().take(ring.len().saturating_sub(1)).map(|at| at.snapped(0.01)).collect()
}

fn area(kind: impl serde::Serialize, plot: &Plot, ring: &[Point]) -> Value {
    let Plot { at, width, depth, turn } = plot;
    json!({"kind": kind, "at": at, "size": [width, depth], "turn": turn, "outline": outline(ring)})
}

fn line(kind: &str, line: &[Point], width: f64) -> Value {
    json!({"kind": kind, "line": line, "width": width})
}

impl Field {
    /// Every piece, as an `outline` or as a `line` with a `width`.
    fn terrain(&self) -> Vec<Value> {
        let (ground, mut pieces) = (&self.ground, Vec::new());
        for river in self.river.iter() {
            let mut water = line("river", &river.line, river.width);
            water["name"] = river.name.as_str().into();
            pieces.push(water);
            pieces
                .extend(river.crossings.iter().map(|it| area(it.kind, &it.plot, &it.plot.ring())));
        }
        pieces.extend(self.roads.iter().map(|road| line("road", &road.line, road.width)));
        for (kind, plots) in
            [("hill", &ground.hills), ("marsh", &ground.marshes), ("wood", &self.woods)]
        {
            pieces.extend(plots.iter().map(|plot| area(kind, plot, &plot.oval())));
        }
        for (kind, plots) in [("crops", &self.crops), ("wagon", &ground.wagons)] {
            pieces.extend(plots.iter().map(|plot| area(kind, plot, &plot.ring())));
        }
        for building in &self.buildings {
            let mut piece = area("building", &building.plot, &building.plot.ring());
            piece["look"] = json!(building.look);
            pieces.push(piece);
        }
        for yard in &self.yards {
            let mut piece = area("yard", &yard.plot, &yard.plot.ring());
            (piece["land"], piece["fence"]) = (json!(yard.kind), json!(yard.fence));
            pieces.push(piece);
        }
        for (kind, lines) in [("hedge", &self.hedges), ("stakes", &ground.stakes)] {
            pieces.extend(lines.iter().map(|it| line(kind, it, 0.5)));
        }
        pieces.extend(self.trees.iter().map(|at| json!({"kind": "tree", "at": at})));
        pieces
    }

    /// The table, the zones, the goals and the terrain.
    pub fn json(&self) -> Value {
        let goals = self.goals.iter().map(|it| json!({"id": it.id, "name": it.name, "at": it.at}));
        json!({
            "name": self.name,
            "table": self.table,
            "sides": self.zones.map(|zone| json!({"zone": zone.bounds.ring()[..4]})),
            "goals": goals.collect::<Value>(),
            "terrain": self.terrain(),
        })
    }
}

impl Telling<'_> {
    pub fn json(&self) -> Result<Value> {
        let (battle, scenario, hosts) = (self.battle, self.scenario, self.hosts()?);
        let mut json = json!({"seed": battle.seed, "scenario": battle.scenario});
        if let Some(seed) = &battle.map_seed {
            json["map-seed"] = json!(seed);
        }
        json["ruling"] = plain(&self.battles.wording.ours).into();
        json["turns"] = battle.turns.into();
        json["cover-favours"] = json!(scenario.favours);
        extend(&mut json, battle.field.json());
        for (index, host) in hosts.iter().enumerate() {
            let scores = self.tallies(host, &hosts[1 - index]).into_iter().map(|tally| {
                json!({"text": plain(tally.text), "points": tally.points, "times": tally.boxes.len()})
            });
            let side = json!({
                "id": host.id,
                "name": host.side.name,
                "retinues": battle.sides[index],
                "figures": host.figures,
                "guns": host.guns,
                "strength": host.strength,
                "commander": host.commander(),
                "breaks-at": host.breaks_at,
                "handicap": host.handicap,
                "objective": plain(&host.side.objective),
                "goals": host.side.goals,
                "scores": scores.collect::<Value>(),
            });
            extend(&mut json["sides"][index], side);
        }
        extend(&mut json, battle.rosters.json(self.rules)?);
        Ok(json)
    }
}

fn extend(object: &mut Value, more: Value) {
    if let (Value::Object(object), Value::Object(more)) = (object, more) {
        object.extend(more);
    }
}
