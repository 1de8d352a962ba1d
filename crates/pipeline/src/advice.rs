//! One set of rules that reads a schedule and says what to do next.

use itertools::Itertools;
use serde::Serialize;

use crate::schedule::{Carrier, Schedule, Width};

/// Unrolling is advised if it would leave no more than this share of the cycles.
const WORTH_UNROLLING: f64 = 0.85;

/// A schedule this many times as long as its bound is limited by something else.
const MISSED_BOUND: f64 = 1.25;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(into = "&str")]
pub(crate) enum Advice {
    BreakDependency,
    EaseScheduling,
    Vectorize,
    Unroll,
    AtLimit,
    WidenLoads,
    ReuseLoads,
    RelieveUnit,
}

impl From<Advice> for &str {
    fn from(advice: Advice) -> Self {
        match advice {
            Advice::BreakDependency => "break-dependency",
            Advice::EaseScheduling => "ease-scheduling",
            Advice::Vectorize => "vectorize",
            Advice::Unroll => "unroll",
            Advice::AtLimit => "at-limit",
            Advice::WidenLoads => "widen-loads",
            Advice::ReuseLoads => "reuse-loads",
            Advice::RelieveUnit => "relieve-unit",
        }
    }
}

impl Schedule {
    /// The first rule that applies.
    pub(crate) fn advice(&self) -> Advice {
        let waits = self.carried_bound > self.resource_bound;
        if waits && self.carrier != Some(Carrier::Counter) {
            Advice::BreakDependency
        } else if self.ii > MISSED_BOUND * self.resource_bound.max(self.carried_bound) {
            Advice::EaseScheduling
        } else if self.arithmetic.is_some_and(Width::is_narrow) {
            Advice::Vectorize
        } else if waits || self.unrolled_bound <= WORTH_UNROLLING * self.resource_bound {
            Advice::Unroll
        } else if self.units.iter().any(|unit| self.is_full(unit.multiplying)) {
            Advice::AtLimit
        } else if !self.bottlenecks().any(|unit| unit.loads) {
            Advice::RelieveUnit
        } else if self.loads.is_none_or(Width::is_narrow) {
            Advice::WidenLoads
        } else {
            Advice::ReuseLoads
        }
    }

    /// The advice in a sentence.
    pub(crate) fn reason(&self) -> String {
        match self.advice() {
            Advice::BreakDependency => match self.carrier {
                Some(Carrier::Memory) => {
                    "Each pass waits for a value that an earlier one stored: keep it in a \
                     register, with restrict (&mut in Rust) if the arrays do not overlap."
                }
                Some(Carrier::Pointer) => {
                    "Each load waits for an address from the last: follow several chains at once."
                }
                Some(_) => {
                    "Each pass waits for the accumulator's dependency: split a sum among more \
                     accumulators, or run several recurrences at once."
                }
                None => {
                    "Each pass waits for an earlier one: use restrict if the dependency is \
                     through memory, and more accumulators if it is through a sum."
                }
            }
            .to_owned(),
            Advice::EaseScheduling => {
                "The compiler found no schedule near its bounds, and the listing says why: keep \
                 fewer values live, or split the loop."
                    .to_owned()
            }
            Advice::Vectorize if self.strided => {
                "It walks memory with a stride, so vectors cannot be filled: store the data so \
                 that it walks a row, and vectorise."
                    .to_owned()
            }
            Advice::Vectorize => format!("Vectorise{}.", widening(self.arithmetic)),
            Advice::Unroll => {
                "Units idle while the work is uneven or the loop counts its passes: unroll it."
                    .to_owned()
            }
            Advice::AtLimit if self.arithmetic.is_none() => {
                "It is at the limit: the multipliers are full.".to_owned()
            }
            Advice::AtLimit => {
                "It is at the limit: the multiply-add (FMA) units are full, so only fewer \
                 operations would help."
                    .to_owned()
            }
            Advice::WidenLoads => {
                format!("The load units are full: load wider{}.", widening(self.loads))
            }
            Advice::ReuseLoads => {
                "The load and store units are full at their widest: use each value more than \
                 once while it is in a register."
                    .to_owned()
            }
            Advice::RelieveUnit => format!(
                "The bottleneck is {}: give it fewer instructions.",
                self.bottlenecks().map(|unit| &unit.name).format(", ")
            ),
        }
    }
}

fn widening(width: Option<Width>) -> String {
    width.map_or_else(String::new, |Width { used, possible }| {
        format!(", from {used} of a possible {possible} bytes at a time")
    })
}
