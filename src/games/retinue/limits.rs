//! A list's limits as head counts, and counting and drawing the compositions within them.

use super::rules::{List, Rules};
use crate::dice::Dice;
use crate::fault::Fault;
use crate::input::Id;
use crate::limits::{FIGURES, Limit};

/// With more, the compositions of the largest retinue would overflow 128 bits.
pub const MOST_TROOPS_IN_LIST: usize = 20;
pub const MOST_GUNS: u32 = 20;
/// The largest group whose figures are all named, since it must fit on one page.
pub const LARGEST_NAMED_GROUP: u32 = 60;

/// The head counts that one troop type may have.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Span {
    pub troop: Id,
    pub least: u32,
    pub most: u32,
}

/// The head counts of a retinue of one size. A composition is a count for each span, in order.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Limits {
    pub size: u32,
    pub spans: Vec<Span>,
}

impl Rules {
    /// The size asked for, or the usual one.
    pub fn checked_size(&self, figures: Option<usize>) -> Result<u32, Fault> {
        let limit = Limit { least: self.size.least as usize, ..FIGURES };
        figures.map_or(Ok(self.size.usual), |figures| Ok(limit.check(figures)? as u32))
    }

    /// Lower limits round down, and upper limits up.
    pub fn limits(&self, list: &List, size: u32) -> Limits {
        let spans = list.troops.iter().map(|(troop, share)| Span {
            troop: troop.clone(),
            least: share.least * size / self.size.shares,
            most: (share.most * size).div_ceil(self.size.shares),
        });
        Limits { size, spans: spans.collect() }
    }
}

impl Limits {
    /// Row `i` holds the ways in which the spans from `i` on can make up each total.
    fn ways(&self) -> Vec<Vec<u128>> {
        let mut rows = vec![vec![0; self.size as usize + 1]; self.spans.len() + 1];
        rows[self.spans.len()][0] = 1;
        for (i, span) in self.spans.iter().enumerate().rev().filter(|(_, s)| s.least <= s.most) {
            let mut window = 0;
            for total in 0..=self.size {
                let below = |by| total.checked_sub(by).map_or(0, |n| rows[i + 1][n as usize]);
                window = window + below(span.least) - below(span.most + 1);
                rows[i][total as usize] = window;
            }
        }
        rows
    }

    /// The number of legal compositions.
    pub fn count(&self) -> u128 {
        self.ways()[0][self.size as usize]
    }

    /// An endless run of compositions, each as likely as any other. Empty if there is none.
    pub fn draws(&self, dice: &mut Dice) -> impl Iterator<Item = Vec<u32>> {
        let ways = self.ways();
        let total = ways[0][self.size as usize];
        std::iter::from_fn(move || (total > 0).then(|| self.nth(&ways, dice.below_wide(total))))
    }

    fn nth(&self, ways: &[Vec<u128>], mut index: u128) -> Vec<u32> {
        let mut left = self.size;
        let pick = |(span, rest): (&Span, &Vec<u128>)| {
            let mut count = span.least;
            while index >= rest[(left - count) as usize] {
                index -= rest[(left - count) as usize];
                count += 1;
            }
            left -= count;
            count
        };
        self.spans.iter().zip(&ways[1..]).map(pick).collect()
    }

    /// The fewest figures that any composition takes from the troops that are `among` some.
    pub fn need(&self, among: impl Fn(&Id) -> bool) -> u32 {
        let inside: u32 = self.spans.iter().filter(|s| among(&s.troop)).map(|s| s.least).sum();
        let outside: u32 = self.spans.iter().filter(|s| !among(&s.troop)).map(|s| s.most).sum();
        inside.max(self.size.saturating_sub(outside))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::super::testing::{rules, seed};
    use super::*;

    fn limits(list: &str, size: u32) -> Limits {
        rules().limits(&rules().lists[list], size)
    }

    fn enumerated(spans: &[Span], left: u32) -> u128 {
        let Some((span, rest)) = spans.split_first() else { return (left == 0).into() };
        (span.least..=span.most.min(left)).map(|count| enumerated(rest, left - count)).sum()
    }

    #[test]
    fn counts_agree_with_the_published_figures() {
        assert_eq!(limits("english-early", 20).count(), 5);
        assert_eq!(limits("english-early", 12).count(), 8);
        assert_eq!(limits("irish", 20).count(), 25);
        assert_eq!(limits("french-late", 20).count(), 1990);
    }

    #[test]
    fn counts_agree_with_enumeration() {
        for list in rules().lists.keys() {
            for limits in (5..=33).map(|size| limits(list.as_str(), size)) {
                assert_eq!(limits.count(), enumerated(&limits.spans, limits.size), "{limits:?}");
            }
        }
    }

    #[test]
    fn the_widest_list_allowed_does_not_overflow() {
        let span = Span { troop: Id::new("x"), least: 0, most: 500 };
        let limits = Limits { size: 500, spans: vec![span; MOST_TROOPS_IN_LIST] };
        let choose = (1..MOST_TROOPS_IN_LIST as u128).fold(1, |ways, k| ways * (500 + k) / k);
        assert_eq!(limits.count(), choose);
    }

    #[test]
    fn draws_are_even() {
        let mut seen = BTreeMap::new();
        for counts in limits("irish", 20).draws(&mut seed("even").dice("x")).take(10_000) {
            *seen.entry(counts).or_insert(0.0f64) += 1.0;
        }
        let chi_squared: f64 = seen.values().map(|n| (n - 400.0).powi(2) / 400.0).sum();
        assert_eq!(seen.len(), 25);
        assert!(chi_squared < 51.2, "{seen:?}");
    }
}
