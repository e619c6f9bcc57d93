//! A result as plain text.

use super::fight::Contender;
use super::hex::Hex;
use super::{Arena, Fight, Printout, Rules, Sides};
use crate::fault::Fault;
use crate::input::Id;
use crate::print::Room;
use crate::words::count;

pub fn write(printout: &Printout, rules: &Rules) -> Result<String, Fault> {
    match printout {
        Printout::Charts(kinds) => {
            let charts = kinds.iter().map(|kind| chart(rules, kind));
            Ok(charts.collect::<Result<Vec<_>, _>>()?.join("\n\n"))
        }
        Printout::Arena(size) => arena(size),
        Printout::Fight(rolled) => fight(rules, rolled),
        Printout::Roster(roster) => Ok(roster.text(rules)),
        Printout::WithFigures { result, .. } => write(result, rules),
        Printout::Bulletin(bulletin) => Ok(bulletin.text()),
    }
}

/// The hexes within `radius`, with half a hex to a line.
fn diagram(radius: u8, label: impl Fn(Hex) -> String) -> String {
    let far = i16::from(radius);
    let line = |down: i16| {
        let cell = |q: i16| {
            let hex = Hex::disc(radius)
                .find(|hex| i16::from(hex.0) == q && 2 * i16::from(hex.1) + q == down);
            let shown = hex.map(|hex| match label(hex) {
                own if hex == Hex::CENTRE => format!("^{own}"),
                none if none.is_empty() => "·".to_owned(),
                label => label,
            });
            format!("{:^4}", shown.unwrap_or_default())
        };
        format!("  {}", (-far..=far).map(cell).collect::<String>()).trim_end().to_owned()
    };
    (-2 * far..=2 * far).map(line).collect::<Vec<_>>().join("\n")
}

fn chart(rules: &Rules, id: &Id) -> Result<String, Fault> {
    let (kind, moves) = (rules.kind(id)?, rules.moves(id)?);
    let (profile, points) = rules.starting(id, false)?;
    let arms = rules.arms(kind);
    let numbers = |hex| {
        let here = moves.iter().filter(|(_, step)| step.to == hex);
        here.map(|(number, _)| number.to_string()).collect::<Vec<_>>().join("/")
    };
    let marks = |hex| {
        arms.iter()
            .filter(|(.., reach)| reach.contains(&hex))
            .map(|(_, weapon, _)| weapon.mark)
            .collect()
    };
    let key: Vec<String> =
        arms.iter().map(|(_, weapon, _)| format!("{} {}", weapon.mark, weapon.name)).collect();
    let radius = rules.chart_radius(id)?;
    Ok(format!(
        "{} ({})\n{profile}, and {points} points to add. {}.\nMoves, facing ^:\n{}\nReach: {}\n{}",
        kind.name,
        kind.source.as_ref().map_or("house chart", |source| source.as_str()),
        kind.kit,
        diagram(radius, numbers),
        key.join(", "),
        diagram(radius, marks),
    ))
}

fn arena(arena: &Arena) -> Result<String, Fault> {
    let tiling = arena.tiling(&Room::default())?;
    Ok(format!(
        "An arena of {} hexes, each {} across the flats: {:.0} × {:.0} mm, on {} of A4 or Letter.",
        arena.hexes(),
        arena.hex,
        tiling.size.0,
        tiling.size.1,
        count(tiling.tiles.len(), "sheet", "sheets"),
    ))
}

fn fight(rules: &Rules, fight: &Fight) -> Result<String, Fault> {
    let (style, sides) = (rules.style(&fight.style)?, fight.sides());
    let mut lines = vec![format!(
        "{} style: {}, until {}.",
        style.name,
        style.line_up(),
        style.ending_for(sides.len())
    )];
    for (number, side) in (1..).zip(sides) {
        lines.extend((style.sides != Sides::Each).then(|| format!("Side {number}")));
        for fighter in side {
            let Contender { name, kind, king, profile, .. } = fighter;
            let (what, kit) = (rules.title_of(kind, *king), &rules.kind(kind)?.kit);
            lines.push(format!("  {name} ({what}) {profile} · {kit}"));
        }
    }
    Ok(lines.join("\n"))
}
