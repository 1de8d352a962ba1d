//! Latent Dirichlet allocation by variational EM, as CortexSuite's `lda` runs it (Blei, Ng and Jordan, 2003).
//!
//! A document is a row of pairs (word w, count c). A round fits each document's topic weights γ by sweeps
//! over its pairs, and then the topics β and the prior α. Other orders of these updates end elsewhere, so
//! the path is part of the job. `docs/workloads/lda.md` gives each step.

mod judge;
mod replay;
#[cfg(test)]
mod tests;

use ndarray::{Array1, Array2, arr0};
use serde::{Deserialize, Serialize};

use crate::arrays::named;
use crate::sparse::{self, SparseRows};
use crate::task::{Input, Shapes, Task};
use crate::{Arrays, Cost, Judge, Precision, Real, Refusal};

/// The name of the answer's topics.
pub const LOG_BETA: &str = "log_beta";
/// The name of its prior.
pub const ALPHA: &str = "alpha";
/// The name of its documents' weights.
pub const GAMMA: &str = "gamma";
/// The name of its rounds' bounds.
pub const BOUNDS: &str = "bounds";
/// The value of ln β for a word that a topic never has.
pub const LOG_OF_ABSENT: f64 = -100.0;
/// The most that a count may be.
pub const LARGEST_COUNT: f64 = 1e9;
/// The least and the most that α may start at.
pub const ALPHAS: std::ops::RangeInclusive<f64> = 1e-6..=1e6;
/// The cap that stands for the original's lack of one. Where counts are huge and topics grow alike, each
/// round needs half as many sweeps again as the last, so the job would not end without it.
pub const MOST_SWEEPS: usize = 1000;

/// The cap on sweeps after a round that lowered the bound.
pub fn raised_cap(cap: usize) -> usize {
    cap.saturating_mul(2).min(MOST_SWEEPS).max(cap)
}

/// The workload. The default is upstream's, and its parameters hold `topics` and what differs from that.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Lda {
    /// The number of topics, K, which is at least 2.
    pub topics: usize,
    /// The first α.
    #[serde(skip_serializing_if = "is_upstreams::alpha")]
    pub alpha: f64,
    /// Whether each round fits α.
    #[serde(skip_serializing_if = "is_upstreams::estimates_alpha")]
    pub estimates_alpha: bool,
    /// The first cap on a document's sweeps.
    #[serde(skip_serializing_if = "is_upstreams::sweeps")]
    pub sweeps: usize,
    /// The relative gain in a document's bound that ends its sweeps.
    #[serde(skip_serializing_if = "is_upstreams::sweep_tolerance")]
    pub sweep_tolerance: f64,
    /// The most rounds.
    #[serde(skip_serializing_if = "is_upstreams::rounds")]
    pub rounds: usize,
    /// The relative gain in the whole bound that ends the rounds.
    #[serde(skip_serializing_if = "is_upstreams::tolerance")]
    pub tolerance: f64,
}

const UPSTREAM: Lda = Lda {
    topics: 3,
    alpha: 0.1,
    estimates_alpha: true,
    sweeps: 20,
    sweep_tolerance: 1e-6,
    rounds: 101,
    tolerance: 1e-4,
};

impl Default for Lda {
    fn default() -> Self {
        UPSTREAM
    }
}

/// Stored runs pair by their parameters, which leave out each of these settings that is upstream's.
mod is_upstreams {
    macro_rules! tests {
        ($($setting:ident: $type:ty),*) => {$(
            pub(super) fn $setting(value: &$type) -> bool {
                *value == super::UPSTREAM.$setting
            }
        )*};
    }

    tests!(alpha: f64, estimates_alpha: bool, sweeps: usize, sweep_tolerance: f64);
    tests!(rounds: usize, tolerance: f64);
}

/// The answer, for D documents and V words.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct LdaOutput {
    /// The topics' ln β, which is K × V.
    pub log_beta: Array2<f64>,
    /// The prior α after the last round.
    pub alpha: f64,
    /// The documents' weights from the last round, which are D × K.
    pub gamma: Array2<f64>,
    /// Each round's bound on the log-likelihood.
    pub bounds: Vec<f64>,
}

impl LdaOutput {
    /// An answer from its parts.
    pub fn new(log_beta: Array2<f64>, alpha: f64, gamma: Array2<f64>, bounds: Vec<f64>) -> Self {
        Self { log_beta, alpha, gamma, bounds }
    }
}

impl From<LdaOutput> for Arrays {
    fn from(output: LdaOutput) -> Self {
        Self::from([
            named(BOUNDS, Array1::from(output.bounds)),
            named(ALPHA, arr0(output.alpha)),
            named(LOG_BETA, output.log_beta),
            named(GAMMA, output.gamma),
        ])
    }
}

impl Task for Lda {
    const NAME: &'static str = "lda";
    type Data<T: Real> = SparseRows;
    type Output<T: Real> = LdaOutput;

    fn decode<T: Real>(input: &Input) -> Result<SparseRows, Refusal> {
        let documents = SparseRows::decode(input)?;
        if documents.values().is_empty() {
            return Err(Refusal::new("every document is empty"));
        }
        if !documents.values().iter().all(|count| (1.0..=LARGEST_COUNT).contains(count)) {
            return Err(Refusal::new(format!("a count must be from 1 to {LARGEST_COUNT}")));
        }
        Ok(documents)
    }

    fn precision(&self) -> Precision {
        Precision::F64
    }

    fn has_precision(&self, precision: Precision) -> bool {
        precision == Precision::F64
    }

    /// The data decides the number of sweeps, so there is no textbook count.
    fn cost(&self, shapes: &Shapes) -> Cost {
        let ([documents, words, pairs], topics) = (sparse::size(shapes), self.topics as f64);
        let output_elements = topics * (documents + words);
        let working_elements = 2.0 * output_elements + topics * pairs;
        Cost { output_elements, working_elements, ..Cost::default() }
    }

    fn admit(&self, input: &Input, _: Precision) -> Result<(), Refusal> {
        if self.topics < 2 || self.sweeps.min(self.rounds) == 0 || !ALPHAS.contains(&self.alpha) {
            let rule = format!("lda needs two topics, a sweep, a round, and an α in {ALPHAS:?}");
            return Err(Refusal::new(rule));
        }
        Self::decode::<f64>(input).map(drop)
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        Ok(Box::new(judge::LdaJudge::new(self, Self::decode::<f64>(input)?)?))
    }
}
