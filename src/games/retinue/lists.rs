//! Each list's limits as head counts at one size.

use serde::Serialize;
use serde_json::Value;

use super::rules::{List, Rules, class};
use crate::fault::{Fault, Result};
use crate::input::Id;
use crate::words::{between, capital, dagger, thousands};

#[derive(Serialize)]
pub struct Listing<'r> {
    id: &'r Id,
    name: &'r str,
    /// A number, or its digits if it is too large for JSON readers.
    compositions: Value,
    #[serde(skip)]
    exact: u128,
    guns: u32,
    troops: Vec<Allowance>,
}

#[derive(Serialize)]
struct Allowance {
    troop: Id,
    name: String,
    least: u32,
    most: u32,
    /// Whether either limit was rounded outwards.
    rounded: bool,
    shares: [u32; 2],
    armour: Vec<String>,
}

/// A list as pages and text show it.
#[derive(Serialize)]
pub struct Panel<'r> {
    pub id: &'r Id,
    pub name: &'r str,
    /// Troop, shares and head count.
    pub rows: Vec<[String; 3]>,
    pub compositions: String,
}

pub struct Lists<'r> {
    pub rules: &'r Rules,
    pub size: u32,
    pub listings: Vec<Listing<'r>>,
}

impl<'r> Listing<'r> {
    fn new(rules: &'r Rules, id: &'r Id, list: &'r List, size: u32) -> Result<Self, Fault> {
        let limits = rules.limits(list, size);
        let mut troops = Vec::new();
        for (span, share) in limits.spans.iter().zip(list.troops.values()) {
            let enlisted = rules.enlisted(Some(list), &span.troop)?;
            let shares = [share.least, share.most];
            troops.push(Allowance {
                troop: span.troop.clone(),
                name: enlisted.label(),
                least: span.least,
                most: span.most,
                rounded: shares
                    .iter()
                    .any(|share| !(share * size).is_multiple_of(rules.size.shares)),
                shares,
                armour: enlisted.armour.iter().map(class).collect(),
            });
        }
        let exact = limits.count();
        let compositions =
            u64::try_from(exact).map_or_else(|_| exact.to_string().into(), Value::from);
        Ok(Self { id, name: &list.name, compositions, exact, guns: list.guns, troops })
    }

    fn panel(&self) -> Panel<'r> {
        let row = |troop: &Allowance| {
            let heads = between(troop.least, troop.most) + dagger(troop.rounded);
            [capital(&troop.name), between(troop.shares[0], troop.shares[1]), heads]
        };
        let guns =
            (self.guns > 0).then(|| ["Guns".to_owned(), String::new(), between(0, self.guns)]);
        let noun = if self.exact == 1 { "composition" } else { "compositions" };
        Panel {
            id: self.id,
            name: self.name,
            rows: self.troops.iter().map(row).chain(guns).collect(),
            compositions: format!("{} {noun}", thousands(self.exact)),
        }
    }
}

impl<'r> Lists<'r> {
    pub fn at(rules: &'r Rules, figures: Option<usize>) -> Result<Self, Fault> {
        let size = rules.checked_size(figures)?;
        let listings = rules.lists.iter().map(|(id, list)| Listing::new(rules, id, list, size));
        Ok(Self { rules, size, listings: listings.collect::<Result<_, _>>()? })
    }

    pub fn panels(&self) -> Vec<Panel<'r>> {
        self.listings.iter().map(Listing::panel).collect()
    }

    /// Whether any limit was rounded outwards.
    pub fn any_rounded(&self) -> bool {
        self.listings.iter().flat_map(|list| &list.troops).any(|troop| troop.rounded)
    }
}
