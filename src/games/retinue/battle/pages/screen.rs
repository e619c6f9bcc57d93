//! The battle for a virtual tabletop.

use askama::Template;

use crate::art::pen::{Layers, Path};
use crate::art::people::figure_layouts;
use crate::art::tabletop::{self, Board, Sign};
use crate::art::terrain::{Battleground, Scene};
use crate::fault::Result;
use crate::games::retinue::LAYOUTS;
use crate::games::retinue::battle::Telling;
use crate::games::retinue::pages::figures;
use crate::games::retinue::paper::PaperSet;
use crate::print::{Layouts, Part, VirtualTable, filters};

const WAGON_LAYOUTS: Layouts = Layouts {
    game: LAYOUTS.game,
    files: figure_layouts![
        "art/models/paints.typ",
        "art/models/upright.typ",
        "art/models/battleground.typ",
        "retinue/layout/wagons.typ",
    ],
};

#[derive(Template)]
#[template(path = "retinue/wagons.typ")]
struct Wagons {
    /// The number of each on the map, if it is a goal.
    numbers: Vec<Option<usize>>,
}

fn board<'a>(scene: &'a Scene<'a>, picture: Layers) -> Board<'a> {
    Board { game: LAYOUTS.game, scene, picture, screens: Vec::new() }
}

impl Telling<'_> {
    /// Wagons move, so they are tokens and no part of the picture.
    fn still_picture(&self) -> Result<Layers> {
        let field = &self.battle.field;
        field.picture(&Battleground { wagons: Vec::new(), ..field.ground.clone() })
    }

    pub(super) fn bare_map(&self) -> Result<Part> {
        board(&self.battle.field.scene(), self.still_picture()?).part(&self.rules.about)
    }

    /// With the zones, and each goal's number and reach.
    pub fn virtual_table(&self) -> Result<VirtualTable> {
        let (field, mut picture, mut signs) = (&self.battle.field, self.still_picture()?, vec![]);
        for (zone, layer) in field.zones.iter().zip(["first-zone", "second-zone"]) {
            picture.add(layer, Path::ring(&zone.bounds.ring()));
        }
        for (goal, number) in self.objectives().into_iter().zip(1_usize..) {
            goal.reach.into_iter().for_each(|it| picture.add("reach", Path::circle(goal.at, it)));
            signs.push(Sign { at: goal.at, text: number.to_string(), bold: true });
        }
        board(&field.scene(), picture).virtual_table(&self.rules.about, &signs)
    }

    /// One for each figure, gun, mantlet and wagon, whatever models the club owns.
    pub(super) fn tokens(&self) -> Result<Vec<Part>> {
        let (rosters, mut parts) = (&self.battle.rosters, Vec::new());
        for (set, seat) in rosters.sets_beyond(None, self.rules)?.iter().zip(1..) {
            let sheet =
                figures(self.rules, set, format!("Tokens {seat}"), rosters.pieces.height())?;
            parts.push(tabletop::tokens(sheet, self.token_names(set, seat)));
        }
        let goals = self.objectives();
        let number = |at| goals.iter().position(|goal| goal.at == at).map(|index| index + 1);
        let numbers =
            Vec::from_iter(self.battle.field.ground.wagons.iter().map(|it| number(it.at)));
        if !numbers.is_empty() {
            let names = (1..=numbers.len()).map(|number| format!("wagon {number}")).collect();
            let sheet = Part::new(WAGON_LAYOUTS, &self.rules.about, "Wagons", &Wagons { numbers })?;
            parts.push(tabletop::tokens(sheet, names));
        }
        Ok(parts)
    }

    /// In the order of its sheet of figures.
    fn token_names(&self, set: &PaperSet<'_>, seat: usize) -> Vec<String> {
        let men = set.figures.iter().map(|figure| figure.base.name.as_str());
        let guns = (0..set.guns).map(|_| &*self.rules.cannon.name);
        let all = men.chain(guns).chain((0..set.mantlets).map(|_| "mantlet"));
        all.zip(1..).map(|(name, number): (_, u32)| format!("{seat} {number:02} {name}")).collect()
    }
}
