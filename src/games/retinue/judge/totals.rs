//! Judges the entries together: size, head counts, top morale, roles and guns.

use super::Judge;
use super::group::Entry;
use crate::fault::Fault;
use crate::games::retinue::force::Role;
use crate::games::retinue::limits::{MOST_GUNS, Span};
use crate::games::retinue::rules::List;
use crate::input::{Id, Node};
use crate::limits::FIGURES;
use crate::words::{count, series};

fn total<'e>(entries: impl IntoIterator<Item = &'e Entry<'e>>) -> u32 {
    entries.into_iter().filter_map(|entry| entry.count).sum()
}

fn of_type<'e, 'a>(entries: &'e [Entry<'a>], troop: &Id) -> Vec<&'e Entry<'a>> {
    entries.iter().filter(|entry| entry.troop == Some(troop)).collect()
}

fn range(least: u32, most: u32) -> String {
    if least == most { format!("exactly {least}") } else { format!("{least} to {most}") }
}

/// Figures of one span to change into another's.
struct Exchange {
    from: usize,
    to: usize,
    figures: u32,
}

/// The fewest changes that bring `counts` within `spans` at the same size.
fn exchanges(spans: &[Span], counts: &[u32]) -> Vec<Exchange> {
    let mut counts = counts.to_vec();
    let mut exchanges = Vec::new();
    let all = || 0..spans.len();
    for (must_give, must_take) in [(true, true), (true, false), (false, true)] {
        for (from, to) in all().flat_map(|from| all().map(move |to| (from, to))) {
            let floor = if must_give { spans[from].most } else { spans[from].least };
            let ceiling = if must_take { spans[to].least } else { spans[to].most };
            let figures =
                counts[from].saturating_sub(floor).min(ceiling.saturating_sub(counts[to]));
            if figures > 0 {
                counts[from] -= figures;
                counts[to] += figures;
                exchanges.push(Exchange { from, to, figures });
            }
        }
    }
    exchanges
}

impl<'a> Judge<'a> {
    /// Gives the number of guns.
    pub(super) fn totals(
        &mut self,
        entries: &[Entry<'a>],
        meant: Option<usize>,
        guns: Option<u32>,
    ) -> u32 {
        Role::ALL.into_iter().for_each(|role| self.holders(entries, role));
        // With any count unread, every total would be a guess.
        if entries.iter().any(|entry| entry.count.is_none()) {
            return 0;
        }
        let gunners = of_type(entries, &self.rules.cannon.troop);
        let size = total(entries) - total(gunners.iter().copied());
        if self.is_as_meant(size, meant)
            && self.size(size)
            && let Some(list) = self.list
        {
            self.head_counts(entries, list, size);
        }
        self.rules.troops.keys().for_each(|troop| self.top_morale(troop, &of_type(entries, troop)));
        self.guns(&gunners, guns)
    }

    fn is_as_meant(&mut self, size: u32, meant: Option<usize>) -> bool {
        let Some(meant) = meant.filter(|&meant| meant != size as usize) else { return true };
        let figures = count(size, "figure", "figures");
        let fault = Fault::new(format!(
            "the retinue has {figures} of the {meant} that it is meant to have"
        ))
        .remedy("finish it, or remove this line");
        self.report(self.tree.nearest("figures"), None, fault, None);
        false
    }

    fn size(&mut self, size: u32) -> bool {
        let (least, most) = (self.rules.size.least, FIGURES.most as u32);
        let fix = match size {
            _ if size < least => format!("add {}", least - size),
            _ if size > most => format!("remove {}", size - most),
            _ => return true,
        };
        let cause = format!("the retinue has {}, gunners aside", count(size, "figure", "figures"));
        let allowed = Some(range(least, most));
        self.report(self.tree.nearest("list"), None, Fault::new(cause).remedy(fix), allowed);
        false
    }

    fn counted(&self, troop: &Id, figures: u32) -> String {
        let enlisted = self.rules.enlisted(self.list, troop);
        enlisted.map_or_else(|_| figures.to_string(), |troop| troop.counted(figures))
    }

    fn head_counts(&mut self, entries: &[Entry<'a>], list: &List, size: u32) {
        let rules = self.rules;
        let mut spans = rules.limits(list, size).spans;
        let is_foreign = |id: &&Id| !list.troops.contains_key(*id) && **id != rules.cannon.troop;
        let foreign = rules.troops.keys().filter(is_foreign);
        spans.extend(foreign.map(|troop| Span { troop: troop.clone(), least: 0, most: 0 }));
        let counts: Vec<u32> = spans.iter().map(|s| total(of_type(entries, &s.troop))).collect();
        let unknown = total(entries.iter().filter(|entry| entry.troop.is_none()));
        let exchanges = exchanges(&spans, &counts);
        for (index, (span, &figures)) in spans.iter().zip(&counts).enumerate() {
            let own = of_type(entries, &span.troop);
            let at = |key| own.last().map_or(self.tree.nearest("list"), |e| e.node.nearest(key));
            let have = self.counted(&span.troop, figures);
            let off = |how| format!("{have} in {size} figures is too {how}");
            let (node, cause, allowed): (&Node, _, _) = match figures {
                _ if figures + unknown < span.least => {
                    (at("count"), off("few"), range(span.least, span.most))
                }
                _ if figures <= span.most => continue,
                _ if index < list.troops.len() => {
                    (at("count"), off("many"), range(span.least, span.most))
                }
                _ => (
                    at("troop"),
                    "this troop is not in the list".to_owned(),
                    series(list.troops.keys(), "or"),
                ),
            };
            let own_exchanges = exchanges.iter().filter(|e| e.from == index || e.to == index);
            let changes = own_exchanges.map(|e| {
                let [from, to] = [e.from, e.to].map(|i| self.counted(&spans[i].troop, e.figures));
                format!("{from} for {to}")
            });
            let fix = match series(changes, "and") {
                none if none.is_empty() => format!("add {}", span.least.saturating_sub(figures)),
                changes => format!("swap {changes}"),
            };
            self.report(node, Some(&span.troop), Fault::new(cause).remedy(fix), Some(allowed));
        }
    }

    fn top_morale(&mut self, troop: &Id, own: &[&Entry<'a>]) {
        let grades = &self.rules.troops[troop];
        let Some(top) = grades.capped_grade() else { return };
        let best: Vec<_> = own.iter().copied().filter(|entry| entry.morale == Some(top)).collect();
        let (all, at_top) = (total(own.iter().copied()), total(best.iter().copied()));
        let cap = self.rules.top_morale_cap(all);
        if let Some(last) = best.last().filter(|_| at_top > cap) {
            let lower = grades.morale.iter().filter(|&&grade| grade < top).max().unwrap_or(&0);
            let share = match self.rules.morale.top_one_in {
                2 => "half".to_owned(),
                n => format!("1 in {n}"),
            };
            let all = self.counted(troop, all);
            let fault =
                Fault::new(format!("{at_top} of {all} at the top morale, {top}, is too many"))
                    .remedy(format!("give {} of them morale = {lower}", at_top - cap));
            let allowed = format!("at most {cap} ({share}, rounded down)");
            self.report(last.node.nearest("morale"), Some(troop), fault, Some(allowed));
        }
    }

    fn holders(&mut self, entries: &[Entry<'a>], role: Role) {
        let name = role.id();
        let mut first: Option<usize> = None;
        for entry in entries.iter().filter(|entry| entry.role == Some(role) && !entry.is_dead) {
            let node = entry.node.nearest("role");
            let (cause, fix) = match (first, entry.count) {
                _ if entry.troop == Some(&self.rules.cannon.troop) => (
                    format!("a gunner is never the {name} (a ruling)"),
                    "move this role to another figure",
                ),
                (Some(line), _) => {
                    (format!("there is a {name} already, on line {line}"), "remove one role")
                }
                (None, figures) => {
                    first = Some(node.place().line);
                    let Some(figures @ 2..) = figures else { continue };
                    let fix = "give him a group of his own with count = 1, or remove the role";
                    (format!("all {figures} figures of this group would be the {name}"), fix)
                }
            };
            let allowed = Some(format!("one {name}, who is no gunner"));
            self.report(node, entry.troop, Fault::new(cause).remedy(fix), allowed);
        }
    }

    /// With no `guns` typed, there are as few as the gunners can serve.
    fn guns(&mut self, gunners: &[&Entry<'a>], typed: Option<u32>) -> u32 {
        let cannon = &self.rules.cannon;
        let (fewest, most) = self.rules.crews(self.list).into_inner();
        let crew = total(gunners.iter().copied());
        let (guns, limit) =
            (typed.unwrap_or(crew.div_ceil(most)), self.list.map_or(MOST_GUNS, |l| l.guns));
        let crew_line = gunners.last().map(|entry| entry.node.nearest("count"));
        let guns_line = self.tree.child("guns");
        let (kept, pieces) = (guns.min(limit), |n: u32| count(n, "gun", "guns"));
        let figures = |n| self.counted(&cannon.troop, n);
        let (line, cause, fix, allowed) = if guns > limit {
            let fix = match kept {
                0 => "remove the guns and their gunners".to_owned(),
                _ => format!("keep {} and {}", pieces(kept), figures(kept * cannon.crew)),
            };
            let allowed =
                if kept == 0 { "no guns".to_owned() } else { format!("up to {}", pieces(kept)) };
            (guns_line.or(crew_line), format!("{} is too many", pieces(guns)), fix, allowed)
        } else if (guns * fewest..=guns * most).contains(&crew) {
            return guns;
        } else {
            let fix = match crew.clamp(guns * fewest, guns * most) {
                0 => "remove the gunners, or the line guns = 0".to_owned(),
                nearest => format!("have {}", figures(nearest)),
            };
            let cause = format!("{} is the wrong crew for {}", figures(crew), pieces(guns));
            (crew_line.or(guns_line), cause, fix, format!("{} to a gun", range(fewest, most)))
        };
        let node = line.unwrap_or(self.tree);
        self.report(node, Some(&cannon.troop), Fault::new(cause).remedy(fix), Some(allowed));
        guns
    }
}
