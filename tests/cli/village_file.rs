//! A village that is saved, changed and taken to a virtual tabletop.

use base64::Engine;
use serde_json::{Value, json};

use crate::desk::Desk;

const SAMPLE: &str = include_str!("../samples/village-format-1.toml");
const SMALL: &str = "village --players 2 --table 91x100cm --seed truffle";

fn each<'v>(village: &'v Value, list: &str, key: &str) -> Vec<&'v Value> {
    village[list].as_array().unwrap().iter().map(|item| &item[key]).collect()
}

fn pixels(png: &[u8]) -> [u32; 2] {
    [16, 20].map(|at| u32::from_be_bytes(png[at..at + 4].try_into().unwrap()))
}

#[test]
fn a_saved_village_prints_the_same_pages() {
    let desk = Desk::new();
    let print = "--pieces figures --format typ -o -";
    let rolled = desk.run(&format!("village --players 3 --even --gold 150 --save v.toml {print}"));
    assert!(rolled == desk.run(&format!("village --from v.toml {print}")));
    assert!(rolled == desk.run(&format!("village --from v.toml --fair --players 3 {print}")));
}

#[test]
fn a_changed_file_is_replaced_only_by_itself() {
    let desk = Desk::new();
    desk.write("v.toml", SAMPLE.replace("[[starts]]", "[[starts]] # mine"));
    assert!(desk.refuses("village --save v.toml --format text").contains("would be lost"));
    let dealt = desk.json("village --from v.toml --loot-seed acorn --save v.toml");
    assert_eq!(dealt, desk.json("village --from v.toml"));
    assert_eq!(desk.read("v.toml").matches("# mine").count(), 4);
    assert!(desk.refuses("village --save v.toml --format text").contains("would be lost"));
}

#[test]
fn a_plan_names_a_file_and_its_players_take_the_numbered_starts() {
    let desk = Desk::new();
    desk.write("club/v.toml", SAMPLE.replace("Player 4", "Zed"));
    desk.write(
        "club/plan.toml",
        "players = ['Ann', 'Bo', 'Cy', 'Dee']\n[village]\nfrom = 'v.toml'",
    );
    let village = &desk.json("night club/plan.toml")["games"]["village"][0];
    let mut names = each(village, "starts", "name");
    names.sort_by_key(|name| name.as_str());
    assert_eq!(json!(names), json!(["Ann", "Bo", "Cy", "Zed"]));
    assert_eq!(village["areas"], desk.json("village --from club/v.toml")["areas"]);
    assert!(desk.says("night club/plan.toml --format text").contains("no start for Dee"));
}

#[test]
fn a_late_player_gets_an_equal_march() {
    let desk = Desk::new();
    let village = desk.write("v.toml", SAMPLE).json("village --from v.toml --players 5");
    assert_eq!((each(&village, "starts", "name").len(), &village["breaches"]), (5, &json!([])));
}

#[test]
fn a_virtual_table_has_walls_with_doors_and_no_secret() {
    let desk = Desk::new();
    let text = desk.run(&format!("{SMALL} --format uvtt --dpi 30 -o -"));
    assert!(
        desk.says(&format!("{SMALL} --loot-seed acorn --fair -o v.uvtt --dpi 30"))
            .contains("v.uvtt")
    );
    assert!(text == desk.read("v.uvtt"));
    let file: Value = serde_json::from_str(&text).unwrap();
    let size = json!({"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 36, "y": 40}, "pixels_per_grid": 30});
    assert_eq!(
        (&file["format"], &file["resolution"], &file["lights"]),
        (&json!(0.3), &size, &json!([]))
    );
    let image = base64::engine::general_purpose::STANDARD.decode(file["image"].as_str().unwrap());
    assert_eq!(pixels(&image.unwrap()), [1080, 1200]);

    let village = desk.json(SMALL);
    let doors =
        each(&village, "buildings", "doors").into_iter().flat_map(|it| it.as_array().unwrap());
    let (portals, walls) =
        (file["portals"].as_array().unwrap(), file["line_of_sight"].as_array().unwrap());
    assert_eq!(doors.clone().count(), portals.len());
    let ends = Vec::from_iter(
        walls.iter().flat_map(|it| [&it[0], it.as_array().unwrap().last().unwrap()]),
    );
    for (door, portal) in doors.zip(portals) {
        let off = |axis: usize, key: &str| {
            door[axis].as_f64().unwrap() - portal["position"][key].as_f64().unwrap()
        };
        assert!(off(0, "x").hypot(off(1, "y")) < 0.1 && portal["closed"] == true, "{portal}");
        assert!(ends.contains(&&portal["bounds"][0]) && ends.contains(&&portal["bounds"][1]));
    }
    assert!(desk.refuses("tilt --format uvtt").contains("no map for a virtual tabletop"));
}

#[test]
fn the_bare_map_and_the_tokens_are_pictures_to_scale() {
    let desk = Desk::new();
    let said = desk.says("village --players 1 --table 3x3ft --seed truffle --only map --dpi 30");
    assert!(said.contains("30 pixels to an inch") && said.contains("-36x36in.png"), "{said}");
    desk.run("village --name Ann --seed truffle --only tokens -o t.png");
    for name in ["a-ann-01", "guard", "bull"] {
        assert_eq!(pixels(&desk.bytes(&format!("t-{name}.png"))), [300, 300]);
    }
    for only in ["map", "tokens"] {
        let print =
            |loot| desk.run(&format!("{SMALL} --only {only} --loot-seed {loot} --format typ -o -"));
        assert!(print("acorn") == print("beech") && !print("acorn").contains("truffle"), "{only}");
    }
}

#[test]
fn a_night_of_tokens_alone_has_no_front_page() {
    let desk = Desk::new();
    desk.write("n.toml", "players = ['Ann']\nreference = false\n[village]\nonly = 'tokens'");
    desk.run("night n.toml --format png -o t.png");
    assert_eq!(pixels(&desk.bytes("t-a-ann-01.png")), [300, 300]);
}
