//! Names from a file, and in characters that the built-in fonts lack.

use crate::desk::Desk;

const LIST: &str = "\u{feff}Ann Lee \r\n\r\n  Smith, Jo\r\nCy\r\n";

#[test]
fn a_file_of_names_is_the_same_as_naming_each() {
    let desk = Desk::new();
    desk.write("club.txt", LIST);
    let each = "--name 'Ann Lee' --name 'Smith, Jo' --name Cy --name Di";
    for command in ["joust roster", "tilt", "village", "pit fight"] {
        let listed = desk.json(&format!("{command} --seed s --names club.txt --name Di"));
        assert_eq!(listed, desk.json(&format!("{command} --seed s {each}")), "{command}");
    }
    desk.says("plan listed.toml --names club.txt --name Di");
    assert!(desk.read("listed.toml").contains(r#"["Ann Lee", "Smith, Jo", "Cy", "Di"]"#));
}

#[test]
fn a_tournament_is_entered_and_joined_from_files() {
    let desk = Desk::new();
    desk.write("club.txt", LIST).write("late.txt", "Di\nEd\n");
    desk.run("tournament new a.toml --game tilt --seed s --names club.txt");
    desk.run("tournament join a.toml --names late.txt");
    desk.run(
        "tournament new b.toml --game tilt --seed s --name 'Ann Lee' --name 'Smith, Jo' --name Cy",
    );
    desk.run("tournament join b.toml --name Di --name Ed");
    assert_eq!(desk.read("a.toml"), desk.read("b.toml"));
}

#[test]
fn a_plan_finds_its_names_beside_it() {
    let desk = Desk::new();
    let games = "[joust]\nGUESTS\n[tilt]\nGUESTS\n[village]\nGUESTS\n[pit]\nGUESTS";
    let plan = |players: &str, guests: &str| {
        format!("seed = 's'\n{players}\n{}", games.replace("GUESTS", guests))
    };
    desk.write("club/all.txt", LIST).write("club/guests.txt", "Ed\nFlo");
    desk.write("club/a.toml", plan("names-file = 'all.txt'", "names-file = 'guests.txt'"));
    desk.write("b.toml", plan("players = ['Ann Lee', 'Smith, Jo', 'Cy']", "names = ['Ed', 'Flo']"));
    assert_eq!(desk.json("night club/a.toml"), desk.json("night b.toml"));
}

#[test]
fn a_sheet_is_refused_and_a_list_is_never_written_over() {
    let desk = Desk::new();
    desk.write("club.csv", "Name,Army\nAnn,Scots\n").write("club.txt", LIST);
    let said = desk.refuses("tilt --names club.csv");
    assert!(said.contains("club.csv:1: this is a sheet of 2 columns"), "{said}");
    desk.refuses("tilt --names club.txt -o club.txt");
    assert_eq!(desk.read("club.txt"), LIST);
}

/// The sample font has one character, which is for private use and so in no other.
#[cfg(target_os = "linux")]
#[test]
fn the_computers_fonts_are_used_only_for_a_missing_character() {
    let desk = Desk::new();
    let settings = format!("<fontconfig><dir>{}</dir></fontconfig>", desk.path(".fonts").display());
    desk.write("fonts.conf", settings).write(".fonts/torn.ttf", "not a font");
    let print = |name: &str| {
        let mut command = desk.command(&format!("tilt --seed s --name {name} --name Bo -o t.pdf"));
        command.env("FONTCONFIG_FILE", desk.path("fonts.conf")).env("HOME", desk.path(""));
        (String::from_utf8(command.output().unwrap().stderr).unwrap(), desk.bytes("t.pdf"))
    };
    let plain = print("Ann");
    let (said, _) = print("A\u{10fff0}");
    assert!(
        said.contains("no font has \u{10fff0} (U+10FFF0)") && said.contains("--font"),
        "{said}"
    );

    desk.write(".fonts/lozenge.ttf", include_bytes!("../samples/lozenge.ttf"));
    let (said, pdf) = print("A\u{10fff0}");
    assert!(said.contains("this computer's font Lozenge") && !said.contains("warning"), "{said}");
    assert!(String::from_utf8_lossy(&pdf).contains("+Lozenge"));
    assert!(print("Ann") == plain);
}
