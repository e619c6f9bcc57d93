//! Paper figures: what a person looks like, his side's livery and the words on his base.
//! `templates/art/people/` draws him, and `templates/art/standups.typ` sets him on a sheet.

use serde::{Deserialize, Serialize};

use super::heraldry::{Banner, Charge, Tincture};
use crate::input::{Id, Table};

/// The Typst files of a sheet of figures, and then a game's own.
macro_rules! figure_layouts {
    ($($path:literal),* $(,)?) => {
        $crate::print::layouts![
            "art/heraldry.typ",
            "art/making.typ",
            "art/paints.typ",
            "art/livery.typ",
            "art/standups.typ",
            "art/people/heads.typ",
            "art/people/bodies.typ",
            "art/people/arms.typ",
            "art/people/person.typ",
            $($path),*
        ]
    };
}
pub(crate) use figure_layouts;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Armour {
    #[default]
    Cloth,
    Leather,
    Padded,
    Mail,
    PartialPlate,
    Plate,
}

/// Of several, a figure has the earliest in his hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Weapon {
    Longbow,
    Crossbow,
    Handgun,
    Sling,
    Javelin,
    Lance,
    Pike,
    Bill,
    Poleaxe,
    GreatAxe,
    GreatSword,
    Maul,
    Spear,
    Rammer,
    Fork,
    Flail,
    Axe,
    Club,
    Sword,
    Dagger,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shield {
    Heater,
    Round,
    Pavise,
}

/// All that is drawn of one person.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Look {
    pub armour: Armour,
    pub weapon: Option<Weapon>,
    /// Weapons in his belt or on his back.
    pub spare: Vec<Weapon>,
    pub shield: Option<Shield>,
    /// Whether the shield is on his back.
    pub slung: bool,
    /// A leader has a cloak and plumes.
    pub leads: bool,
    /// The banner that he bears.
    pub banner: Option<Banner>,
    pub livery: Option<Livery>,
    /// Picks his face, hat and stance.
    pub variant: usize,
}

impl Look {
    pub fn armed(mut weapons: Vec<Weapon>) -> Self {
        weapons.sort();
        weapons.dedup();
        let mut weapons = weapons.into_iter();
        Self { weapon: weapons.next(), spare: weapons.collect(), ..Self::default() }
    }
}

/// What tells one side from another: by colour, and in black ink by charge and pattern.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Livery {
    colour: Tincture,
    second: Tincture,
    charge: Charge,
    /// Of the band on its bases.
    pattern: usize,
}

/// How many `templates/art/livery.typ` has.
const PATTERNS: usize = 12;

impl Livery {
    /// For the side at `index`, where sides have no arms of their own.
    pub fn nth(index: usize) -> Self {
        use Charge::{
            Bell, Boar, Crescent, CrossPatty, Crown, Eagle, Escallop, FleurDeLis, Heart, Key,
            Mullet, Sun, Trefoil,
        };
        use Tincture::{Argent, Azure, Gules, Or, Purpure, Sable, Vert};
        const COLOURS: [(Tincture, Tincture); 10] = [
            (Gules, Or),
            (Azure, Argent),
            (Vert, Or),
            (Or, Sable),
            (Purpure, Argent),
            (Sable, Or),
            (Argent, Gules),
            (Azure, Or),
            (Vert, Argent),
            (Or, Gules),
        ];
        // Those least like each other come first.
        const CHARGES: [Charge; 13] = [
            Mullet, Crescent, FleurDeLis, CrossPatty, Boar, Crown, Key, Heart, Eagle, Bell, Sun,
            Trefoil, Escallop,
        ];
        let (colour, second) = COLOURS[index % COLOURS.len()];
        Self { colour, second, charge: CHARGES[index % CHARGES.len()], pattern: index % PATTERNS }
    }

    /// That of those who follow `banner`, with a pattern that none of the last `rivals` has.
    pub fn of(banner: &Banner, rivals: &[Self]) -> Self {
        let recent = &rivals[rivals.len().saturating_sub(PATTERNS - 1)..];
        let mut patterns = (0..PATTERNS).map(|step| (banner.design as usize + step) % PATTERNS);
        let unused = patterns.find(|&pattern| recent.iter().all(|rival| rival.pattern != pattern));
        let (colour, second) = match banner.main_tinctures() {
            (Tincture::Argent, other) => (other, Tincture::Argent),
            both => both,
        };
        Self { colour, second, charge: banner.charge, pattern: unused.unwrap_or_default() }
    }
}

/// The words on a figure's base.
#[derive(Debug, Clone, Default, Serialize)]
pub struct Base {
    pub number: Option<String>,
    pub name: String,
    pub stats: Option<String>,
}

impl Base {
    /// "FA · M2".
    pub fn stats(armour: &str, morale: u8) -> String {
        format!("{armour} · M{morale}")
    }
}

/// How many figures there are of each of these `kinds`.
pub fn tally<'a>(kinds: impl IntoIterator<Item = &'a Id>) -> Table<u32> {
    let mut counts = Table::new();
    for kind in kinds {
        *counts.entry(kind.clone()).or_default() += 1;
    }
    counts
}

/// About how many sheets `figures` on foot take, if they are `height` millimetres tall.
pub fn sheets(figures: usize, height: f64) -> usize {
    let to_a_sheet = match height {
        ..=17.0 => 28,
        ..=28.0 => 16,
        ..=40.0 => 7,
        _ => 4,
    };
    (figures + to_a_sheet / 4).div_ceil(to_a_sheet).max(1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Seed;
    use crate::limits;

    #[test]
    fn every_side_can_be_told_in_black_ink() {
        let sides = Vec::from_iter((0..limits::SCHOOLS.most).map(Livery::nth));
        for (index, side) in sides.iter().enumerate() {
            let alike = |it: &Livery| (it.charge, it.pattern) == (side.charge, side.pattern);
            assert!(!sides[..index].iter().any(alike), "side {index}");
        }
    }

    /// Lays out `checks`, whose assertions are Typst's, after the files of a sheet of figures.
    fn in_typst(checks: &str) {
        let files: &[&str] = figure_layouts![];
        crate::print::tests::page(&format!("{}\n#{{{checks}}}", files.concat()));
    }

    #[test]
    fn every_weapon_armour_and_pattern_is_drawn_and_no_two_alike() {
        in_typst(&format!("assert.eq(livery-patterns.dedup().len(), {PATTERNS})"));
        in_typst(
            r#"
            let looks = person-weapons.keys().map(it => (weapon: it))
            looks += person-weapons.keys().map(it => (spare: (it,)))
            looks += person-outfits.keys().map(it => (armour: it, shield: "round"))
            looks += range(1, person-variants).map(it => (variant: it))
            for side in ("front", "back") {
              assert.eq(looks.map(look => person(look).at(side)).dedup().len(), looks.len())
            }"#,
        );
    }

    #[test]
    fn strips_are_dealt_once_each_within_the_sheet_and_never_overlap() {
        in_typst(
            r"
            for height in (15mm, 23mm, 28mm, 41mm, 54mm) {
              let art(n) = (width: 40 + calc.rem(n * 53, 190), height: 40 + calc.rem(n * 71, 151))
              let sizes = range(30).map(n => standup-size(art(n), height))
              for spaces in standup-openings {
                let sheets = standup-deal(sizes, piece-room, spaces)
                assert.eq(sheets.join().map(array.first).sorted(), range(30))
                for places in sheets {
                  let taken = ()
                  for (index, x, y, turned) in places {
                    let (width, length) = sizes.at(index)
                    let (w, h) = if turned { (length, width) } else { (width, length) }
                    let (right, foot) = (x + w - 0.02mm, y + h - 0.02mm)
                    assert(right <= 189mm and foot <= 264mm)
                    assert(taken.all(((a, b, c, d)) => c <= x or d <= y or right <= a or foot <= b))
                    taken.push((x, y, right, foot))
                  }
                }
              }
            }",
        );
    }

    #[test]
    fn followers_of_like_banners_get_different_patterns() {
        let banner = Banner::unlike(&[], &mut "oak".parse::<Seed>().unwrap().dice("x"));
        let mut sides = Vec::new();
        for _ in 0..PATTERNS {
            sides.push(Livery::of(&banner, &sides));
        }
        let mut patterns = Vec::from_iter(sides.iter().map(|side| side.pattern));
        patterns.sort_unstable();
        assert_eq!(patterns, Vec::from_iter(0..PATTERNS));
    }
}
