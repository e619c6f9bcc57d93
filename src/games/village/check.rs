//! What the village's rules must satisfy beyond their types.

use std::ops::RangeInclusive;

use super::rules::{Footprint, Rules, Site};
use super::table::LONGEST_SIDE;
use crate::input::Name;
use crate::rules::{Checker, DataFile, RuleFile, data_file};

/// The most rooms in one building.
pub const MOST_ROOMS: u8 = 9;
const MOST_ANIMALS: u8 = 6;
const MOST_HERDERS: usize = 4;
/// Two kinds of animal, and their herders.
pub const LARGEST_HERD: usize = 2 * MOST_ANIMALS as usize + MOST_HERDERS;
pub const BUILDING_SIDES: RangeInclusive<f64> = 1.5..=24.0;

impl RuleFile for Rules {
    const FILE: DataFile = data_file!("village.toml");

    fn check(&self, checker: &mut Checker<'_>) {
        self.check_band(checker);
        self.check_loot(checker);
        self.check_table(checker);
        self.check_buildings(checker);
        self.check_names(checker);
    }
}

impl Rules {
    fn check_band(&self, checker: &mut Checker<'_>) {
        checker.within("band.leader-wounds", self.band.leader_wounds, 1..=10);
        checker.within("band.re-rolls", self.band.re_rolls, 0..=10);
        checker.within("band.morale-parts", self.band.morale_parts, 1..=10);
        for (id, class) in &self.armour {
            checker.within(&format!("armour.{id}.margin"), class.margin, 1..=20);
            let path = format!("armour.{id}.shielded");
            checker.known(&path, &class.shielded, &self.armour, "armour class");
        }
        for (id, group) in &self.groups {
            for class in &group.armour {
                checker.known(&format!("groups.{id}.armour"), class, &self.armour, "armour class");
            }
            for kit in &group.kit {
                checker.known(&format!("groups.{id}.kit"), kit, &self.kit, "kit");
            }
        }
        let size = self.band_size();
        let cause = format_args!("a band cannot have {size} figures");
        checker.require((1..=60).contains(&size), "groups", cause, "keep it from 1 to 60");
    }

    fn check_loot(&self, checker: &mut Checker<'_>) {
        for (id, inhabitant) in &self.inhabitants {
            checker.within(&format!("inhabitants.{id}.catch"), inhabitant.catch, 1..=10);
            checker.within(&format!("inhabitants.{id}.herd"), inhabitant.herd, 0..=MOST_ANIMALS);
        }
        checker.within("in-view.worth", self.in_view.worth, 0..=60);
        let herders: usize = self.inhabitants.values().map(|it| usize::from(it.herders)).sum();
        let cause = format_args!("a herd cannot have {herders} herders");
        let remedy = format_args!("keep them to {MOST_HERDERS} in all");
        checker.require(herders <= MOST_HERDERS, "inhabitants", cause, remedy);
        for (id, tile) in &self.tiles {
            let path = format!("tiles.{id}");
            let cause = format_args!("`{id}` is too long to go on a tile");
            let short = (1..=8).contains(&id.as_str().chars().count());
            checker.require(short, &path, cause, "name it in 1 to 8 characters");
            checker.within(&format!("{path}.gold"), tile.gold, 0..=1000);
            let cause = format_args!("tile `{id}` holds too many kinds of inhabitant");
            checker.require(tile.holds.len() <= 12, &path, cause, "keep it to 12");
            for (held, &number) in &tile.holds {
                let path = format!("{path}.holds.{held}");
                checker.within(&path, number, 0..=50);
                if number > 0 {
                    checker.known(&path, held, &self.inhabitants, "inhabitant");
                }
            }
        }
        let size = self.bag_size();
        let cause = format_args!("the bag cannot hold {size} tiles");
        checker.require((2..=1000).contains(&size), "tiles", cause, "keep it from 2 to 1000");
    }

    fn check_table(&self, checker: &mut Checker<'_>) {
        let table = &self.table;
        checker.require(!table.sizes.is_empty(), "table.sizes", "no size is given", "add one");
        for (index, size) in table.sizes.iter().enumerate() {
            let longer = size.width.inches().max(size.depth.inches());
            let (path, cause) = (format!("table.sizes.{index}"), format!("{size} is too large"));
            let remedy = format_args!("keep each side to {LONGEST_SIDE}in");
            checker.require(longer <= LONGEST_SIDE, &path, cause, remedy);
        }
        checker.within("table.middle", table.middle, 30..=75);
        checker.within("table.least-rooms", table.least_rooms, 1..=6);
        checker.within("table.most-rooms", table.most_rooms, table.least_rooms.min(6)..=6);
        checker.within("table.yards-per-player", table.yards_per_player, 0.0..=2.0);
        checker.within("table.most-yards", table.most_yards, 1..=30);
        checker.within("table.gap", table.gap, 0.0..=4.0);
        checker.within("table.lane-width", table.lane_width, 1.0..=4.0);
        checker.within("table.stream-width", table.stream_width, 1.0..=6.0);
        checker.within("table.stream-chance", table.stream_chance, 0..=100);
        checker.within("table.least-march", table.least_march, 2.0..=24.0);
        checker.within("table.march-within", table.march_within, 0.1..=3.0);
        checker.within("table.muster", table.muster, 1.0..=12.0);
    }

    fn check_buildings(&self, checker: &mut Checker<'_>) {
        for (id, kind) in &self.buildings {
            let path = format!("buildings.{id}");
            checker.within(&format!("{path}.chance"), kind.chance, 0..=100);
            let cause = format_args!("`{id}` has no models");
            checker.require(!kind.models.is_empty(), &path, cause, "add one, or remove it");
            for (index, model) in kind.models.iter().enumerate() {
                model.check(&format!("{path}.models.{index}"), checker);
            }
        }
        let sited = |site| self.buildings.values().filter(move |kind| kind.site == site);
        checker.require(
            sited(Site::Centre).count() == 1,
            "buildings",
            "the village needs exactly one kind of building at its centre",
            "give one kind `site = \"centre\"`",
        );
        checker.require(
            sited(Site::Anywhere).any(|kind| kind.chance > 0),
            "buildings",
            "no kind of building can fill the village up",
            "give one kind `site = \"anywhere\"` and a chance above 0",
        );
    }

    fn check_names(&self, checker: &mut Checker<'_>) {
        let names = &self.names;
        let fits = |name: &Name| name.as_str().chars().count() <= 20;
        for (key, list, may_be_empty) in [
            ("stems", &names.stems, false),
            ("endings", &names.endings, false),
            ("wet-endings", &names.wet_endings, true),
            ("streams", &names.streams, false),
        ] {
            let path = format!("names.{key}");
            let cause = format_args!("`{path}` is empty");
            checker.require(may_be_empty || !list.is_empty(), &path, cause, "add a name");
            let cause = format_args!("a name in `{path}` is too long");
            checker.require(list.iter().all(fits), &path, cause, "keep each to 20 characters");
        }
    }
}

impl Footprint {
    pub fn check(&self, path: &str, checker: &mut Checker<'_>) {
        let sides = [self.size.width.inches(), self.size.depth.inches()];
        checker.require(
            sides.iter().all(|side| BUILDING_SIDES.contains(side)),
            &format!("{path}.size"),
            format_args!("a building cannot be {}", self.size),
            format_args!(
                "keep each side from {}in to {}in",
                BUILDING_SIDES.start(),
                BUILDING_SIDES.end()
            ),
        );
        checker.within(&format!("{path}.rooms"), self.rooms, 1..=MOST_ROOMS);
    }
}
