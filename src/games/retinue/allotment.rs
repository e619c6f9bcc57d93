//! Sharing a stock of models among retinues.
//!
//! It is a flow from retinues to troop types, so it finds a way whenever there is one.

use std::collections::VecDeque;

use super::limits::Limits;
use super::stock::Stock;
use crate::fault::Fault;
use crate::input::{Id, Table};

/// Some retinues with the same limits.
#[derive(Clone, Copy)]
pub struct Demand<'a> {
    pub limits: &'a Limits,
    pub copies: u32,
}

/// The best way to share a stock.
pub struct Allotment {
    /// For each demand, the models of each span that its copies take between them.
    taken: Vec<Vec<u32>>,
    /// Troop types of which the lists' lower limits alone need more, and how many more.
    pub lacking: Table<u32>,
    /// The fewest further models that would then fill every retinue.
    pub wanting: Table<u32>,
    /// If any are short, troop types that have too few models between them.
    pub bottleneck: Vec<Id>,
}

impl Stock {
    pub fn allot(&self, demands: &[Demand<'_>]) -> Allotment {
        let least = lower_limits(demands);
        let short = |(id, &n): (&Id, &u32)| (id.clone(), n.saturating_sub(self.of(id)));
        let lacking: Table<u32> = least.iter().map(short).filter(|&(_, n)| n > 0).collect();
        let mut network = Network::new(demands, &least, self);
        network.fill();
        let reached = network.search();
        let troops = || least.keys().zip(network_troops(demands));
        let bottleneck = match lacking.first() {
            Some((id, _)) => vec![id.clone()],
            None => troops().filter(|&(_, n)| reached[n].is_some()).map(|t| t.0.clone()).collect(),
        };
        let stuck = troops().filter(|&(_, node)| reached[node].is_some());
        let bought = stuck.map(|(id, node)| {
            network.room[node][SINK] = u32::MAX / 2;
            (id.clone(), network.fill())
        });
        let wanting = bought.filter(|&(_, count)| count > 0).collect();
        let taken = demands.iter().zip(FIRST_DEMAND..).map(|(demand, node)| {
            let spans = demand.limits.spans.iter();
            let flow = |troop| network.room[troop_node(demands, &least, troop)][node];
            spans.map(|span| span.least * demand.copies + flow(&span.troop)).collect()
        });
        Allotment { taken: taken.collect(), lacking, wanting, bottleneck }
    }

    /// A fault for each troop type that falls short.
    pub fn shortages(&self, allotment: &Allotment) -> Vec<Fault> {
        let Allotment { lacking, wanting, .. } = allotment;
        let troops = lacking.keys().chain(wanting.keys().filter(|id| !lacking.contains_key(*id)));
        let fault = |troop: &Id| {
            let [firm, loose] = [lacking, wanting].map(|t| t.get(troop).copied().unwrap_or(0));
            let (short, own) = (firm + loose, self.of(troop));
            let filling = "of this or another troop with room in the list, to make up the size";
            let find = match (firm, loose) {
                (_, 0) => format!("{firm} more"),
                (0, _) => format!("{loose} more {filling}"),
                _ => format!("{firm} more for the lower limits, and {loose} {filling}"),
            };
            let needed = own + short;
            Fault::new(format!("`{troop}` is short by {short}: {needed} needed, {own} owned"))
                .remedy(format!("find {find}; or build fewer or smaller retinues"))
        };
        troops.map(fault).collect()
    }
}

/// The models of each troop type that the demands' lower limits take.
pub fn lower_limits(demands: &[Demand<'_>]) -> Table<u32> {
    let mut least = Table::new();
    for demand in demands {
        for span in &demand.limits.spans {
            *least.entry(span.troop.clone()).or_default() += span.least * demand.copies;
        }
    }
    least
}

impl Allotment {
    pub fn shortfall(&self) -> u32 {
        self.lacking.values().chain(self.wanting.values()).sum()
    }

    /// An even part of what the demand at `index` takes, which leaves enough for its other copies.
    pub fn one_copy(&self, index: usize, demand: Demand<'_>) -> Vec<u32> {
        let taken = &self.taken[index];
        let mut odd = demand.limits.size - taken.iter().map(|n| n / demand.copies).sum::<u32>();
        let part = |total: &u32| {
            let rounds_up = odd > 0 && !total.is_multiple_of(demand.copies);
            odd -= u32::from(rounds_up);
            total / demand.copies + u32::from(rounds_up)
        };
        taken.iter().map(part).collect()
    }
}

const SOURCE: usize = 0;
const SINK: usize = 1;
const FIRST_DEMAND: usize = 2;

fn network_troops(demands: &[Demand<'_>]) -> std::ops::RangeFrom<usize> {
    FIRST_DEMAND + demands.len()..
}

fn troop_node(demands: &[Demand<'_>], troops: &Table<u32>, troop: &Id) -> usize {
    network_troops(demands).start + troops.get_index_of(troop).unwrap_or_default()
}

/// The places left to fill once every lower limit is met: source, demands, troop types, sink.
struct Network {
    room: Vec<Vec<u32>>,
}

impl Network {
    fn new(demands: &[Demand<'_>], least: &Table<u32>, stock: &Stock) -> Self {
        let nodes = network_troops(demands).start + least.len();
        let mut room = vec![vec![0; nodes]; nodes];
        for (&Demand { limits, copies }, node) in demands.iter().zip(FIRST_DEMAND..) {
            let fixed: u32 = limits.spans.iter().map(|span| span.least).sum();
            room[SOURCE][node] = (limits.size - fixed) * copies;
            for span in &limits.spans {
                room[node][troop_node(demands, least, &span.troop)] =
                    (span.most - span.least) * copies;
            }
        }
        for ((troop, &least), node) in least.iter().zip(network_troops(demands)) {
            room[node][SINK] = stock.of(troop).saturating_sub(least);
        }
        Self { room }
    }

    /// The node before each that can be reached from the source.
    fn search(&self) -> Vec<Option<usize>> {
        let mut before = vec![None; self.room.len()];
        before[SOURCE] = Some(SOURCE);
        let mut queue = VecDeque::from([SOURCE]);
        while let Some(from) = queue.pop_front().filter(|_| before[SINK].is_none()) {
            for (to, &room) in self.room[from].iter().enumerate() {
                if room > 0 && before[to].is_none() {
                    before[to] = Some(from);
                    queue.push_back(to);
                }
            }
        }
        before
    }

    /// Fills all the places that it can, and says how many.
    fn fill(&mut self) -> u32 {
        let mut filled = 0;
        loop {
            let before = self.search();
            let step_to = |to: usize| Some((before[to].filter(|_| to != SOURCE)?, to));
            let path: Vec<_> = std::iter::successors(step_to(SINK), |s| step_to(s.0)).collect();
            let Some(flow) = path.iter().map(|&(from, to)| self.room[from][to]).min() else {
                return filled;
            };
            for (from, to) in path {
                self.room[from][to] -= flow;
                self.room[to][from] += flow;
            }
            filled += flow;
        }
    }
}
