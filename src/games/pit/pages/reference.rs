//! The pages of `playaid cards pit`.

use serde_json::{Value, json};

use super::{PitPages, chart, stats};
use crate::fault::Result;
use crate::games::pit::{LAYOUTS, Sides, Style};
use crate::print::{Part, Reader};
use crate::rules::RuleSet;
use crate::words::{capital, series};

/// The sizes of fight for which the reference works out the end.
const USUAL_SIDES: std::ops::RangeInclusive<usize> = 2..=8;

pub fn reference(rule_set: &RuleSet) -> Result<Vec<Part>> {
    let pit = PitPages::new(rule_set)?;
    let parts = [
        pit.part("Fighters, weapons and styles", "rules", &[pit.fighting()])?,
        pit.part("Campaign and skills", "skills", &[pit.campaign()])?,
        pit.part("Your rulebook’s figures", "figures", &[pit.figures()])?,
    ];
    Ok(parts.map(|part| part.reader(Reader::Reference)).into())
}

impl PitPages {
    fn fighting(&self) -> Value {
        let rules = &self.rules;
        let weapons = rules.weapons.values().filter(|weapon| weapon.text.is_some());
        json!({
            "steps": rules.play.steps, "location-rule": rules.play.locations, "classes": self.classes(),
            "weapons": weapons.map(|weapon| chart::reach(weapon, &weapon.reach)).collect::<Value>(),
            "thrown": self.thrown(|_| true), "escape": self.escape(),
            "styles": self.styles(), "usual": rules.style_name(&rules.play.style),
        })
    }

    fn classes(&self) -> Value {
        let rules = &self.rules;
        let rows = rules.classes.iter().map(|(id, class)| {
            let kinds = rules.kinds.values().filter(|kind| kind.class == *id);
            let kinds = series(kinds.map(|kind| &kind.name), "and");
            json!({ "name": class.name, "kinds": kinds, "stats": stats(class.profile), "points": class.points })
        });
        let barred = rules.kinds.iter().filter(|(id, _)| rules.is_champion(id, false));
        let barred = series(barred.map(|(_, kind)| &kind.name), "or");
        let kinds = format!(
            "For a one-off game: any kind{}{barred}",
            if barred.is_empty() { "" } else { " but " }
        );
        let king = json!({ "name": "Pit King", "kinds": kinds, "stats": stats(rules.king.profile), "points": rules.king.points });
        rows.chain([king]).collect()
    }

    fn styles(&self) -> Value {
        let row = |style: &Style| {
            let ends = USUAL_SIDES
                .filter(|_| style.sides == Sides::Each)
                .map(|sides| (sides, style.sides_to_fall(sides)));
            json!({
                "name": style.name, "who": capital(&style.who(&self.rules)), "sides": capital(&style.line_up()),
                "ends": capital(&style.ending()), "text": style.text, "counts": ends.collect::<Vec<_>>(),
            })
        };
        self.rules.styles.values().map(row).collect()
    }

    fn campaign(&self) -> Value {
        let rules = &self.rules;
        let mut skills: Vec<_> = rules.skills.values().collect();
        skills.sort_by_key(|skill| skill.rolls.iter().min());
        let skills = skills.into_iter().map(|skill| {
            let runs = skill.rolls.chunk_by(|one, next| one / 10 == next / 10);
            let dice = runs.filter_map(|run| {
                Some((run.first()? / 10, run.iter().map(|roll| roll % 10).collect::<Vec<_>>()))
            });
            json!({ "name": skill.name, "text": skill.text, "dice": dice.collect::<Vec<_>>() })
        });
        json!({ "notes": rules.campaign.notes, "how": rules.skill_table.text, "skills": skills.collect::<Value>() })
    }

    fn figures(&self) -> Value {
        let rules = &self.rules;
        let mut groups = self.rulebook.for_game(LAYOUTS.game);
        groups.shift_remove("pit-armour");
        let kinds = rules.kinds.iter().map(|(id, kind)| {
            json!({ "name": kind.name, "kit": kind.kit, "emblem": kind.emblem, "armour": self.armour(id) })
        });
        json!({
            "groups": groups, "kinds": kinds.collect::<Value>(),
            "locations": rules.locations.values().map(|location| &location.name).collect::<Vec<_>>(),
            "rulings": rules.rulings, "about": rules.about,
        })
    }
}
