//! Sets an answer against the replay, and its last bound against its own model.
//!
//! The replay is a reference only if rounding does not decide its path. That is tested when an answer
//! first differs from it, by replaying again with errors far above rounding's.

use std::cell::OnceCell;

use ndarray::{ArrayView1, ArrayView2, Axis, aview1};

use super::replay::{Jitter, expected_logs, log_sum, prior_terms, replay, size_of_terms};
use super::{ALPHA, BOUNDS, GAMMA, LOG_BETA, LOG_OF_ABSENT, Lda, LdaOutput};
use crate::check::{Doubt, if_well_formed, shaped};
use crate::reference::{sum, worst};
use crate::sparse::SparseRows;
use crate::{Arrays, Check, Judge, Refusal, Verdict};

const BOUND_LIMIT: f64 = 1e-5;
const MODEL_LIMIT: f64 = 1e-3;
const CERTIFICATE_LIMIT: f64 = 1e-9;
/// The share of its terms' size that rounding may leave in a sum whose terms cancel.
const CANCELLATION: f64 = 1e-13;
/// No ln β is lower: the least number over the greatest total.
const LEAST_LOG: f64 = -800.0;
/// A document lacks a topic whose γ exceeds its least by no more than this share of their sum.
const UNUSED: f64 = 1e-12;
const JITTERED_REPLAYS: u64 = 3;

pub(super) struct LdaJudge {
    lda: Lda,
    corpus: SparseRows,
    replayed: LdaOutput,
    is_sound: OnceCell<bool>,
}

#[derive(Clone, Copy)]
struct Parts<'a> {
    bounds: ArrayView1<'a, f64>,
    alpha: f64,
    log_beta: ArrayView2<'a, f64>,
    gamma: ArrayView2<'a, f64>,
}

impl<'a> From<&'a LdaOutput> for Parts<'a> {
    fn from(LdaOutput { log_beta, alpha, gamma, bounds }: &'a LdaOutput) -> Self {
        Self {
            bounds: aview1(bounds),
            alpha: *alpha,
            log_beta: log_beta.view(),
            gamma: gamma.view(),
        }
    }
}

impl LdaJudge {
    pub(super) fn new(lda: &Lda, corpus: SparseRows) -> Result<Self, Refusal> {
        let replayed = replay(lda, &corpus, Jitter(0)).ok_or_else(|| {
            Refusal::new(
                "the documents are so alike that Newton's method finds no finite α; keep α as it \
                 starts, with --set alpha-mode=fixed",
            )
        })?;
        Ok(Self { lda: *lda, corpus, replayed, is_sound: OnceCell::new() })
    }

    /// Whether the replay passes the checks itself, and takes the same path under jitter.
    fn is_sound(&self) -> bool {
        let passes = |model: &LdaOutput| {
            let mut checks =
                self.check_path(model.into()).into_iter().chain(self.check_model(model.into()));
            checks.all(|check| check.verdict() == Verdict::Passed)
        };
        let repeats =
            |seed| replay(&self.lda, &self.corpus, Jitter(seed)).as_ref().is_some_and(passes);
        *self.is_sound.get_or_init(|| {
            !self.has_close_call() && passes(&self.replayed) && (1..=JITTERED_REPLAYS).all(repeats)
        })
    }

    /// Whether some round's gain is within rounding of 0 or of the tolerance, where it decides what follows.
    fn has_close_call(&self) -> bool {
        let Parts { bounds, alpha, gamma, .. } = Parts::from(&self.replayed);
        let noise = rounding_of_bound(alpha, gamma);
        bounds.windows(2).into_iter().any(|pair| {
            let rise = pair[1] - pair[0];
            rise.abs().min((rise - self.lda.tolerance * pair[0].abs()).abs()) <= noise
        })
    }

    fn check_path(&self, Parts { bounds, alpha, log_beta, gamma }: Parts<'_>) -> [Check; 5] {
        let right = &self.replayed;
        let errors = bounds.iter().zip(&right.bounds).map(|(a, &b)| relative((a - b).abs(), b));
        [
            Check::count("rounds", bounds.len().abs_diff(right.bounds.len())),
            Check::new("bounds", worst(errors), BOUND_LIMIT),
            Check::new("alpha", (alpha / right.alpha - 1.0).abs(), MODEL_LIMIT),
            self.check_topics(log_beta),
            Check::new("gamma", distance(gamma, right.gamma.view(), |x| x), MODEL_LIMIT),
        ]
    }

    /// A topic that no document has is made of counts so small that underflow decides its β.
    fn check_topics(&self, log_beta: ArrayView2<'_, f64>) -> Check {
        let right = &self.replayed;
        let has = |gamma: ArrayView1<'_, f64>, k: usize| {
            gamma[k] - gamma.fold(f64::INFINITY, |least, &g| g.min(least)) > UNUSED * gamma.sum()
        };
        let is_used = |&k: &usize| right.gamma.rows().into_iter().any(|gamma| has(gamma, k));
        let used: Vec<usize> = (0..log_beta.nrows()).filter(is_used).collect();
        let [given_used, right_used] =
            [log_beta.view(), right.log_beta.view()].map(|topics| topics.select(Axis(0), &used));
        let do_used_agree = distance(given_used.view(), right_used.view(), f64::exp) <= MODEL_LIMIT;
        Check::new("beta", distance(log_beta, right.log_beta.view(), f64::exp), MODEL_LIMIT)
            .in_doubt(do_used_agree.then_some(Doubt::Path))
    }

    /// These hold on any path. A document's γ is α plus shares of its length, so none is below that α.
    fn check_model(&self, Parts { bounds, alpha, log_beta, gamma }: Parts<'_>) -> [Check; 2] {
        let is_possible = |&(document, gamma): &(usize, ArrayView1<'_, f64>)| {
            let (total, length) = (gamma.sum(), sum(self.corpus.row(document).map(|pair| pair.1)));
            let least = (total - length) / gamma.len() as f64 - CERTIFICATE_LIMIT * total;
            gamma.iter().all(|&weight| weight > least.max(0.0))
        };
        let impossible =
            gamma.nrows() - gamma.rows().into_iter().enumerate().filter(is_possible).count();
        let last = bounds[bounds.len() - 1];
        let excess =
            last - self.best_bound(log_beta, alpha, gamma) - rounding_of_bound(alpha, gamma);
        [
            Check::count("gamma-range", impossible),
            Check::new("certificate", worst([relative(excess, last)]), CERTIFICATE_LIMIT),
        ]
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

fn rounding_of_bound(alpha: f64, gamma: ArrayView2<'_, f64>) -> f64 {
    CANCELLATION * sum(gamma.rows().into_iter().map(|gamma| size_of_terms(alpha, &gamma.to_vec())))
}

/// The topics that are no distribution. One that no word has is ln β = −100 throughout.
fn improper_topics(log_beta: ArrayView2<'_, f64>) -> usize {
    let is_proper = |topic: &ArrayView1<'_, f64>| {
        let sums_to_one = (sum(topic.iter().map(|log| log.exp())) - 1.0).abs() <= MODEL_LIMIT;
        (sums_to_one && topic.iter().all(|&log| log >= LEAST_LOG))
            || topic.iter().all(|&log| log == LOG_OF_ABSENT)
    };
    log_beta.rows().into_iter().filter(|topic| !is_proper(topic)).count()
}

/// An error over its bound. A bound that is nearly 0 is the difference of larger terms.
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
            let rounds = answer.get(BOUNDS)?.values().len().max(1);
            Some((
                shaped(answer, BOUNDS, rounds)?,
                shaped(answer, ALPHA, ())?[()],
                shaped(answer, LOG_BETA, right.log_beta.dim())?,
                shaped(answer, GAMMA, right.gamma.dim())?,
            ))
        };
        let unless_sound = |check: Check, cause: Doubt| {
            let is_excused = check.failed() && !self.is_sound();
            check.in_doubt(is_excused.then_some(cause))
        };
        let mut checks = if_well_formed(answer, parts(), |(bounds, alpha, log_beta, gamma)| {
            let parts = Parts {
                bounds: bounds.view(),
                alpha,
                log_beta: log_beta.view(),
                gamma: gamma.view(),
            };
            let path = self.check_path(parts).map(|check| unless_sound(check, Doubt::Path));
            let model = self.check_model(parts).map(|check| unless_sound(check, Doubt::Rounding));
            let topics = Check::count("beta-range", improper_topics(parts.log_beta));
            path.into_iter().chain(model).chain([topics]).collect()
        });
        // Where rounding decides the path, it may also take Newton's method out of the finite numbers.
        if let [_, finite] = &mut checks[..] {
            *finite = unless_sound(finite.clone(), Doubt::Rounding);
        }
        checks
    }

    fn advice(&self) -> Option<String> {
        self.lda.estimates_alpha.then(|| "--set alpha-mode=fixed may steady it".to_owned())
    }
}
