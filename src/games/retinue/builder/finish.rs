//! Rolls what a sketch lacks, and changes no more of the rest than the rules need.

use super::ranks::even_out;
use super::{Band, Sketch};
use crate::dice::Dice;
use crate::fault::{Concerning, Fault, Result};
use crate::games::retinue::judge::judge;
use crate::games::retinue::limits::{Limits, Span};
use crate::games::retinue::outfit::Armoury;
use crate::games::retinue::rules::{List, Rules, Share};
use crate::input::{Id, TextFile};
use crate::job::{Job, Level};

impl Sketch<'_> {
    /// Makes it legal at the size that it is meant to be. Says what it changed of what was there.
    pub(super) fn finish(&mut self, dice: &mut Dice) -> Result<Vec<String>, Fault> {
        let mut changes = self.make_room()?;
        let (free, spans) = (self.free_list(dice), self.spans());
        let list = self.army().unwrap_or(&free);
        let open = |span: Span| {
            let heads = self.heads(&span.troop);
            Span { least: span.least.saturating_sub(heads), most: span.most - heads, ..span }
        };
        let spans = spans.into_iter().filter(|span| list.troops.contains_key(&span.troop));
        let rest = Limits { size: self.figures - self.size(), spans: spans.map(open).collect() };
        let counts = rest.draws(dice).next().unwrap_or_default();
        let armoury = Armoury { rules: self.rules, list, on_foot: false, in_units: false };
        for (span, count) in rest.spans.iter().zip(counts) {
            let groups = armoury.groups(&span.troop, count, dice)?;
            groups.into_iter().for_each(|group| self.enlist(Band::of(group, false)));
        }
        // Each fix removes a breach, and a group has few.
        for _ in 0..self.bands.len() * (self.rules.kit.len() + 8) {
            let Some(breach) = self.breaches()?.into_iter().next() else { break };
            let Some(fix) = breach.fixes.into_iter().next() else { break };
            changes.push(format!("{} Done: {}.", breach.cause, fix.label));
            fix.edits.into_iter().try_for_each(|edit| self.apply(edit).map(drop))?;
        }
        Ok(changes)
    }

    /// Dismisses the fewest men that let the list be filled.
    fn make_room(&mut self) -> Result<Vec<String>, Fault> {
        let spans = self.spans();
        let now = self.counts(&spans);
        let mut counts: Vec<u32> =
            spans.iter().zip(&now).map(|(span, &n)| n.clamp(span.least, span.most)).collect();
        let size = self.figures.min(counts.iter().sum());
        even_out(&spans, &mut counts, size, None);
        let kept: Vec<u32> = counts.into_iter().zip(now).map(|(n, now)| n.min(now)).collect();
        let fix = self.recount(&spans, &kept);
        let cause = format!("They do not all fit the list at {} figures.", self.figures);
        let change = (!fix.edits.is_empty()).then(|| format!("{cause} Done: {}.", fix.label));
        fix.edits.into_iter().try_for_each(|edit| self.apply(edit).map(drop))?;
        Ok(change.into_iter().collect())
    }

    /// What a free retinue is filled from: the troops that it has, or else any three.
    fn free_list(&self, dice: &mut Dice) -> List {
        let mut troops: Vec<Id> = self.spans().into_iter().map(|span| span.troop).collect();
        if self.size() == 0 {
            dice.shuffle(&mut troops);
            troops.truncate(3);
        } else {
            troops.retain(|troop| self.heads(troop) > 0);
        }
        let most = self.rules.size.shares;
        let any = |troop| (troop, Share { least: 0, most, armour: None, name: None, plural: None });
        List {
            name: String::new(),
            names: None,
            guns: 0,
            troops: troops.into_iter().map(any).collect(),
        }
    }
}

/// The files, each made legal. One that is legal already stays as it is, unless `resize` asks for
/// another size. The others reach `resize`, or their own `figures`, or `usual`.
pub fn finished(
    files: Vec<TextFile>,
    (resize, usual): (Option<usize>, Option<usize>),
    rules: &Rules,
    job: &mut Job<'_>,
) -> Result<Vec<TextFile>> {
    let mut done = Vec::new();
    for (file, number) in files.into_iter().zip(1..) {
        let mut sketch = Sketch::read(&file, rules)?;
        let size = sketch.size();
        if judge(&file, rules)?.0.is_legal() && resize.is_none_or(|it| it == size as usize) {
            job.note(Level::Remark, format!("{} is finished already", file.name));
            done.push(file);
            continue;
        }
        if resize.is_some() {
            sketch.figures = rules.checked_size(resize).about("figures")?;
        } else if file.parse()?.child("figures").is_none() {
            let least = if size < rules.size.least { 0 } else { sketch.figures };
            sketch.figures = rules.checked_size(usual).about("figures")?.max(least);
        }
        for change in sketch.finish(&mut job.seed.dice(&format!("retinue/finish/{number}")))? {
            job.note(Level::Warning, format!("{} had to be changed. {change}", file.name));
        }
        done.push(TextFile { text: sketch.text()?, ..file });
    }
    Ok(done)
}
