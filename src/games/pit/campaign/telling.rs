//! The log in sentences, with names for ids.

use indexmap::IndexMap;

use super::notation::{Fall, FighterId, Letter};
use super::roster::{Entry, Logged, Roster};
use crate::games::pit::rules::Rules;
use crate::print::Line;
use crate::words::series;

impl Roster {
    /// His name. A roster from an early PDF knows only the living and its own fallen.
    pub fn name(&self, id: FighterId) -> String {
        let living = self.schools.iter().flat_map(|school| &school.fighters);
        let mut known = living.chain(self.fallen.iter().map(|fallen| &fallen.fighter));
        let name = self.names.get(&id).or_else(|| Some(&known.find(|one| one.id == id)?.name));
        name.map_or_else(|| id.to_string(), ToString::to_string)
    }

    pub fn school_name(&self, letter: Letter) -> String {
        let school = self.schools.iter().find(|school| school.letter == letter);
        school.map_or_else(|| letter.to_string(), |school| school.name.to_string())
    }

    /// "Otto, Itzi (Red Sand), Grundi (Iron Ring)".
    pub fn side(&self, side: &[FighterId], is_bold: impl Fn(&FighterId) -> bool) -> Line {
        let name = |id: &FighterId| match is_bold(id) {
            true => Line::new().name(self.name(*id)),
            false => Line::new().words(self.name(*id)),
        };
        let mates = side.chunk_by(|one, other| one.school == other.school).map(|mates| {
            let school = self.school_name(mates[0].school);
            Line::joined(mates.iter().map(name), ", ").words(format!(" ({school})"))
        });
        Line::joined(mates, ", ")
    }

    /// Who met whom, with those left standing in bold.
    pub fn sides(&self, fight: &Logged) -> Line {
        let side = |side: &Vec<_>| self.side(side, |id| fight.standing.contains(id));
        Line::joined(fight.sides.iter().map(side), " v ")
    }

    /// What came of a fight, with deaths and crowns in bold.
    pub fn events(&self, rules: &Rules, fight: &Logged) -> Line {
        let down = self.by_feller(&fight.down).map(|(by, fallen)| match by {
            Some(by) => Line::new().words(format!("{by} took down {fallen}.")),
            None => Line::new().words(format!("{fallen} went down.")),
        });
        let slain = self.by_feller(&fight.slain).map(|(by, fallen)| match by {
            Some(by) => Line::new().name(format!("{by} slew {fallen}.")),
            None => Line::new().name(format!("{fallen} died.")),
        });
        let skills = fight.skills.iter().map(|(id, skill)| {
            Line::new().words(format!("{} learnt {}.", self.name(*id), rules.skill_name(skill)))
        });
        let crown = fight.crowned.map(|id| {
            Line::new().name(format!("{} was crowned {}.", self.name(id), rules.king.name))
        });
        Line::joined(down.chain(slain).chain(skills).chain(self.sat_out(fight)).chain(crown), " ")
    }

    pub fn log_text(&self, rules: &Rules) -> String {
        let told = |entry| match entry {
            Entry::Change(told) => format!("{told}\n"),
            Entry::Fight(fight) => {
                let (number, style) = (fight.number, rules.style_name(&fight.style));
                let date = fight.date.as_ref().map(|date| format!(", {date}")).unwrap_or_default();
                let note = fight.note.as_ref().map(|it| format!("  “{it}”\n")).unwrap_or_default();
                let sides = match fight.sides.is_empty() {
                    true => "nobody fought".to_owned(),
                    false => self.sides(fight).to_string(),
                };
                let events = self.events(rules, fight);
                format!("Fight {number}{date}, {style} style: {sides}\n  {events}\n{note}")
            }
        };
        self.entries().map(told).collect()
    }

    pub fn sat_out(&self, fight: &Logged) -> Option<Line> {
        let schools = series(fight.sat_out.iter().map(|letter| self.school_name(*letter)), "and");
        (!schools.is_empty()).then(|| Line::new().words(format!("{schools} sat out.")))
    }

    /// Each who has the credit for any of these falls, and whom he felled.
    fn by_feller(&self, falls: &[Fall]) -> impl Iterator<Item = (Option<String>, String)> {
        let mut felled = IndexMap::<_, Vec<String>>::new();
        for fall in falls {
            felled.entry(fall.by).or_default().push(self.name(fall.fighter));
        }
        felled.into_iter().map(|(by, fallen)| (by.map(|by| self.name(by)), series(fallen, "and")))
    }
}
