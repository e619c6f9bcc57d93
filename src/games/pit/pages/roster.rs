//! A campaign's standings, schools, log, and blanks to cut out.

use serde_json::{Value, json};

use super::chart::Holder;
use super::{PitPages, stats};
use crate::fault::Result;
use crate::games::pit::Stat;
use crate::games::pit::campaign::{Fighter, Logged, Roster, School};
use crate::limits;
use crate::print::{Part, Reader};
use crate::words::{count, series};

/// Lines of log on a page.
const LINES_A_PAGE: usize = 40;
/// The characters on one such line.
const LINE: usize = 70;

impl PitPages {
    pub fn roster(&self, roster: &Roster) -> Result<Vec<Part>> {
        let reader =
            |letter| roster.players.get(&letter).cloned().map_or(Reader::Table, Reader::Player);
        let mut parts = vec![
            self.part("Standings", "standings", &[self.standings(roster)])?
                .pages(1 + roster.schools.len() / 8),
        ];
        for (place, school) in roster.standings() {
            let skills: usize = school.fighters.iter().map(|fighter| fighter.skills.len()).sum();
            let page = self.part(
                &format!("School {}", school.letter),
                "school",
                &[self.school(roster, place, school)],
            )?;
            parts.push(page.pages(1 + skills / 30).reader(reader(school.letter)));
            for fighter in
                school.fighters.iter().filter(|fighter| roster.sheets.contains(&fighter.id))
            {
                let Fighter { name, king, profile, skills, .. } = fighter;
                let about = format!("{} of {}", fighter.id, school.name);
                let holder = Holder { name, king: *king, profile: *profile, about, skills };
                parts.push(
                    self.fighter_sheet(&fighter.kind, &holder)?.reader(reader(school.letter)),
                );
            }
        }
        parts.push(self.log(roster)?);
        let blanks = json!({
            "stats": Stat::ALL, "every": roster.skill_every,
            "styles": self.rules.styles.values().map(|style| &style.name).collect::<Vec<_>>(),
        });
        parts.push(self.part("Blank cards and result slips", "blanks", &[blanks])?.cut());
        Ok(parts)
    }

    fn standings(&self, roster: &Roster) -> Value {
        let living = || {
            roster
                .schools
                .iter()
                .flat_map(|school| school.fighters.iter().map(move |fighter| (school, fighter)))
        };
        let mut best: Vec<_> = living().filter(|(_, fighter)| fighter.takedowns > 0).collect();
        best.sort_by_key(|(_, fighter)| std::cmp::Reverse((fighter.king, fighter.takedowns)));
        let best = best.into_iter().take(5).map(|(school, fighter)| json!({ "school": school.name, "fighter": self.fighter(roster, fighter) }));
        let schools = roster.standings().into_iter().map(|(place, school)| {
            let fighters = school.fighters.iter().map(|fighter| {
                json!({ "id": fighter.id, "emblem": self.emblem(&fighter.kind), "misses": fighter.misses, "king": fighter.king })
            });
            json!({
                "place": place, "letter": school.letter, "name": school.name, "fighters": fighters.collect::<Value>(),
                "tally": [school.fights, school.wins, school.takedowns, school.slain],
            })
        });
        json!({
            "title": roster.title, "fights": count(roster.fights, "fight", "fights"), "every": roster.skill_every,
            "winner": roster.winner, "crowning": roster.crowning, "goal": self.rules.campaign.notes.get("crown"),
            "schools": schools.collect::<Value>(), "best": best.collect::<Value>(),
        })
    }

    fn school(&self, roster: &Roster, place: usize, school: &School) -> Value {
        json!({
            "letter": school.letter, "name": school.name, "place": place, "of": roster.schools.len(),
            "fights": school.fights, "wins": school.wins, "won": roster.winner.as_ref() == Some(&school.name),
            "fighters": school.fighters.iter().map(|fighter| self.fighter(roster, fighter)).collect::<Value>(),
        })
    }

    fn fighter(&self, roster: &Roster, fighter: &Fighter) -> Value {
        let rules = &self.rules;
        let styles =
            rules.styles.values().filter(|style| style.admits(rules, &fighter.kind, fighter.king));
        let next = (fighter.skills.len() as u64 + 1) * u64::from(roster.skill_every);
        let to_go = next.saturating_sub(fighter.takedowns.into()).max(1);
        json!({
            "id": fighter.id, "name": fighter.name, "what": self.what(&fighter.kind, fighter.king),
            "kit": rules.kinds.get(&fighter.kind).map(|kind| &kind.kit), "emblem": self.emblem(&fighter.kind),
            "king": fighter.king, "stats": stats(fighter.profile), "misses": fighter.misses,
            "fights": fighter.fights, "wins": fighter.wins, "takedowns": fighter.takedowns,
            "to-go": (!rules.skills_open_to(fighter).is_empty()).then_some(to_go),
            "styles": series(styles.map(|style| &style.name), "or"),
            "skills": fighter.skills.iter().map(|skill| self.skill(skill)).collect::<Value>(),
            "injuries": fighter.injuries.iter().map(|injury| injury.to_string()).collect::<Value>(),
        })
    }

    /// A row of the log: number, style, sides, and what came of it.
    fn logged(&self, fight: &Logged) -> [String; 5] {
        let side = |side: &Vec<_>| {
            let ids = side.iter().map(|id| {
                if fight.standing.contains(id) { format!("*{id}*") } else { id.to_string() }
            });
            ids.collect::<Vec<_>>().join(" ")
        };
        let list = |title: &str, items: Vec<String>| {
            (!items.is_empty()).then(|| format!("{title} {}.", items.join(", ")))
        };
        let events = [
            list("Down:", fight.down.iter().map(ToString::to_string).collect()),
            list("*Slain:*", fight.slain.iter().map(ToString::to_string).collect()),
            list(
                "Learnt:",
                fight
                    .skills
                    .iter()
                    .map(|(id, skill)| format!("{id} {}", self.rules.skill_name(skill)))
                    .collect(),
            ),
            list("Sat out:", fight.sat_out.iter().map(ToString::to_string).collect()),
            fight.crowned.map(|id| format!("*{id} is crowned.*")),
        ];
        [
            fight.number.to_string(),
            self.rules.style_name(&fight.style),
            fight.sides.iter().map(side).collect::<Vec<_>>().join(" v "),
            events.into_iter().flatten().collect::<Vec<_>>().join(" "),
            fight.note.as_ref().map(ToString::to_string).unwrap_or_default(),
        ]
    }

    fn log(&self, roster: &Roster) -> Result<Part> {
        let rows: Vec<[String; 5]> = roster.log.iter().map(|fight| self.logged(fight)).collect();
        let lines: usize =
            rows.iter().map(|row| 1 + row.iter().map(String::len).sum::<usize>() / LINE).sum();
        let fallen = roster.fallen.iter().map(|fallen| {
            let Fighter { id, name, kind, fights, takedowns, .. } = &fallen.fighter;
            json!({
                "id": id, "name": name, "what": self.rules.kind_name(kind), "fight": fallen.fight,
                "by": fallen.by, "fights": fights, "takedowns": takedowns,
            })
        });
        let covers = match (roster.log.first(), roster.log.last()) {
            (Some(first), Some(last)) if rows.len() < roster.fights => {
                format!("Fights {} to {} of {}", first.number, last.number, roster.fights)
            }
            _ => count(roster.fights, "fight", "fights"),
        };
        let log = json!({ "covers": covers, "next": roster.fights + 1, "rows": rows, "fallen": fallen.collect::<Value>() });
        let pages = limits::PAGES.check(1 + (lines + roster.fallen.len()) / LINES_A_PAGE);
        let pages = pages
            .map_err(|fault| fault.remedy("print the log in stretches, with --from and --log"))?;
        Ok(self.part("Fight log", "log", &[log])?.pages(pages))
    }
}
