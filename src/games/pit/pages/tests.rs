//! The pit's pages under house rules that strain them.

use crate::engine::testing::pages;
use crate::print::proof::flaws;

#[test]
fn a_hit_location_of_any_name_keeps_to_its_column() {
    for name in ["Hindquarters".to_owned(), "W".repeat(16), "W".repeat(80)] {
        let house = format!("locations.arms.name = '{name}'\nstyles.free.name = '{name}'");
        for line in ["pit charts orc --paper a4", "cards pit --paper letter"] {
            let line = format!("{line} --rules house");
            for (page, frame) in pages(&line, &[("house/pit.toml", &house)]) {
                assert_eq!(flaws(&frame), [], "{name}: {page}");
            }
        }
    }
}

#[test]
fn the_bill_of_eight_and_every_sheet_take_one_page_each() {
    for paper in ["a4", "letter"] {
        let line = format!(
            "pit fight --players 8 --fighter witch-elf --fighter witch-elf --seed oak --paper {paper}"
        );
        assert_eq!(pages(&line, &[]).len(), 9);
    }
}
