//! All that is needed to fire a gun, and the sheet of blast templates and scatter clocks.

use askama::Template;
use serde::Serialize;

use super::reference::notes;
use crate::fault::Result;
use crate::games::retinue::LAYOUTS;
use crate::games::retinue::phrases::inches;
use crate::games::retinue::rules::{Cannon, Rules, Scatter, Topic};
use crate::print::{Part, filters};
use crate::rules::Note;
use crate::words::{capital, series};

#[derive(Template, Serialize)]
#[template(path = "retinue/gunnery.typ")]
pub struct Gunnery<'r> {
    name: String,
    range: String,
    rules: Vec<Note>,
    /// Each crew, and its turns to reload.
    reloading: Vec<(u32, u8)>,
    blast: f64,
    blast_use: &'r str,
    scatter: ScatterTable<'r>,
}

#[derive(Serialize)]
struct ScatterTable<'r> {
    title: &'r str,
    /// Each D6, and what each of its faces means.
    dice: [(&'r str, [String; 6]); 2],
    text: &'r str,
    clock_use: &'r str,
}

impl Cannon {
    /// "4, 3 or 2 turns with 2, 3 or 4 crew".
    pub fn reloading_time(&self) -> String {
        let (crews, turns): (Vec<u32>, Vec<u8>) = self.reloading().into_iter().unzip();
        format!("{} turns with {} crew", series(turns, "or"), series(crews, "or"))
    }
}

impl<'r> ScatterTable<'r> {
    fn of(scatter: &'r Scatter) -> Self {
        let faces = [1, 2, 3, 4, 5, 6];
        let bold = |words: &str| format!("*{words}*");
        let aim =
            |face| if face < scatter.hit_on { scatter.drift.clone() } else { bold(&scatter.hit) };
        let distance = |face: u8| match scatter.distances.get(usize::from(face) - 1) {
            Some(&distance) => bold(&inches(distance)),
            None => bold(&scatter.misfire),
        };
        let [first, second] = &scatter.dice;
        Self {
            title: &scatter.title,
            dice: [(first, faces.map(aim)), (second, faces.map(distance))],
            text: &scatter.text,
            clock_use: &scatter.clock_use,
        }
    }
}

impl<'r> Gunnery<'r> {
    pub fn of(rules: &'r Rules) -> Self {
        let cannon = &rules.cannon;
        let [short, long] = [cannon.range.short, cannon.range.long].map(inches);
        Self {
            name: capital(&cannon.name),
            range: format!("Short {short}, long {long}"),
            rules: notes(rules, |rule| rule.topic == Topic::Cannon),
            reloading: cannon.reloading(),
            blast: cannon.blast,
            blast_use: &cannon.blast_use,
            scatter: ScatterTable::of(&rules.scatter),
        }
    }
}

pub fn gunnery(rules: &Rules) -> Result<Part> {
    let title = "Blast template and scatter clock";
    Ok(Part::new(LAYOUTS, &rules.about, title, &Gunnery::of(rules))?.cut())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::RuleSet;

    fn faces(house: &str) -> [String; 2] {
        let rules: Rules = RuleSet::with::<Rules>(house).load().unwrap();
        ScatterTable::of(&rules.scatter).dice.map(|(_, faces)| faces.join(" ").replace('*', ""))
    }

    #[test]
    fn each_face_of_the_scatter_dice_follows_the_rules() {
        assert_eq!(faces(""), ["drifts drifts drifts drifts hit hit", "2″ 4″ 6″ 8″ 10″ misfire"]);
        assert_eq!(
            faces("[scatter]\nhit-on = 3\ndistances = [1, 2, 3, 4.5]\nmisfire = 'dud'"),
            ["drifts drifts hit hit hit hit", "1″ 2″ 3″ 4.5″ dud dud"]
        );
    }
}
