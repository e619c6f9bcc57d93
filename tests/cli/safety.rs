//! No file is lost, and no secret is given away.

use std::collections::BTreeSet;
use std::fs;

use crate::desk::Desk;

const PLAN: &str = "players = ['Ann', 'Bo']\nseed = 'truffle'\n[joust]\n[tilt]\n[village]\n";

fn club() -> Desk {
    let desk = Desk::new();
    desk.write("g.toml", PLAN);
    desk.says("pit new club.toml --school A --school B --seed a");
    desk
}

fn written(desk: &Desk, line: &str) -> String {
    let said = desk.says(&format!("{line} --format typ"));
    let path = said.lines().find_map(|line| line.strip_prefix("Wrote ")).unwrap();
    path.split(": ").next().unwrap().to_owned()
}

#[test]
fn output_never_replaces_a_file_of_another_kind() {
    let desk = club();
    desk.write("slip.txt", "players = [\n[village]\nfair = true").write("notes.pdf", "my notes");
    desk.write("t-02.png", "not a picture");
    let before = desk.bytes("club.toml");
    assert!(desk.refuses("pit charts -o club.toml").contains("writes no .toml file"));
    for line in [
        "pit charts --format pdf -o club.toml",
        "pit charts --format text -o club.toml",
        "pit charts --format json -o club.toml",
        "tilt -o slip.txt",
        "tilt -o notes.pdf",
        "test-page -o t.png",
    ] {
        assert!(desk.refuses(line).contains("would be lost"), "{line}");
    }
    assert!(desk.bytes("club.toml") == before && !desk.path("t-01.png").exists());
}

#[test]
fn output_replaces_its_own_kind() {
    let desk = club();
    for ending in ["pdf", "json", "txt", "png", "svg", "typ"] {
        for line in ["pit charts orc", "pit charts ogre"] {
            desk.says(&format!("{line} -o again.{ending}"));
        }
    }
    desk.says("retinue build --save r.toml --format json");
    for line in ["night g.toml", "cards", "retinue check r.toml", "pit roster club.toml", "tilt"] {
        desk.says(&format!("{line} -o again.txt"));
        desk.says(&format!("{line} -o again.json"));
    }
}

#[test]
fn an_ending_that_is_not_written_is_refused_and_a_slash_names_a_folder() {
    let desk = Desk::new();
    assert!(desk.refuses("tilt -o chat.jpg").contains("--output: playaid writes no .jpg file"));
    desk.says("test-page --format pdf -o chat.jpg");
    desk.says("test-page -o week5/");
    desk.says("test-page --format svg -o week.6/");
    assert!(desk.bytes("week5/test-page.pdf").starts_with(b"%PDF"));
    assert!(desk.read("week.6/test-page-02.svg").starts_with("<svg"));
}

#[test]
fn different_jobs_have_different_default_names() {
    let desk = club();
    desk.write("h.toml", PLAN).write("other/club.toml", desk.bytes("club.toml"));
    desk.write("open.toml", PLAN.replace("[village]", "").replace("truffle", "acorn"));
    desk.write("spring.toml", desk.bytes("club.toml"));
    desk.says("retinue build --count 2 --save r.toml --format json");
    let jobs = [
        "night g.toml",
        "night g.toml --player Ann",
        "night g.toml --player Bo",
        "night h.toml --player Bo",
        "night g.toml --player Bo --game tilt",
        "night g.toml --game joust",
        "night g.toml --game village",
        "night g.toml --no-reference",
        "night g.toml --have joust",
        "night g.toml --only players",
        "night open.toml",
        "night open.toml --game joust",
        "pit roster club.toml",
        "pit roster club.toml --sheet A1",
        "pit roster spring.toml",
        "pit roster other/club.toml",
        "pit charts",
        "pit charts orc",
        "pit arena",
        "pit arena --radius 3",
        "cards",
        "cards tilt",
        "joust odds",
        "joust odds cabbage chicken",
        "retinue roster r-1.toml",
        "retinue roster r-2.toml",
        "village --seed a",
        "village --seed a --loot-seed b",
        "village --seed a --only players",
        "village --seed b --only players",
    ];
    let names = jobs.map(|line| written(&desk, line));
    assert_eq!(BTreeSet::from(names.clone()).len(), jobs.len(), "{names:#?}");
    assert_eq!(names[..2], ["output/night-truffle.typ", "output/night-player-ann-g.typ"]);
}

#[test]
fn pages_without_the_referees_hold_no_secret() {
    let desk = club();
    desk.write("truffle.toml", PLAN);
    for line in [
        "night g.toml --game joust",
        "night truffle.toml --game joust --game tilt",
        "night truffle.toml --only players",
        "night g.toml --game village --player Ann",
        "village --seed truffle --loot-seed truffle2 --only players",
    ] {
        let path = written(&desk, line);
        let source = desk.read(&path);
        assert!(!path.contains("truffle"), "{path}");
        assert!(!source.contains("truffle") && !source.contains("pdf.attach"), "{line}");
    }
    assert!(desk.read(&written(&desk, "night g.toml --game village")).contains("pdf.attach"));
    assert_eq!(desk.json("night g.toml --game joust")["seed"], "truffle");
}

#[test]
fn pictures_left_by_a_longer_job_are_named() {
    let desk = Desk::new();
    let whole = desk.says("village --players 1 --seed a -o raid.svg");
    assert!(!whole.contains("warning"));
    let last = whole.split([' ', ':']).nth(3).unwrap();
    let said = desk.says("village --players 1 --seed a --only players -o raid.svg");
    assert!(said.split("warning").nth(1).unwrap().contains(last), "{said}");
}

#[test]
fn nothing_is_saved_for_a_job_that_fails() {
    let desk = Desk::new();
    desk.write("p.toml", "players = 2\n[retinue]\nsave = 'r.toml'\n[pit]\nstyle = 'none'");
    desk.refuses("night p.toml");
    desk.refuses("retinue build --save r.toml -o missing/r.pdf");
    assert_eq!(fs::read_dir(desk.path("")).unwrap().count(), 1);
}

#[test]
fn a_read_only_file_is_left_alone() {
    let desk = club();
    let before = desk.bytes("club.toml");
    let mut permissions = fs::metadata(desk.path("club.toml")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path("club.toml"), permissions).unwrap();
    assert!(desk.refuses("pit rename club.toml A1 Otto").contains("read-only"));
    assert!(desk.bytes("club.toml") == before);
}

#[cfg(unix)]
#[test]
fn a_shared_file_keeps_its_group_and_a_dangling_link_stays() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
    let desk = club();
    let path = desk.path("club.toml");
    // Any other group of this user's will do, and root may use any.
    let groups = std::process::Command::new("id").arg("-G").output().unwrap().stdout;
    let groups = String::from_utf8(groups).unwrap();
    let mut groups = groups.split_whitespace().map(|id| id.parse().unwrap()).chain([4242]).rev();
    let group = groups.find(|&group| chown(&path, None, Some(group)).is_ok()).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o660)).unwrap();
    desk.run("pit rename club.toml A1 Otto");
    for file in [path, desk.path(".club.toml.lock")] {
        let after = fs::metadata(file).unwrap();
        assert_eq!((after.gid(), after.mode() & 0o777), (group, 0o660));
    }

    symlink("gone/x", desk.path("link.pdf")).unwrap();
    for line in ["test-page -o link.pdf", "plan link.pdf", "retinue build --save link.pdf"] {
        assert!(desk.refuses(line).contains("is a link to gone/x"), "{line}");
    }
    assert!(desk.path("link.pdf").is_symlink());
}
