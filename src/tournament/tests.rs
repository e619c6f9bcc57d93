//! Draws against checkers and a brute-force search that share no code with them.

use std::collections::BTreeSet;

use super::league::least_inside;
use super::*;
use crate::dice::Seed;

fn groups(sizes: &[usize]) -> Vec<usize> {
    sizes.iter().enumerate().flat_map(|(group, &size)| vec![group; size]).collect()
}

fn drawn(contest: Contest, groups: &[usize], seed: &str) -> Result<Draw> {
    Draw::new(contest, groups, &mut seed.parse::<Seed>().unwrap().dice("test"))
}

/// Every way to split `entrants` into groups of at most `largest`, largest first.
fn splits(entrants: usize, largest: usize) -> Vec<Vec<usize>> {
    if entrants == 0 {
        return vec![vec![]];
    }
    let with = |first| splits(entrants - first, first).into_iter().map(move |rest| (first, rest));
    (1..=largest.min(entrants)).flat_map(with).map(|(a, rest)| [vec![a], rest].concat()).collect()
}

/// Draws a league, checks that it is one, and counts its bouts inside groups.
fn inside(sizes: &[usize], rounds: usize) -> usize {
    let groups = groups(sizes);
    let draw = drawn(Contest::League { rounds }, &groups, "oak").unwrap();
    assert_eq!(draw.rounds().len(), rounds);
    let mut met = BTreeSet::new();
    for round in draw.rounds() {
        let mut riders = round.concat();
        riders.sort_unstable();
        assert!(riders.into_iter().eq(0..groups.len()), "{sizes:?} {rounds}");
        assert_eq!(round.len(), groups.len().div_ceil(2));
        for bout in round {
            assert!(met.insert((bout.iter().min(), bout.iter().max())), "{sizes:?} {rounds}");
        }
    }
    draw.rounds().concat().iter().filter(|b| b.len() == 2 && groups[b[0]] == groups[b[1]]).count()
}

fn floor(sizes: &[usize], rounds: usize) -> usize {
    least_inside(&[sizes, &vec![1; sizes.iter().sum::<usize>() % 2]].concat(), rounds)
}

/// The most rounds that the theory allows with no bout inside a group.
fn clean_rounds(sizes: &[usize]) -> usize {
    (1..=round_robin(sizes.iter().sum())).take_while(|&rounds| floor(sizes, rounds) == 0).count()
}

/// Every round with no bout inside a group, as a set of bits: one for each pair or bye.
fn every_round(groups: &[usize], free: &[usize], may_rest: bool) -> Vec<u64> {
    let Some((&a, others)) = free.split_first() else { return vec![0] };
    let foes = others.iter().copied().filter(|&b| groups[a] != groups[b]);
    let rounds = foes.chain(may_rest.then_some(a)).flat_map(|b| {
        let rest: Vec<usize> = others.iter().copied().filter(|&c| c != b).collect();
        every_round(groups, &rest, may_rest && a != b)
            .into_iter()
            .map(move |r| r | 1 << (8 * a + b))
    });
    rounds.collect()
}

fn most_disjoint(rounds: &[u64]) -> usize {
    let with = |(i, first): (usize, &u64)| {
        let rest: Vec<u64> = rounds[i + 1..].iter().copied().filter(|r| r & first == 0).collect();
        1 + most_disjoint(&rest)
    };
    rounds.iter().enumerate().map(with).max().unwrap_or(0)
}

#[test]
fn the_theory_agrees_with_brute_force() {
    for entrants in 2..=8 {
        for sizes in splits(entrants, entrants) {
            let all: Vec<usize> = (0..entrants).collect();
            let rounds = every_round(&groups(&sizes), &all, entrants % 2 == 1);
            assert_eq!(clean_rounds(&sizes), most_disjoint(&rounds), "{sizes:?}");
        }
    }
}

#[test]
fn small_leagues_have_the_fewest_bouts_inside_groups() {
    for entrants in 2..=11 {
        for sizes in splits(entrants, entrants) {
            for rounds in 1..=round_robin(entrants) {
                assert_eq!(inside(&sizes, rounds), floor(&sizes, rounds), "{sizes:?} {rounds}");
            }
        }
    }
}

#[test]
fn the_longest_clean_league_is_found_at_club_sizes() {
    for entrants in 12..=32 {
        let hard = splits(entrants, entrants.div_ceil(2)).into_iter().filter(|s| s.len() <= 6);
        for sizes in hard.filter(|sizes| sizes.len() <= 3 || sizes[0] == sizes[1]).step_by(3) {
            assert_eq!(inside(&sizes, clean_rounds(&sizes)), 0, "{sizes:?}");
        }
    }
}

/// An odd field is an even one with a group of one, and fewer rounds are the start of these.
#[test]
#[ignore = "a proof by exhaustion, which takes minutes"]
fn every_clean_league_is_found_up_to_32() {
    let mut cases = 0;
    for entrants in (2..=32).step_by(2) {
        for sizes in splits(entrants, entrants / 2) {
            assert!(clean_rounds(&sizes) >= entrants / 2);
            for rounds in entrants / 2..=clean_rounds(&sizes) {
                assert_eq!(inside(&sizes, rounds), 0, "{sizes:?} {rounds}");
                cases += 1;
            }
        }
    }
    assert_eq!(cases, 146_136);
}

#[test]
fn large_leagues_are_sound() {
    assert_eq!(inside(&[50, 46, 44, 42, 40, 34], 5), 0);
    assert_eq!(inside(&[1; 255], 255), 0);
    assert_eq!(inside(&[40, 20], 3), 30);
}

#[test]
fn senseless_draws_are_refused() {
    let refusal =
        |rounds, n| drawn(Contest::League { rounds }, &vec![0; n], "oak").unwrap_err().to_string();
    assert!(refusal(4, 4).contains("all have met after 3 rounds"));
    assert!(refusal(6, 5).contains("from 1 to 5"));
    assert!(refusal(0, 4).contains("at least 1"));
    assert!(refusal(1, 1).contains("too few") && refusal(1, 257).contains("256"));
    assert!(Contest::asked(Some(2), true).is_err());
}

fn entrants(groups: &[usize]) -> Vec<Entrant> {
    let entrant =
        |(i, g): (usize, &usize)| Entrant { name: format!("K{i}"), group: Some(g.to_string()) };
    groups.iter().enumerate().map(entrant).collect()
}

#[test]
fn knockouts_spread_their_byes_and_keep_groups_apart() {
    let large = (13..=256).map(|n| vec![n - n / 3, n / 3]);
    for sizes in (2..=12).flat_map(|n| splits(n, n)).chain(large) {
        let groups = groups(&sizes);
        let draw = drawn(Contest::Knockout, &groups, "oak").unwrap();
        assert_eq!(draw.programme(entrants(&groups)).unwrap().bouts(), groups.len() - 1);
        let first = &draw.rounds()[0];
        for span in (0..=first.len().ilog2()).map(|power| 1 << power) {
            let riders: BTreeSet<usize> = first.chunks(span).map(|c| c.concat().len()).collect();
            assert!(riders.last().unwrap() - riders.first().unwrap() <= 1, "{sizes:?}");
        }
        let bouts: Vec<_> = first.iter().filter(|bout| bout.len() == 2).collect();
        let inside = bouts.iter().filter(|bout| groups[bout[0]] == groups[bout[1]]).count();
        assert_eq!(inside, bouts.len().saturating_sub(groups.len() - sizes[0]), "{sizes:?}");
    }
}

#[test]
fn text_names_later_bouts_and_marks_those_inside_a_group() {
    let text = Draw::Knockout(vec![vec![2], vec![0, 1]]).programme(entrants(&[0, 0, 1])).unwrap();
    assert_eq!(
        text.text("shameful"),
        "Semi-finals\n  1. K0 v K1 (shameful)\n  Bye: K2\n\nFinal\n  2. K2 v the winner of bout 1\n"
    );
}

#[test]
fn a_stored_draw_that_does_not_fit_is_refused() {
    for json in [r#"{"league":[[[0,7]]]}"#, r#"{"league":[]}"#, r#"{"knockout":[[0],[1]]}"#] {
        let draw: Draw = serde_json::from_str(json).unwrap();
        assert!(draw.programme(entrants(&[0, 1])).is_err(), "{json}");
    }
}

#[test]
fn draws_are_pinned() {
    let json = |contest, seed| {
        serde_json::to_string(&drawn(contest, &[0, 1, 0, 2, 1, 0, 3], seed).unwrap()).unwrap()
    };
    let league = r#"{"league":[[[0,3],[1,2],[5,6],[4]],[[0,4],[1,5],[2,3],[6]]]}"#;
    assert_eq!(json(Contest::League { rounds: 2 }, "oak"), league);
    assert_eq!(json(Contest::Knockout, "oak"), r#"{"knockout":[[5],[1,2],[4,6],[0,3]]}"#);
    assert_ne!(json(Contest::Knockout, "oak"), json(Contest::Knockout, "ash"));
}
