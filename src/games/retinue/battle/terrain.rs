//! What a field has on it: the rules that it needs, and the scenery to bring.

use super::Telling;
use super::field::Field;
use crate::art::geometry::{Point, length};
use crate::art::terrain::{Fence, Look, Way};
use crate::games::retinue::phrases::inches;
use crate::rules::Note;
use crate::words::{count, series};

impl Field {
    fn crossings(&self, way: Way) -> usize {
        self.river.iter().flat_map(|river| &river.crossings).filter(|it| it.kind == way).count()
    }

    /// Inches of hedge or wall, in yards and in the open.
    fn fencing(&self, fence: Fence) -> f64 {
        let yards = self.yards.iter().filter(|yard| yard.fence == fence);
        let open = self.hedges.iter().filter(|_| fence == Fence::Hedge).map(|line| length(line));
        yards.map(|yard| length(&yard.plot.ring())).chain(open).sum()
    }

    /// "2 woods, 1 hovel and 40″ of hedge".
    pub fn scenery(&self) -> String {
        let ground = &self.ground;
        let built = Look::ALL.map(|look| {
            (self.buildings.iter().filter(|it| it.look == look).count(), look.id(), look.plural())
        });
        let others = [
            (ground.hills.len(), "hill", "hills"),
            (self.woods.len(), "wood", "woods"),
            (ground.marshes.len(), "marsh", "marshes"),
            (self.crops.len(), "field of crops", "fields of crops"),
            (self.trees.len(), "lone tree", "lone trees"),
            (self.crossings(Way::Bridge), "bridge", "bridges"),
            (self.crossings(Way::Ford), "ford", "fords"),
            (ground.wagons.len(), "wagon", "wagons"),
        ];
        let total =
            |lines: Vec<&Vec<Point>>| lines.into_iter().map(|line| length(line)).sum::<f64>();
        let lengths = [
            (total(self.river.iter().map(|river| &river.line).collect()), "river"),
            (total(self.roads.iter().map(|road| &road.line).collect()), "road"),
            (self.fencing(Fence::Hedge), "hedge"),
            (self.fencing(Fence::Wall), "wall"),
            (total(ground.stakes.iter().collect()), "stakes"),
        ];
        let pieces = others.into_iter().chain(built).filter(|&(n, ..)| n > 0);
        let lengths = lengths.into_iter().filter(|&(run, _)| run > 0.0);
        let lengths = lengths.map(|(run, what)| format!("{} of {what}", inches(run.ceil())));
        series(pieces.map(|(n, one, many)| count(n, one, many)).chain(lengths), "and")
    }

    /// Whether it has the kind of terrain that `[ground]` calls `id`. A club's own kinds always count.
    fn has(&self, id: &str) -> bool {
        let pieces = match id {
            "river" => self.river.iter().count(),
            "ford" => self.crossings(Way::Ford),
            "hill" => self.ground.hills.len(),
            "wood" => self.woods.len(),
            "marsh" => self.ground.marshes.len(),
            "hedge" => self.hedges.len() + self.yards.len() + self.trees.len(),
            "stakes" => self.ground.stakes.len(),
            "building" => self.buildings.len(),
            "wagon" => self.ground.wagons.len(),
            "crops" => self.crops.len(),
            _ => 1,
        };
        pieces > 0
    }
}

impl<'a> Telling<'a> {
    pub fn ground_rules(&self) -> Vec<&'a Note> {
        let rules = self.battles.ground.iter();
        rules.filter(|(id, _)| self.battle.field.has(id.as_str())).map(|(_, rule)| rule).collect()
    }
}
