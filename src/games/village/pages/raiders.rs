//! The raiders as paper figures, and as lines of their band sheets.

use askama::Template;
use serde::Serialize;

use crate::art::people::{self, Base, Livery, Look, Shield, figure_layouts};
use crate::fault::Result;
use crate::games::village::printout::Printout;
use crate::games::village::raiders::Raider;
use crate::games::village::rules::{Armour, Kit, Rules};
use crate::input::Name;
use crate::print::{Layouts, Part, filters};

const LAYOUTS: Layouts = Layouts { game: "village", files: figure_layouts![] };

#[derive(Template)]
#[template(path = "village/raiders.typ")]
struct RaidersPage {
    figures: Vec<Figure>,
    height: f64,
}

#[derive(Serialize)]
struct Figure {
    look: Look,
    base: Base,
}

/// What a band sheet says of its paper figures.
#[derive(Serialize)]
pub struct PaperBand<'a> {
    livery: Livery,
    lines: Vec<Line<'a>>,
    remark: &'a str,
}

#[derive(Serialize)]
struct Line<'a> {
    kit: Option<&'a Name>,
    armour: Option<&'a Name>,
    melee: Option<i8>,
}

impl Raider {
    fn carries<'r>(&self, rules: &'r Rules) -> Option<&'r Kit> {
        rules.kit.get(self.kit.as_ref()?)
    }

    fn wears<'r>(&self, rules: &'r Rules) -> Option<&'r Armour> {
        rules.armour.get(self.armour.as_ref()?)
    }

    fn look(&self, rules: &Rules) -> Look {
        let kit = self.carries(rules);
        Look {
            armour: self.wears(rules).map(|class| class.drawn).unwrap_or_default(),
            shield: Some(Shield::Round),
            slung: kit.is_some_and(|kit| kit.slings_shield),
            leads: rules.groups.get(&self.group).is_some_and(|group| group.leads),
            ..Look::armed(kit.map(|kit| kit.drawn.clone()).unwrap_or_default())
        }
    }
}

impl<'a> PaperBand<'a> {
    /// That of the start at `index`, if the raiders are paper ones.
    pub fn new(raid: &Printout, index: usize, rules: &'a Rules) -> Option<Self> {
        let line = |raider: &Raider| {
            let kit = raider.carries(rules);
            Line {
                kit: kit.map(|kit| &kit.name),
                armour: raider.wears(rules).map(|class| &class.name),
                melee: kit.and_then(|kit| rules.weapons.get(&kit.melee)).map(|it| it.melee),
            }
        };
        let lines = raid.bands.get(index)?.iter().map(line).collect();
        Some(Self { livery: Livery::nth(index), lines, remark: &rules.wording.paper_kit })
    }
}

/// Every band's figures, one band after another.
pub fn part(raid: &Printout, rules: &Rules) -> Result<Option<Part>> {
    let mut figures = Vec::new();
    for (index, (start, band)) in raid.map.starts.iter().zip(&raid.bands).enumerate() {
        for (raider, number) in band.iter().zip(1..) {
            let armour = raider.wears(rules).map_or("–", |class| class.name.as_str());
            let livery = Some(Livery::nth(index));
            figures.push(Figure {
                look: Look { livery, variant: number, ..raider.look(rules) },
                base: Base {
                    number: Some(number.to_string()),
                    name: start.name.to_string(),
                    stats: Some(Base::stats(armour, rules.morale.raiders)),
                },
            });
        }
    }
    if figures.is_empty() {
        return Ok(None);
    }
    let height = raid.pieces.height();
    let pages = people::sheets(figures.len(), height);
    let part = Part::new(LAYOUTS, &rules.about, "Raiders", &RaidersPage { figures, height })?;
    Ok(Some(part.cut().pages(pages)))
}
