//! A result as JSON.

use schemars::JsonSchema;
use serde::Serialize;
use serde_json::{Value, json};

use super::campaign::{Letter, Roster};
use super::{Arena, Printout, Rules};
use crate::art::people::tally;
use crate::fault::Result;
use crate::input::Id;
use crate::print::Room;

/// A campaign as it stands.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "PitRoster")]
pub struct RosterJson {
    #[serde(flatten)]
    roster: Roster,
    /// In order, without the schools that have left.
    standings: Vec<SchoolPlace>,
}

#[derive(Serialize, JsonSchema)]
struct SchoolPlace {
    place: usize,
    letter: Letter,
}

impl RosterJson {
    fn new(roster: &Roster) -> Self {
        let standings = roster.standings().into_iter();
        let standings = standings.map(|(place, it)| SchoolPlace { place, letter: it.letter });
        let (standings, mut roster) = (standings.collect(), roster.clone());
        let only = &roster.only;
        roster.schools.retain(|school| only.is_empty() || only.contains(&school.letter));
        Self { roster, standings }
    }
}

pub fn write(printout: &Printout, rules: &Rules) -> Result<Value> {
    Ok(match printout {
        Printout::Charts(kinds) => {
            let charts = kinds.iter().map(|kind| chart(rules, kind));
            json!({ "charts": charts.collect::<Result<Value>>()? })
        }
        Printout::Arena(size) => arena(size)?,
        Printout::Fight(fight) => serde_json::to_value(fight)?,
        Printout::WithFigures { result, .. } => {
            let mut json = write(result, rules)?;
            json["paper-figures"] = json!(tally(result.fighters(rules)?.iter().map(|it| it.kind)));
            json
        }
        Printout::Roster(roster) => serde_json::to_value(RosterJson::new(roster))?,
        Printout::Bulletin(bulletin) => bulletin.json(),
    })
}

fn chart(rules: &Rules, id: &Id) -> Result<Value> {
    let (kind, moves) = (rules.kind(id)?, rules.moves(id)?);
    let (profile, points) = rules.starting(id, false)?;
    let reach =
        rules.arms(kind).into_iter().map(|(weapon, _, hexes)| (weapon.to_string(), json!(hexes)));
    Ok(json!({
        "kind": id, "name": kind.name, "class": kind.class, "house": kind.source.is_none(),
        "profile": profile, "points": points, "shield": kind.shield,
        "turn": kind.turn.unwrap_or(rules.play.turn),
        "moves": moves.iter().map(|(_, step)| step.to).collect::<Vec<_>>(),
        "numbers": moves.iter().map(|(number, _)| number).collect::<Vec<_>>(),
        "facings": moves.iter().map(|(_, step)| step.facing).collect::<Vec<_>>(),
        "reach": reach.collect::<Value>(),
    }))
}

fn arena(arena: &Arena) -> Result<Value> {
    let tiling = arena.tiling(&Room::default())?;
    let inches = |mm: f64| (mm / 25.4 * 1e3).round() / 1e3;
    Ok(json!({
        "hex": arena.hex.inches(), "radius": arena.radius, "hexes": arena.hexes(),
        "width": inches(tiling.size.0), "depth": inches(tiling.size.1),
        "sheets": tiling.tiles.len(), "columns": tiling.columns, "rows": tiling.rows,
    }))
}
