//! The rows of the three CSV files. Field order is column order, and people script against it.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The stage that is a whole call.
pub const TOTAL: &str = "total";
/// The stage in which a variant moves its input to a device, and its answer back.
pub const TRANSFER: &str = "transfer";

/// A variant in one precision, on so many threads, on one case.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names are the columns'")]
pub struct Contestant {
    pub workload: String,
    pub case: String,
    pub precision: String,
    pub threads: usize,
    pub variant: String,
}

impl fmt::Display for Contestant {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { workload, case, precision, threads, variant } = self;
        write!(formatter, "{workload} {case} {precision}, {variant} on {threads}")
    }
}

/// Why a worker is in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    /// It runs to be measured.
    Contestant,
    /// It runs as the fastest contestant's twin, to measure the noise.
    Control,
}

/// How a contestant ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// It passed every check.
    Ok,
    /// It failed a check.
    Wrong,
    /// It died, reported an error or broke the protocol.
    Crashed,
    /// A call outlasted the limit.
    Timeout,
    /// It cannot run here.
    Unavailable,
    /// It failed no check, but the checks could not tell that its answer is right.
    Unverified,
    /// Its times cannot be true.
    Implausible,
}

impl Status {
    /// Whether it makes the run fail.
    pub fn is_failure(self) -> bool {
        !self.is_timed() && self != Self::Unavailable
    }

    /// Whether the contestant's times count.
    pub fn is_timed(self) -> bool {
        matches!(self, Self::Ok | Self::Unverified)
    }
}

impl fmt::Display for Status {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}

/// How a check ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CheckStatus {
    /// The error is within its limit.
    Ok,
    /// The error is past its limit.
    Wrong,
    /// There was nothing that it could test.
    Skipped,
    /// The error is past its limit, but by no more than rounding could explain.
    Unverified,
}

/// Defines a row type. The csv crate cannot flatten a [`Contestant`] into a row, so each row
/// spells out its columns.
macro_rules! row {
    ($(#[$about:meta])* $name:ident { $($column:ident: $type:ty),* $(,)? }) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[expect(missing_docs, reason = "docs/results.md describes the columns")]
        pub struct $name {
            $(pub $column: $type),*
        }

        impl $name {
            pub(crate) const COLUMNS: &[&str] = &[$(stringify!($column)),*];

            /// Whom the row is about.
            pub fn contestant(&self) -> Contestant {
                Contestant {
                    workload: self.workload.clone(),
                    case: self.case.clone(),
                    precision: self.precision.clone(),
                    threads: self.threads,
                    variant: self.variant.clone(),
                }
            }

            /// Whether the row is about this contestant.
            pub fn is(&self, contestant: &Contestant) -> bool {
                let Contestant { workload, case, precision, threads, variant } = contestant;
                (&self.variant, &self.threads, &self.case, &self.precision, &self.workload)
                    == (variant, threads, case, precision, workload)
            }
        }
    };
}

row! {
    /// The time that `calls` calls together spent in a stage, in one round.
    SampleRow {
        workload: String,
        case: String,
        precision: String,
        threads: usize,
        variant: String,
        role: Role,
        round: u32,
        stage: String,
        calls: u64,
        seconds: f64,
    }
}

row! {
    /// One check of a contestant's answers, at its worst.
    CheckRow {
        workload: String,
        case: String,
        precision: String,
        threads: usize,
        variant: String,
        check: String,
        value: Option<f64>,
        limit: f64,
        status: CheckStatus,
    }
}

row! {
    /// A contestant's outcome. Times are for one call.
    SummaryRow {
        workload: String,
        case: String,
        data: String,
        precision: String,
        threads: usize,
        variant: String,
        status: Status,
        samples: usize,
        median_s: Option<f64>,
        min_s: Option<f64>,
        speedup: Option<f64>,
        speedup_low: Option<f64>,
        speedup_high: Option<f64>,
        peak_bytes: Option<u64>,
    }
}
