//! A retinue while it is being rolled, and re-rolling parts of it to match others.

use super::force::{Group, Retinue};
use super::limits::Limits;
use super::outfit::Armoury;
use super::stock::Stock;
use crate::dice::Dice;
use crate::fault::Fault;
use crate::input::Id;

/// The figures of one troop type, or the guns with their crews.
struct Contingent {
    /// Figures, or guns.
    count: u32,
    groups: Vec<Group>,
    strength: u64,
}

pub struct Draft<'r> {
    armoury: Armoury<'r>,
    limits: &'r Limits,
    /// One for each span of `limits`.
    troops: Vec<Contingent>,
    guns: Contingent,
    dice: Dice,
}

impl<'r> Draft<'r> {
    /// Equips `counts`, whose models are already taken, and rolls for guns.
    pub fn roll(
        armoury: Armoury<'r>,
        limits: &'r Limits,
        counts: &[u32],
        stock: &mut Option<Stock>,
        dice: Dice,
    ) -> Result<Self, Fault> {
        let guns = Contingent { count: 0, groups: Vec::new(), strength: 0 };
        let mut draft = Self { armoury, limits, troops: Vec::new(), guns, dice };
        for (span, &count) in counts.iter().enumerate() {
            let contingent = draft.roll_troop(span, count)?;
            draft.troops.push(contingent);
        }
        let guns = draft.roll_guns(stock.as_ref())?;
        draft.set_guns(guns, stock);
        Ok(draft)
    }

    pub fn strength(&self) -> u64 {
        self.troops.iter().chain([&self.guns]).map(|contingent| contingent.strength).sum()
    }

    pub fn finish(self, list: Id) -> Retinue {
        let guns = self.guns.count;
        let troops = self.troops.into_iter().chain([self.guns]).flat_map(|c| c.groups).collect();
        Retinue {
            list,
            name: None,
            player: None,
            banner: None,
            guns,
            troops,
            lost: Vec::new(),
            draft: false,
        }
    }

    fn roll_troop(&mut self, span: usize, count: u32) -> Result<Contingent, Fault> {
        let groups = self.armoury.groups(&self.limits.spans[span].troop, count, &mut self.dice)?;
        Ok(Contingent { count, strength: self.armoury.rules.groups_strength(&groups, 0)?, groups })
    }

    fn roll_guns(&mut self, stock: Option<&Stock>) -> Result<Contingent, Fault> {
        let cannon = &self.armoury.rules.cannon;
        let spare = stock.map_or(u32::MAX, |stock| {
            (stock.of(&cannon.troop) / cannon.crew).min(stock.guns.unwrap_or(u32::MAX))
        });
        let most = self.armoury.list.guns.min(spare.saturating_add(self.guns.count));
        let count = self.dice.roll(most + 1) - 1;
        let groups = self.armoury.crews(count, &mut self.dice)?;
        Ok(Contingent {
            count,
            strength: self.armoury.rules.groups_strength(&groups, count)?,
            groups,
        })
    }

    fn set_guns(&mut self, guns: Contingent, stock: &mut Option<Stock>) {
        if let Some(stock) = stock {
            let cannon = &self.armoury.rules.cannon;
            stock.give_back(&cannon.troop, self.guns.count * cannon.crew);
            stock.take(&cannon.troop, guns.count * cannon.crew);
            stock.guns = stock.guns.map(|left| left + self.guns.count - guns.count);
        }
        self.guns = guns;
    }

    /// Re-rolls the guns, one troop type, or two with some figures moved between them, and keeps
    /// the result if it is nearer to `target`.
    fn try_change(&mut self, target: u64, stock: &mut Option<Stock>) -> Result<(), Fault> {
        let now = self.strength();
        let nearer = |old: u64, new: u64| (now - old + new).abs_diff(target) < now.abs_diff(target);
        let from = self.dice.below(self.troops.len() + 1);
        if from == self.troops.len() {
            let guns = self.roll_guns(stock.as_ref())?;
            if nearer(self.guns.strength, guns.strength) {
                self.set_guns(guns, stock);
            }
            return Ok(());
        }
        let to = self.dice.below(self.troops.len());
        let moved = if from == to { 0 } else { self.roll_move(from, to, stock.as_ref()) };
        let mut changes = vec![(from, self.roll_troop(from, self.troops[from].count - moved)?)];
        if moved > 0 {
            changes.push((to, self.roll_troop(to, self.troops[to].count + moved)?));
        }
        let old = changes.iter().map(|&(span, _)| self.troops[span].strength).sum();
        if nearer(old, changes.iter().map(|(_, new)| new.strength).sum()) {
            if let Some(stock) = stock {
                stock.give_back(&self.limits.spans[from].troop, moved);
                stock.take(&self.limits.spans[to].troop, moved);
            }
            changes.into_iter().for_each(|(span, new)| self.troops[span] = new);
        }
        Ok(())
    }

    fn roll_move(&mut self, from: usize, to: usize, stock: Option<&Stock>) -> u32 {
        let (source, goal) = (&self.limits.spans[from], &self.limits.spans[to]);
        let room = (self.troops[from].count - source.least).min(goal.most - self.troops[to].count);
        let spare = stock.map_or(room, |stock| stock.of(&goal.troop));
        let moved = self.dice.roll(room.min(spare) + 1) - 1;
        let counts = [self.troops[from].count - moved, self.troops[to].count + moved];
        if self.armoury.in_units && counts.contains(&1) { 0 } else { moved }
    }
}

/// The weakest and strongest of some ratings.
#[derive(Debug, Clone, Copy)]
pub struct Spread {
    pub weakest: u64,
    pub strongest: u64,
}

impl Spread {
    pub fn of(strengths: impl Iterator<Item = u64> + Clone) -> Self {
        let weakest = strengths.clone().min().unwrap_or_default();
        Self { weakest, strongest: strengths.max().unwrap_or_default() }
    }

    pub fn is_within(self, percent: u8) -> bool {
        (self.strongest - self.weakest) * 100 <= self.strongest * u64::from(percent)
    }

    fn middle(self) -> u64 {
        self.weakest.midpoint(self.strongest)
    }
}

/// Brings the drafts within `percent` of each other and of the `fixed` ratings, or as near as it
/// can. Each round aims all at the middle, so the aim drifts towards a list that cannot follow.
pub fn match_up(
    drafts: &mut [Draft<'_>],
    fixed: &[u64],
    percent: u8,
    stock: &mut Option<Stock>,
) -> Result<(), Fault> {
    const ROUNDS: usize = 12;
    // The weakest and strongest lists meet only at their extremes, which take finding.
    let changes = (20_000 / drafts.len().max(1)).clamp(60, 400);
    for _ in 0..ROUNDS {
        let all = Spread::of(drafts.iter().map(Draft::strength).chain(fixed.iter().copied()));
        if all.is_within(percent) {
            break;
        }
        let target =
            if fixed.is_empty() { all } else { Spread::of(fixed.iter().copied()) }.middle();
        for draft in drafts.iter_mut() {
            for _ in 0..changes {
                if draft.strength().abs_diff(target) * 300 <= target * u64::from(percent) {
                    break;
                }
                draft.try_change(target, stock)?;
            }
        }
    }
    Ok(())
}
