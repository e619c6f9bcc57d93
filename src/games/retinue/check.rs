//! Refuses rules data from which no retinue could be built or printed.

use super::limits::{LARGEST_NAMED_GROUP, MOST_GUNS, MOST_TROOPS_IN_LIST};
use super::rules::{FREE, List, Outfit, Range, Rules, Share, Troop, class};
use crate::input::{Id, Table};
use crate::limits::FIGURES;
use crate::rules::{Checker, DataFile, RuleFile, data_file};

const INCHES: std::ops::RangeInclusive<f64> = 0.5..=200.0;

impl RuleFile for Rules {
    const FILE: DataFile = data_file!("retinue.toml");

    fn check(&self, checker: &mut Checker<'_>) {
        self.check_numbers(checker);
        self.check_armour_and_kit(checker);
        self.check_shooting(checker);
        self.check_cannon(checker);
        self.check_cells(checker);
        for (id, rule) in &self.special {
            all_known(checker, &format!("special.{id}.kit"), &rule.kit, &self.kit, "kit");
            let path = format!("special.{id}.armour");
            all_known(checker, &path, &rule.armour, &self.armour, "armour class");
            let path = format!("special.{id}.troop");
            all_known(checker, &path, &rule.troop, &self.troops, "troop type");
        }
        self.troops.iter().for_each(|(id, troop)| self.check_troop(checker, id, troop));
        checker.within("lists", self.lists.len(), 1..=100);
        self.lists.iter().for_each(|(id, list)| self.check_list(checker, id, list));
    }
}

fn all_known<'a, T>(
    checker: &mut Checker<'_>,
    path: &str,
    ids: impl IntoIterator<Item = &'a Id>,
    table: &Table<T>,
    what: &str,
) {
    ids.into_iter().for_each(|id| checker.known(path, id, table, what));
}

fn check_range(checker: &mut Checker<'_>, path: &str, range: &Range) {
    checker.within(&format!("{path}.range.short"), range.short, INCHES);
    checker.within(&format!("{path}.range.long"), range.long, range.short..=*INCHES.end());
}

impl Rules {
    fn check_numbers(&self, checker: &mut Checker<'_>) {
        let most = FIGURES.most as u32;
        checker.within("size.least", self.size.least, 2..=most);
        checker.within("size.usual", self.size.usual, self.size.least..=most);
        checker.within("size.shares", self.size.shares, 1..=100);
        checker.within("morale.top-one-in", self.morale.top_one_in, 1..=most);
        checker.within("units.most", self.units.most, 3..=LARGEST_NAMED_GROUP);
        checker.within("build.mounted-chance", self.build.mounted_chance, 0..=100);
        checker.within("build.group-for-every", self.build.group_for_every, 1..=most);
        checker.within("rating.figure", self.rating.figure, 1..=u8::MAX);
        checker.within("rating.close", self.rating.close, 0..=100);
    }

    /// A row of a table is never split, so its wording must fit a page.
    fn check_cells(&self, checker: &mut Checker<'_>) {
        const FACE: usize = 7;
        const NAME: usize = 120;
        const PHRASE: usize = 600;
        let mut fits = |path: String, most: usize, texts: Vec<&String>| {
            let short = texts.iter().map(|text| text.chars().count()).all(|length| length <= most);
            let remedy =
                format_args!("keep it to {most} characters, and put the rest in a [special] rule");
            checker.require(short, &path, "this wording is too long for its table", remedy);
        };
        for (id, armour) in &self.armour {
            fits(format!("armour.{id}.name"), NAME, vec![&armour.name]);
            fits(format!("armour.{id}.who"), 3 * PHRASE, vec![&armour.who]);
        }
        self.kit.iter().for_each(|(id, kit)| fits(format!("kit.{id}.name"), NAME, vec![&kit.name]));
        for (id, missile) in &self.missiles {
            let texts = [&missile.blocks, &missile.reloading].into_iter().chain(&missile.also);
            fits(format!("missiles.{id}"), PHRASE, texts.collect());
        }
        let Self { cannon, scatter, .. } = self;
        fits("wording.rider".to_owned(), PHRASE, vec![&self.wording.rider]);
        fits("cannon".to_owned(), PHRASE, vec![&cannon.blocks, &cannon.also]);
        fits("cannon".to_owned(), NAME, vec![&cannon.name, &cannon.blast_use]);
        fits("scatter".to_owned(), FACE, vec![&scatter.hit, &scatter.drift, &scatter.misfire]);
        fits("scatter.dice".to_owned(), 2 * FACE, scatter.dice.iter().collect());
        fits("scatter".to_owned(), NAME, vec![&scatter.title, &scatter.clock_use]);
        for (id, troop) in &self.troops {
            let names = troop.also_called.iter().chain([&troop.name, &troop.plural]);
            fits(format!("troops.{id}"), NAME, names.collect());
        }
        for (id, list) in &self.lists {
            let renamed =
                list.troops.values().flat_map(|share| share.name.iter().chain(&share.plural));
            fits(format!("lists.{id}"), 2 * NAME, renamed.chain([&list.name]).collect());
        }
    }

    fn check_armour_and_kit(&self, checker: &mut Checker<'_>) {
        for (id, armour) in &self.armour {
            let path = format!("armour.{id}");
            let short = (1..=3).contains(&id.as_str().chars().count());
            checker.require(short, &path, "an armour class has a long id", "use 1 to 3 letters");
            checker.within(&format!("{path}.margin"), armour.margin, 1..=99);
            let others = [&armour.shield_covers, &armour.shield_leaves, &armour.on_bare_horse];
            all_known(checker, &path, others.into_iter().flatten(), &self.armour, "armour class");
            for inches in armour.pace.iter().flat_map(|p| [p.foot, p.horse, p.protected_horse]) {
                checker.within(&format!("{path}.move"), inches, INCHES);
            }
        }
        for (id, kit) in &self.kit {
            checker.within(&format!("kit.{id}.chance"), kit.chance, 0..=100);
            checker.require(
                kit.charge.is_none() || kit.melee.is_some(),
                &format!("kit.{id}.charge"),
                format_args!("`{id}` has a `charge` modifier, but is not a melee weapon"),
                "give it a `melee` modifier too",
            );
            let against = kit.bonus.iter().flat_map(|bonus| &bonus.against);
            all_known(checker, &format!("kit.{id}.bonus"), against, &self.armour, "armour class");
        }
        for (path, id) in
            [("melee.missile-men", &self.melee.missile_men), ("melee.others", &self.melee.others)]
        {
            let fights = self.kit.get(id).is_some_and(|kit| kit.melee.is_some());
            let cause = format_args!("`{id}` is not a melee weapon");
            checker.require(fights, path, cause, "name kit that has a `melee` modifier");
        }
    }

    fn check_shooting(&self, checker: &mut Checker<'_>) {
        for (id, missile) in &self.missiles {
            let path = format!("missiles.{id}");
            checker.known(&path, id, &self.kit, "kit");
            checker.within(&format!("{path}.reload"), missile.reload, 0..=9);
            missile.range.iter().for_each(|range| check_range(checker, &path, range));
        }
        let storm = &self.arrowstorm;
        checker.known("arrowstorm.weapon", &storm.weapon, &self.missiles, "missile weapon");
        checker.within("arrowstorm.die", storm.die, 2..=20);
        checker.within("arrowstorm.out-on", storm.out_on, 2..=storm.die);
    }

    fn check_cannon(&self, checker: &mut Checker<'_>) {
        let cannon = &self.cannon;
        checker.known("cannon.troop", &cannon.troop, &self.troops, "troop type");
        check_range(checker, "cannon", &cannon.range);
        checker.within("cannon.blast", cannon.blast, 1.0..=6.0);
        for (crew, &turns) in &cannon.reload {
            let path = format!("cannon.reload.{crew}");
            let sound = crew.as_str().parse().is_ok_and(|crew: u32| (1..=9).contains(&crew));
            checker.require(sound, &path, format_args!("`{crew}` is no crew"), "use 1 to 9");
            checker.within(&path, turns, 1..=9);
        }
        let works = cannon.reloading().iter().any(|&(crew, _)| crew == cannon.crew);
        let cause = format_args!("a crew of {} has no reloading time", cannon.crew);
        checker.require(works, "cannon.crew", cause, "add it to `reload`");
        checker.within("scatter.hit-on", self.scatter.hit_on, 2..=6);
        let fits = (1..=6).contains(&self.scatter.distances.len());
        checker.require(fits, "scatter.distances", "a D6 has six faces", "give 1 to 6 distances");
        for &inches in &self.scatter.distances {
            checker.within("scatter.distances", inches, INCHES);
        }
    }

    fn check_troop(&self, checker: &mut Checker<'_>, id: &Id, troop: &Troop) {
        let path = format!("troops.{id}");
        let mut needs = |has: bool, key: &str| {
            let cause = format_args!("`{id}` has no `{key}`");
            checker.require(has, &format!("{path}.{key}"), cause, "give it one");
        };
        needs(!troop.armour.is_empty(), "armour");
        needs(!troop.morale.is_empty(), "morale");
        needs(troop.foot.is_some() || troop.mounted.is_some(), "foot");
        all_known(checker, &format!("{path}.armour"), &troop.armour, &self.armour, "armour class");
        for &grade in &troop.morale {
            checker.within(&format!("{path}.morale"), grade, 0..=self.morale.best);
        }
        checker.within(&format!("{path}.smallest-group"), troop.smallest_group, 1..=20);
        for (key, outfit) in [("foot", &troop.foot), ("mounted", &troop.mounted)] {
            outfit.iter().for_each(|o| self.check_outfit(checker, &format!("{path}.{key}"), o));
        }
    }

    fn check_outfit(&self, checker: &mut Checker<'_>, path: &str, outfit: &Outfit) {
        let all = outfit.always.iter().chain(&outfit.may);
        all_known(checker, path, all.clone(), &self.kit, "kit");
        let optional = outfit.one_of.iter().all(|id| outfit.may.contains(id));
        checker.require(
            optional,
            path,
            "`one-of` names kit that `may` does not",
            "list it in both",
        );
        let armed = !outfit.needs_weapon || all.clone().any(|id| self.is_weapon(id));
        checker.require(armed, path, "it needs a weapon, and may have none", "add one to `may`");
    }

    fn check_list(&self, checker: &mut Checker<'_>, id: &Id, list: &List) {
        let path = format!("lists.{id}");
        checker.require(id.as_str() != FREE, &path, "`free` means no list", "choose another id");
        checker.within(&format!("{path}.guns"), list.guns, 0..=MOST_GUNS);
        let (path, whole) = (format!("{path}.troops"), self.size.shares);
        checker.within(&path, list.troops.len(), 1..=MOST_TROOPS_IN_LIST);
        for (troop, share) in &list.troops {
            let path = format!("{path}.{troop}");
            checker.known(&path, troop, &self.troops, "troop type");
            let extra = *troop == self.cannon.troop;
            checker.require(!extra, &path, "gun crews are extra to the size", "set `guns` instead");
            checker.within(&format!("{path}.least"), share.least, 0..=whole);
            checker.within(&format!("{path}.most"), share.most, share.least..=whole);
            if let (Some(armour), Some(listed)) = (&share.armour, self.troops.get(troop)) {
                let sound = !armour.is_empty() && armour.iter().all(|a| listed.armour.contains(a));
                let classes: Vec<String> = listed.armour.iter().map(class).collect();
                let remedy = format_args!("choose among {}", classes.join(", "));
                checker.require(sound, &path, format_args!("`{troop}` cannot wear that"), remedy);
            }
        }
        let sum = |(a, b): (u64, u64), s: &Share| (a + u64::from(s.least), b + u64::from(s.most));
        let (least, most) = list.troops.values().fold((0, 0), sum);
        checker.require(
            (least..=most).contains(&whole.into()),
            &path,
            format_args!("the shares of `{id}` add up to between {least} and {most}"),
            format_args!("let them add up to {whole}"),
        );
    }
}
