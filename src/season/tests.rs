mod random;

use serde_json::{Value, json};

use super::testing::{Host, list};

const FOUR: &str = "--game joust --seed oak --knight Ann=bloody-rose --knight Bo=cabbage \
                    --knight Cy=chicken --knight Di=cabbage";

/// A Swiss tournament with these rounds, in which the first of each bout won.
fn typed(game: &str, rounds: &[&[&str]]) -> Host {
    let knights = rounds.concat().concat();
    let knights = std::collections::BTreeSet::from_iter(knights.chars());
    let names: String = knights.iter().map(|name| format!(" --name {name}")).collect();
    let mut host = Host::new(&format!("--game {game}{names}"));
    host.text.truncate(host.text.find("\n[[log]]").unwrap());
    for (bouts, round) in rounds.iter().zip(1..) {
        let bouts = Vec::from_iter(bouts.iter().map(|bout| Vec::from_iter(bout.chars())));
        host.text += &format!("\n[[log]]\nevent = 'pairing'\nround = {round}\nbouts = {bouts:?}\n");
        for bout in bouts.iter().filter(|bout| bout.len() == 2) {
            host.must(&format!("record --winner {}", bout[0]));
        }
    }
    host
}

fn column(view: &Value, key: &str) -> Value {
    list(&view["knights"]).iter().map(|knight| knight[key].clone()).collect()
}

fn knight(host: &mut Host, name: &str) -> Value {
    list(&host.view()["knights"]).iter().find(|knight| knight["name"] == name).unwrap().clone()
}

fn foe(host: &mut Host, name: &str) -> String {
    let view = host.view();
    let bouts = list(list(&view["rounds"]).last().unwrap()).iter().map(|it| list(&it["knights"]));
    let bout = bouts.into_iter().find(|bout| bout.contains(&name.into())).unwrap();
    bout.iter().find(|it| *it != name).unwrap().as_str().unwrap().to_owned()
}

fn refuses(host: &mut Host, line: &str, cause: &str) {
    let said = host.ask(line).expect_err(line);
    assert!(said.contains(cause), "{line}: {said}");
}

#[test]
fn ties_go_by_the_foes_points_and_then_the_bout_between_them() {
    let view = typed("joust", &[&["BA", "DC"], &["AC", "DB"], &["AD", "CB"]]).view();
    assert_eq!(column(&view, "name"), json!(["A", "D", "C", "B"]));
    assert_eq!(column(&view, "foes-points"), json!([4, 4, 5, 5]));
    assert_eq!(view["champions"], json!(["A"]));
    let view = typed("tilt", &[&["AB", "CD", "E"], &["EA", "BD", "C"]]).view();
    assert_eq!(column(&view, "name"), json!(["E", "C", "A", "B", "D"]));
    assert_eq!(column(&view, "points"), json!([4, 4, 2, 2, 0]));
}

#[test]
fn knights_who_beat_each_other_in_a_ring_share_the_title() {
    let mut host = typed("joust", &[&["AB", "C"], &["BC", "A"], &["CA", "B"]]);
    assert_eq!(column(&host.view(), "place"), json!([1, 1, 1]));
    refuses(&mut host, "next", "no legal round is left");
}

#[test]
fn a_bout_is_recorded_once_and_only_for_those_who_ride() {
    let mut host = typed("joust", &[&["AB", "CD", "E"]]);
    host.must("join --name F");
    for (line, cause) in [
        ("record --winner B", "is recorded already"),
        ("record --winner E", "has a bye"),
        ("record --winner F", "is not riding in round 1"),
        ("record --winner G", "unknown knight"),
        ("correct --drawn A", "no bout of this game is drawn"),
        ("correct --winner A --ending spears --score 1-2", "does not win"),
        ("correct --winner A --forfeit --score 1-0", "a forfeit has a winner"),
        ("join --name a", "already"),
        ("swap A C", "is recorded already"),
    ] {
        refuses(&mut host, line, cause);
    }
}

#[test]
fn the_roses_re_roll_stays_spent() {
    let mut host = Host::new(FOUR);
    refuses(&mut host, "record --winner Cy --reroll Cy", "Cy has no re-roll");
    let other = foe(&mut host, "Ann");
    host.must("record --winner Ann --reroll ann");
    host.must(&format!("correct --winner {other}"));
    host.play_rounds(1);
    assert_eq!(knight(&mut host, "Ann")["rerolls"], 0);
    refuses(&mut host, "record --winner Ann --reroll Ann", "has spent his re-roll already");
}

#[test]
fn advantages_are_entered_rolled_or_turned_off() {
    let mut host = Host::new("--game joust --knight A=cabbage+strength --name B");
    refuses(&mut host, "record --winner A --advantage strength", "already");
    host.must("record --winner A --advantage 'Heavy Armour'");
    assert_eq!(knight(&mut host, "A")["advantages"], json!(["strength", "heavy-armour"]));
    host.must("correct --winner B");
    assert_eq!(knight(&mut host, "A")["advantages"], json!(["strength"]));
    assert_eq!(list(&knight(&mut host, "B")["advantages"]).len(), 1);

    let four = "cabbage+weapon-skill+strength+toughness+initiative";
    let mut host =
        Host::new(&format!("--game joust --knight A={four} --knight B={four}+heavy-armour"));
    assert!(host.must("record --winner A").contains("A gains Heavy"));
    assert!(!host.must("correct --winner B").contains("gains"));

    let mut host = Host::new(&format!("{FOUR} --no-advantages"));
    refuses(&mut host, "record --winner Ann --advantage strength", "gives no advantages");
    host.play_out();
    assert_eq!(column(&host.view(), "advantages"), json!([[], [], [], []]));
}

#[test]
fn a_leaver_forfeits_and_one_who_is_away_keeps_his_points() {
    let mut host = Host::new(FOUR);
    let other = foe(&mut host, "Ann");
    host.must("leave Ann");
    let winner = knight(&mut host, &other);
    assert_eq!([&winner["points"], &winner["advantages"]], [&json!(1), &json!([])]);
    host.must(&format!("miss {other}"));
    host.must("join --name Ed");
    host.play_rounds(1);
    let round = host.view()["rounds"][1].to_string();
    assert!(round.contains("Ed") && !round.contains("Ann") && !round.contains(&other), "{round}");
    host.play_rounds(1);
    assert!(host.view()["rounds"][2].to_string().contains(&other));
}

#[test]
fn in_a_league_a_joiner_meets_everybody() {
    for knights in [4, 5] {
        let mut host = Host::new(&format!("--game tilt --system league --knights {knights}"));
        host.play_rounds(1);
        let paired = host.view()["rounds"].clone();
        host.must("join --name Late");
        assert_eq!(host.view()["rounds"], paired);
        host.play_out();
        for own in list(&host.view()["knights"]) {
            assert_eq!(own["won"].as_u64().unwrap() + own["lost"].as_u64().unwrap(), knights);
        }
    }
}

#[test]
fn a_league_stands_for_one_who_comes_after_all() {
    let mut host = Host::new("--game tilt --system league --knights 8");
    let fixtures = host.view()["fixtures"].clone();
    host.must("miss 'Knight 1'");
    host.must("miss 'Knight 1' --back");
    assert_eq!(host.view()["fixtures"], fixtures);
}

#[test]
fn a_leagues_last_bout_is_not_ridden_again_once_it_is_brought_forward() {
    let mut host = Host::new("--game tilt --system league --knights 3");
    let gone = host.view()["rounds"][0][0]["knights"][0].clone();
    for line in [&format!("miss {gone}"), &format!("leave {gone}"), "next --again"] {
        host.must(line);
    }
    assert!(!host.play_round());
}

#[test]
fn a_knockout_refuses_joins_and_a_correction_once_the_winner_has_ridden_again() {
    let mut host = Host::new(&format!("{FOUR} --system knockout"));
    refuses(&mut host, "join --name Ed", "nobody can join a knockout");
    let other = foe(&mut host, "Ann");
    host.must("record --winner Ann");
    host.play_rounds(1);
    host.must(&format!("correct --round 1 --winner {other}"));
    refuses(&mut host, "record --winner Ann", "is knocked out");
    host.must(&format!("record --winner {other}"));
    refuses(&mut host, "correct --round 1 --winner Ann", "has ridden again");
    refuses(&mut host, "next", "the final has been ridden");
    assert_eq!(host.view()["champions"], json!([other]));
}
