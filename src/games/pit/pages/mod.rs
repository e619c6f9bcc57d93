//! Turns rules and results into the values that the pit's layouts draw.

mod chart;
mod reference;
mod roster;

use askama::Template;
use serde_json::{Value, json};

pub use reference::reference;

use super::fight::Contender;
use super::profile::{Profile, Stat};
use super::{Arena, Fight, LAYOUTS, Rules, Sides};
use crate::fault::Result;
use crate::input::Id;
use crate::print::{Part, Reader, filters};
use crate::rules::{RuleSet, Rulebook};
use crate::words::{capital, count, dagger};

/// Calls one of the layouts, once for each value.
#[derive(Template)]
#[template(path = "pit/pages.typ")]
struct Pages<'a> {
    layout: &'static str,
    values: &'a [Value],
}

/// The rules in force, ready to make pages.
pub struct PitPages {
    rules: Rules,
    rulebook: Rulebook,
}

/// A profile as (name, number) pairs.
fn stats(profile: Profile) -> Value {
    json!(Stat::ALL.map(|stat| (stat, profile.get(stat))))
}

impl PitPages {
    pub fn new(rule_set: &RuleSet) -> Result<Self> {
        Ok(Self { rules: rule_set.load()?, rulebook: rule_set.load()? })
    }

    fn part(&self, title: &str, layout: &'static str, values: &[Value]) -> Result<Part> {
        Ok(Part::new(LAYOUTS, &self.rules.about, title, &Pages { layout, values })?
            .pages(values.len()))
    }

    fn emblem(&self, kind: &Id) -> Value {
        json!(self.rules.kinds.get(kind).and_then(|kind| kind.emblem))
    }

    pub fn arena(&self, arena: &Arena) -> Result<Vec<Part>> {
        let (tiling, usual) = (arena.tiling()?, &self.rules.arena);
        let kinds = self
            .rules
            .kinds
            .values()
            .map(|kind| json!({ "name": kind.name, "emblem": kind.emblem }));
        let counters = json!({
            "hex": tiling.hex, "each": usual.counters, "kinds": kinds.collect::<Value>(), "markers": usual.markers,
        });
        let counter_pages = (self.rules.kinds.len() * usize::from(usual.counters)
            + usual.markers.len())
        .div_ceil(24);
        Ok(vec![
            self.part("Arena", "arena", &[json!(tiling)])?.cut().pages(tiling.tiles.len()),
            self.part("Counters", "counters", &[counters])?.cut().pages(counter_pages),
        ])
    }

    pub fn fight(&self, fight: &Fight) -> Result<Vec<Part>> {
        let (style, sides) = (self.rules.style(&fight.style)?, fight.sides());
        let billed = |fighter: &&Contender| {
            Ok(json!({
                "name": fighter.name, "what": self.what(&fighter.kind, fighter.king),
                "kit": self.rules.kind(&fighter.kind)?.kit, "emblem": self.emblem(&fighter.kind),
                "king": fighter.king, "stats": stats(fighter.profile),
            }))
        };
        let mut quickest: Vec<&Contender> = fight.fighters.iter().collect();
        quickest.sort_by_key(|fighter| std::cmp::Reverse(fighter.profile.i));
        let is_duel = style.sides == Sides::Each && sides.len() == 2;
        let ending = style.ending_for(sides.len()) + dagger(is_duel);
        let bill = json!({
            "style": style.name, "line-up": capital(&style.line_up()), "ending": ending, "text": style.text,
            "count": count(fight.fighters.len(), "fighter", "fighters"),
            "teams": style.sides != Sides::Each, "steps": self.rules.play.steps,
            "sides": sides.iter().map(|side| side.iter().map(billed).collect()).collect::<Result<Vec<Value>>>()?,
            "order": quickest.iter().map(|fighter| json!([fighter.profile.i, fighter.name])).collect::<Value>(),
        });
        let mut parts =
            vec![self.part("The fight", "bill", &[bill])?.pages(1 + fight.fighters.len() / 10)];
        for fighter in &fight.fighters {
            let side = if style.sides == Sides::Each {
                String::new()
            } else {
                format!(", side {}", fighter.side + 1)
            };
            let holder = chart::Holder {
                name: &fighter.name,
                king: fighter.king,
                profile: fighter.profile,
                about: format!("{} style{side}: until {ending}", style.name),
                skills: &[],
            };
            let reader = fighter.player.clone().map_or(Reader::Table, Reader::Player);
            parts.push(self.fighter_sheet(&fighter.kind, &holder)?.reader(reader));
        }
        Ok(parts.into_iter().map(|part| part.seed(&fight.seed)).collect())
    }

    /// "Orc", or "Orc Pit King".
    fn what(&self, kind: &Id, king: bool) -> String {
        format!("{}{}", self.rules.kind_name(kind), if king { " Pit King" } else { "" })
    }
}
