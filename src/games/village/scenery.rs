//! The scenery that a club owns, and what a map calls for.

use schemars::JsonSchema;
use serde::Deserialize;

use super::map::Map;
use crate::art::geometry::{Plot, length};
use crate::art::models::{Supplies, Supply};
use crate::art::terrain::{Fence, Way};
use crate::input::Length;
use crate::rules::Checker;

/// The scenery that a club owns. A key that is left out sets no limit.
#[derive(Default, Clone, Copy, Deserialize, JsonSchema)]
pub struct Scenery {
    /// How much there is of it, like 120in or 3m
    #[schemars(extend("type" = ["string", "integer"]))]
    pub lane: Option<Length>,
    /// How much there is of it; 0 for none
    #[schemars(extend("type" = ["string", "integer"]))]
    pub stream: Option<Length>,
    /// How much there is of it, like 40in
    #[schemars(extend("type" = ["string", "integer"]))]
    pub hedge: Option<Length>,
    /// How much there is of it, like 40in
    #[schemars(extend("type" = ["string", "integer"]))]
    pub wall: Option<Length>,
    pub bridges: Option<usize>,
    pub fords: Option<usize>,
    pub woods: Option<usize>,
    /// Fields of crops
    pub fields: Option<usize>,
    /// Lone trees
    pub trees: Option<usize>,
    pub wells: Option<usize>,
}

/// So much of one kind of scenery.
pub struct Need {
    /// In whole inches, or pieces.
    amount: usize,
    owned: usize,
    /// Nothing for a length.
    one: Option<&'static str>,
    many: &'static str,
}

/// The whole inches that are owned.
pub fn inches(owned: Option<Length>) -> f64 {
    owned.map_or(f64::INFINITY, |length| length.inches().floor())
}

/// The pieces that are owned.
pub fn pieces(owned: Option<usize>) -> usize {
    owned.unwrap_or(usize::MAX)
}

/// The inches of fence round a yard.
pub fn girth(plot: &Plot) -> f64 {
    2.0 * (plot.width + plot.depth)
}

impl Scenery {
    pub fn check(&self, checker: &mut Checker<'_>) {
        let Self { lane, stream, hedge, wall, .. } = *self;
        for (key, owned) in [("lane", lane), ("stream", stream), ("hedge", hedge), ("wall", wall)] {
            let cause = format_args!("there cannot be less than no {key}");
            checker.require(inches(owned) >= 0.0, &format!("scenery.{key}"), cause, "write 0");
        }
    }

    pub fn fence(&self, fence: Fence) -> f64 {
        inches(if fence == Fence::Hedge { self.hedge } else { self.wall })
    }

    pub fn ways(&self, way: Way) -> usize {
        pieces(if way == Way::Bridge { self.bridges } else { self.fords })
    }

    /// What need not be printed: all that is counted, and none of the rest.
    pub fn supplies(&self) -> Supplies {
        let long = |owned: Option<Length>| Supply(owned.map_or(0.0, Length::inches));
        let many = |owned: Option<usize>| Supply(owned.unwrap_or(0) as f64);
        Supplies {
            lane: long(self.lane),
            stream: long(self.stream),
            hedge: long(self.hedge),
            wall: long(self.wall),
            bridges: many(self.bridges),
            fords: many(self.fords),
            woods: many(self.woods),
            fields: many(self.fields),
            trees: many(self.trees),
            wells: many(self.wells),
        }
    }

    /// Each kind of scenery that `map` has.
    pub fn needs(&self, map: &Map) -> Vec<Need> {
        let fenced = |fence| {
            let yards = map.yards.iter().filter(|yard| yard.fence == fence);
            yards.map(|yard| girth(&yard.plot)).sum::<f64>()
        };
        let hedgerows: f64 = map.hedges.iter().map(|it| length(it)).sum();
        let lengths = [
            (map.lanes.iter().map(|lane| length(&lane.line)).sum(), self.lane, "of lane"),
            (map.stream.iter().map(|stream| length(&stream.line)).sum(), self.stream, "of stream"),
            (fenced(Fence::Hedge) + hedgerows, self.hedge, "of hedge"),
            (fenced(Fence::Wall), self.wall, "of wall"),
        ];
        let lengths = lengths.map(|(amount, owned, many): (f64, _, _)| Need {
            amount: amount.ceil() as usize,
            owned: inches(owned) as usize,
            one: None,
            many,
        });
        let ways = |way| map.crossings().filter(|crossing| crossing.kind == way).count();
        let numbers = [
            (ways(Way::Bridge), self.bridges, "bridge", "bridges"),
            (ways(Way::Ford), self.fords, "ford", "fords"),
            (map.woods.len(), self.woods, "wood", "woods"),
            (map.fields.len(), self.fields, "field of crops", "fields of crops"),
            (map.trees.len(), self.trees, "lone tree", "lone trees"),
            (map.green.iter().len(), self.wells, "well", "wells"),
        ];
        let numbers = numbers.map(|(amount, owned, one, many)| Need {
            amount,
            owned: pieces(owned),
            one: Some(one),
            many,
        });
        lengths.into_iter().chain(numbers).filter(|need| need.amount > 0).collect()
    }
}

impl Need {
    fn measured(&self, amount: usize) -> String {
        format!("{amount}{}", if self.one.is_some() { "" } else { "″" })
    }

    /// ("40″", "of hedge").
    pub fn words(&self) -> (String, &'static str) {
        (self.measured(self.amount), self.one.filter(|_| self.amount == 1).unwrap_or(self.many))
    }

    /// A sentence, if the club has too little.
    pub fn shortfall(&self) -> Option<String> {
        let (amount, what) = self.words();
        let owned = if self.owned == 0 { "none".to_owned() } else { self.measured(self.owned) };
        (self.amount > self.owned)
            .then(|| format!("The map has {amount} {what}, and you own {owned}."))
    }
}
