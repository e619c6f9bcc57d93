//! What is wrong with a sketch, in a player's words, and the edits that put it right.
//!
//! Its shares are of the size that it is meant to be, where the judge takes the size that it is.

use schemars::JsonSchema;
use serde::Serialize;

use super::edit::{Change, Edit};
use super::ranks::even_out;
use super::{Band, Sketch};
use crate::fault::Fault;
use crate::games::retinue::limits::{MOST_GUNS, Span};
use crate::games::retinue::phrases::classes;
use crate::games::retinue::rules::{Outfit, class};
use crate::input::Id;
use crate::limits::FIGURES;
use crate::words::{between, capital, count, series};

#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[schemars(rename = "RetinueBreach")]
pub struct Breach {
    /// With neither this nor a group, it is the whole retinue's.
    pub troop: Option<Id>,
    pub group: Option<usize>,
    pub cause: String,
    /// Whether it only awaits men for whom there is still room.
    pub is_lack: bool,
    /// The best first.
    pub fixes: Vec<Fix>,
}

#[derive(Debug, Serialize, JsonSchema)]
#[schemars(rename = "RetinueFix")]
pub struct Fix {
    pub label: String,
    pub edits: Vec<Edit>,
}

impl Breach {
    pub fn new(cause: String, label: impl Into<String>, edit: Edit) -> Self {
        let fixes = vec![Fix { label: label.into(), edits: vec![edit] }];
        Self { troop: None, group: None, cause, is_lack: false, fixes }
    }

    fn of(self, troop: &Id) -> Self {
        Self { troop: Some(troop.clone()), ..self }
    }
}

/// A cause, and the label and change of its fix.
type Flaw = (String, String, Change);

impl Sketch<'_> {
    pub(super) fn breaches(&self) -> Result<Vec<Breach>, Fault> {
        let mut breaches = Vec::new();
        for (group, band) in self.bands.iter().enumerate() {
            for (cause, label, change) in self.flaws(band)?.into_iter().chain(self.post(group)) {
                let breach = Breach::new(cause, label, Edit::Group { group, change });
                breaches.push(Breach { group: Some(group), ..breach.of(&band.gear.troop) });
            }
        }
        let spans = self.spans();
        breaches.extend((0..spans.len()).filter_map(|index| self.share(&spans, index)));
        breaches.extend(self.whole_size(&spans));
        breaches.extend(self.battery());
        breaches.extend(self.rules.troops.keys().filter_map(|troop| self.picked_men(troop)));
        Ok(breaches)
    }

    fn flaws(&self, band: &Band) -> Result<Vec<Flaw>, Fault> {
        let gear = &band.gear;
        let enlisted = self.rules.enlisted(self.army(), &gear.troop)?;
        let (troop, who) = (enlisted.troop, capital(enlisted.plural));
        let mut flaws = Vec::new();
        let weight = |id: &Id| self.rules.armour.get_index_of(id).unwrap_or_default();
        let nearest =
            enlisted.armour.iter().min_by_key(|id| weight(id).abs_diff(weight(&gear.armour)));
        if let Some(armour) = nearest.filter(|&id| *id != gear.armour) {
            let (allowed, worn) = (classes(enlisted.armour), class(&gear.armour));
            let cause = format!("{who} wear {allowed} in this list, and not {worn}.");
            flaws.push((
                cause,
                format!("Give them {}", class(armour)),
                Change::Armour(armour.clone()),
            ));
        }
        let nearest = troop.morale.iter().min_by_key(|grade| grade.abs_diff(gear.morale));
        if let Some(&grade) = nearest.filter(|&&grade| grade != gear.morale) {
            let cause = format!("{who} have morale {}.", series(&troop.morale, "or"));
            flaws.push((cause, format!("Give them morale {grade}"), Change::Morale(grade)));
        }
        match troop.outfit(gear.mounted) {
            Some(outfit) => flaws.extend(self.kit_flaws(&who, outfit, &gear.kit)),
            None => {
                let (way, label) = if gear.mounted {
                    ("on foot", "Dismount them")
                } else {
                    ("mounted", "Mount them")
                };
                let cause = format!("{who} always fight {way}.");
                flaws.push((cause, label.to_owned(), Change::Mounted(!gear.mounted)));
            }
        }
        Ok(flaws)
    }

    fn kit_flaws(&self, who: &str, outfit: &Outfit, kit: &[Id]) -> Vec<Flaw> {
        let rules = self.rules;
        let name = |id: &Id| rules.kit.get(id).map_or(id.to_string(), |kit| kit.name.clone());
        let without =
            |cause, id: &Id| (cause, format!("Drop the {}", name(id)), Change::Drop(id.clone()));
        let strange = kit.iter().filter(|id| !outfit.allows(id));
        let mut flaws: Vec<Flaw> = strange
            .map(|id| without(format!("{who} like these have no {}.", name(id)), id))
            .collect();
        let rivals: Vec<&Id> = outfit.one_of.iter().filter(|id| kit.contains(id)).collect();
        if let [first, .., last] = rivals[..] {
            let cause = format!("The {} and the {} cannot go together.", name(first), name(last));
            flaws.push(without(cause, last));
        }
        let is_unarmed = !kit.iter().any(|id| rules.is_weapon(id));
        if let Some(weapon) = rules.needed_weapon(outfit, &outfit.may).filter(|_| is_unarmed) {
            let label = format!("Give them the {}", name(&weapon));
            flaws.push((format!("{who} need a weapon†."), label, Change::Take(weapon)));
        }
        flaws
    }

    fn post(&self, index: usize) -> Option<Flaw> {
        let band = &self.bands[index];
        let role = band.gear.role.filter(|_| !band.is_dead())?;
        let is_taken =
            self.bands[..index].iter().any(|it| it.gear.role == Some(role) && !it.is_dead());
        let post = role.id();
        let (cause, label, role) = if band.gear.troop == self.rules.cannon.troop {
            (format!("A gunner is never the {post}†."), "Relieve him", None)
        } else if is_taken {
            (format!("There is a {post} already."), "Relieve him", None)
        } else if band.count() > 1 {
            (format!("Only one man can be the {post}."), "Give it to the first", Some(role))
        } else {
            return None;
        };
        Some((cause, label.to_owned(), Change::Appoint { man: 0, role }))
    }

    fn share(&self, spans: &[Span], index: usize) -> Option<Breach> {
        let Span { troop, least, most } = &spans[index];
        let (heads, size) = (self.heads(troop), self.size());
        let goal = Some(heads.clamp(*least, *most)).filter(|&goal| goal != heads)?;
        self.army()?;
        let mut counts = self.counts(spans);
        counts[index] = goal;
        let after = size + goal - heads;
        // A retinue that has reached its size keeps it, and none is pushed past it.
        let keep =
            after.clamp(if size < self.figures { 0 } else { self.figures }, size.max(self.figures));
        even_out(spans, &mut counts, keep, Some(index));
        let allowed = between(*least, *most);
        let cause = match (goal > heads, *most) {
            (true, _) => format!("Too few: {} figures need {allowed}.", self.figures),
            (false, 0) => "They are not in this list.".to_owned(),
            (false, _) => format!("Too many: {} figures allow {allowed}.", self.figures),
        };
        let is_lack = goal > heads && after <= self.figures;
        let fixes = vec![self.recount(spans, &counts)];
        Some(Breach { troop: Some(troop.clone()), group: None, cause, is_lack, fixes })
    }

    pub(super) fn counts(&self, spans: &[Span]) -> Vec<u32> {
        spans.iter().map(|span| self.heads(&span.troop)).collect()
    }

    /// The fix that leaves it with these head counts.
    pub(super) fn recount(&self, spans: &[Span], counts: &[u32]) -> Fix {
        let (mut gone, mut come, mut edits) = (Vec::new(), Vec::new(), Vec::new());
        for (Span { troop, .. }, &count) in spans.iter().zip(counts) {
            let heads = self.heads(troop);
            if count != heads {
                let words = self.counted(troop, count.abs_diff(heads));
                if count < heads { &mut gone } else { &mut come }.push(words);
                edits.push(Edit::Heads { troop: troop.clone(), count: count as usize });
            }
        }
        let label = match (series(gone, "and"), series(come, "and")) {
            (gone, come) if gone.is_empty() => format!("Add {come}"),
            (gone, come) if come.is_empty() => format!("Dismiss {gone}"),
            (gone, come) => format!("Swap {gone} for {come}"),
        };
        Fix { label, edits }
    }

    fn whole_size(&self, spans: &[Span]) -> Option<Breach> {
        let size = self.size();
        let off = count(size.abs_diff(self.figures), "figure", "figures");
        let mut breach = if size < self.figures {
            let cause = format!("{off} still to raise.");
            Breach { is_lack: true, ..Breach::new(cause, "Finish it for me", Edit::Finish) }
        } else if size > self.figures {
            let mut counts = self.counts(spans);
            even_out(spans, &mut counts, self.figures, None);
            let (cause, fixes) = (format!("{off} too many."), vec![self.recount(spans, &counts)]);
            Breach { troop: None, group: None, cause, is_lack: false, fixes }
        } else {
            return None;
        };
        if (self.figures..=FIGURES.most as u32).contains(&size) {
            let edits = vec![Edit::Figures(size as usize)];
            breach.fixes.push(Fix { label: format!("Make the size {size}"), edits });
        }
        Some(breach)
    }

    pub(super) fn most_guns(&self) -> u32 {
        self.army().map_or(MOST_GUNS, |list| list.guns)
    }

    fn battery(&self) -> Option<Breach> {
        let (cannon, most) = (&self.rules.cannon, self.most_guns());
        let (crews, crew) = (self.rules.crews(self.army()), self.heads(&cannon.troop));
        let (fewest, fullest) = (*crews.start(), *crews.end());
        let cause = if self.guns > most && most == 0 {
            "This list has no guns.".to_owned()
        } else if self.guns > most {
            format!("This list has {} at most.", count(most, "gun", "guns"))
        } else if !(self.guns * fewest..=self.guns * fullest).contains(&crew) {
            format!("Each gun has {} crew.", between(fewest, fullest))
        } else {
            return None;
        };
        let kept = self.guns.min(most);
        let label = match self.counted(&cannon.troop, kept * cannon.crew) {
            _ if kept == 0 => "Do without guns and gunners".to_owned(),
            crew => format!("Have {} and {crew}", count(kept, "gun", "guns")),
        };
        Some(Breach::new(cause, label, Edit::Guns(kept as usize)).of(&cannon.troop))
    }

    fn picked_men(&self, troop: &Id) -> Option<Breach> {
        let (top, best, cap) = self.top_morale(troop).filter(|(_, best, cap)| best > cap)?;
        let all = self.counted(troop, self.heads(troop));
        let cause = format!("Of {all}, only {cap} may have morale {top}.");
        let label = format!("Lower {} to morale {}", best - cap, self.second_grade(troop, top));
        Some(Breach::new(cause, label, Edit::Demote(troop.clone())).of(troop))
    }
}
