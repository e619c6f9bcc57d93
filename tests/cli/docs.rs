//! The docs and the gallery are true.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use crate::desk::Desk;

fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(project(folder)).unwrap().map(|entry| entry.unwrap().path())
}

/// Writes each `toml` block that starts with a file's name, and runs each `playaid` line, in order.
fn follow(page: &Path) -> usize {
    let desk = Desk::new();
    for example in files_in("examples") {
        desk.write(
            &format!("examples/{}", example.file_name().unwrap().display()),
            fs::read(example).unwrap(),
        );
    }
    let mut commands = 0;
    for block in fs::read_to_string(page).unwrap().split("```").skip(1).step_by(2) {
        let (language, body) = block.split_once('\n').unwrap();
        let name = body.lines().next().and_then(|line| line.strip_prefix("# "));
        match (language, name) {
            ("toml", Some(name)) if name.ends_with(".toml") => _ = desk.write(name, body),
            ("sh", _) => {
                for line in body
                    .replace("\\\n", " ")
                    .lines()
                    .filter_map(|l| l.trim().strip_prefix("playaid "))
                {
                    desk.run(line.split(" > ").next().unwrap());
                    commands += 1;
                }
            }
            _ => {}
        }
    }
    commands
}

fn pages() -> Vec<PathBuf> {
    files_in("docs").chain([project("README.md")]).collect()
}

#[test]
fn the_commands_in_the_docs_run() {
    assert!(pages().iter().map(|page| follow(page)).sum::<usize>() > 40);
}

#[test]
fn links_between_the_docs_lead_somewhere() {
    for page in pages() {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(
                target.starts_with("http") || page.with_file_name(target).exists(),
                "{page:?}: {target}"
            );
        }
    }
}

#[test]
fn a_release_is_packed_with_every_schema() {
    let script = fs::read_to_string(project("scripts/pack.sh")).unwrap();
    let packed = script.split_once("for kind in ").unwrap().1.split_once(';').unwrap().0;
    let said = Desk::new().refuses("schema zzz");
    let known = said.split_once("fix:").unwrap().1.split('`').skip(1).step_by(2);
    assert_eq!(BTreeSet::from_iter(packed.split(' ')), known.collect(), "{said}");
}

/// Compares a generated file with `fresh`, or rewrites it for `scripts/gallery.sh`.
fn assert_fresh(path: &str, fresh: &[u8]) {
    if std::env::var_os("PLAYAID_REMAKE").is_some() {
        fs::write(project(path), fresh).unwrap();
    }
    assert!(fs::read(project(path)).unwrap() == fresh, "{path} is stale: run scripts/gallery.sh");
}

#[test]
fn generated_list_of_rulings_is_fresh() {
    let mut page = String::from(
        "# Rulings\n\nWhere a published game is silent, damaged or ambiguous, playaid makes a ruling and marks it † on the\n\
         page. These are ours, not the authors'. A club can change their numbers and wording with\n\
         [house rules](house-rules.md). `scripts/gallery.sh` makes this page from `data/`.\n",
    );
    for rules in Desk::new().json("cards").as_object().unwrap().values() {
        let text = |value: &serde_json::Value| value.as_str().unwrap().trim().replace('*', "**");
        writeln!(page, "\n## {}\n", text(&rules["about"]["title"])).unwrap();
        for ruling in rules["rulings"].as_object().unwrap().values() {
            writeln!(page, "- **{}.** {}", text(&ruling["title"]), text(&ruling["text"])).unwrap();
        }
        let season = rules["season"].as_object().into_iter().flat_map(|words| words.values());
        let season: Vec<_> = season.map(text).filter(|words| words.contains('†')).collect();
        if !season.is_empty() {
            writeln!(page, "- **A kept tournament.** {}", season.join(" ").replace('†', ""))
                .unwrap();
        }
    }
    assert_fresh("docs/rulings.md", page.as_bytes());
}

#[test]
fn generated_sample_pack_is_fresh() {
    let desk = Desk::new();
    desk.says("night --seed truffle -o night.pdf");
    assert_fresh("output/gallery/sample-night.pdf", &desk.bytes("night.pdf"));
}
