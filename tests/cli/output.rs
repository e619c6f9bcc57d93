//! Files in and out, for every command alike.

use std::process::Stdio;

use crate::desk::Desk;

#[test]
fn a_reprint_is_the_same_result_under_the_same_house_rules() {
    let desk = Desk::new();
    desk.write("house/rulebook.toml", "[block.figures]\nUA = 'nine or more'");
    let night = "night --seed 7 --rules house --paper letter";
    desk.says(&format!("{night} -o first.pdf"));
    let json = desk.json(night);
    std::fs::remove_dir_all(desk.path("house")).unwrap();
    assert_eq!(desk.json("reprint first.pdf"), json);
    desk.says("reprint first.pdf -o second.pdf");
    assert!(desk.bytes("first.pdf") == desk.bytes("second.pdf"));
    let other = desk.run("reprint first.pdf --paper a4 --ink low --format typ -o -");
    assert!(other.contains(r#""paper":"a4","ink":"low""#) && other.contains("nine or more"));
}

#[test]
fn output_never_replaces_an_input() {
    let desk = Desk::new();
    desk.write("plan.toml", "players = 2\n[tilt]").write("house/tilt.toml", "");
    desk.says("cards tilt");
    let pdf = desk.bytes("output/cards-tilt.pdf");
    for line in [
        "night plan.toml -o ./plan.toml",
        "cards --rules house -o house/tilt.toml",
        "reprint output/cards-tilt.pdf -o output/../output/cards-tilt.pdf",
    ] {
        assert!(desk.refuses(line).contains("is an input"), "{line}");
    }
    assert!(
        desk.says("reprint output/cards-tilt.pdf --ink low").contains("reprint-cards-tilt.pdf")
    );
    assert!(desk.bytes("output/cards-tilt.pdf") == pdf);
    assert_eq!(desk.read("plan.toml"), "players = 2\n[tilt]");
}

#[test]
fn senseless_files_are_refused_briefly() {
    let desk = Desk::new();
    desk.write("deep.toml", format!("a = {}", "[".repeat(100_000)));
    desk.write("dotted.toml", format!("{}a = 1", "a.".repeat(100_000)));
    desk.write("vast.toml", "#".repeat(5 << 20)).write("latin.toml", b"\ntitle = '\xe9'");
    desk.write("folder/file", "");
    for (line, cause) in [
        ("night deep.toml", "nested too deeply"),
        ("night dotted.toml", "nested too deeply"),
        ("night vast.toml", "the limit is 4 MB"),
        ("night latin.toml", "latin.toml:2: this is not UTF-8"),
        ("night missing.toml", "no such file"),
        ("night folder", "it is a folder"),
        ("reprint latin.toml", "is not a PDF"),
        ("cards --font latin.toml", "is not a font"),
        ("cards -o missing/cards.pdf", "there is no folder missing"),
        ("cards jost", "did you mean `joust`?"),
        ("cards --offset 9,9", "at most 5 mm"),
        (&format!("tilt --name {}", "x".repeat(81)), "the limit is 80"),
    ] {
        let said = desk.refuses(line);
        assert!(said.contains(cause) && said.len() < 400, "{line}: {said}");
    }
    assert!(!desk.path("output").exists());
}

#[test]
fn wrong_usage_exits_with_2() {
    for line in ["", "night --paper a5", "cards --sed 1"] {
        assert_eq!(Desk::new().command(line).output().unwrap().status.code(), Some(2), "{line}");
    }
}

#[test]
fn the_default_paper_can_be_set_once() {
    let desk = Desk::new();
    desk.write("plan.toml", "players = 2\npaper = 'A4'\n[tilt]");
    let is_letter = |line: &str| {
        let mut command = desk.command(&format!("{line} --format typ -o -"));
        let source = command.env("PLAYAID_PAPER", "Letter").output().unwrap().stdout;
        String::from_utf8(source).unwrap().contains(r#""paper":"letter""#)
    };
    assert!(is_letter("cards tilt") && is_letter("night plan.toml --paper letter"));
    assert!(!is_letter("cards tilt --paper a4") && !is_letter("night plan.toml"));
}

#[test]
fn any_name_prints_in_every_game() {
    let desk = Desk::new();
    let names =
        [r#"*#x() "]$\ {{ y }} {% //"#, "Żółć Þórður Ωμέγα Иван", "../../up", &"W".repeat(80)];
    let plan = format!("title = {:?}\nplayers = {names:?}\nreference = false\n", names[0]);
    desk.write(
        "plan.toml",
        plan + "[joust]\nrounds = 1\n[tilt]\n[village]\n[retinue]\n[pit]\nstyle = 'free'",
    );
    assert!(desk.pages("night plan.toml") > 20);
    assert_eq!(desk.json("reprint pages.pdf")["players"], serde_json::json!(names));
}

#[test]
fn duplex_gives_each_tile_of_an_arena_its_own_sheet() {
    let desk = Desk::new();
    assert_eq!(desk.pages("pit arena --backs duplex"), 2 * desk.pages("pit arena"));
}

#[test]
fn png_is_one_picture_a_page() {
    let desk = Desk::new();
    assert_eq!(desk.says("test-page -o t.png"), "Wrote t-01.png to t-02.png: 2 pages\n");
    assert!(desk.bytes("t-02.png").starts_with(b"\x89PNG"));
}

#[test]
fn a_png_records_the_resolution_that_was_chosen() {
    let desk = Desk::new();
    desk.write("plan.toml", "dpi = 40\nreference = false\n[tilt]");
    for (line, width, per_metre) in [
        ("test-page", 1240, 5906),
        ("test-page --dpi 72", 595, 2835),
        ("night plan.toml", 331, 1575),
    ] {
        desk.says(&format!("{line} -o t.png"));
        let file = std::io::Cursor::new(desk.bytes("t-01.png"));
        let picture = png::Decoder::new(file).read_info().unwrap();
        let dots = picture.info().pixel_dims.unwrap();
        assert_eq!((picture.info().width, dots.xppu, dots.yppu), (width, per_metre, per_metre));
    }
}

#[test]
fn a_pdf_asks_for_actual_size_and_for_its_backs() {
    use hayro_syntax::object::{Dict, Name};

    let desk = Desk::new();
    for (options, sides) in [
        ("", None),
        ("--backs fold --flip short", None),
        ("--backs duplex", Some("DuplexFlipLongEdge")),
        ("--backs duplex --flip short", Some("DuplexFlipShortEdge")),
    ] {
        desk.says(&format!("cards tilt {options} -o first.pdf"));
        let bytes = desk.bytes("first.pdf");
        let ending = String::from_utf8_lossy(&bytes[bytes.len() - 30..]);
        let table: usize = ending.lines().rev().nth(1).unwrap().parse().unwrap();
        assert!(bytes[table..].starts_with(b"xref"));

        let pdf = hayro_syntax::Pdf::new(bytes.clone()).unwrap();
        let catalogue: Dict<'_> = pdf.xref().get(pdf.xref().root_id()).unwrap();
        let asked: Dict<'_> = catalogue.get("ViewerPreferences").unwrap();
        let name = |key| asked.get::<Name<'_>>(key).map(|name| name.as_str().to_owned());
        assert_eq!(name("PrintScaling").as_deref(), Some("None"));
        assert_eq!(name("Duplex").as_deref(), sides);

        desk.says("reprint first.pdf -o again.pdf");
        assert!(desk.bytes("again.pdf") == bytes);
    }
}

#[test]
fn a_pdf_that_another_program_saved_is_reprinted_unless_it_is_locked() {
    let desk = Desk::new();
    desk.write("saved.pdf", include_bytes!("../samples/resaved/ghostscript.pdf"));
    desk.write("locked.pdf", include_bytes!("../samples/resaved/password.pdf"));
    assert_eq!(desk.json("reprint saved.pdf")["knights"][1]["name"], "Bo");
    assert!(desk.refuses("reprint locked.pdf").contains("locked.pdf is locked with a password"));
}

#[test]
fn a_closed_pipe_is_quiet() {
    let desk = Desk::new();
    let mut command = desk.command("cards --format typ -o -");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}
