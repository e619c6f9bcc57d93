//! Random seasons in which schools and fighters come and go, and fights are tapped in and taken out.

use super::super::book::Revision;
use super::super::choices::Choices;
use super::super::turnover::Successor;
use super::*;
use crate::dice::Seed;
use crate::fault::Fault;

/// Tells a fight at random from what is offered, as a keeper's user would.
fn tapped(campaign: &Campaign, rules: &Rules, dice: &mut Dice, seed: &Seed) -> Choices {
    let ask = |told: &Outcome| campaign.choices(rules, None, told, seed).unwrap();
    let style = dice.pick(&Vec::from_iter(rules.styles.keys().cloned())).cloned();
    let date = dice.chance(0.3).then(|| "Friday".parse().unwrap());
    let mut now = ask(&Outcome { style, date, ..Outcome::default() });
    while now.outcome.sides.len() < 2 || now.line_up_fault.is_some() || dice.chance(0.3) {
        let seats = now.fighters.iter().flat_map(|it| it.may_join.iter().map(|at| (it.id, *at)));
        let Some(&(id, side)) = dice.pick(&Vec::from_iter(seats)) else { break };
        let sides = &mut now.outcome.sides;
        sides.resize(sides.len().max(side + 1), List(Vec::new()));
        sides[side].0.push(id);
        now = ask(&now.outcome);
        // Only the sizes of the sides, or their champions, can still be wrong.
        let remedy = now.line_up_fault.as_ref().and_then(|fault| fault.remedy.as_deref());
        let unfinished = ["give a side for each", "give those two sides", "even them up"];
        assert!(remedy.is_none_or(|it| unfinished.contains(&it)), "{:?}", now.line_up_fault);
        if now.outcome.sides.iter().map(|side| side.0.len()).sum::<usize>() == 4 {
            break;
        }
    }
    while now.line_up_fault.is_none() && now.fault.is_some() {
        let up = now.fighters.iter().filter(|it| it.may_fall && !fell(&now.outcome, &it.id));
        let next = *dice.pick(&Vec::from_iter(up)).unwrap();
        let fall = Fall { fighter: next.id, by: dice.pick(&next.foes).copied() };
        if dice.chance(0.2) { &mut now.outcome.slain } else { &mut now.outcome.down }.push(fall);
        now = ask(&now.outcome);
    }
    for survivor in now.survivors.iter().filter(|survivor| survivor.skills_due > 0) {
        let what = dice.pick(&survivor.skills).unwrap().id.clone();
        now.outcome.skills.push(For { fighter: survivor.id, what });
    }
    now
}

/// One change between fights, which is made if the model allows it.
fn turnover(campaign: &Campaign, rules: &Rules, dice: &mut Dice, seed: &Seed) -> Option<Revision> {
    let school = dice.pick(&campaign.state.schools).unwrap();
    let fighter = dice.pick(&school.fighters).unwrap();
    let kind = *dice.pick(&Vec::from_iter(rules.kinds.keys())).unwrap();
    let retire = |kind| campaign.retire(rules, fighter.id, Successor { kind, name: None }, seed);
    let (done, is_legal): (Result<_, Fault>, _) = match dice.roll(6) {
        1 => (campaign.leave(rules, &school.name), !school.left),
        2..=4 => (campaign.rejoin(rules, &school.name), school.left),
        5 => (retire(None), !school.left),
        _ => {
            let others = school.fighters.iter().filter(|other| other.id != fighter.id);
            let kinds: Vec<&str> =
                others.map(|it| &it.kind).chain([kind]).map(Id::as_str).collect();
            let count = |is: fn(&str) -> bool| kinds.iter().filter(|kind| is(kind)).count();
            let mix = [count(is_classic), count(is_pursuer), count(|kind| kind == "ogre")];
            (retire(Some(kind)), !school.left && [[2, 2, 1], [1, 2, 1], [2, 1, 1]].contains(&mix))
        }
    };
    assert_eq!(done.is_ok(), is_legal, "{:?}", done.err());
    let revision = done.ok()?;
    let (before, after) = (models(campaign), models(&revision.revised));
    for (id, model) in &after {
        match before.get(id) {
            Some(old) => assert_eq!(old, model),
            None => {
                assert!(campaign.state.anyone(*id).is_err() && !after.contains_key(&fighter.id));
                assert_fresh(
                    &model.kind,
                    false,
                    revision.revised.state.fighter(*id).unwrap().profile,
                );
            }
        }
    }
    let record = |it: &super::super::School| (it.wins, it.takedowns, it.slain, it.fighters.len());
    let schools = [campaign, &revision.revised].map(|it| it.state.schools.iter().map(record));
    let [old, new] = schools;
    assert!(old.eq(new));
    Some(revision)
}

#[test]
fn random_seasons_keep_the_rules_and_undo_to_their_start() {
    let rules = rules();
    let (mut fights, mut changes, mut removed, mut kept) = (0, 0, 0, 0);
    for word in 0..4 {
        let (seed, mut dice) = (seed(word), seed(word).dice("season"));
        let mut campaign = found(&rules, 4, word);
        let mut history = Vec::new();
        for _ in 0..30 {
            let revision = if dice.chance(0.5) {
                let told = tapped(&campaign, &rules, &mut dice, &seed);
                let recorded = campaign.record(&rules, &told.outcome, &seed);
                assert_eq!(recorded.is_ok(), told.fault.is_none(), "{:?}", told.outcome);
                recorded.ok().inspect(|_| fights += 1)
            } else {
                turnover(&campaign, &rules, &mut dice, &seed).inspect(|_| changes += 1)
            };
            let Some(revision) = revision else { continue };
            history.push(std::mem::replace(&mut campaign, revision.revised).file.text);
        }
        for number in 1..=campaign.state.fights {
            let told = campaign.choices(&rules, Some(number), &Outcome::default(), &seed).unwrap();
            let same = Correction { given: &told.outcome, erasures: &told.clear };
            let corrected = campaign.correct(&rules, number, &same, &seed).unwrap();
            assert_eq!(corrected.revised.file.text, campaign.file.text);

            let mut fights = campaign.ledger.fights.clone();
            let old = fights.remove(number - 1);
            let is_needed = |id: FighterId| {
                fights.iter().any(|later| later.side_of(id).is_some())
                    || campaign.state.retired.contains_key(&id)
            };
            let revision = campaign.remove(&rules, number);
            assert_eq!(revision.is_err(), old.recruits.iter().any(|new| is_needed(new.id)));
            let Ok(Revision { revised, .. }) = revision else {
                kept += 1;
                continue;
            };
            removed += 1;
            assert_eq!(revised.ledger.fights, fights);
            let order =
                |it: &Campaign| Vec::from_iter(it.ledger.steps().iter().map(|s| s.section()));
            let mut expected = order(&campaign);
            expected.retain(|section| *section != ("fights", number - 1));
            assert!(order(&revised).iter().map(|it| it.0).eq(expected.iter().map(|it| it.0)));
        }
        for text in history.iter().rev() {
            campaign = campaign.undo(&rules).unwrap().revised;
            assert_eq!(campaign.file.text, *text);
        }
    }
    let counts = [fights, changes, removed, kept];
    assert!(fights > 20 && changes > 15 && removed > 10 && kept > 0, "{counts:?}");
}
