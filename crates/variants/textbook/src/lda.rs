//! What surrounds lda's sweeps: the first topics, the fit of α, and the rule that ends the rounds.

use cortexbench_core::lda::{LOG_OF_ABSENT, Lda, LdaOutput, raised_cap};
use cortexbench_probe::Scalar;
use libm::lgamma;
use ndarray::Array2;

use crate::Twister;

/// The stage of the sweeps.
pub const DOCUMENTS_STAGE: &str = "documents";
/// The stage that makes new topics from them.
pub const TOPICS_STAGE: &str = "topics";

/// ψ, as the job defines it.
#[inline]
pub fn digamma<T: Scalar>(x: T) -> T {
    let _function = T::function("digamma");
    let z = x + T::of(6.0);
    let p = T::ONE / (z * z);
    let series = ((p * T::of(1.0 / 240.0) - T::of(1.0 / 252.0)) * p + T::of(1.0 / 120.0)) * p;
    let mut value = z.ln() - T::of(0.5) / z + (series - T::of(1.0 / 12.0)) * p;
    for i in 0..6 {
        value -= T::ONE / (x + T::of(i.into()));
    }
    value
}

/// ψ′, by its asymptotic series at x + 8.
fn trigamma(x: f64) -> f64 {
    let (z, p) = (x + 8.0, (x + 8.0).powi(-2));
    let series =
        (((p * 5.0 / 66.0 - 1.0 / 30.0) * p + 1.0 / 42.0) * p - 1.0 / 30.0) * p + 1.0 / 6.0;
    (0..8).fold((series * p + 1.0) / z + p / 2.0, |sum, i| sum + (x + f64::from(i)).powi(-2))
}

/// The first s, of K × V.
pub fn first_counts(topics: usize, words: usize) -> Array2<f64> {
    let mut random = Twister::from_recurrence(4357, |word, _| word.wrapping_mul(69069));
    Array2::from_shape_simple_fn((topics, words), || 1.0 / words as f64 + random.uniform())
}

/// Turns a topic's s into its ln β.
pub fn normalise_to_logs<T: Scalar>(topic: &mut [T]) {
    let _function = T::function("normalise");
    let log_total = topic.iter().copied().sum::<T>().ln();
    for count in T::each("no.L1", topic.iter_mut()) {
        *count = if *count > T::ZERO { count.ln() - log_total } else { T::of(LOG_OF_ABSENT) };
    }
}

/// What one round leaves to the next, beside the topics.
pub struct Rounds {
    lda: Lda,
    /// The prior α, as the last round left it.
    pub alpha: f64,
    cap: usize,
    bounds: Vec<f64>,
}

impl Rounds {
    /// The state before the first round.
    pub fn new(lda: &Lda) -> Self {
        Self { lda: *lda, alpha: lda.alpha, cap: lda.sweeps, bounds: Vec::new() }
    }

    /// lnΓ(Kα) − K·lnΓ(α), which is in every document's bound.
    pub fn prior_term(&self) -> f64 {
        let topics = self.lda.topics as f64;
        lgamma(topics * self.alpha) - topics * lgamma(self.alpha)
    }

    /// Whether a document goes on after so many sweeps, the last of which took its bound from `old` to `new`.
    #[inline]
    pub fn sweeps_again(&self, sweeps: usize, old: f64, new: f64) -> bool {
        sweeps < self.cap && (sweeps == 1 || (old - new) / old > self.lda.sweep_tolerance)
    }

    /// Ends a round with its B and its S. Returns whether another follows.
    pub fn end(&mut self, documents: usize, bound: f64, expected_sum: f64) -> bool {
        if self.lda.estimates_alpha {
            self.alpha = fit_alpha(documents as f64, self.lda.topics as f64, expected_sum);
        }
        let gain = self.bounds.last().map_or(f64::INFINITY, |old| (old - bound) / old);
        if gain < 0.0 {
            self.cap = raised_cap(self.cap);
        }
        self.bounds.push(bound);
        let has_converged = self.bounds.len() >= 3 && (0.0..=self.lda.tolerance).contains(&gain);
        !has_converged && self.bounds.len() < self.lda.rounds && self.alpha.is_normal()
    }

    /// The answer.
    pub fn finish(self, log_beta: Array2<f64>, gamma: Array2<f64>) -> LdaOutput {
        LdaOutput::new(log_beta, self.alpha, gamma, self.bounds)
    }
}

/// Newton's method on t = ln α.
fn fit_alpha(documents: f64, topics: f64, expected_sum: f64) -> f64 {
    let (mut t, mut g, mut steps) = (100.0_f64.ln(), f64::INFINITY, 0);
    while g.abs() > 1e-5 && steps < 1000 {
        let a = t.exp();
        g = documents * topics * (digamma(topics * a) - digamma(a)) + expected_sum;
        let h = documents * topics * (topics * trigamma(topics * a) - trigamma(a));
        (t, steps) = (t - g / (a * h + g), steps + 1);
    }
    t.exp()
}
