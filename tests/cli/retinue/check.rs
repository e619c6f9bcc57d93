//! Judging typed retinues.

use super::{TYPED, figures};
use crate::desk::Desk;

/// A retinue of `list`, from groups like `kern 12 UA 0; kit = ['shield']`.
pub fn typed(list: &str, groups: &[&str]) -> String {
    let group = |group: &&str| {
        let (numbers, more) = group.split_once("; ").unwrap_or((group, ""));
        let [troop, count, armour, morale] = numbers.split(' ').collect::<Vec<_>>()[..] else {
            panic!()
        };
        format!(
            "\n[[troops]]\ntroop = '{troop}'\ncount = {count}\narmour = '{armour}'\nmorale = {morale}\n{}",
            more.replace("; ", "\n")
        )
    };
    format!("list = '{list}'{}", groups.iter().map(group).collect::<String>())
}

#[test]
fn every_breach_is_listed_at_once() {
    let desk = Desk::new();
    let groups = ["man-at-arms 4 FP 3", "longbomen 13 FA 0", "billman 2 PA 7", "kern 1 UA 0"];
    let said =
        desk.write("x.toml", typed("english-early", &groups)).refuses("retinue check x.toml");
    for breach in [
        "x.toml is not legal: 8 breaches",
        "x.toml:5: man-at-arms: armour FP is not allowed in this list; allowed: PP\n  | armour = 'FP'\n  fix: use armour = \"PP\"",
        "x.toml:6: man-at-arms: 4 of 4 men-at-arms at the top morale, 3, is too many; allowed: at most 2",
        "fix: give 2 of them morale = 2",
        "x.toml:9: unknown troop type `longbomen`\n  | troop = 'longbomen'\n  fix: did you mean `longbowman`?",
        "x.toml:10: longbowman: 13 longbowmen in 20 figures is too many; allowed: 8 to 12",
        "x.toml:11: longbowman: armour FA is not allowed; allowed: PA or UA",
        "x.toml:16: billman: 2 billmen in 20 figures is too few; allowed: 4 to 8",
        "fix: swap 1 longbowman for 1 billman and 1 kern for 1 billman",
        "x.toml:18: billman: morale 7 is not allowed; allowed: 0, 1 or 2",
        "x.toml:21: kern: this troop is not in the list",
    ] {
        assert!(said.contains(breach), "{breach}\n{said}");
    }
    assert!(desk.refuses("retinue roster x.toml").contains("x.toml:21: kern"));
    assert!(desk.refuses("retinue check x.toml -o x.pdf").contains("Wrote x.pdf: 1 page"));
    assert!(desk.refuses("retinue check x.toml --format json").contains("\"legal\": false"));
}

#[test]
fn each_rule_is_enforced() {
    let desk = Desk::new();
    for (list, group, breach) in [
        ("free", "spearman 5 PA 1", "at most 2 (half, rounded down)"),
        ("free", "spearman 5 PA 0; mounted = true", "cannot fight mounted"),
        ("free", "irregular-horse 5 PA 1; mounted = false", "is always mounted"),
        ("free", "man-at-arms 5 PP 2; kit = ['axe', 'pole weapon']", "cannot be carried together"),
        ("free", "sergeant 5 PA 1; mounted = false; kit = ['lance']", "not allowed on foot"),
        ("free", "spearman 5 PA 0; kit = ['sheild']", "did you mean `shield`?"),
        ("free", "foot-soldier 5 PA 0; kit = ['shield']", "at least one weapon"),
        ("free", "spearman 5 PA 0; role = 'leader'", "all 5 figures"),
        ("free", "spearman 5 PA 0; colour = 'red'", "unknown key `colour`"),
        ("free", "spearman -5 PA 0", "cannot have -5 figures"),
        ("free", "gunner 1 PA 0", "allowed: 2 to 4 to a gun"),
        ("free", "gunner 1 PA 0; role = 'leader'", "a gunner is never the leader"),
        ("free", "spearman 496 PA 0", "501 figures"),
        ("mercenaries", "guns 1 PA 0", "list its crew as `gunner`"),
        ("mercenaries", "gunner 3 PA 0", "allowed: exactly 4 to a gun"),
        ("mercenaries", "gunner 12 PA 0", "allowed: up to 2 guns"),
        ("mercenary", "pikeman 1 PA 0", "did you mean `mercenaries`?"),
    ] {
        desk.write("x.toml", typed(list, &["pikeman 5 PA 0", group]));
        let said = desk.refuses("retinue check x.toml");
        assert!(said.contains(breach), "{group}\n{said}");
    }
}

#[test]
fn an_owner_may_enter_what_is_never_generated() {
    let groups = [
        "hobilar 3 FA 1; kit = ['lance']",
        "foot-soldier 2 PA 1; kit = 'shield, pole weapon'",
        "gunner 2 UA 0",
    ];
    let desk = Desk::new();
    assert!(
        desk.write("x.toml", typed("free", &groups))
            .run("retinue check x.toml")
            .starts_with("x.toml is legal")
    );
    let read = desk.json("retinue roster x.toml");
    assert_eq!((figures(&read, "troop", "sergeant"), &read["retinues"][0]["guns"]), (3, &1.into()));
    assert_eq!(read["retinues"][0]["figures"][0]["mounted"], true);
}

#[test]
fn a_careless_file_reads_as_a_clean_one() {
    let desk = Desk::new();
    let careless =
        TYPED.replace("man-at-arms", "Man at Arms").replace("PA", " pa").replace('\n', "\r\n");
    desk.write("clean.toml", TYPED).write("careless.toml", format!("\u{feff}{careless}"));
    let roster = |file| desk.json(&format!("retinue roster {file} --seed 1"));
    assert_eq!(roster("careless.toml"), roster("clean.toml"));
    assert_eq!(figures(&roster("clean.toml"), "role", "standard-bearer"), 1);
}

#[test]
fn the_names_that_the_lists_print_stand_for_their_ids() {
    let desk = Desk::new();
    let printed = TYPED
        .replace("scots-early", "Scots, early")
        .replace("man-at-arms", "Men-at-arms (PP)")
        .replace("spearman", "spearmen");
    desk.write("ids.toml", TYPED).write("names.toml", &printed);
    let roster = |file| desk.json(&format!("retinue roster {file} --seed 1"));
    assert_eq!(roster("names.toml"), roster("ids.toml"));
    let build = |list| desk.json(&format!("retinue build '{list}' --seed 1"));
    assert_eq!(build("Irish warband or mercenaries"), build("irish"));

    desk.write("names.toml", printed.replace("(PP)", "(FP)"));
    assert!(desk.refuses("retinue check names.toml").contains("PP is not what `troop` says"));
}

#[test]
fn any_name_and_the_largest_group_are_printed() {
    let name = format!("#panic(\"\\\") *Łþ Ж{}", "W".repeat(60));
    let leader = format!("kern 1 UA 0; role = 'leader'; name = '{name}'");
    let desk = Desk::new();
    desk.write("x.toml", typed("free", &[&leader, "kern 499 UA 0"]));
    assert_eq!(figures(&desk.json("retinue roster x.toml"), "name", &name), 1);
    assert_eq!(desk.pages("retinue roster x.toml --paper letter"), 1);
}
