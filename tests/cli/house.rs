//! `rules export` and `--rules`.

use crate::desk::Desk;

fn source(desk: &Desk, line: &str) -> String {
    desk.run(&format!("{line} --seed 1 --format typ -o -"))
}

#[test]
fn exported_rules_change_nothing_until_they_are_edited() {
    let desk = Desk::new();
    desk.says("rules export house");
    assert!(desk.read("house/village.toml").starts_with('#'));
    assert_eq!(source(&desk, "night --rules house"), source(&desk, "night"));

    let edited =
        desk.read("house/rulebook.toml").replace(r#""Cover" = """#, r#""Cover" = "two worse""#);
    desk.write("house/rulebook.toml", &edited);
    let cards = source(&desk, "cards retinue --rules house");
    assert!(cards.contains("two worse") && cards.contains("house-rules: true"));

    assert!(desk.refuses("rules export house").contains("already exists"));
    assert_eq!(desk.read("house/rulebook.toml"), edited);
}

#[test]
fn the_first_page_lists_only_the_blanks_that_are_still_empty() {
    let desk = Desk::new();
    desk.write(
        "house/Rulebook.TOML",
        "[crossbow.figures]\nshort = 12\nlong = 24\n[block.figures]\nua = 9",
    );
    let front =
        |line| source(&desk, line).lines().find(|l| l.starts_with("), (")).unwrap().to_owned();
    assert!(front("night").contains("Crossbow range"));
    let after = front("night --rules house");
    assert!(
        !after.contains("Crossbow range") && after.contains(r#""Roll to block a hit","empty":2"#)
    );
}

#[test]
fn bad_house_rules_are_refused_with_file_line_and_cause() {
    for (file, text, message) in [
        ("tilt.toml", "\n[about]\ntitel = 'x'", "tilt.toml:3: unknown key `titel`"),
        ("tilt.toml", "[rulings.new]\ntitle = 'x'", "tilt.toml:1: `text` is missing"),
        (
            "tilt.toml",
            "[about]\ncredit = 'by {nobody}'",
            "tilt.toml:2: `{nobody}` quotes no number",
        ),
        ("joust.toml", "[ploys]\nhelm = false", "house/joust.toml:2:"),
        ("vilage.toml", "", "did you mean `village.toml`?"),
        ("pit.toml.txt", "", "did you mean `pit.toml`?"),
    ] {
        let said = Desk::new().write(&format!("house/{file}"), text).refuses("cards --rules house");
        assert!(said.contains(message), "{said}");
    }
    assert!(Desk::new().refuses("cards --rules nowhere").contains("no such file or folder"));
}
