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
            Bell, Boar, Crescent, CrossPatty, Eagle, Escallop, FleurDeLis, Heart, Key, Mullet, Sun,
            Tower, Trefoil,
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
            Boar, Mullet, Tower, Crescent, FleurDeLis, CrossPatty, Heart, Key, Eagle, Bell, Sun,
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
        let (colour, second) = match banner.field {
            Tincture::Argent => (banner.third, banner.field),
            field => (field, banner.third),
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
        ..=17.0 => 24,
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
