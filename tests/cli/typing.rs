//! What people type, in every command alike.

use crate::desk::Desk;

#[test]
fn a_path_with_a_backslash_is_read_or_its_cause_is_named() {
    let desk = Desk::new();
    desk.write("forces/x", "").says("retinue build --save forces/town.toml --format json");
    let plan = |line: &str| format!("players = 1\n[retinue]\nfiles = [\n  {line},\n]");
    desk.write("p.toml", plan(r"'forces\town.toml'")).json("night p.toml");
    for path in [r#""forces\town.toml""#, r#""forces\new.toml""#, r#""\town.toml""#] {
        let said = desk.write("p.toml", plan(path)).refuses("night p.toml");
        assert!(said.contains("p.toml:4: a backslash") && said.contains("forward"), "{said}");
    }
    let said = desk.write("p.toml", "rules = \"club\\rules\"\n[tilt]").refuses("night p.toml");
    assert!(said.contains("p.toml:1: a backslash"), "{said}");
}

#[test]
fn a_missing_file_is_blamed_on_its_key() {
    let desk = Desk::new();
    for (plan, line) in [
        ("players = 2\n[village]\nfair = true\nown = 'gone.toml'", 4),
        ("players = 2\nrules = 'gone'\n[tilt]", 2),
        ("players = 2\n[pit]\n\nfile = 'gone.toml'", 4),
    ] {
        let said = desk.write("p.toml", plan).refuses("night p.toml");
        assert!(said.starts_with(&format!("error: p.toml:{line}: cannot read")), "{said}");
    }
}

#[test]
fn several_names_typed_as_one_get_a_warning() {
    let desk = Desk::new();
    for command in ["joust roster", "tilt", "village", "pit fight"] {
        let said = desk.says(&format!("{command} --name 'Ann, Bo, Cy' --format json"));
        assert!(said.contains("taken as one name") && said.contains("give --name for"), "{said}");
    }
    assert!(desk.says("plan --name 'Ann; Bo'").contains("taken as one name"));
    assert!(desk.says("night plan.toml --game tilt --format json").contains("taken as one name"));
}

#[test]
fn a_refused_value_names_its_option() {
    for (line, option) in [
        ("village --table 0x0ft", "--table"),
        ("village --table 1x1ft", "--table"),
        ("village --gold 5", "--gold"),
        ("village --players -1", "--players"),
        ("joust roster --passes 99", "--passes"),
        ("joust roster --rounds 99", "--rounds"),
        ("joust roster --knight A=cabage", "--knight"),
        ("joust roster --name A --name a", "--name"),
        ("tilt --name ''", "--name"),
        ("retinue build --figures 0", "--figures"),
        ("pit arena --hex 1mm", "--hex"),
        ("pit arena --radius 99", "--radius"),
        ("pit fight --style fre", "--style"),
        ("pit fight --style alliance --teams 99", "--teams"),
        ("cards --offset 9,9", "--offset"),
    ] {
        let said = Desk::new().refuses(line);
        assert!(said.starts_with(&format!("error: {option}: ")), "{line}: {said}");
    }
}

#[test]
fn the_manual_and_the_schema_have_the_options_of_the_help() {
    let desk = Desk::new();
    let manual = desk.run("man").replace("\\-", "-");
    assert!(manual.contains(".TH playaid") && manual.contains("PLAYAID PIT RECORD"));
    let plan: serde_json::Value = serde_json::from_str(&desk.run("schema plan")).unwrap();
    let village = &plan["properties"]["village"]["properties"];
    assert_eq!(
        (&village["players"]["maximum"], &village["players"]["x-usual"]),
        (&24.into(), &"5".into())
    );
    let help = desk.run("village --help");
    for key in village.as_object().unwrap().iter().filter(|(_, it)| it["x-alias-of"].is_null()) {
        let flag = format!("--{}", key.0.replace("names-file", "names"));
        assert!(help.contains(&flag) && manual.contains(&flag), "{flag}");
    }
    assert!(desk.refuses("schema plans").contains("did you mean `plan`?"));
}
