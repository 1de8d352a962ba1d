//! The dependence graph of a loop's body, and its slowest cycle.
//!
//! An edge has a latency and a distance, the passes that it spans. The loop-carried bound is the
//! largest Σ latency / Σ distance of any cycle.

use itertools::Itertools;

use super::Instruction;
use super::addresses::{Access, Addresses};

/// The cycles from an instruction's inputs to its result.
#[derive(Clone, Copy, Debug)]
pub(super) struct Latency {
    pub(super) from_address: u32,
    /// Less by the load's share, since a load does not wait for the other operands.
    pub(super) from_register: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Edge {
    pub(super) from: usize,
    pub(super) to: usize,
    /// The latency of the instruction `to`.
    pub(super) latency: i64,
    pub(super) distance: i64,
    pub(super) through_memory: bool,
}

pub(super) struct Dependencies {
    latencies: Vec<Latency>,
    /// The edges, in the order of their ends.
    edges: Vec<Edge>,
}

impl Dependencies {
    pub(super) fn new(
        body: &[Instruction],
        addresses: &Addresses,
        latencies: Vec<Latency>,
    ) -> Self {
        let mut edges = Vec::new();
        for (to, instruction) in body.iter().enumerate() {
            let Latency { from_address, from_register } = latencies[to];
            let mut depend_on = |latency: u32, writes: &dyn Fn(&Instruction) -> bool| {
                let mut earlier = (0..to).rev().chain((to..body.len()).rev());
                edges.extend(earlier.find(|&from| writes(&body[from])).map(|from| {
                    let distance = (from >= to).into();
                    Edge { from, to, latency: latency.into(), distance, through_memory: false }
                }));
            };
            for &register in &instruction.reads {
                let is_address = instruction.is_address(register);
                let latency = if is_address { from_address } else { from_register };
                depend_on(latency, &|other| other.writes.contains(&register));
            }
            let flags = (0..u32::BITS).map(|bit| 1 << bit);
            for flag in flags.filter(|flag| instruction.decoded.rflags_read() & flag != 0) {
                depend_on(from_register, &|other| other.decoded.rflags_modified() & flag != 0);
            }
            let accesses = &addresses.accesses;
            for load in accesses.iter().filter(|access| access.instruction == to && access.loads) {
                let stores = accesses.iter().filter(|access| access.stores);
                let sources = stores.filter_map(|s| Some((distance(s, load)?, s.instruction)));
                let latest = sources.min_by_key(|&(distance, from)| (distance, usize::MAX - from));
                edges.extend(latest.map(|(distance, from)| Edge {
                    from,
                    to,
                    latency: from_address.into(),
                    distance,
                    through_memory: true,
                }));
            }
        }
        Self { latencies, edges }
    }

    /// The cycles that one pass takes with unlimited units.
    pub(super) fn critical_path(&self) -> i64 {
        let mut done = self.latencies.iter().map(|l| i64::from(l.from_address)).collect_vec();
        for edge in self.edges.iter().filter(|edge| edge.distance == 0) {
            done[edge.to] = done[edge.to].max(done[edge.from] + edge.latency);
        }
        done.into_iter().max().unwrap_or(0)
    }

    /// The bound and its cycle, by Dinkelbach's method: with weights latency − bound · distance, any
    /// cycle of positive weight has a larger ratio than the bound.
    pub(super) fn slowest_cycle(&self) -> (f64, Vec<Edge>) {
        let (mut cycles, mut passes, mut slowest) = (0, 1, Vec::new());
        while let Some(cycle) = self.positive_cycle(|e| e.latency * passes - e.distance * cycles) {
            cycles = cycle.iter().map(|edge| edge.latency).sum();
            passes = cycle.iter().map(|edge| edge.distance).sum();
            slowest = cycle;
        }
        (cycles as f64 / passes as f64, slowest)
    }

    /// This is Bellman and Ford's method: a path that still gains after n rounds leads back into a
    /// cycle.
    fn positive_cycle(&self, weight: impl Fn(&Edge) -> i64) -> Option<Vec<Edge>> {
        let count = self.latencies.len();
        let (mut longest, mut via) = (vec![0; count], vec![None; count]);
        let mut gained = None;
        for _ in 0..=count {
            gained = None;
            for edge in &self.edges {
                if longest[edge.from] + weight(edge) > longest[edge.to] {
                    longest[edge.to] = longest[edge.from] + weight(edge);
                    (via[edge.to], gained) = (Some(*edge), Some(*edge));
                }
            }
            gained?;
        }
        let mut backwards = std::iter::successors(gained, |edge| via[edge.from]).skip(count);
        let first = backwards.next()?;
        Some(backwards.take_while(|edge| edge.to != first.to).chain([first]).collect())
    }
}

/// The passes after which a load reads what a store wrote. Addresses that differ by a register are
/// taken to be different arrays.
fn distance(store: &Access, load: &Access) -> Option<i64> {
    /// Further back than this, no store is still in flight.
    const FURTHEST: i64 = 64;
    let nearest = i64::from(store.instruction >= load.instruction);
    (nearest..=FURTHEST).find(|&passes| {
        let gap = load.address.clone().plus(passes, &load.stride).plus(-1, &store.address);
        gap.as_constant().is_some_and(|gap| -(load.bytes as i64) < gap && gap < store.bytes as i64)
    })
}
