//! Random seasons, judged from their JSON alone by code that shares nothing with the engine's.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use crate::dice::{Dice, Seed};
use crate::season::testing::{Host, list};

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

fn names(bout: &Value) -> Vec<&str> {
    list(&bout["knights"]).iter().map(text).collect()
}

fn bouts(view: &Value) -> impl Iterator<Item = &Value> {
    list(&view["rounds"]).iter().flat_map(list)
}

fn knight<'v>(view: &'v Value, name: &str) -> &'v Value {
    list(&view["knights"]).iter().find(|knight| knight["name"] == name).unwrap()
}

/// Each bout and bye so far, as a set of names.
fn meetings(view: &Value) -> Vec<BTreeSet<&str>> {
    bouts(view).map(|bout| names(bout).into_iter().collect()).collect()
}

fn check_scores(view: &Value) {
    let win = if view["game"] == "tilt" { 2 } else { 1 };
    let played = |name| {
        bouts(view).filter(move |bout| bout["state"] != "unplayed" && names(bout).contains(&name))
    };
    let points = |name| -> u64 {
        let scored = |it: &Value| if it["winner"] == name { win } else { 0 };
        played(name).map(|bout| scored(bout) + u64::from(bout["state"] == "drawn")).sum()
    };
    let mut merits = Vec::new();
    for own in list(&view["knights"]) {
        let name = text(&own["name"]);
        let foes: u64 = played(name).flat_map(names).filter(|&it| it != name).map(points).sum();
        assert_eq!([&own["points"], &own["foes-points"]], [points(name), foes], "{name}");
        merits.push((points(name), foes));
        let won = played(name).filter(|bout| bout["winner"] == name).map(|it| &it["advantage"]);
        assert!(list(&own["advantages"]).iter().eq(won.filter(|it| !it.is_null())), "{name}");
        let spent = played(name).flat_map(|bout| list(&bout["reroll"])).filter(|it| *it == name);
        let (has, spent) = (usize::from(own["order"] == "bloody-rose"), spent.count());
        assert_eq!(own["rerolls"], has.checked_sub(spent).unwrap());
    }
    assert!(view["system"] == "knockout" || merits.is_sorted_by(|a, b| a >= b));
    for order in list(&view["orders"]) {
        let is_own = |name: &&str| knight(view, name)["order"] == order["id"];
        let wins = bouts(view).filter(|it| it["state"] == "won" && is_own(&text(&it["winner"])));
        assert_eq!(order["points"], wins.filter(|bout| !names(bout).iter().all(is_own)).count());
    }
}

fn check_seats(view: &Value) {
    for round in list(&view["rounds"]) {
        let seated: Vec<&str> = list(round).iter().flat_map(names).collect();
        assert_eq!(BTreeSet::from_iter(&seated).len(), seated.len());
    }
    let mut all = meetings(view);
    let to_come = list(&view["fixtures"]).iter().flat_map(list);
    all.extend(to_come.map(|bout| list(bout).iter().map(text).collect()));
    all.retain(|bout| bout.len() == 2 || view["system"] != "league");
    assert_eq!(BTreeSet::from_iter(&all).len(), all.len(), "a rematch or a second bye");
    for bout in bouts(view).filter(|bout| bout["state"] == "unplayed") {
        for own in names(bout).into_iter().map(|name| knight(view, name)) {
            assert!(own["left"] == false && own["out"] == false, "{own}");
            assert!(!list(&own["misses"]).contains(&view["round"]), "{own}");
        }
    }
}

/// The bouts within an Order and the squared gap of one bout or bye, if it is legal after `view`.
fn cost(view: &Value, met: &[BTreeSet<&str>], bout: &[&str]) -> Option<(u64, u64)> {
    let (a, b) = (knight(view, bout[0]), bout.get(1).map_or(&Value::Null, |it| knight(view, it)));
    let gap = a["points"].as_u64().unwrap().abs_diff(b["points"].as_u64().unwrap_or(0));
    let shame = u64::from(a["order"].is_string() && a["order"] == b["order"]);
    (!met.contains(&bout.iter().copied().collect())).then_some((shame, gap * gap))
}

fn least_cost(view: &Value, met: &[BTreeSet<&str>], field: &[&str]) -> Option<(u64, u64)> {
    let Some((&first, rest)) = field.split_first() else { return Some((0, 0)) };
    let with = |bout: Vec<&str>| {
        let others: Vec<&str> = rest.iter().copied().filter(|it| !bout.contains(it)).collect();
        let (own, others) = (cost(view, met, &bout)?, least_cost(view, met, &others)?);
        Some((own.0 + others.0, own.1 + others.1))
    };
    let bye = (field.len() % 2 == 1).then(|| vec![first]);
    rest.iter().map(|&foe| vec![first, foe]).chain(bye).filter_map(with).min()
}

/// A Swiss round that is paired after `before` is the best, and is refused only if there is none.
fn check_swiss(before: &Value, after: &Value) {
    let (met, round) = (meetings(before), list(&before["rounds"]).len());
    let attends =
        |it: &&Value| it["left"] == false && !list(&it["misses"]).contains(&(round + 1).into());
    let field = list(&before["knights"]).iter().filter(attends).map(|it| text(&it["name"]));
    let field: Vec<&str> = field.collect();
    let paired = after["rounds"].get(round).map(|bouts| {
        assert_eq!(list(bouts).iter().flat_map(names).count(), field.len());
        let costs = list(bouts).iter().map(|bout| cost(before, &met, &names(bout)).unwrap());
        costs.fold((0, 0), |sum, cost| (sum.0 + cost.0, sum.1 + cost.1))
    });
    assert_eq!(paired, least_cost(before, &met, &field).filter(|_| field.len() > 1));
}

/// A command, and whether the view says that it is legal, if it says.
fn whim(view: &Value, dice: &mut Dice, step: usize) -> (String, Option<bool>) {
    let [one, other] = [(); 2].map(|()| dice.pick(list(&view["knights"])).unwrap());
    let (name, is) = (&one["name"], |flag: &Value| Some(flag == true));
    let unbarred = |what: &str| Some(view["barred"][what].is_null());
    let waiting = Vec::from_iter(bouts(view).filter(|bout| bout["can-record"] == true));
    let round = dice.below(list(&view["rounds"]).len());
    let past = dice.pick(list(&view["rounds"][round]));
    let verb = if view["can-draw"] == true && dice.chance(0.3) { "drawn" } else { "winner" };
    let is_roomy = list(&view["knights"]).len() < 9;
    match (dice.roll(30), past) {
        (1, _) if is_roomy => (format!("join --name Late{step}"), unbarred("join")),
        (2, _) if is_roomy => (format!("join --name Late{step} --now"), None),
        (3, _) if one["left"] == true => (format!("join --name {name}"), unbarred("join")),
        (3, _) => (format!("leave {name}"), is(&one["can-leave"])),
        (4, _) => (format!("miss {name}"), None),
        (5, _) => (format!("miss {name} --back"), None),
        (6, _) => {
            let is_open = one != other && !list(&one["no-swap-with"]).contains(&other["name"]);
            let is_legal = is_open && one["can-swap"] == true && other["can-swap"] == true;
            (format!("swap {name} {}", other["name"]), Some(is_legal))
        }
        (7, _) => ("next --again".into(), unbarred("again")),
        (8, _) => (format!("rename {name} Sir{step}"), Some(true)),
        (9, _) => (format!("record --winner {name} --reroll {name}"), None),
        (10 | 11, Some(bout)) => {
            let name = dice.pick(list(&bout["knights"])).unwrap();
            (format!("correct --round {} --{verb} {name}", round + 1), is(&bout["can-correct"]))
        }
        (12, Some(bout)) => {
            let line = format!("correct --round {} --unplayed {}", round + 1, bout["knights"][0]);
            (line, is(&bout["can-clear"]))
        }
        (13..=15, _) => ("undo".into(), unbarred("undo")),
        (16, _) if dice.chance(0.2) => ("finish".into(), unbarred("finish")),
        (face, _) => match dice.pick(&waiting).filter(|_| face != 17) {
            Some(bout) => {
                let name = dice.pick(list(&bout["knights"])).unwrap();
                (format!("record --{verb} {name}"), Some(true))
            }
            None => ("next".into(), unbarred("next")),
        },
    }
}

/// Gives the commands that changed the file.
fn season(number: usize) -> Vec<String> {
    let dice = &mut number.to_string().parse::<Seed>().unwrap().dice("test");
    let system = ["swiss", "league", "swiss", "knockout", "league"][number % 5];
    let (game, knights) = (["joust", "tilt"][number % 2], 2 + dice.below(6));
    let options = format!("--game {game} --system {system} --knights {knights} --seed {number}");
    let mut host = Host::new(&options);
    let (mut view, mut earlier, mut done) = (host.view(), Vec::new(), Vec::new());
    for step in 0..50 {
        let ((line, is_legal), text) = (whim(&view, dice, step), host.text.clone());
        let answer = host.ask(&line);
        println!("{number}: {line}: {answer:?}");
        assert!(is_legal.is_none_or(|is_legal| is_legal == answer.is_ok()), "{text}");
        let now = if host.text == text { view.clone() } else { host.view() };
        if line == "next" && system == "swiss" && view["planned-rounds"].is_null() {
            let is_complete = bouts(&view).all(|bout| bout["state"] != "unplayed");
            is_complete.then(|| check_swiss(&view, &now));
        }
        if line.starts_with("correct") && system != "knockout" {
            assert_eq!(meetings(&now), meetings(&view));
        }
        if host.text == text {
            continue;
        }
        match line.as_str() {
            "undo" => assert_eq!(earlier.pop().as_ref(), Some(&host.text)),
            _ => earlier.push(text),
        }
        view = now;
        check_scores(&view);
        check_seats(&view);
        done.extend(line.split(' ').next().map(str::to_owned));
    }
    done
}

#[test]
fn random_seasons_keep_the_rules_and_undo_exactly() {
    let seasons = std::env::var("PLAYAID_SEASONS").map_or(15, |count| count.parse().unwrap());
    let mut done = BTreeMap::<String, usize>::new();
    (0..seasons).flat_map(season).for_each(|command| *done.entry(command).or_default() += 1);
    for command in ["record", "next", "join", "leave", "miss", "swap", "correct", "undo"] {
        assert!(done.get(command).is_some_and(|&times| times >= 3), "{command}: {done:?}");
    }
}
