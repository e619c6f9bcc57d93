//! Random campaigns, played against a model of the rule sheet that shares no code with the judge.

mod seasons;

use std::collections::{BTreeMap, BTreeSet};

use super::ask::Asker;
use super::book::Campaign;
use super::correction::Correction;
use super::notation::{Fall, FighterId, For, List};
use super::options::{Founding, Outcome};
use crate::dice::Dice;
use crate::games::pit::tests::{assert_fresh, is_classic, is_pursuer, rules, seed};
use crate::games::pit::{Rules, Stat};
use crate::input::{Id, TextFile};
use crate::job::{Answer, Form, Questions, Reply};

fn open(text: &str) -> Campaign {
    Campaign::open(TextFile::new("club.toml", text)).unwrap()
}

fn found(rules: &Rules, schools: usize, word: usize) -> Campaign {
    let schools = (0..schools).map(|n| format!("School {n}").parse().unwrap()).collect();
    let founding = Founding { schools, ..Founding::default() };
    open(
        &Campaign::found(rules, "club.toml", None, Some(2), &founding, &seed(word))
            .unwrap()
            .revised
            .file
            .text,
    )
}

#[derive(Debug, Clone, PartialEq)]
struct Model {
    kind: String,
    total: u16,
    takedowns: u32,
    skills: usize,
    misses: u8,
    king: bool,
}

type Models = BTreeMap<FighterId, Model>;

fn models(campaign: &Campaign) -> Models {
    let model = |one: &super::Fighter| Model {
        kind: one.kind.to_string(),
        total: Stat::ALL.iter().map(|stat| one.profile.get(*stat)).sum(),
        takedowns: one.takedowns,
        skills: one.skills.len(),
        misses: one.misses,
        king: one.king,
    };
    campaign.state.living().map(|one| (one.id, model(one))).collect()
}

/// A fight that may or may not be legal, with each side from one school.
fn tale(models: &Models, dice: &mut Dice) -> Outcome {
    let style =
        *dice.pick(&["classic", "pursuit", "free", "sigmar", "sigmar", "alliance"]).unwrap();
    let sizes = match (style, dice.roll(8)) {
        (_, 1) => vec![1, 2],
        ("sigmar", _) => vec![1, 3],
        ("alliance", roll) => vec![1 + roll as usize % 2; 2 + dice.below(2)],
        _ => vec![1; 2 + dice.below(3)],
    };
    let mut schools: Vec<_> =
        models.keys().map(|id| id.school).collect::<BTreeSet<_>>().into_iter().collect();
    dice.shuffle(&mut schools);
    let mut outcome = Outcome { style: Some(Id::new(style)), ..Outcome::default() };
    for (school, size) in schools.into_iter().zip(sizes) {
        let mut ids: Vec<FighterId> =
            models.keys().copied().filter(|id| id.school == school).collect();
        dice.shuffle(&mut ids);
        if dice.chance(0.8) {
            ids.sort_by_key(|id| (models[id].misses, models[id].kind == "ogre"));
        }
        outcome.sides.push(List(ids[..size].to_vec()));
    }
    for (index, side) in outcome.sides.clone().iter().enumerate() {
        let (routed, by) = (dice.chance(0.6), Some(outcome.sides[usize::from(index == 0)].0[0]));
        for &fighter in &side.0 {
            match dice.roll(6) {
                1 => outcome.slain.push(Fall { fighter, by }),
                _ if routed => outcome.down.push(Fall { fighter, by }),
                _ => {}
            }
            if dice.chance(0.1) && outcome.slain.iter().all(|fall| fall.fighter != fighter) {
                outcome.misses.push(For { fighter, what: dice.below(3) as u8 });
            }
        }
    }
    outcome
}

fn fell(outcome: &Outcome, id: &FighterId) -> bool {
    outcome.down.iter().chain(&outcome.slain).any(|fall| fall.fighter == *id)
}

fn is_legal(models: &Models, outcome: &Outcome) -> bool {
    let sides: Vec<Vec<&Model>> =
        outcome.sides.iter().map(|side| side.0.iter().map(|id| &models[id]).collect()).collect();
    let sizes: Vec<usize> = sides.iter().map(Vec::len).collect();
    let big: Vec<usize> = sides
        .iter()
        .map(|side| side.iter().filter(|one| one.king || one.kind == "ogre").count())
        .collect();
    let standing =
        outcome.sides.iter().filter(|side| side.0.iter().any(|id| !fell(outcome, id))).count();
    let none = |barred: fn(&str) -> bool| sides.iter().flatten().all(|one| !barred(&one.kind));
    let is_over = standing > 0 && (2 * standing < sides.len() || sides.len() == 2 && standing == 1);
    let melee = is_over && sizes.iter().all(|n| *n == 1) && big.iter().all(|n| *n == 0);
    sides.iter().flatten().all(|one| one.misses == 0)
        && match outcome.style.as_ref().unwrap().as_str() {
            "classic" => melee && none(is_pursuer),
            "pursuit" => melee && none(is_classic),
            "free" => melee,
            "sigmar" => sizes == [1, 3] && big[1] == 0 && standing == 1,
            _ => {
                sizes.iter().all(|n| *n == sizes[0])
                    && big.iter().all(|n| *n == big[0])
                    && standing == 1
            }
        }
}

/// The survivors and bystanders after a legal fight.
fn aftermath(mut models: Models, outcome: &Outcome) -> Models {
    let fought: Vec<FighterId> = outcome.sides.iter().flat_map(|side| side.0.clone()).collect();
    models.retain(|id, _| outcome.slain.iter().all(|fall| fall.fighter != *id));
    for (id, model) in &mut models {
        if fought.contains(id) {
            let criticals = outcome
                .misses
                .iter()
                .filter(|misses| misses.fighter == *id)
                .map(|misses| misses.what);
            let won_alone = outcome.style == Some(Id::new("sigmar"))
                && *id == fought[0]
                && model.kind != "ogre";
            model.misses = criticals.fold(fell(outcome, id).into(), u8::max);
            model.total += 1;
            model.takedowns += outcome
                .down
                .iter()
                .chain(&outcome.slain)
                .filter(|fall| fall.by == Some(*id))
                .count() as u32;
            model.skills = model.takedowns as usize / 2;
            model.king = (model.king || won_alone) && !fell(outcome, id);
        } else if fought.iter().any(|other| other.school == id.school) {
            model.misses = model.misses.saturating_sub(1);
        }
    }
    models
}

#[test]
fn random_campaigns_agree_with_the_model_and_undo_to_the_byte() {
    let rules = rules();
    let (mut recorded, mut refused, mut won) = (0, 0, 0);
    for word in 0..6 {
        let (mut campaign, mut dice) = (found(&rules, 4, word), seed(word).dice("tales"));
        let mut ids: BTreeSet<FighterId> = models(&campaign).into_keys().collect();
        let mut winner = None;
        for _ in 0..200 {
            let before = models(&campaign);
            let outcome = tale(&before, &mut dice);
            let revision = campaign.record(&rules, &outcome, &seed(word));
            assert_eq!(
                revision.is_ok(),
                is_legal(&before, &outcome),
                "{outcome:?} {:?}",
                revision.err()
            );
            let Ok(revision) = revision else {
                refused += 1;
                continue;
            };
            let next = open(&revision.revised.file.text);
            let (old, new): (Models, Models) =
                models(&next).into_iter().partition(|(id, _)| before.contains_key(id));
            assert_eq!(old, aftermath(before.clone(), &outcome), "{}", revision.report);
            let mut slain: Vec<_> = outcome
                .slain
                .iter()
                .map(|fall| (fall.fighter.school, &before[&fall.fighter].kind))
                .collect();
            slain.sort_by_key(|(school, _)| *school);
            assert_eq!(
                new.iter().map(|(id, model)| (id.school, &model.kind)).collect::<Vec<_>>(),
                slain
            );
            for (id, model) in &new {
                assert!(ids.insert(*id) && model.takedowns == 0 && model.misses == 0);
                assert_fresh(&model.kind, false, next.state.fighter(*id).unwrap().profile);
            }
            winner = winner.or(old.iter().find(|(_, model)| model.king).map(|(id, _)| *id));
            assert_eq!(next.state.winner.map(|crowning| crowning.fighter), winner);
            assert_eq!(next.undo(&rules).unwrap().revised.file.text, campaign.file.text);
            (campaign, recorded) = (next, recorded + 1);
        }
        won += usize::from(winner.is_some());
    }
    assert!(recorded > 100 && refused > 100 && won > 0, "{recorded} {refused} {won}");
}

#[test]
fn rolled_stables_are_legal_and_names_differ() {
    let rules = rules();
    let mut slayers = 0;
    for word in 0..4 {
        let campaign = found(&rules, 32, word);
        assert_eq!(
            campaign.state.living().map(|one| &one.name).collect::<BTreeSet<_>>().len(),
            160
        );
        assert_eq!(campaign.state.schools[31].fighters[4].id.to_string(), "AF5");
        for school in &campaign.state.schools {
            let count = |is: fn(&str) -> bool| {
                school.fighters.iter().filter(|one| is(one.kind.as_str())).count()
            };
            let mix = [
                count(is_classic),
                count(is_pursuer),
                count(|kind| kind == "troll-slayer"),
                count(|kind| kind == "ogre"),
            ];
            assert!([[2, 2, 0, 1], [1, 2, 1, 1], [2, 1, 1, 1]].contains(&mix), "{mix:?}");
            school
                .fighters
                .iter()
                .for_each(|one| assert_fresh(one.kind.as_str(), false, one.profile));
            slayers += mix[2];
        }
    }
    assert!((30..75).contains(&slayers), "{slayers}");
}

#[test]
fn skills_are_rolled_fairly_and_again_when_held_or_unusable() {
    let rules = rules();
    let school = |letter, more| {
        format!(
            "[[schools]]\nletter='{letter}'\nname='{letter}'\nfighters=[{{id='{letter}1',name='X',kind='empire',ws=1,s=1,t=1,i=1,w=1{more}}}]\n"
        )
    };
    let campaign = open(&format!(
        "format=1\nskill-every=5\n{}{}",
        school('A', ",takedowns=9,skills=['bruiser']"),
        school('B', "")
    ));
    let outcome = Outcome {
        sides: vec!["A1".parse().unwrap(), "B1".parse().unwrap()],
        down: vec!["B1:A1".parse().unwrap()],
        ..Outcome::default()
    };
    let mut seen: BTreeMap<Id, f64> = BTreeMap::new();
    for word in 0..640 {
        let (ledger, state) = (&campaign.ledger, &campaign.state);
        let judge = super::judge::Judge {
            rules: &rules,
            ledger,
            state,
            seed: &seed(word),
            earlier: &Default::default(),
            later: &[],
        };
        let learnt = judge.judge(&outcome).unwrap().skills.remove(0);
        let (last, earlier) = learnt.rolled.split_last().unwrap();
        assert!(
            rules.skills[&learnt.skill].rolls.contains(last)
                && earlier.iter().all(|roll| [21, 22, 53, 54].contains(roll))
        );
        *seen.entry(learnt.skill).or_default() += 1.0;
    }
    assert!(seen.len() == 16 && !seen.contains_key("bruiser") && !seen.contains_key("shield-bash"));
    assert!(seen.values().map(|n| (n - 40.0).powi(2) / 40.0).sum::<f64>() < 37.7, "{seen:?}");
}

/// Corrects a fight by taking the usual answer to every question.
fn confirmed(campaign: &Campaign, rules: &Rules, number: usize) -> String {
    let (state, old) =
        (campaign.state_before(number).unwrap(), &campaign.ledger.fights[number - 1]);
    let (seed, usual) = (seed("other"), &old.retold(&state).unwrap());
    let (judge, mut replies) = (&campaign.judge(rules, &state, old, &seed), Vec::new());
    loop {
        let mut questions = Questions::new(&replies);
        if let Ok((given, erasures)) = (Asker { judge, usual, questions: &mut questions }).outcome()
        {
            let correction = Correction { given: &given, erasures: &erasures };
            return campaign.correct(rules, number, &correction, &seed).unwrap().revised.file.text;
        }
        let question = questions.unanswered.unwrap();
        assert_eq!(question.complaint, None);
        let answer = match question.form {
            Form::One { offers, usual } => Answer::Chosen(vec![offers[usual].clone()]),
            Form::Several { offers, usual } => {
                Answer::Chosen(usual.into_iter().map(|at| offers[at].clone()).collect())
            }
            Form::Flag { usual } => Answer::Flag(usual),
            Form::Number { usual } => Answer::Number(usual),
            Form::Text { usual } => Answer::Text(usual),
        };
        replies.push(Reply { question: question.text, answer });
    }
}

#[test]
fn questions_start_from_the_fight_as_it_stands_and_a_note_changes_nothing_else() {
    let rules = rules();
    let (mut random, mut dice) = (found(&rules, 4, 0), seed(0).dice("tales"));
    while random.state.fights < 25 {
        let outcome = tale(&models(&random), &mut dice);
        if let Ok(revision) = random.record(&rules, &outcome, &seed(0)) {
            random = revision.revised;
        }
    }
    let noted = Outcome { note: "Friday".parse().ok(), ..Outcome::default() };
    for campaign in [random, open(include_str!("../../../../tests/samples/pit-campaign-1.toml"))] {
        for number in 1..=campaign.state.fights {
            assert_eq!(confirmed(&campaign, &rules, number), campaign.file.text, "fight {number}");
            let correction = Correction { given: &noted, erasures: &[] };
            let revision = campaign.correct(&rules, number, &correction, &seed("other")).unwrap();
            let mut fights = campaign.ledger.fights.clone();
            fights[number - 1].note.clone_from(&noted.note);
            assert_eq!(revision.revised.ledger.fights, fights);
        }
    }
}
