//! Dealing tiles from the bag, and what each one holds.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::rules::{Inhabitant, Rules};
use crate::dice::Dice;
use crate::fault::Fault;
use crate::input::{Id, Table, look_up, serde_as_text};
use crate::words::{clipped, count};

/// A percentage by which the loot table is scaled.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Percent(u32);

impl Percent {
    const LEAST: u32 = 10;
    const MOST: u32 = 500;

    /// Halves round up.
    pub fn of(self, amount: u32) -> u32 {
        (amount * self.0 + 50) / 100
    }

    pub fn number(self) -> u32 {
        self.0
    }
}

impl Default for Percent {
    fn default() -> Self {
        Self(100)
    }
}

impl FromStr for Percent {
    type Err = Fault;

    fn from_str(typed: &str) -> Result<Self, Fault> {
        let (least, most) = (Self::LEAST, Self::MOST);
        match typed.trim().trim_end_matches('%').trim_end().parse() {
            Ok(number) if (least..=most).contains(&number) => Ok(Self(number)),
            _ => Err(Fault::new(format!(
                "`{}` is not a whole percentage from {least} to {most}",
                clipped(typed)
            ))
            .remedy("100 leaves the loot table as it is, 50 halves it and 200 doubles it")),
        }
    }
}

impl fmt::Display for Percent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}%", self.0)
    }
}

serde_as_text!(Percent, {
    "type": ["integer", "string"], "minimum": Percent::LEAST, "maximum": Percent::MOST
});

/// How the loot table is scaled.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scale {
    pub gold: Percent,
    pub defenders: Percent,
}

impl Scale {
    /// With whichever of these are given.
    pub fn with(self, gold: Option<Percent>, defenders: Option<Percent>) -> Self {
        Self { gold: gold.unwrap_or(self.gold), defenders: defenders.unwrap_or(self.defenders) }
    }

    /// A sentence on whether and how.
    pub fn wording(self, rules: &Rules) -> String {
        if self == Self::default() {
            return rules.wording.unscaled.clone();
        }
        format!("{}: gold {}, defenders {}.", rules.wording.scaled, self.gold, self.defenders)
    }
}

/// The first `count` tiles out of the shaken bag, so a larger village only adds to them.
pub fn deal(rules: &Rules, count: usize, dice: &mut Dice) -> Vec<Id> {
    let copies = rules.tiles.iter().map(|(id, tile)| std::iter::repeat_n(id, tile.count.into()));
    let mut bag: Vec<&Id> = copies.flatten().collect();
    dice.shuffle(&mut bag);
    bag.into_iter().take(count).cloned().collect()
}

/// A tile's id as it is printed.
pub fn label(id: &str) -> String {
    if id.chars().count() <= 2 { id.to_uppercase() } else { id.to_owned() }
}

/// Each tile of which there are more than the bag holds, with a sentence that says so.
pub fn overdrawn(tiles: &[Id], rules: &Rules) -> Vec<(Id, String)> {
    let overdrawn = rules.tiles.iter().filter_map(|(id, tile)| {
        let (used, held) = (tiles.iter().filter(|it| *it == id).count(), tile.count);
        let (areas, name) = (count(used, "area", "areas"), label(id.as_str()));
        let words = || format!("Tile {name} is on {areas}, and the bag holds {held}.");
        (used > held.into()).then(|| (id.clone(), words()))
    });
    overdrawn.collect()
}

pub fn hauls<'r>(tiles: &[Id], rules: &'r Rules, scale: Scale) -> Result<Vec<Haul<'r>>, Fault> {
    tiles.iter().map(|id| Haul::of(id, rules, scale)).collect()
}

/// What one tile holds, once scaled.
pub struct Haul<'r> {
    /// `D`, or `blank`.
    pub tile: String,
    pub value: u8,
    pub gold: u32,
    pub figures: Vec<(&'r Id, &'r Inhabitant, u32)>,
}

impl<'r> Haul<'r> {
    pub fn of(id: &Id, rules: &'r Rules, scale: Scale) -> Result<Self, Fault> {
        let tile = look_up(&rules.tiles, id, "tile")?;
        let mut figures = Vec::new();
        for (held, &number) in tile.holds.iter().filter(|(_, number)| **number > 0) {
            let inhabitant = look_up(&rules.inhabitants, held, "inhabitant")?;
            let by = if inhabitant.defends() { scale.defenders } else { Percent::default() };
            figures.push((held, inhabitant, by.of(number.into()).max(1)));
        }
        Ok(Self {
            tile: label(id.as_str()),
            value: tile.value,
            gold: scale.gold.of(tile.gold.into()),
            figures,
        })
    }

    /// Its gold, and the mean worth of all that does not fight.
    pub fn plunder(&self) -> f64 {
        let meek = self.figures.iter().filter(|(_, inhabitant, _)| !inhabitant.defends());
        let worth =
            meek.map(|(_, inhabitant, number)| inhabitant.worth.mean() * f64::from(*number));
        worth.sum::<f64>() + f64::from(self.gold)
    }

    pub fn danger(&self) -> u32 {
        self.figures.iter().map(|(_, who, number)| u32::from(who.danger) * number).sum()
    }

    /// "4 pigs, 10 gold", or "empty".
    pub fn contents(&self) -> String {
        let mut all = self.lines(false);
        all.extend((self.gold > 0).then(|| format!("{} gold", self.gold)));
        if all.is_empty() { "empty".into() } else { all.join(", ") }
    }

    /// "1 docile villager", "4 pigs", with defenders in *stars* if they are to be `bold`.
    pub fn lines(&self, bold: bool) -> Vec<String> {
        let line = |(_, who, number): &(_, &Inhabitant, u32)| match who.counted(*number) {
            words if bold && who.defends() => format!("*{words}*"),
            words => words,
        };
        self.figures.iter().map(line).collect()
    }
}

/// How many of each inhabitant there are in all.
pub fn census(hauls: &[Haul<'_>]) -> Table<u32> {
    let mut total = Table::new();
    for (id, _, number) in hauls.iter().flat_map(|haul| &haul.figures) {
        *total.entry((*id).clone()).or_default() += number;
    }
    total
}

/// Gold chits as (value, number), enough for any deal, so that they tell nothing about this one.
pub fn chits(rules: &Rules, scale: Scale, areas: usize) -> Vec<(u32, usize)> {
    let mut sacks = std::collections::BTreeMap::new();
    for tile in rules.tiles.values() {
        *sacks.entry(scale.gold.of(tile.gold.into())).or_insert(0) += usize::from(tile.count);
    }
    sacks.retain(|&value, &mut number| value > 0 && number > 0);
    sacks.into_iter().map(|(value, number)| (value, number.min(areas))).collect()
}
