//! One set of rules that reads a schedule and says what to do next.

use cortexbench_report::units::number;
use itertools::Itertools;
use serde::Serialize;

use crate::schedule::{Carrier, Disqualified, Loop, Schedule, Width};

/// Unrolling is advised if it would leave no more than this share of the cycles.
const WORTH_UNROLLING: f64 = 0.85;

/// A schedule this many times as long as its bound, and more than a cycle longer, is limited by
/// something else.
const MISSED_BOUND: f64 = 1.25;

/// A prediction that is off by more than this share of the measurement does not explain the loop.
const EXPLAINED: f64 = 0.15;

/// Words in the reason for which a loop is disqualified, with what they call for.
const REMEDIES: [(&[&str], Advice, &str); 6] = [
    (&["carried", "dependency"], Advice::BreakDependency, UNKNOWN_DEPENDENCY),
    (
        &["call"],
        Advice::InlineCall,
        "Inline the function, or move the call out of the loop. A division can be a call too.",
    ),
    (
        &["trip count"],
        Advice::CountTrips,
        "Count the passes with a plain integer that the body leaves alone, and state the least \
         count with MUST_ITERATE.",
    ),
    (
        &["control code", "branch", "structure", "non-pipelinable"],
        Advice::SimplifyControl,
        "Make the body one straight path: choose values instead of branching, and move early exits \
         and asm statements out.",
    ),
    (
        &["disabled", "code expansion", "code size"],
        Advice::EnablePipelining,
        "Build with -O2 or -O3, without the options that disable pipelining or favour small code.",
    ),
    (
        &["schedule", "register", "too many", "too high", "instructions"],
        Advice::EaseScheduling,
        "Keep fewer values live, or split the loop into smaller ones.",
    ),
];

const UNKNOWN_DEPENDENCY: &str = "Each pass waits for an earlier one: use restrict if the \
    dependency is through memory, and more accumulators if it is through a sum.";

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
    IndirectAccess,
    InlineCall,
    CountTrips,
    SimplifyControl,
    EnablePipelining,
    Unexplained,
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
            Advice::IndirectAccess => "indirect-access",
            Advice::InlineCall => "inline-call",
            Advice::CountTrips => "count-trips",
            Advice::SimplifyControl => "simplify-control",
            Advice::EnablePipelining => "enable-pipelining",
            Advice::Unexplained => "unexplained",
        }
    }
}

impl Loop {
    /// What to do, as a code and in a sentence. The model gives none for a loop that the clock
    /// shows it does not explain.
    pub(crate) fn advice(&self) -> Option<(Advice, String)> {
        match self.predicted_and_measured() {
            Some((predicted, measured)) if (predicted / measured - 1.0).abs() > EXPLAINED => {
                let [predicted, measured] = [predicted, measured].map(number);
                let reason = format!(
                    "The model does not explain this loop: it predicts {predicted} cycles an \
                     iteration, and the loop takes {measured}. Its bounds are no guide here."
                );
                Some((Advice::Unexplained, reason))
            }
            _ => self.modelled_advice(),
        }
    }

    /// What the schedule alone suggests.
    pub(crate) fn modelled_advice(&self) -> Option<(Advice, String)> {
        self.schedule.as_ref().map_or_else(Disqualified::advice, |schedule| Some(schedule.advice()))
    }
}

impl Disqualified {
    fn advice(&self) -> Option<(Advice, String)> {
        let reason = self.reason.to_lowercase();
        // From the start of a word, since "automatically" names no call.
        let says = |words: &&str| format!(" {reason}").contains(&format!(" {words}"));
        let (_, advice, sentence) =
            REMEDIES.into_iter().find(|(words, ..)| words.iter().any(says))?;
        Some((advice, sentence.to_owned()))
    }
}

impl Schedule {
    /// The advice comes from the first rule that applies.
    fn advice(&self) -> (Advice, String) {
        let bound = self.resource_bound.max(self.carried_bound);
        let waits = self.carried_bound > self.resource_bound;
        // No change to a C6000 loop's use of the units can take it below its carried bound.
        let ties = self.carrier.is_none() && self.carried_bound == bound && bound > 0.0;
        let is_narrow = self.arithmetic.is_some_and(Width::is_narrow);
        let fills_loads = self.bottlenecks().any(|unit| unit.loads);

        if self.ii > (MISSED_BOUND * bound).max(bound + 1.0) {
            let sentence = "The compiler found no schedule near its bounds, and the listing says \
                            why: keep fewer values live, or split the loop.";
            (Advice::EaseScheduling, sentence.to_owned())
        } else if ties || (waits && self.carrier != Some(Carrier::Counter)) {
            (Advice::BreakDependency, breaking(self.carrier).to_owned())
        } else if self.indirect && (is_narrow || fills_loads) {
            let sentence = "It takes addresses from its data, so each element needs an access of \
                            its own: store the data in the order of use. Updates of one place also \
                            wait for each other, which the bounds leave out: keep several copies \
                            of such a table.";
            (Advice::IndirectAccess, sentence.to_owned())
        } else if is_narrow {
            (Advice::Vectorize, self.widening("Vectorise", self.arithmetic))
        } else if waits || self.unrolled_bound <= WORTH_UNROLLING * self.resource_bound {
            let sentence =
                "Units idle while the work is uneven or the loop counts its passes: unroll it.";
            (Advice::Unroll, sentence.to_owned())
        } else if self.units.iter().any(|unit| self.is_full(unit.multiplying)) {
            let full = match self.arithmetic {
                None => "the multipliers are full",
                Some(_) => {
                    "the multiply-add (FMA) units are full, so only fewer operations would help"
                }
            };
            (Advice::AtLimit, format!("It is at the limit: {full}."))
        } else if !fills_loads {
            let units = self.bottlenecks().map(|unit| &unit.name).format(", ");
            (Advice::RelieveUnit, format!("The bottleneck is {units}: give it fewer instructions."))
        } else if self.loads.is_none_or(Width::is_narrow) {
            (Advice::WidenLoads, self.widening("The load units are full: load wider", self.loads))
        } else {
            let sentence = "The load and store units are full at their widest: use each value more \
                            than once while it is in a register.";
            (Advice::ReuseLoads, sentence.to_owned())
        }
    }

    fn widening(&self, action: &str, width: Option<Width>) -> String {
        match width {
            _ if self.strided => format!(
                "{action}. It walks memory with a stride, so first store the data so that it walks a row."
            ),
            Some(Width { used, possible }) => {
                format!("{action}, from {used} of a possible {possible} bytes at a time.")
            }
            None => format!("{action}."),
        }
    }
}

fn breaking(carrier: Option<Carrier>) -> &'static str {
    match carrier {
        Some(Carrier::Memory) => {
            "Each pass waits for a value that an earlier one stored: keep it in a register, with \
             restrict (&mut in Rust) if the arrays do not overlap."
        }
        Some(Carrier::Pointer) => {
            "Each load waits for an address from the last: follow several chains at once."
        }
        Some(_) => {
            "Each pass waits for the accumulator's dependency: split a sum among more \
             accumulators, or run several recurrences at once."
        }
        None => UNKNOWN_DEPENDENCY,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::schedule::Unit;
    use cortexbench_clock::Measured;

    /// The advice for a loop whose multipliers are full, and that should take 2 cycles an
    /// iteration.
    fn advice_at(in_l1: f64) -> Advice {
        let schedule = Schedule {
            carried_bound: 4.0,
            carrier: Some(Carrier::Accumulator),
            resource_bound: 4.0,
            unrolled_bound: 4.0,
            ii: 4.0,
            unroll: Some(2.0),
            in_flight: None,
            loads: None,
            arithmetic: None,
            strided: false,
            indirect: false,
            units: vec![Unit { name: "FMA".into(), busy: 4.0, multiplying: 4.0, loads: false }],
        };
        let measured = Some(Measured { in_l1, at_size: None });
        let report = Loop {
            name: "tile".into(),
            code: Vec::new(),
            schedule: Ok(schedule),
            measured,
            share: None,
        };
        report.advice().unwrap().0
    }

    #[test]
    fn advice_stands_only_where_the_clock_agrees() {
        use Advice::{AtLimit, Unexplained};
        assert_eq!(
            [1.0, 1.9, 2.2, 4.0].map(advice_at),
            [Unexplained, AtLimit, AtLimit, Unexplained]
        );
    }
}
