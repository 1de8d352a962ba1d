//! Sets an answer against the replay, and its last bound against its own model.

use ndarray::{ArrayView1, ArrayView2};

use super::replay::{expected_logs, gain, log_sum, prior_terms, replay};
use super::{ALPHA, BOUNDS, GAMMA, LOG_BETA, Lda, LdaOutput};
use crate::check::{if_well_formed, shaped};
use crate::reference::{sum, worst};
use crate::sparse::SparseRows;
use crate::{Arrays, Check, Judge, Refusal};

const BOUND_LIMIT: f64 = 1e-5;
const MODEL_LIMIT: f64 = 1e-3;
const CERTIFICATE_LIMIT: f64 = 1e-9;
/// A gain so near to an end of the range that stops the rounds may fall on either side of it.
const ROUNDED_GAIN: f64 = 1e-11;

pub(super) struct LdaJudge {
    corpus: SparseRows,
    replayed: LdaOutput,
    is_last_round_in_doubt: bool,
}

impl LdaJudge {
    pub(super) fn new(lda: &Lda, corpus: SparseRows) -> Result<Self, Refusal> {
        let replayed = replay(lda, &corpus).ok_or_else(|| {
            Refusal::new(
                "the documents are so alike that Newton's method finds no finite α; keep α as it \
                 starts, with --set alpha-mode=fixed",
            )
        })?;
        let mut gains = replayed.bounds.windows(2).skip(1).map(|pair| gain(pair[0], pair[1]));
        let is_last_round_in_doubt =
            gains.any(|gain| gain.abs().min((gain - lda.tolerance).abs()) < ROUNDED_GAIN);
        Ok(Self { corpus, replayed, is_last_round_in_doubt })
    }

    /// The bound with the best φ for this model, which no round's own φ can beat.
    fn best_bound(
        &self,
        log_beta: ArrayView2<'_, f64>,
        alpha: f64,
        gamma: ArrayView2<'_, f64>,
    ) -> f64 {
        let mut logs = vec![0.0; log_beta.nrows()];
        sum(gamma.rows().into_iter().enumerate().map(|(document, gamma)| {
            let gamma = gamma.to_vec();
            let expected = expected_logs(&gamma);
            let words = self.corpus.row(document).map(|(word, count)| {
                (0..logs.len()).for_each(|k| logs[k] = log_beta[[k, word]] + expected[k]);
                count * log_sum(&logs)
            });
            prior_terms(alpha, &gamma, &expected) + sum(words)
        }))
    }
}

/// Against a bound. One that is nearly 0 is the difference of larger terms.
fn relative(error: f64, bound: f64) -> f64 {
    error / bound.abs().max(1.0)
}

/// The worst distance between two rows in the 1-norm, over the second's sum.
fn distance(given: ArrayView2<'_, f64>, right: ArrayView2<'_, f64>, map: fn(f64) -> f64) -> f64 {
    worst(given.rows().into_iter().zip(right.rows()).map(|(given, right)| {
        let apart = sum(given.iter().zip(right).map(|(&a, &b)| (map(a) - map(b)).abs()));
        apart / sum(right.iter().copied().map(map))
    }))
}

impl Judge for LdaJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        let right = &self.replayed;
        let parts = || {
            let rounds = answer.get(BOUNDS)?.len().max(1);
            let bounds: ArrayView1<'_, f64> = shaped(answer, BOUNDS, rounds)?;
            let log_beta = shaped(answer, LOG_BETA, right.log_beta.dim())?;
            let gamma = shaped(answer, GAMMA, right.gamma.dim())?;
            Some((bounds, shaped(answer, ALPHA, ())?[()], log_beta, gamma))
        };
        if_well_formed(answer, parts(), |(bounds, alpha, log_beta, gamma)| {
            let errors = bounds.iter().zip(&right.bounds).map(|(a, &b)| relative((a - b).abs(), b));
            let last = bounds[bounds.len() - 1];
            let excess = worst([relative(last - self.best_bound(log_beta, alpha, gamma), last)]);
            let doubt = if self.is_last_round_in_doubt { f64::INFINITY } else { 0.0 };
            vec![
                Check::count("rounds", bounds.len().abs_diff(right.bounds.len()))
                    .in_doubt_up_to(doubt),
                Check::new("bounds", worst(errors), BOUND_LIMIT),
                Check::new("alpha", (alpha / right.alpha - 1.0).abs(), MODEL_LIMIT),
                Check::new(
                    "beta",
                    distance(log_beta, right.log_beta.view(), f64::exp),
                    MODEL_LIMIT,
                ),
                Check::new("gamma", distance(gamma, right.gamma.view(), |x| x), MODEL_LIMIT),
                Check::new("certificate", excess, CERTIFICATE_LIMIT),
            ]
        })
    }

    /// Each answer has already been set against the same replay.
    fn compare(&self, _: &Arrays, _: &Arrays) -> Vec<Check> {
        Vec::new()
    }
}
