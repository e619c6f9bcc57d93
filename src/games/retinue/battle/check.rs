//! Refuses battle data from which no field could be laid or printed.

use super::rules::{Battles, Feature, Kind, Place, Scenario, Score};
use crate::art::table::LONGEST_SIDE;
use crate::art::terrain::Look;
use crate::input::{Size, Table};
use crate::rules::{Checker, DataFile, RuleFile, data_file};

/// Pieces of terrain in a scenario, and places in a line.
const MOST_PIECES: usize = 40;
/// Letters in wording that must share a row or a panel.
const LONGEST: usize = 400;

impl RuleFile for Battles {
    const FILE: DataFile = data_file!("retinue-battles.toml");

    fn check(&self, checker: &mut Checker<'_>) {
        let Self { table, room, play, sizes, names, .. } = self;
        size(checker, "table.usual", table.usual, 24.0, LONGEST_SIDE);
        size(checker, "table.least", table.least, 24.0, LONGEST_SIDE);
        for (key, inches) in [("figure", room.figure), ("rider", room.rider), ("gun", room.gun)] {
            checker.within(&format!("room.{key}"), inches, 0.0..=100.0);
        }
        checker.within("room.ease", room.ease, 1.0..=10.0);
        checker.within("play.pace", play.pace, 2.0..=48.0);
        checker.within("play.hold", play.hold, 0.5..=12.0);
        checker.within("play.breaks-at", play.breaks_at, 1..=100);
        checker.within("play.outmatched", play.outmatched, 1..=100);
        checker.within("play.decisive", play.decisive, play.win..=u8::MAX);
        checker.within("sizes.river", sizes.river, 1.0..=6.0);
        checker.within("sizes.road", sizes.road, 1.0..=6.0);
        size(checker, "sizes.wagon", sizes.wagon, 1.0, 8.0);
        for look in Look::ALL {
            size(checker, &format!("sizes.{}", look.id()), sizes.of(look), 2.0, 12.0);
        }
        for (key, names) in [("names.places", &names.places), ("names.rivers", &names.rivers)] {
            checker.require(!names.is_empty(), key, "there are no names here", "add one");
        }
        scores(checker, "scores", &self.scores);
        checker.require(
            !self.scenarios.is_empty(),
            "scenarios",
            "there is no scenario",
            "keep one",
        );
        for (id, scenario) in &self.scenarios {
            scenario.check(checker, &format!("scenarios.{id}"));
        }
    }
}

fn size(checker: &mut Checker<'_>, path: &str, size: Size, least: f64, most: f64) {
    let fits = [size.width, size.depth].iter().all(|side| (least..=most).contains(&side.inches()));
    let remedy = format_args!("keep each side from {least}in to {most}in");
    checker.require(fits, path, format_args!("`{path}` cannot be {size}"), remedy);
}

fn brief(checker: &mut Checker<'_>, path: &str, text: &str) {
    let remedy = format_args!("keep it to {LONGEST} letters, and put the rest among the rules");
    checker.require(text.chars().count() <= LONGEST, path, "this wording is too long", remedy);
}

fn scores(checker: &mut Checker<'_>, path: &str, scores: &Table<Score>) {
    for (id, score) in scores {
        checker.within(&format!("{path}.{id}.times"), score.times.unwrap_or(1), 1..=12);
        brief(checker, &format!("{path}.{id}.text"), &score.text);
    }
}

fn on_the_table<'p>(
    checker: &mut Checker<'_>,
    path: &str,
    places: impl IntoIterator<Item = &'p Place>,
) {
    let fits = places.into_iter().flatten().all(|share| (0.0..=100.0).contains(share));
    checker.require(fits, path, "this is off the table", "keep each number from 0 to 100");
}

impl Scenario {
    fn check(&self, checker: &mut Checker<'_>, path: &str) {
        let at = |key: &str| format!("{path}.{key}");
        checker.within(&at("turns"), self.turns, 0..=30);
        brief(checker, &at("story"), &self.story);
        checker.require(self.sides.len() == 2, &at("sides"), "a battle has two sides", "give two");
        if let Some(side) = &self.favours {
            checker.known(&at("favours"), side, &self.sides, "side");
        }
        let goals = self.terrain.iter().filter(|(_, piece)| piece.goal.is_some());
        let goals: Table<()> = goals.map(|(id, _)| (id.clone(), ())).collect();
        for (id, side) in &self.sides {
            let at = |key: &str| at(&format!("sides.{id}.{key}"));
            let [low, high] = side.zone;
            on_the_table(checker, &at("zone"), &side.zone);
            let remedy = "give the lower corner first, and make the zone 10 or more each way";
            let has_room = (0..2).all(|axis| high[axis] - low[axis] >= 10.0);
            checker.require(has_room, &at("zone"), "this zone has no room", remedy);
            checker.require(!side.goals.is_empty(), &at("goals"), "it has no goal", "name one");
            side.goals.iter().for_each(|goal| checker.known(&at("goals"), goal, &goals, "goal"));
            brief(checker, &at("objective"), &side.objective);
            scores(checker, &at("scores"), &side.scores);
        }
        if let [one, other] = Vec::from_iter(self.sides.values().map(|side| side.zone))[..] {
            let gap =
                |axis: usize| (one[0][axis] - other[1][axis]).max(other[0][axis] - one[1][axis]);
            let remedy = "leave 10 or more between them, along or across";
            checker.require(gap(0).max(gap(1)) >= 10.0, &at("sides"), "the zones meet", remedy);
        }
        self.check_terrain(checker, &at("terrain"));
    }

    fn check_terrain(&self, checker: &mut Checker<'_>, path: &str) {
        let of =
            |kinds: &[Kind]| self.terrain.values().filter(|it| kinds.contains(&it.kind)).count();
        let (rivers, crossings) = (of(&[Kind::River]), of(&[Kind::Ford, Kind::Bridge]));
        let remedy = format_args!("keep it to {MOST_PIECES} pieces");
        checker.require(
            self.terrain.len() <= MOST_PIECES,
            path,
            "there is too much terrain",
            remedy,
        );
        checker.require(rivers <= 1, path, "there are several rivers", "keep one");
        let remedy = "have a river with a ford or a bridge, or neither";
        checker.require((rivers > 0) == (crossings > 0), path, "a river needs a crossing", remedy);
        let is_served = of(&[Kind::Wagon, Kind::Waymark]) == 0 || of(&[Kind::Road]) > 0;
        checker.require(is_served, path, "a wagon or a waymark needs a road", "add one");
        self.terrain.iter().for_each(|(id, piece)| piece.check(checker, &format!("{path}.{id}")));
    }
}

impl Feature {
    fn check(&self, checker: &mut Checker<'_>, path: &str) {
        on_the_table(checker, path, self.through.iter().chain(&self.at));
        if self.kind.is_line() {
            let runs = (2..=MOST_PIECES).contains(&self.through.len())
                && self.through.windows(2).all(|pair| pair[0] != pair[1]);
            let remedy = format_args!("give `through` from 2 to {MOST_PIECES} different places");
            checker.require(runs, path, "this line runs nowhere", remedy);
            let remedy = "put a `spot` or a `waymark` there";
            checker.require(self.goal.is_none(), path, "a line cannot be a goal", remedy);
        } else {
            checker.require(self.at.is_some(), path, "it has no place", "add at = [50, 50]");
        }
        if self.kind.is_area() {
            let fits =
                self.size.is_some_and(|size| size.iter().all(|it| (8.0..=100.0).contains(it)));
            checker.require(fits, path, "it needs a size", "give two numbers from 8 to 100");
        }
    }
}
