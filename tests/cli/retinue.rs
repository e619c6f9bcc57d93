//! `playaid retinue`, and `[retinue]` in a plan.

mod battle;
mod builder;
mod check;
mod pages;
mod plan;
mod survivors;

use serde_json::{Value, json};

use crate::desk::Desk;

const TYPED: &str = include_str!("../samples/retinue-typed.toml");

fn retinues(json: &Value) -> &Vec<Value> {
    json["retinues"].as_array().unwrap()
}

/// The figures, in every retinue, whose `key` is `value`.
fn figures(json: &Value, key: &str, value: &str) -> usize {
    let all = retinues(json).iter().flat_map(|retinue| retinue["figures"].as_array().unwrap());
    all.filter(|figure| figure[key] == value).count()
}

#[test]
fn lists_give_head_counts_and_compositions() {
    let desk = Desk::new();
    let lists = desk.json("retinue lists");
    assert_eq!(lists["lists"].as_array().unwrap().len(), 9);
    assert_eq!(
        (&lists["lists"][4]["id"], &lists["lists"][4]["compositions"]),
        (&json!("french-late"), &json!(1990))
    );
    assert_eq!(desk.json("retinue lists --figures 500")["lists"][0]["compositions"], 101);
    assert!(desk.run("retinue lists --figures 12").contains("Men-at-arms (PP)     2–3†"));
    assert_eq!(desk.pages("retinue lists --paper letter"), 1);
}

#[test]
fn a_seed_gives_the_same_retinues_for_good() {
    let text =
        Desk::new().run("retinue build french-late irish --matched --seed truffle --format text");
    assert_eq!(text, include_str!("../samples/retinue-truffle.txt"));
}

#[test]
fn count_builds_that_many_of_each_list() {
    let built =
        Desk::new().json("retinue build irish 'Scots Early' --count 3 --figures 12 --on-foot");
    let lists: Vec<_> =
        retinues(&built).iter().map(|retinue| retinue["list"].as_str().unwrap()).collect();
    assert_eq!(lists, ["irish", "scots-early"].repeat(3));
    assert_eq!(
        (figures(&built, "role", "leader"), figures(&built, "role", "standard-bearer")),
        (6, 6)
    );
    for figure in retinues(&built).iter().flat_map(|r| r["figures"].as_array().unwrap()) {
        assert_eq!(figure["mounted"], figure["troop"] == "irregular-horse");
    }
    assert_eq!(retinues(&Desk::new().json("retinue build --matched")).len(), 2);
}

#[test]
fn limits_are_refused_by_name() {
    let desk = Desk::new();
    for (options, cause) in [
        ("--figures 501", "the limit is 500"),
        ("--figures 4", "the least is 5"),
        ("--count 0", "too few retinues"),
        ("irish irish --count 501 --format json", "the limit is 1000"),
        ("--count 301", "the limit is 300"),
        ("--count 300 --figures 500", "pages in one PDF"),
        ("irsh", "did you mean `irish`?"),
        ("free", "cannot be built"),
    ] {
        let said = desk.refuses(&format!("retinue build {options}"));
        assert!(said.contains(cause), "{said}");
    }
}

#[test]
fn no_model_is_used_twice() {
    let desk = Desk::new();
    let own = "format = 1\n[troops]\nMan_at_Arms = 5\n'Men-at-arms (FP)' = 3\nlongbowman = 24\nbillmen = 8\n[inhabitants]\npig = 1\n[[buildings]]\nkind = 'inn'";
    desk.write("own.toml", own);
    let built = desk.json("retinue build english-early english-late --own own.toml --matched");
    assert_eq!(
        ["man-at-arms", "longbowman", "billman"].map(|t| figures(&built, "troop", t)),
        [8, 24, 8]
    );
    let said = desk.refuses("retinue build english-early irish --count 3 --own own.toml");
    for short in
        ["`man-at-arms` is short by 4", "`gallowglas` is short by", "`billman` is short by"]
    {
        assert!(said.contains(short), "{said}");
    }
    desk.write("own.toml", "[troops]\nkern = 3\nlongbomen = 8");
    assert!(
        desk.refuses("retinue build --own own.toml").contains("own.toml:3: unknown troop type")
    );
    desk.write("own.toml", "[inhabitants]\npig = 1")
        .run("retinue build --own own.toml --format text");
}

#[test]
fn guns_need_their_crews_and_models() {
    let desk = Desk::new();
    for (more, most) in [("", 0), ("gunner = 9", 2), ("gunner = 40\ngun = 1", 1)] {
        desk.write("own.toml", format!("[troops]\npikeman = 200\n{more}"));
        let built = desk.json("retinue build mercenaries --count 10 --own own.toml --seed 1");
        let guns: u64 = retinues(&built).iter().map(|r| r["guns"].as_u64().unwrap()).sum();
        assert_eq!((guns, figures(&built, "troop", "gunner") as u64), (most, 4 * most));
    }
}

#[test]
fn saving_loses_no_retinue_and_no_edit() {
    let desk = Desk::new();
    let built = desk.json("retinue build mercenaries irish --save band.toml --seed 3");
    let read = desk.json("retinue roster band-1.toml band-2.toml");
    assert_eq!((&read["retinues"], &read["seed"]), (&built["retinues"], &Value::Null));

    let again = "retinue build irish --count 2 --save band.toml --format text";
    assert!(desk.says(again).contains("replacing 2 unedited files"));
    let (first, edited) = (desk.read("band-1.toml"), desk.read("band-2.toml") + "# mine\n");
    desk.write("band-2.toml", &edited);
    assert!(desk.refuses(again).contains("band-2.toml exists"));
    assert_eq!((desk.read("band-1.toml"), desk.read("band-2.toml")), (first, edited));
    desk.refuses("retinue build --save same.toml -o same.toml");
}

#[test]
fn a_file_saved_in_format_1_is_still_read() {
    let desk = Desk::new();
    desk.write("old.toml", include_str!("../samples/retinue-format-1.toml"));
    let read = desk.json("retinue roster old.toml");
    assert_eq!(
        (&read["retinues"][0]["size"], &read["retinues"][0]["guns"]),
        (&json!(20), &json!(1))
    );
    assert_eq!((figures(&read, "role", "leader"), &read["seed"]), (1, &Value::Null));
    desk.write("new.toml", "format = 2\nsquads = 1");
    assert!(desk.refuses("retinue check new.toml").contains("format 2"));
}

#[test]
fn usual_rosters_take_a_page_each_and_guns_one_more() {
    let desk = Desk::new();
    let build = "retinue build english-roses french-late --count 5 --seed 2";
    assert_eq!(desk.pages(&format!("{build} --paper letter --ink low")), 11);
    assert_eq!(desk.json("reprint pages.pdf"), desk.json(build));
    assert_eq!(desk.pages("cards retinue") + desk.pages("cards retinue --paper letter"), 6);
}

#[test]
fn a_roster_has_only_the_rules_that_it_can_use() {
    let desk = Desk::new();
    let source = desk.write("band.toml", TYPED).run("retinue roster band.toml --format typ -o -");
    let roster = source.rsplit_once("#retinue-roster(").unwrap().1;
    for (words, wanted) in [
        ("Schiltron", true),
        ("Shield†", true),
        ("Arrowstorm", false),
        ("Pikes", false),
        ("rounded", false),
    ] {
        assert_eq!(roster.contains(words), wanted, "{words}");
    }
    desk.write("band.toml", TYPED.replace("count = 9", "count = 7"));
    assert!(desk.run("retinue roster band.toml --format typ -o -").contains("rounded outwards"));
}

#[test]
fn house_rules_reach_the_generator_and_the_pages() {
    let desk = Desk::new();
    desk.write("house/rulebook.toml", "[movement.figures]\n'UA on foot' = '9 paces'");
    desk.write(
        "house/retinue.toml",
        "[armour.UA]\nmargin = 37\n[lists.mob]\nname = 'A mob'\ntroops.peasant = { least = 5, most = 5 }",
    );
    let built = desk.json("retinue build mob --rules house");
    assert_eq!(figures(&built, "troop", "peasant"), 20);
    assert!(built["retinues"][0]["strength"].as_u64() > Some(20 * 37));
    for command in ["retinue build mob", "cards retinue"] {
        let source = desk.run(&format!("{command} --rules house --format typ -o -"));
        assert!(
            source.contains("\"37\"")
                && source.contains("\"9 paces\"")
                && source.contains("\"A mob\"")
        );
    }
    desk.write("house/retinue.toml", "[lists.irish]\nnames = 'irsh'");
    assert!(
        desk.refuses("retinue build --rules house")
            .contains("retinue.toml:2: unknown section of names")
    );
}

#[test]
fn too_many_rosters_are_refused_before_any_is_built_or_saved() {
    let desk = Desk::new();
    let said = desk.refuses("retinue build --count 301 --save force.toml");
    assert!(said.contains("the limit is 300") && !desk.path("force-1.toml").exists(), "{said}");
    desk.run("retinue build irish --count 301 --figures 5 -o forces.json");
}

#[test]
fn a_full_export_of_format_1_gives_the_same_retinues() {
    let desk = Desk::new();
    desk.write("house/retinue.toml", include_str!("../samples/format-1/export/retinue.toml"));
    let build = "retinue build --count 20 --matched --seed 1";
    assert_eq!(desk.json(&format!("{build} --rules house")), desk.json(build));
    assert_eq!(desk.pages("cards retinue --rules house --paper letter"), 3);
}

#[test]
fn a_crowded_roster_leaves_its_guns_rules_to_their_sheet() {
    let desk = Desk::new();
    let build = "retinue build english-roses --count 30 --seed 1 --paper letter";
    assert_eq!(desk.pages(build), 31);
    assert!(desk.run(&format!("{build} --format typ -o -")).contains("The rules for guns are on"));
}
