//! The list of games and of data files.

use std::path::Path;

use crate::fault::{Fault, Faults, Result};
use crate::print::Part;
use crate::rules::{DataFile, RuleFile, Rulebook, Shelf, Volume};
use crate::typed::{Id, TypedFile, unknown};
use crate::{joust, pit, retinue, tilt, village};

/// What is known of a game without playing it.
pub struct Listing {
    pub id: &'static str,
    pub rules: DataFile,
    pub reference: fn(&Shelf) -> Result<Vec<Part>>,
    /// Whether its seed would tell players what they must not know.
    pub has_secrets: bool,
}

macro_rules! listing {
    ($game:ident) => {
        Listing {
            id: $game::GAME.id,
            rules: $game::Rules::FILE,
            reference: $game::reference,
            has_secrets: false,
        }
    };
}

pub const GAMES: &[Listing] = &[
    listing!(joust),
    listing!(tilt),
    Listing { has_secrets: true, ..listing!(village) },
    listing!(retinue),
    listing!(pit),
];

/// Every file of `data/`.
pub const VOLUMES: &[Volume] = &[
    Volume::of::<joust::Rules>(),
    Volume::of::<joust::Names>(),
    Volume::of::<tilt::Rules>(),
    Volume::of::<village::Rules>(),
    Volume::of::<retinue::Rules>(),
    Volume::of::<retinue::Names>(),
    Volume::of::<pit::Rules>(),
    Volume::of::<Rulebook>(),
];

pub fn game(id: &Id) -> Result<&'static Listing, Fault> {
    let found = GAMES.iter().find(|game| game.id == id.as_str());
    found.ok_or_else(|| unknown("game", id.as_str(), GAMES.iter().map(|game| game.id)))
}

/// Lays each house file over the built-in file of the same name, and checks the result.
pub fn shelve(house: Vec<TypedFile>) -> Result<Shelf> {
    let mut shelf = Shelf::default();
    let mut changed = Vec::new();
    for file in house {
        let name = Path::new(&file.name).file_name().unwrap_or_default().to_string_lossy();
        let Some(volume) =
            VOLUMES.iter().find(|volume| Id::new(volume.file.name) == Id::new(&name))
        else {
            let names = VOLUMES.iter().map(|volume| volume.file.name);
            return Err(unknown("house-rules file", &name, names).into());
        };
        shelf.lay_over(volume.file, file)?;
        changed.push(volume);
    }
    let faults = changed.iter().filter_map(|volume| (volume.check)(&shelf).err());
    Faults::unless_empty(faults.flat_map(|faults| faults.0).collect()).map(|()| shelf)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_data_file_is_listed_and_sound() {
        let on_disk = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data")).unwrap();
        assert_eq!(on_disk.count(), VOLUMES.len());
        for volume in VOLUMES {
            assert_eq!((volume.check)(&Shelf::default()), Ok(()));
        }
    }
}
