//! The battlefield at true size, to cut out.

use crate::art::models::{Battlefield, Blueprint, Objective, Tabletop};
use crate::fault::Result;
use crate::games::retinue::LAYOUTS;
use crate::games::retinue::battle::Telling;
use crate::games::retinue::battle::sides::Host;
use crate::print::{Part, Room};
use crate::words::capital;

impl Telling<'_> {
    pub(super) fn objectives(&self) -> Vec<Objective<'_>> {
        let goals = self.battle.field.goals.iter().map(|goal| Objective {
            name: goal.name.as_str(),
            at: goal.thing.unwrap_or(goal.at),
            reach: goal.thing.is_none().then_some(self.battles.play.hold),
        });
        goals.collect()
    }

    pub(super) fn paper_terrain(&self, hosts: &[Host<'_>; 2], room: &Room) -> Result<Vec<Part>> {
        let field = &self.battle.field;
        let (scene, goals) = (&field.scene(), self.objectives());
        let things = goals.iter().filter(|goal| goal.reach.is_none()).count();
        let battle = Battlefield {
            ground: &field.ground,
            zones: hosts
                .each_ref()
                .map(|it| (it.zone.bounds, it.side.name.as_str(), field.post(it))),
            fires: if self.scenario.burns { things } else { 0 },
            goals,
        };
        let buildings = scene.houses.iter().map(|house| match battle.goal_on(&house.plot) {
            Some((number, name)) => Blueprint::new(house, name.to_owned(), number, false),
            None => Blueprint::new(house, capital(house.look.id()), 0, false).unnumbered(),
        });
        let table = Tabletop {
            title: &field.name,
            scene,
            buildings: buildings.collect(),
            first_yard: None,
            starts: Vec::new(),
            supplies: Default::default(),
            battle: Some(&battle),
        };
        table.parts(LAYOUTS.game, &self.rules.about, &self.battle.rosters.pieces, room)
    }
}
