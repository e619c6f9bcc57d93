//! Properties of whole runs, checked against the judge and against brute force.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;

use super::build::{Request, Seat, Source};
use super::force::{Group, Retinue, Role};
use super::judge::judge;
use super::limits::LARGEST_NAMED_GROUP;
use super::stock::Stock;
use super::testing::{names, rules, seed};
use super::*;
use crate::fault::Result;
use crate::input::{Id, Table, TextFile};
use crate::rules::RuleSet;

fn order(lists: &[Option<usize>], figures: usize) -> Request {
    let source = |list: &Option<usize>| match list {
        Some(index) => Source::List(rules().lists.keys()[*index].clone()),
        None => Source::AnyList,
    };
    let seats = lists.iter().map(|list| Seat { player: None, source: source(list) }).collect();
    Request { seats, figures: Some(figures), ..Request::default() }
}

fn muster(order: Request, word: impl ToString) -> Result<Rosters> {
    order.roll(rules(), names(), &seed(word))
}

/// Saving and judging gives the same retinue back, so it is legal and nothing is lost.
fn assert_legal(retinue: &Retinue) {
    let text = saved::write(retinue).unwrap();
    let (verdict, read) = judge(&TextFile::new("built.toml", text), rules()).unwrap();
    assert_eq!(read.as_ref(), Some(retinue), "{}", verdict.text());
}

fn assert_sensible(retinue: &Retinue) {
    const BOTH_HANDS: [&str; 6] =
        ["pole-weapon", "two-handed-weapon", "pike", "longbow", "crossbow", "handgun"];
    let has = |group: &Group, kit: &str| group.kit.iter().any(|id| id.as_str() == kit);
    for group in &retinue.troops {
        assert!(!has(group, "shield") || !BOTH_HANDS.iter().any(|kit| has(group, kit)));
        assert!(group.count <= LARGEST_NAMED_GROUP && group.names.len() == group.count as usize);
    }
    let names: Vec<_> = retinue.troops.iter().flat_map(|group| &group.names).collect();
    assert_eq!(names.iter().collect::<BTreeSet<_>>().len(), names.len());
    assert!(Role::ALL.iter().all(|&role| retinue.holder(role).is_some()));
}

fn used(muster: &Rosters) -> BTreeMap<&Id, u32> {
    let mut used = BTreeMap::new();
    for group in muster.retinues.iter().flat_map(|retinue| &retinue.troops) {
        *used.entry(&group.troop).or_default() += group.count;
    }
    used
}

/// Whether `left` more figures can be had for the current retinue, and then the `later` ones.
fn can_field(
    spans: &[limits::Span],
    left: u32,
    later: &[Option<usize>],
    size: u32,
    own: &mut Table<u32>,
) -> bool {
    let Some((span, spans)) = spans.split_first() else {
        let Some((list, later)) = later.split_first().filter(|_| left == 0) else {
            return left == 0;
        };
        let mut lists = list.map_or(0..rules().lists.len(), |index| index..index + 1);
        return lists.any(|index| {
            can_field(&rules().limits(&rules().lists[index], size).spans, size, later, size, own)
        });
    };
    let owned = own[&span.troop];
    (span.least..=span.most.min(left).min(owned)).any(|count| {
        own[&span.troop] = owned - count;
        let found = can_field(spans, left - count, later, size, own);
        own[&span.troop] = owned;
        found
    })
}

fn stock(counts: &[u32]) -> Stock {
    let models = rules().troops.keys().cloned().zip(counts.iter().copied()).collect();
    Stock { models, guns: None }
}

/// Each troop that a refusal names, and by how many it is short.
fn shortages(faults: &crate::fault::Faults) -> Vec<(Id, u32)> {
    let read = |fault: &crate::fault::Fault| {
        let (troop, rest) = fault.cause.split_once("` is short by ")?;
        Some((Id::new(&troop[1..]), rest.split(':').next()?.parse().ok()?))
    };
    faults.0.iter().filter_map(read).collect()
}

fn seats() -> impl Strategy<Value = Vec<Option<usize>>> {
    prop_oneof![
        prop::collection::vec((0..9usize).prop_map(Some), 1..=3),
        prop::collection::vec(Just(None), 1..=3),
    ]
}

fn config(cases: u32) -> ProptestConfig {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(1);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(config(100))]

    #[test]
    fn all_that_is_built_passes_check(
        lists in seats(),
        figures in prop_oneof![5..=30usize, 5..=500usize],
        matched: bool,
        word: u32,
    ) {
        for retinue in muster(Request { matched, ..order(&lists, figures) }, word).unwrap().retinues {
            assert_legal(&retinue);
            assert_sensible(&retinue);
            prop_assert_eq!(retinue.size(rules()) as usize, figures);
        }
    }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn owned_models_are_shared_whenever_they_can_be(
        lists in seats(),
        figures in 5..=8usize,
        counts in prop::collection::vec(prop_oneof![Just(0u32), 0..5u32, 0..12u32], 14),
        matched in prop::bool::weighted(0.1),
    ) {
        let build = |stock: &Stock| {
            muster(Request { stock: Some(stock.clone()), matched, ..order(&lists, figures) }, 1)
        };
        let mut own = stock(&counts);
        let possible = can_field(&[], 0, &lists, figures as u32, &mut own.models);
        prop_assert_eq!(build(&own).is_ok(), possible);
        if let Err(faults) = build(&own) {
            shortages(&faults).iter().for_each(|(troop, short)| own.give_back(troop, *short));
        }
        let built = build(&own).unwrap();
        built.retinues.iter().for_each(assert_legal);
        prop_assert!(used(&built).iter().all(|(troop, &count)| count <= own.of(troop)));
    }
}

#[test]
fn every_list_is_legal_at_every_small_size() {
    let all: Vec<_> = (0..rules().lists.len()).map(Some).collect();
    for figures in (5..=25).chain([499, 500]) {
        muster(order(&all, figures), figures).unwrap().retinues.iter().for_each(assert_legal);
    }
}

#[test]
fn a_stock_with_nothing_to_spare_is_still_shared() {
    for (word, retinues) in [(1, 5), (2, 12), (3, 24), (4, 100)] {
        let first = muster(order(&vec![None; retinues], 20), word).unwrap();
        let mut models: Table<u32> =
            used(&first).into_iter().map(|(id, n)| (id.clone(), n)).collect();
        models.shift_remove("gunner");
        let build = |models: &Table<u32>| {
            let stock = Some(Stock { models: models.clone(), guns: None });
            muster(Request { stock, ..order(&vec![None; retinues], 20) }, "other")
        };
        assert!(used(&build(&models).unwrap()).iter().all(|(id, &count)| models[*id] == count));
        models[0] -= 1;
        assert!(build(&models).is_err());
    }
}

#[test]
fn any_two_lists_are_closely_matched() {
    for (a, b) in (0..9).flat_map(|a| (a..9).map(move |b| (a, b))) {
        let pair =
            muster(Request { matched: true, ..order(&[Some(a), Some(b)], 20) }, a + b).unwrap();
        let spread = pair.spread(rules()).unwrap().unwrap();
        assert!(spread.is_within(2), "{a} {b} {spread}");
    }
}

#[test]
fn a_usual_retinue_comes_in_a_few_groups() {
    for retinue in muster(order(&[None; 200], 20), "boxes").unwrap().retinues {
        assert!(retinue.companies().len() <= 9, "{retinue:?}");
    }
}

#[test]
fn a_mixed_retinue_tests_on_its_commonest_grade_or_the_higher_in_a_tie() {
    let mut retinue = muster(order(&[None], 20), 1).unwrap().retinues.remove(0);
    let house =
        |mixed| RuleSet::with::<Rules>(&format!("morale.mixed = '{mixed}'")).load().unwrap();
    let [lowest, highest]: [Rules; 2] = ["lowest", "highest"].map(house);
    for (groups, grade) in [
        ([(0, 4), (1, 6), (3, 2), (0, 3)], 0),
        ([(0, 4), (1, 6), (3, 2), (0, 2)], 1),
        ([(0, 5), (2, 3), (3, 1), (2, 3)], 2),
    ] {
        let group = |(morale, count)| Group { morale, count, ..testing::group("kern", "UA", "") };
        retinue.troops = groups.map(group).into();
        assert_eq!([rules(), &lowest, &highest].map(|rules| retinue.morale(rules)), [grade, 0, 3]);
    }
}

#[test]
fn senseless_rules_are_refused_with_their_line() {
    for (house, cause) in [
        ("[size]\nshares = 0", "`size.shares` cannot be 0"),
        ("[morale]\ntop-one-in = 0", "cannot be 0"),
        ("[lists.irish.troops]\nkern = { least = 5, most = 5 }", "add up to between 6 and 8"),
        ("[lists.irish.troops]\nkerm = { least = 0, most = 1 }", "unknown troop type `kerm`"),
        ("[lists.irish.troops]\nkern = { armour = ['FP'] }", "cannot wear that"),
        ("[troops.kern]\nmorale = []", "has no `morale`"),
        ("[troops.kern]\nfoot = { may = ['sheild'] }", "unknown kit `sheild`"),
        (&format!("[kit.sword]\nname = '{}'", "x".repeat(121)), "too long for its table"),
        ("[kit.shield]\ncharge = 2", "is not a melee weapon"),
        ("[cannon]\ncrew = 5", "no reloading time"),
        ("[cannon]\nblast = 40", "cannot be 40"),
        ("[arrowstorm]\nout-on = 13", "cannot be 13"),
    ] {
        let said = RuleSet::with::<Rules>(house).load::<Rules>().err().unwrap().to_string();
        assert!(said.contains("house.toml:2: ") && said.contains(cause), "{said}");
    }
}
