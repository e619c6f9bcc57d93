//! A battle as plain text.

use super::Telling;
use super::sides::{Host, figures};
use crate::art::geometry::{Bounds, snap};
use crate::fault::Result;
use crate::games::retinue::phrases::inches;
use crate::rules::Note;
use crate::words::{count, plain};

impl Host<'_> {
    /// Its zone by the map's rulers.
    pub fn zone_in_words(&self) -> String {
        let Bounds { low, high } = self.zone.bounds;
        let span = |from: f64, to: f64| format!("{}–{}", snap(from, 0.1), inches(snap(to, 0.1)));
        format!("{} across, {} down", span(low.x, high.x), span(low.y, high.y))
    }
}

impl Telling<'_> {
    /// "The ford† · 72″ × 48″ · 9 turns".
    pub fn summary(&self) -> String {
        let (table, turns) = (self.battle.field.table, count(self.battle.turns, "turn", "turns"));
        let [width, depth] = [table.width, table.depth].map(|side| inches(snap(side, 0.1)));
        format!("{}† · {width} × {depth} · {turns}", self.scenario.name)
    }

    /// How any battle begins and ends.
    pub fn order_of_play(&self) -> Vec<Note> {
        let words = &self.battles.wording;
        let steps =
            [("Setting up", &words.begin), ("Holding", &words.hold), ("The end", &words.end)];
        steps.map(|(title, text)| Note { title: title.to_owned(), text: text.clone() }).into()
    }

    pub fn text(&self) -> Result<String> {
        let (field, words, hosts) = (&self.battle.field, &self.battles.wording, self.hosts()?);
        let head =
            [&field.name, &self.summary(), &plain(&self.scenario.story), &plain(&words.ours)];
        let mut blocks = vec![head.map(String::as_str).join("\n")];
        for (index, host) in hosts.iter().enumerate() {
            blocks.push(self.host_text(index, host, &hosts[1 - index])?);
        }
        let goals = field.goals.iter().zip(1..).map(|(goal, number)| {
            format!(
                "{number}. {}: {} across, {} down",
                goal.name,
                inches(goal.at.x),
                inches(goal.at.y)
            )
        });
        let scenery = format!("Scenery: {}. {}", field.scenery(), self.cover());
        blocks.push(goals.chain([scenery]).collect::<Vec<_>>().join("\n"));
        let order = self.order_of_play();
        let rules = self.scenario.rules.values().chain(&order).chain(self.ground_rules());
        let rules = rules.map(|rule| format!("{}. {}", rule.title, rule.text));
        blocks.push(plain(&rules.chain([words.result.clone()]).collect::<Vec<_>>().join("\n")));
        blocks.push(self.battle.rosters.text(self.rules)?);
        let seed =
            self.battle.rosters.seed.is_none().then(|| format!("\nSeed: {}", self.battle.seed));
        let map_seed = self.battle.map_seed.as_ref().map(|seed| format!("\nMap seed: {seed}"));
        Ok(blocks.join("\n\n") + &seed.unwrap_or_default() + &map_seed.unwrap_or_default())
    }

    fn host_text(&self, index: usize, host: &Host<'_>, foe: &Host<'_>) -> Result<String> {
        let Host { side, strength, breaks_at, handicap, .. } = host;
        let numbers = host.numbers();
        let mut lines = vec![format!(
            "Side {}. {}: {numbers}, strength {strength}; breaks at {breaks_at} lost.",
            index + 1,
            side.name
        )];
        for retinue in &host.retinues {
            let player = retinue.player.iter().map(|name| format!(" ({name})")).collect::<String>();
            let (size, strength) =
                (count(figures(retinue), "figure", "figures"), self.rules.strength(retinue)?);
            lines.push(format!("- {}{player}: {size}, strength {strength}", retinue.title()));
        }
        lines.push(format!("Zone: {}.", host.zone_in_words()));
        lines.extend(host.commander().map(|name| format!("Commander: {name}.")));
        lines.push(format!("Objective: {}", plain(&side.objective)));
        let tallies = self.tallies(host, foe).into_iter();
        lines.extend(tallies.map(|tally| format!("  {} {}", tally.points, plain(tally.text))));
        let outmatched = plain(&self.battles.wording.outmatched);
        lines.extend((*handicap > 0).then(|| format!("  {handicap} {outmatched}")));
        Ok(lines.join("\n"))
    }
}
