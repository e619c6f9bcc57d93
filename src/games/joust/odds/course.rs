//! All the ways in which one pass can go, once both ploys are shown.

/// One of the two knights. Chances are always the first knight's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// One bit for each token of the two knights, set when it is used up.
pub type Spent = usize;

/// How a pass ends with both knights still on their pigs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Step {
    pub spent: Spent,
    /// The first knight's new spears, less the second's.
    pub gain: i32,
}

/// A knight's choice whether to re-roll, which depends on what the rest of the joust is worth.
#[derive(Debug)]
struct Choice {
    side: Side,
    reroll: Course,
    accept: Course,
}

/// Endings by their chances. What is left over is the chance that the first knight is unpigged.
#[derive(Debug, Default)]
pub struct Course {
    won: f64,
    steps: Vec<(f64, Step)>,
    choices: Vec<(f64, Choice)>,
}

impl Course {
    pub fn unpigged(side: Side) -> Self {
        Self { won: f64::from(side == Side::Second), ..Self::default() }
    }

    pub fn step(step: Step) -> Self {
        Self { steps: vec![(1.0, step)], ..Self::default() }
    }

    pub fn choice(side: Side, reroll: Self, accept: Self) -> Self {
        Self { choices: vec![(1.0, Choice { side, reroll, accept })], ..Self::default() }
    }

    /// `then(true)` with the given chance, and otherwise `then(false)`.
    pub fn either(chance: f64, then: impl Fn(bool) -> Self) -> Self {
        let mut course = Self::default();
        for (share, outcome) in [(chance, true), (1.0 - chance, false)] {
            if share > 0.0 {
                course.add(share, then(outcome));
            }
        }
        course
    }

    fn add(&mut self, share: f64, other: Self) {
        self.won += share * other.won;
        for (chance, step) in other.steps {
            match self.steps.iter_mut().find(|(_, known)| *known == step) {
                Some((total, _)) => *total += share * chance,
                None => self.steps.push((share * chance, step)),
            }
        }
        self.choices.extend(other.choices.into_iter().map(|(chance, it)| (share * chance, it)));
    }

    /// The first knight's chance, given his chance `after` each step. Each knight re-rolls when it
    /// suits him, but for a `hasty` one, who does so whenever he can.
    pub fn worth(&self, hasty: Option<Side>, after: &impl Fn(Step) -> f64) -> f64 {
        let mut total = self.won;
        for &(chance, step) in &self.steps {
            total += chance * after(step);
        }
        for (chance, Choice { side, reroll, accept }) in &self.choices {
            let rerolled = reroll.worth(hasty, after);
            total += chance
                * match side {
                    _ if hasty == Some(*side) => rerolled,
                    Side::First => rerolled.max(accept.worth(hasty, after)),
                    Side::Second => rerolled.min(accept.worth(hasty, after)),
                };
        }
        total
    }

    /// Shares `weight` among the steps, as if each choice were the toss of a coin.
    pub fn spread(&self, weight: f64, reach: &mut impl FnMut(Step, f64)) {
        for &(chance, step) in &self.steps {
            reach(step, weight * chance);
        }
        for (chance, choice) in &self.choices {
            choice.reroll.spread(weight * chance / 2.0, reach);
            choice.accept.spread(weight * chance / 2.0, reach);
        }
    }
}
