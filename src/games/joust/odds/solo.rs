//! An opponent on paper: the second knight, who rolls for his ploy by pass and score.

use std::collections::BTreeMap;

use super::course::Side;
use super::duel::Duel;
use super::matrix::dot;
use super::solver::{Position, Solver};
use crate::games::joust::rules::Rules;

/// The ploy for each face of the die.
pub type Faces = Vec<usize>;

#[derive(Debug)]
pub struct Solo {
    /// By passes left, Sudden Death being none: his rolls, from the worst score for him to the best.
    pub stages: Vec<Vec<Band>>,
    /// What he picks if he may not pick what he rolled.
    pub fallback: usize,
    /// The ploy that is most often his best.
    pub favourite: usize,
    /// The share of passes in which it is, if ploys were picked at random.
    pub favoured: f64,
}

/// Scores at which he rolls alike.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Band {
    /// His greatest lead in this band. The last band has no end.
    pub up_to: Option<i32>,
    pub faces: Faces,
}

/// What is known of one ploy at one pass and score, summed by the weights of the positions there.
#[derive(Clone, Copy, Default)]
struct Merit {
    weight: f64,
    cost: f64,
    /// Its share in his best mix.
    share: f64,
}

impl Solo {
    /// The table of the ploys that cost the second knight least against the `best` play.
    pub fn new(best: &Solver<'_>) -> Self {
        let rules = best.duel.rules;
        let mut stages = vec![Vec::<Band>::new(); best.start().left + 1];
        let mut times_best = vec![0.0; rules.ploys.len()];
        for ((left, his_lead), positions) in scores(best) {
            let faces = share_out(rules, &merits(best, &positions));
            times_best[faces[0]] += positions.iter().map(|(_, weight)| weight).sum::<f64>();
            let band = Band { up_to: Some(his_lead), faces: sorted(faces) };
            stages[left].pop_if(|last| last.faces == band.faces);
            stages[left].push(band);
        }
        let most_often = |a: &usize, b: &usize| times_best[*a].total_cmp(&times_best[*b]);
        let favourite = (0..rules.ploys.len()).max_by(most_often).unwrap_or_default();
        let fallback = rules.staple_ploys().max_by(most_often).unwrap_or_default();
        for bands in &mut stages {
            // House rules can put a pass out of reach, and a player may still look it up.
            let faces = bands.pop().map_or_else(|| all_on(fallback, rules), |last| last.faces);
            bands.push(Band { up_to: None, faces });
        }
        let favoured = times_best[favourite] / times_best.iter().sum::<f64>();
        Self { stages, fallback, favourite, favoured }
    }

    /// His chance of each ploy that he can play `at` a position of `duel`.
    pub fn mix(&self, duel: &Duel<'_>, at: Position) -> Vec<f64> {
        let covers = |band: &&Band| band.up_to.is_none_or(|most| -at.lead <= most);
        let faces = self.stages[at.left].iter().find(covers).map_or(&[][..], |band| &band.faces);
        let plays = |ploy| duel.plays(at.spent, Side::Second, ploy);
        let played: Vec<_> =
            faces.iter().map(|&ploy| plays(ploy).or_else(|| plays(self.fallback))).collect();
        let share = |&ploy| {
            played.iter().filter(|&&face| face == Some(ploy)).count() as f64 / faces.len() as f64
        };
        duel.pass(at.spent, at.left == 0).ploys[1].iter().map(share).collect()
    }
}

/// Every position that can be reached, under its passes left and the second knight's lead. Each has
/// its chance if ploys were picked at random, so that the table suits what is likely to be spent.
fn scores(solver: &Solver<'_>) -> BTreeMap<(usize, i32), Vec<(Position, f64)>> {
    let mut scores = BTreeMap::<_, Vec<_>>::new();
    let mut waiting = BTreeMap::from([(solver.start(), 1.0)]);
    while let Some((at, weight)) = waiting.pop_last() {
        if at.left > 0 || at.lead == 0 {
            scores.entry((at.left, -at.lead)).or_default().push((at, weight));
        }
        if at.left > 0 {
            let courses = &solver.duel.pass(at.spent, false).courses;
            for course in courses {
                course.spread(weight / courses.len() as f64, &mut |step, weight| {
                    *waiting.entry(solver.after(at, step)).or_default() += weight;
                });
            }
        }
    }
    scores
}

fn merits(best: &Solver<'_>, positions: &[(Position, f64)]) -> Vec<Merit> {
    let mut merits = vec![Merit::default(); best.duel.rules.ploys.len()];
    for &(at, weight) in positions {
        let matrix = best.matrix(at);
        let solution = best.solve(at, &matrix);
        for (column, &ploy) in best.duel.pass(at.spent, at.left == 0).ploys[1].iter().enumerate() {
            let merit = &mut merits[ploy];
            merit.weight += weight;
            merit.cost +=
                weight * (dot(matrix.column(column), &solution.mixes[0]) - solution.value);
            merit.share += weight * solution.mixes[1][column];
        }
    }
    merits
}

/// The faces of the die, the cheapest ploy's first.
fn share_out(rules: &Rules, merits: &[Merit]) -> Faces {
    /// Costs are compared in whole units of this, so that rounding does not rank equal ploys.
    const GRAIN: f64 = 1e-9;
    let grains = |total: f64, ploy: usize| (total / merits[ploy].weight / GRAIN).round() as i64;
    let cost = |ploy: usize| grains(merits[ploy].cost, ploy);
    let mut ranked: Vec<usize> = (0..merits.len()).filter(|&p| merits[p].weight > 0.0).collect();
    ranked.sort_by_key(|&ploy| (cost(ploy), -grains(merits[ploy].share, ploy)));
    let best = ranked.first().copied().unwrap_or_default();
    ranked.retain(|&ploy| cost(ploy) as f64 * GRAIN * 100.0 <= rules.solo.most_cost);
    let faces = rules.solo.faces.iter().enumerate().flat_map(|(rank, &faces)| {
        std::iter::repeat_n(ranked.get(rank).copied().unwrap_or(best), faces.into())
    });
    faces.collect()
}

fn all_on(ploy: usize, rules: &Rules) -> Faces {
    rules.solo.faces.iter().flat_map(|&faces| vec![ploy; faces.into()]).collect()
}

fn sorted(mut faces: Faces) -> Faces {
    faces.sort_unstable();
    faces
}
