//! The game's results as plain text.

use super::force::{Group, Retinue};
use super::lists::Lists;
use super::rules::{Rules, class};
use super::{Rosters, Verdict};
use crate::fault::Result;
use crate::input::Id;
use crate::words::{count, series};

impl Rosters {
    pub fn text(&self, rules: &Rules) -> Result<String> {
        let mut blocks = self.retinues.iter().map(|r| r.text(rules)).collect::<Result<Vec<_>>>()?;
        let carried = |kit: &Id| self.retinues.iter().any(|retinue| retinue.carries(kit));
        let method = rules.rating_method(carried, self.retinues.iter().any(|r| r.guns > 0));
        let notes = [
            self.spread(rules)?.map(|spread| format!("{spread}.")),
            Some(format!("Strength is only a guide: the variant has no points. {method}")),
            self.seed.as_ref().map(|seed| format!("Seed: {seed}")),
        ];
        blocks.push(notes.into_iter().flatten().collect::<Vec<_>>().join("\n"));
        Ok(blocks.join("\n\n"))
    }
}

impl Retinue {
    fn text(&self, rules: &Rules) -> Result<String> {
        let player = self.player.iter().map(|player| format!(" ({player})")).collect::<String>();
        let mut lines = vec![self.title() + &player, self.summary(rules)?];
        let mut units = self.units().into_iter().peekable();
        for company in self.companies() {
            let group = company[0];
            if let Some(unit) = units.next_if(|unit| Some(unit.number) == group.unit) {
                lines.push(self.unit_title(&unit, rules)?);
            }
            let label = company.iter().filter_map(|g| Some(format!(" ({})", g.name.as_ref()?)));
            let kit = rules.profile(group)?.kit.into_iter().map(|kit| kit.name.as_str());
            lines.push(format!(
                "- {}{}: {}, morale {}; {}",
                self.company_title(&company, rules)?,
                label.collect::<String>(),
                class(&group.armour),
                group.morale,
                kit.collect::<Vec<_>>().join(", "),
            ));
            let officer = |g: &&Group| Some(format!("{} ({})", g.names.first()?, g.role?.id()));
            let officers = series(company.iter().filter_map(officer), "and");
            lines.extend((!officers.is_empty()).then(|| format!("  including {officers}")));
        }
        lines.extend(self.obituary(rules)?.map(|dead| format!("Fallen: {dead}")));
        lines.extend(self.banner.map(|banner| format!("Banner: {}.", banner.blazon())));
        Ok(lines.join("\n"))
    }
}

impl Lists<'_> {
    pub fn text(&self) -> String {
        let mut text = format!("Lists for {}\n", count(self.size, "figure", "figures"));
        for panel in self.panels() {
            text += &format!("\n{}: {} ({})\n", panel.id, panel.name, panel.compositions);
            for [troop, _, heads] in panel.rows {
                text += &format!("  {troop:<20} {heads}\n");
            }
        }
        let crew = self.rules.cannon.crew;
        text += &format!(
            "\nA composition is a legal head count by troop type. Guns are extra, with {crew} crew each."
        );
        if self.any_rounded() {
            text += "\n† Our ruling: a lower limit rounds down, and an upper limit rounds up.";
        }
        text
    }
}

impl Verdict {
    pub fn text(&self) -> String {
        let summary = self.summary.iter().map(|summary| format!(". {summary}"));
        let faults = self.faults().into_iter().map(|fault| format!("\n\n{fault}"));
        format!("{} is {}{}", self.file, self.finding(), summary.chain(faults).collect::<String>())
    }
}

pub fn verdicts(verdicts: &[Verdict]) -> String {
    verdicts.iter().map(Verdict::text).collect::<Vec<_>>().join("\n\n")
}
