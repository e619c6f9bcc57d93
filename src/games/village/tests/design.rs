//! The village's file, and every edit of it.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::checker::check;
use super::{list, on, request, roll, rules};
use crate::games::village::design::Design;
use crate::games::village::{Collection, Editing, Printout, Request, json as output};
use crate::input::TextFile;
use crate::job::Pieces;
use crate::night::RULE_FILES;

const SAMPLE: &str = include_str!("../../../../tests/samples/village-format-1.toml");

fn saved(raid: &Printout) -> String {
    Design::of(raid, &rules()).unwrap().text().unwrap()
}

fn read(text: &str) -> Result<Printout, String> {
    let (file, rules) = (TextFile::new("v.toml", text), rules());
    let design =
        Design::read(&file, &rules, &"other".parse().unwrap()).map_err(|it| it.to_string())?;
    Ok(design.raid(&rules, &Collection::default(), Pieces::default()).unwrap())
}

fn printed(text: &str) -> Value {
    output::write(&read(text).unwrap(), &rules()).unwrap()
}

fn try_edit(text: &str, edits: Value) -> Result<Value, String> {
    let asked =
        json!({"file": {"name": "v.toml", "text": text}, "edits": edits, "entropy": vec![7; 32]});
    let answer = serde_json::from_value::<Editing>(asked).unwrap().answer(&RULE_FILES);
    Ok(json!(answer.map_err(|faults| faults.to_string())?))
}

/// The new text, and its view.
fn edit(text: &str, edits: Value) -> (String, Value) {
    let answer = try_edit(text, edits).unwrap();
    (answer["text"].as_str().unwrap().to_owned(), answer["view"].clone())
}

fn view(text: &str) -> Value {
    edit(text, json!([])).1
}

fn each(items: &Value, key: &str) -> Vec<Value> {
    list(items).iter().map(|item| item[key].clone()).collect()
}

fn sorted_tiles(view: &Value) -> Vec<String> {
    let mut tiles = Vec::from_iter(each(&view["areas"], "tile").iter().map(Value::to_string));
    tiles.sort();
    tiles
}

fn place(at: &Value) -> [f64; 2] {
    [0, 1].map(|axis| at[axis].as_f64().unwrap())
}

fn apart(a: &Value, b: &Value) -> f64 {
    let ([ax, ay], [bx, by]) = (place(a), place(b));
    (ax - bx).hypot(ay - by)
}

#[test]
fn an_untouched_file_is_the_very_same_raid_and_breaks_nothing() {
    for seed in 0..24 {
        let players = [1, 2, 3, 4, 5, 6, 9, 24][seed % 8];
        let asked = if seed % 8 == 2 { on("120x130cm", players) } else { request(players) };
        let raid =
            roll(Request { fair: seed % 3 == 0, even: seed % 8 == 4, ..asked }, &rules(), seed);
        assert_eq!(json!(read(&saved(&raid)).unwrap()), json!(raid), "{seed}");
    }
}

#[test]
fn the_sample_is_what_its_seed_rolls() {
    let raid = roll(Request { fair: true, ..request(4) }, &rules(), "truffle");
    assert_eq!(json!(read(SAMPLE).unwrap().map), json!(raid.map));
    assert_eq!(read(SAMPLE).unwrap().secrets.unwrap().tiles, raid.secrets.unwrap().tiles);
}

#[test]
fn a_bare_file_gets_sizes_tiles_and_herds() {
    let village = printed(
        "format = 1\n[[buildings]]\nkind = 'church'\nat = [36, 24]\nturn = 15\n\
         [[starts]]\nname = 'Astrid'\nat = [13, 8]",
    );
    assert_eq!(village["table"], json!({"width": 72.0, "depth": 48.0}));
    assert!(village["areas"][0]["tile"].is_string() && !list(&village["in-view"]).is_empty());
    let breaches = [
        "The village has 1 room, and should have 2–3 for 1 band.",
        "The village has no enclosed yard.",
    ];
    assert_eq!(village["breaches"], json!(breaches));
}

#[test]
fn nonsense_is_refused_with_its_line() {
    let church = "[[buildings]]\nkind = 'church'\nat = [36, 24]\n";
    for (more, line, cause) in [
        ("size = '90x4in'", 4, "cannot be 90x4in"),
        ("rooms = 0", 4, "cannot be 0"),
        ("rooms = 1\ntiles = ['A', 'B']", 5, "2 tiles for 1 room"),
        ("tiles = ['zzz']", 4, "unknown tile"),
        ("turn = nan", 4, "not a usable number"),
        ("[[buildings]]\nkind = 'castle'\nat = [1, 1]", 5, "unknown kind of building"),
        ("[[buildings]]\nkind = 'hovel'\nat = [400, 1]", 6, "off the table"),
        ("[[buildings]]\nkind = 'hovel'\nat = [4]", 6, ""),
        ("[[yards]]\nkind = 'garden'", 4, "needs one place"),
        ("[[lanes]]\nline = [[1, 1]]", 5, "too few points"),
        ("[[starts]]\nname = 'ANN'\nat = [1, 1]", 8, "given twice"),
    ] {
        let said =
            read(&format!("{church}{more}\n[[starts]]\nname = 'Ann'\nat = [9, 9]")).err().unwrap();
        assert!(
            said.contains(&format!("v.toml:{line}: ")) && said.contains(cause),
            "{more}: {said}"
        );
    }
    assert!(read(church).err().unwrap().contains("there are no starts"));
    assert!(read("format = 2").err().unwrap().contains("later playaid"));
}

#[test]
fn rooms_doors_yards_and_tiles_go_with_their_building() {
    let before = view(SAMPLE);
    let index =
        list(&before["buildings"]).iter().rposition(|it| !list(&it["yards"]).is_empty()).unwrap();
    let piece = json!({"building": index});
    let (_, after) = edit(
        SAMPLE,
        json!([{"move": {"piece": piece, "to": [20.1, 9]}}, {"turn": {"piece": piece, "to": -45}}]),
    );
    let [old, new] = [&before, &after].map(|view| &view["buildings"][index]);
    assert_eq!((&new["at"], &new["turn"]), (&json!([20.0, 9.0]), &json!(315)));
    let reach = |view: &Value, house: &Value| {
        let yard = &view["yards"][house["yards"][0].as_u64().unwrap() as usize];
        [&yard["at"], &yard["gate"], &house["door"]].map(|at| apart(at, &house["at"]))
    };
    for (old, new) in reach(&before, old).into_iter().zip(reach(&after, new)) {
        assert!((old - new).abs() < 0.05, "{old} {new}");
    }
    let room = |view: &Value| {
        list(&view["areas"]).iter().find(|it| it["piece"] == piece).cloned().unwrap()
    };
    assert_eq!(room(&before)["tile"], room(&after)["tile"]);
    assert!(
        room(&after)["number"] != room(&before)["number"]
            && apart(&room(&after)["at"], &new["at"]) < 3.0
    );
    assert_ne!(before["spread"], after["spread"]);
}

#[test]
fn a_building_that_is_turned_round_keeps_its_door_in_the_same_room() {
    let before = view(SAMPLE);
    let inn = list(&before["buildings"]).iter().position(|it| it["kind"] == "inn").unwrap();
    let (piece, turn) =
        (json!({"building": inn}), before["buildings"][inn]["turn"].as_f64().unwrap());
    let (_, after) = edit(SAMPLE, json!([{"turn": {"piece": piece, "to": turn + 180.0}}]));
    let rooms = |view: &Value| {
        let rooms = list(&view["areas"]).iter().filter(|it| it["piece"] == piece);
        let walk = |room: &Value| apart(&room["at"], &view["buildings"][inn]["door"]).round();
        Vec::from_iter(rooms.map(|room| (room["tile"].clone(), walk(room), room["at"].clone())))
    };
    let (old, new) = (rooms(&before), rooms(&after));
    assert_eq!((&old[0].0, old[0].1, &old[0].2), (&new[0].0, new[0].1, &new[1].2));
}

#[test]
fn a_hovel_in_the_stream_is_named_and_still_prints() {
    let line = printed(SAMPLE)["stream"]["line"].clone();
    let wet = &line[list(&line).len() / 2];
    let (text, view) = edit(SAMPLE, json!([{"add-building": {"kind": "hovel", "at": wet}}]));
    let breach = list(&view["breaches"]).iter().find(|it| it["kind"] == "in-stream").unwrap();
    assert_eq!(breach["pieces"], json!([{"building": list(&view["buildings"]).len() - 1}]));
    assert!(list(&printed(&text)["breaches"]).contains(&breach["words"]));
}

#[test]
fn a_dragged_start_is_named_and_its_fix_evens_the_marches() {
    let before = view(SAMPLE);
    let ([x, y], [gx, gy]) =
        (place(&before["starts"][0]["at"]), place(&before["starts"][0]["goal"]));
    let to = [x + (gx - x) / 4.0, y + (gy - y) / 4.0];
    let (text, dragged) = edit(SAMPLE, json!([{"move": {"piece": {"start": 0}, "to": to}}]));
    assert_eq!(each(&dragged["breaches"], "kind"), ["unequal-marches"]);
    assert_ne!(dragged["starts"][0]["figures"], before["starts"][0]["figures"]);
    let fix = &dragged["breaches"][0]["fix"];
    let (_, mended) = edit(&text, json!([fix]));
    assert_eq!(mended["breaches"], json!([]));
    assert_eq!(each(&mended["starts"], "at")[1..], each(&before["starts"], "at")[1..]);
    let (_, held) = edit(&text, json!([{"lock": {"piece": {"start": 0}, "locked": true}}, fix]));
    assert_eq!(
        (&held["breaches"], &held["starts"][0]["at"]),
        (&json!([]), &dragged["starts"][0]["at"])
    );
}

#[test]
fn tiles_are_swapped_chosen_and_locked() {
    let old = each(&view(SAMPLE)["areas"], "tile");
    let (text, swapped) = edit(SAMPLE, json!([{"swap-tiles": {"areas": [1, 13]}}]));
    let new = each(&swapped["areas"], "tile");
    assert_eq!((&new[0], &new[12], &new[1..12]), (&old[12], &old[0], &old[1..12]));
    assert!(read(&text).unwrap().secrets.unwrap().by_hand);
    let choose = |area: usize| json!({"choose-tile": {"area": area, "tile": "Q"}});
    let (text, twice) =
        edit(SAMPLE, json!([choose(1), choose(2), {"lock-tile": {"area": 2, "locked": true}}]));
    assert_eq!(each(&twice["breaches"], "secret"), [true]);
    let players = read(&text).unwrap().only(Some(super::super::Only::Players), &rules());
    assert!(players.breach_words(&rules()).is_empty());
    let (_, dealt) = edit(&text, json!([{"reroll": {"what": "loot"}}]));
    assert_eq!((&dealt["areas"][1]["tile"], &dealt["breaches"]), (&json!("q"), &json!([])));
    assert_ne!(sorted_tiles(&dealt), sorted_tiles(&twice));
}

#[test]
fn what_is_locked_stays_and_the_rest_is_a_sound_new_village() {
    for seed in 0..6 {
        let text = saved(&roll(request(5), &rules(), seed));
        let pieces = [json!({"building": seed % 3}), json!({"start": 1}), json!({"yard": 2})];
        let locks = pieces
            .iter()
            .take(1 + seed / 2)
            .map(|it| json!({"lock": {"piece": it, "locked": true}}));
        let (text, before) = edit(&text, locks.collect());
        let (text, after) = edit(&text, json!([{"reroll": {"what": "map", "seed": "acorn"}}]));
        for key in ["buildings", "yards", "starts"] {
            let locked = |view: &Value| {
                Vec::from_iter(
                    list(&view[key])
                        .iter()
                        .filter(|it| it["locked"] == true)
                        .map(|it| it["at"].clone()),
                )
            };
            assert_eq!(locked(&before), locked(&after), "{seed} {key}");
            assert_ne!(each(&before[key], "at"), each(&after[key], "at"), "{seed} {key}");
        }
        assert_eq!(after["breaches"], json!([]), "{seed}");
        assert_eq!(check(&printed(&text)), Ok(()), "{seed}");
    }
}

#[test]
fn what_is_added_finds_a_clear_place() {
    let (text, _) = edit(
        SAMPLE,
        json!([{"add-start": {}}, {"add-building": {"kind": "inn"}}, {"add-yard": {"kind": "orchard"}}, "even-marches"]),
    );
    let village = printed(&text);
    assert_eq!(list(&village["starts"]).len(), 5);
    let breaches = each(&view(&text)["breaches"], "kind");
    assert!(breaches.iter().all(|kind| kind == "outside-middle"), "{breaches:?}");
    assert_eq!(list(&village["areas"]).len(), list(&printed(SAMPLE)["areas"]).len() + 3);
}

#[test]
fn an_edit_keeps_the_comments_and_changes_only_its_own_lines() {
    let text = SAMPLE.replace("[[starts]]", "# A band\n[[starts]] # here").replace('\n', "\r\n");
    assert_eq!(edit(&text, json!([])).0, text);
    let (new, _) = edit(&text, json!([{"move": {"piece": {"start": 1}, "to": [3, 4.5]}}]));
    let changed = Vec::from_iter(
        new.lines().zip(text.lines()).filter(|(new, old)| new != old).map(|it| it.0),
    );
    assert_eq!((changed, new.lines().count()), (vec!["at = [3, 4.5]"], text.lines().count()));
    let (fewer, _) = edit(&text, json!([{"remove": {"piece": {"building": 1}}}]));
    assert!(
        fewer.lines().all(|line| text.contains(line)) && fewer.matches("# here\r\n").count() == 4
    );
}

#[test]
fn names_are_printed_and_starts_are_not_named_alike() {
    let rename = |piece: Value, name: &str| json!({"rename": {"piece": piece, "name": name}});
    let (text, _) = edit(
        SAMPLE,
        json!([
            rename(json!({"building": 0}), "St \"Hog\" #1"),
            rename(json!({"yard": 1}), "Pound")
        ]),
    );
    let names = each(&printed(&text)["areas"], "name");
    assert!(names[0] == "St \"Hog\" #1" && names.contains(&json!("Pound")), "{names:?}");
    let twins = json!([rename(json!({"start": 0}), "Ann"), rename(json!({"start": 1}), "ann")]);
    assert!(try_edit(SAMPLE, twins).unwrap_err().contains("given twice"));
}

fn any_edit() -> impl Strategy<Value = Value> {
    (0..15usize, 0..3usize, 0..6usize, -9.0..80.0, -9.0..60.0).prop_map(
        |(edit, kind, index, x, y): (_, _, _, f64, f64)| {
            let piece = json!({(["building", "yard", "start"][kind]): index});
            let edits = [
                json!({"move": {"piece": piece, "to": [x, y]}}),
                json!({"move": {"piece": piece, "to": [y, x]}}),
                json!({"turn": {"piece": piece, "to": x * y}}),
                json!({"resize": {"piece": piece, "size": [x / 4.0, y / 4.0], "rooms": index}}),
                json!({"remove": {"piece": piece}}),
                json!({"lock": {"piece": piece, "locked": true}}),
                json!({"add-building": {"kind": "church", "model": kind, "at": [x, y]}}),
                json!({"add-yard": {"kind": "churchyard", "at": [x, y]}}),
                json!({"add-start": {"at": [x, y]}}),
                json!({"swap-tiles": {"areas": [index, kind]}}),
                json!({"lock-tile": {"area": index * 3, "locked": true}}),
                json!({"reroll": {"what": "all", "seed": index.to_string()}}),
                json!("even-marches"),
                json!("fair"),
                json!("even"),
            ];
            edits[edit].clone()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 16, rng_seed: proptest::test_runner::RngSeed::Fixed(16), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_edits_leave_a_file_that_prints_with_tiles_from_the_bag(edits in prop::collection::vec(any_edit(), 6)) {
        let mut text = SAMPLE.to_owned();
        for edit in edits {
            match try_edit(&text, json!([edit])) {
                Ok(answer) => text = answer["text"].as_str().unwrap().to_owned(),
                Err(said) => prop_assert!(!said.contains("v.toml"), "{edit} spoilt the file: {said}"),
            }
        }
        let (village, view) = (printed(&text), view(&text));
        prop_assert_eq!(each(&village["areas"], "tile"), each(&view["areas"], "label"));
        prop_assert!(!each(&view["breaches"], "kind").contains(&json!("bag")));
    }
}
