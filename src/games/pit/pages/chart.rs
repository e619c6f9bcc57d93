//! A fighter's sheet: his hex chart, armour, wounds and turn log.

use serde_json::{Value, json};

use super::{PitPages, stats};
use crate::fault::Result;
use crate::games::pit::hex::Hex;
use crate::games::pit::profile::Profile;
use crate::games::pit::rules::Weapon;
use crate::input::{Id, Name};
use crate::print::Part;

/// The fighter for whom a chart is filled in.
pub struct Holder<'a> {
    pub name: &'a Name,
    pub king: bool,
    pub profile: Profile,
    /// A line for the head of the page.
    pub about: String,
    pub skills: &'a [Id],
}

/// A weapon with the hexes that it reaches, and those of them that are ringed for a Mighty Blow.
pub fn reach(weapon: &Weapon, hexes: &[Hex]) -> Value {
    let ringed =
        hexes.iter().filter(|hex| weapon.mighty_blow.is_some_and(|near| hex.distance() <= near));
    json!({
        "name": weapon.name, "mark": weapon.mark, "text": weapon.text,
        "hexes": hexes, "ringed": ringed.collect::<Vec<_>>(),
    })
}

impl PitPages {
    pub fn charts(&self, kinds: &[Id]) -> Result<Part> {
        let charts = kinds.iter().map(|kind| self.chart(kind, None));
        self.part("Hex charts", "chart", &charts.collect::<Result<Vec<_>>>()?)
    }

    pub(super) fn fighter_sheet(&self, kind: &Id, holder: &Holder<'_>) -> Result<Part> {
        self.part("Fighter’s sheet", "chart", &[self.chart(kind, Some(holder))?])
    }

    /// What a club has entered as a kind's armour, for each hit location.
    pub(super) fn armour(&self, kind: &Id) -> Vec<Option<&str>> {
        let figure = |location| self.rulebook.figure("pit-armour", &format!("{kind} {location}"));
        self.rules.locations.keys().map(figure).collect()
    }

    pub(super) fn escape(&self) -> Value {
        json!({ "text": self.rules.escape.text, "tries": self.rules.escape.tries() })
    }

    /// Those of the `wanted` skills that have a range to draw.
    pub(super) fn thrown(&self, wanted: impl Fn(&Id) -> bool) -> Value {
        let skills =
            self.rules.skills.iter().filter(|(id, skill)| skill.range.is_some() && wanted(id));
        skills.map(|(_, skill)| json!({ "name": skill.name, "text": skill.text, "range": skill.range })).collect()
    }

    /// A skill's name and rule, or a note that these rules lack it.
    pub(super) fn skill(&self, id: &Id) -> Value {
        let skill = self.rules.skills.get(id);
        json!({
            "name": self.rules.skill_name(id), "once": skill.is_some_and(|skill| skill.once),
            "text": skill.map_or("Not in the rules now in use.", |skill| &skill.text),
        })
    }

    fn chart(&self, id: &Id, holder: Option<&Holder<'_>>) -> Result<Value> {
        let rules = &self.rules;
        let kind = rules.kind(id)?;
        let (profile, points) =
            holder.map_or(rules.starting(id, false)?, |holder| (holder.profile, 0));
        let moves = rules.moves(id)?.into_iter();
        let moves = moves.map(
            |(number, step)| json!({ "number": number, "to": step.to, "facing": step.facing }),
        );
        let locations = rules.locations.iter().zip(self.armour(id));
        let locations = locations.map(
            |((id, location), armour)| json!({ "id": id, "name": location.name, "armour": armour }),
        );
        let skills =
            holder.into_iter().flat_map(|holder| holder.skills).map(|skill| self.skill(skill));
        let nets = rules.weapons.values().filter(|weapon| weapon.ensnares);
        Ok(json!({
            "nets": nets.map(|net| reach(net, &net.reach)).collect::<Value>(),
            "thrown": self.thrown(|skill| holder.is_none_or(|holder| holder.skills.contains(skill))),
            "name": holder.map(|holder| holder.name), "about": holder.map(|holder| &holder.about),
            "what": self.what(id, holder.is_some_and(|holder| holder.king)),
            "king": holder.is_some_and(|holder| holder.king),
            "class": rules.class_of(id)?.name, "kit": kind.kit, "emblem": kind.emblem, "source": kind.source,
            "stats": stats(profile), "wounds": profile.w, "points": points,
            "radius": rules.chart_radius(id)?, "turn": kind.turn.unwrap_or(rules.play.turn),
            "moves": moves.collect::<Value>(),
            "weapons": rules.arms(kind).into_iter().map(|(_, weapon, hexes)| reach(weapon, hexes)).collect::<Value>(),
            "locations": locations.collect::<Value>(), "location-rule": rules.play.locations,
            "escape": self.escape(), "skills": skills.collect::<Value>(),
        }))
    }
}
