//! Chooses the lists and head counts of a run's retinues, within the models owned.

use super::allotment::{Demand, lower_limits};
use super::force::Retinue;
use super::limits::{Limits, Span};
use super::packing::pack;
use super::stock::Stock;
use crate::dice::Dice;
use crate::fault::{Fault, Faults, Result};

/// Even draws to try before settling for the composition that the flow found.
const DRAWS: usize = 40;

/// A stock, and the retinues that are still to be drawn from it.
pub struct Sharing<'a> {
    pub stock: Stock,
    /// The limits of every list in the rules.
    lists: &'a [Limits],
    /// The retinues still to come, of each list.
    copies: Vec<u32>,
    /// What the saved retinues use between them.
    saved: Limits,
}

impl<'a> Sharing<'a> {
    pub fn new(stock: Stock, lists: &'a [Limits], saved: &[Retinue]) -> Self {
        let each: Vec<Limits> = saved.iter().map(Retinue::exact_limits).collect();
        let demands: Vec<_> = each.iter().map(|limits| Demand { limits, copies: 1 }).collect();
        let used = lower_limits(&demands);
        let size = used.values().sum();
        let spans = used.into_iter().map(|(troop, n)| Span { troop, least: n, most: n }).collect();
        Self { stock, lists, copies: vec![0; lists.len()], saved: Limits { size, spans } }
    }

    fn saved_demand(&self) -> Demand<'_> {
        Demand { limits: &self.saved, copies: 1 }
    }

    /// A demand for each list, in order, then the saved retinues'.
    fn demands(&self) -> Vec<Demand<'_>> {
        let lists = self.lists.iter().zip(&self.copies);
        lists
            .map(|(limits, &copies)| Demand { limits, copies })
            .chain([self.saved_demand()])
            .collect()
    }

    fn shortfall(&self) -> u32 {
        self.stock.allot(&self.demands()).shortfall()
    }

    /// Gives each retinue one of its `choices` of list, the earliest that the models allow. Either
    /// all have a single choice, or all have every list.
    pub fn choose_lists(&mut self, choices: &[Vec<usize>], dice: &mut Dice) -> Result<Vec<usize>> {
        let mut chosen: Vec<usize> = choices.iter().map(|lists| self.add_best(lists)).collect();
        let left_to_us = choices.iter().any(|lists| lists.len() > 1);
        if left_to_us && self.shortfall() > 0 {
            let wanted = chosen.len() as u32;
            if let Some(mix) = pack(&self.stock, &[self.saved_demand()], self.lists, wanted)? {
                let each = |(list, &copies)| std::iter::repeat_n(list, copies as usize);
                chosen = mix.iter().enumerate().flat_map(each).collect();
                dice.shuffle(&mut chosen);
                self.copies = mix;
            }
        }
        Ok(chosen)
    }

    fn add_best(&mut self, lists: &[usize]) -> usize {
        let mut best = (u32::MAX, lists.first().copied().unwrap_or_default());
        for &list in lists.iter().filter(|_| lists.len() > 1) {
            self.copies[list] += 1;
            let shortfall = self.shortfall();
            self.copies[list] -= 1;
            if shortfall < best.0 {
                best = (shortfall, list);
            }
            if shortfall == 0 {
                break;
            }
        }
        self.copies[best.1] += 1;
        best.1
    }

    /// Refuses if the models are too few, and otherwise sets aside the saved retinues' own.
    pub fn commit(&mut self, saved_guns: u32) -> Result<()> {
        let mut faults = self.stock.shortages(&self.stock.allot(&self.demands()));
        if let Some(own) = self.stock.guns.filter(|&own| own < saved_guns) {
            let short = saved_guns - own;
            let cause = format!("`gun` is short by {short}: {saved_guns} needed, {own} owned");
            faults.push(Fault::new(cause).remedy("take a gun out of a saved retinue"));
        }
        Faults::unless_empty(faults)?;
        self.stock.guns = self.stock.guns.map(|own| own - saved_guns);
        for span in std::mem::take(&mut self.saved.spans) {
            self.stock.take(&span.troop, span.least);
        }
        self.saved.size = 0;
        Ok(())
    }

    /// Takes the models of one retinue of `list`, leaving enough for all that are still to come.
    pub fn draw(&mut self, list: usize, dice: &mut Dice) -> Vec<u32> {
        let demands = self.demands();
        let sure = self.stock.allot(&demands).one_copy(list, demands[list]);
        let promised = lower_limits(&demands);
        let mut within = self.lists[list].clone();
        for span in &mut within.spans {
            let spare = self.stock.of(&span.troop) - promised[&span.troop];
            span.most = span.most.min(span.least.saturating_add(spare));
        }
        self.copies[list] -= 1;
        let after = |counts: &[u32]| {
            let mut stock = self.stock.clone();
            within.spans.iter().zip(counts).for_each(|(span, &n)| stock.take(&span.troop, n));
            stock
        };
        let leaves_enough =
            |counts: &Vec<u32>| after(counts).allot(&self.demands()).shortfall() == 0;
        let counts = within.draws(dice).take(DRAWS).find(leaves_enough).unwrap_or(sure);
        self.stock = after(&counts);
        counts
    }
}
