//! One model of a loop's schedule, whichever compiler or processor it describes. Cycles are for one
//! pass of the compiled body, unless they are said to be for an iteration of the source.

use cortexbench_clock::Measured;

use serde::Serialize;

/// A unit is full if it is busy for this share of the resource bound.
const FULL: f64 = 0.95;

/// What is known of one innermost loop.
#[derive(Clone, Debug)]
pub(crate) struct Loop {
    pub(crate) name: String,
    pub(crate) code: Vec<Line>,
    /// The loop's schedule, or the reason that it has none.
    pub(crate) schedule: Result<Schedule, Disqualified>,
    pub(crate) measured: Option<Measured>,
    /// Its share of its variant's time, if it was found by sampling.
    pub(crate) share: Option<f64>,
}

impl Loop {
    /// The carried and the resource bound, which even a disqualified loop may state.
    pub(crate) fn bounds(&self) -> [Option<f64>; 2] {
        match &self.schedule {
            Ok(schedule) => [Some(schedule.carried_bound), Some(schedule.resource_bound)],
            Err(disqualified) => [disqualified.carried_bound, disqualified.resource_bound],
        }
    }

    /// The predicted and the measured cycles for a source iteration.
    pub(crate) fn predicted_and_measured(&self) -> Option<(f64, f64)> {
        Some((self.schedule.as_ref().ok()?.cycles_per_iteration()?, self.measured?.in_l1))
    }

    /// The instructions that form the loop-carried chain.
    pub(crate) fn chain(&self) -> impl Iterator<Item = &str> {
        self.code
            .iter()
            .filter(|line| line.on_chain)
            .map(|line| line.text.trim_start_matches(['|', ' ']))
    }
}

/// Why a loop has no schedule, with the bounds that are known all the same.
#[derive(Clone, Debug)]
pub(crate) struct Disqualified {
    pub(crate) reason: String,
    pub(crate) carried_bound: Option<f64>,
    pub(crate) resource_bound: Option<f64>,
}

impl Disqualified {
    pub(crate) fn new(reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), carried_bound: None, resource_bound: None }
    }
}

/// An instruction of the body.
#[derive(Clone, Debug, Default)]
pub(crate) struct Line {
    pub(crate) text: String,
    pub(crate) on_chain: bool,
    pub(crate) latency: Option<u32>,
    pub(crate) units: Vec<String>,
}

#[derive(Clone, Debug)]
pub(crate) struct Schedule {
    /// The cycles that the slowest chain of dependencies between passes takes.
    pub(crate) carried_bound: f64,
    /// What carries the longest chain, or `None` if there is no chain or a listing does not say.
    pub(crate) carrier: Option<Carrier>,
    /// The cycles that the busiest unit takes.
    pub(crate) resource_bound: f64,
    /// What the resource bound of the same work tends to as the loop is unrolled.
    pub(crate) unrolled_bound: f64,
    /// The initiation interval: the cycles between starts of the body.
    pub(crate) ii: f64,
    /// The number of source iterations in the body.
    pub(crate) unroll: Option<f64>,
    pub(crate) in_flight: Option<u32>,
    pub(crate) loads: Option<Width>,
    /// The width of its arithmetic, or `None` where the machine has no vectors, or the loop no
    /// arithmetic that is counted.
    pub(crate) arithmetic: Option<Width>,
    /// Whether it steps through memory by a distance that is known only at run time.
    pub(crate) strided: bool,
    /// Whether it takes some address from its data, as in `a[index[i]]`.
    pub(crate) indirect: bool,
    pub(crate) units: Vec<Unit>,
}

impl Schedule {
    pub(crate) fn cycles_per_iteration(&self) -> Option<f64> {
        Some(self.ii / self.unroll?)
    }

    pub(crate) fn is_full(&self, cycles: f64) -> bool {
        let busiest = self.units.iter().map(|unit| unit.busy).fold(0.0, f64::max);
        cycles > 0.0 && cycles >= FULL * self.resource_bound.min(busiest)
    }

    pub(crate) fn bottlenecks(&self) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(|unit| self.is_full(unit.busy))
    }
}

/// What a dependency passes through.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Carrier {
    Accumulator,
    Memory,
    /// A load whose address an earlier one gave.
    Pointer,
    Counter,
}

/// The bytes of a loop's widest operation of some kind, and of the machine's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Width {
    pub(crate) used: usize,
    pub(crate) possible: usize,
}

impl Width {
    pub(crate) fn is_narrow(self) -> bool {
        self.used < self.possible
    }
}

/// A functional unit or port, and its cycles of work.
#[derive(Clone, Debug)]
pub(crate) struct Unit {
    pub(crate) name: String,
    pub(crate) busy: f64,
    /// The part of `busy` that is multiplication.
    pub(crate) multiplying: f64,
    pub(crate) loads: bool,
}
