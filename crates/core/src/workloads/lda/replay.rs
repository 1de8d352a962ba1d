//! The checker's own run of the job.

use libm::lgamma;
use ndarray::{Array2, ArrayView2, Axis};
use rand_mt::Mt;
use rayon::prelude::*;

use super::{LOG_OF_ABSENT, Lda, LdaOutput, raised_cap};
use crate::reference::sum;
use crate::sparse::SparseRows;
use crate::stopping::heed;

/// The documents whose φ is held at once.
const BATCH: usize = 1024;

/// A solver's ψ, ln and exp may be no better than the job's own series for ψ, whose error is as that of
/// rounding terms of this size.
const SIZE_OF_FUNCTIONS: f64 = 2e3;

/// Imitates another order of the arithmetic, with errors several hundred times as large, and other
/// approximations of the functions. The seed 0 adds none.
#[derive(Clone, Copy)]
pub(super) struct Jitter(pub(super) u64);

impl Jitter {
    const SIZE: f64 = 1e-13;

    /// Moves a value that was formed from terms of this size. The same value moves alike, as in rounding.
    fn among(self, value: f64, size: f64) -> f64 {
        if self.0 == 0 {
            return value;
        }
        let draw = fastrand::Rng::with_seed(value.to_bits() ^ self.0).f64();
        value + Self::SIZE * size * (2.0 * draw - 1.0)
    }

    fn of(self, value: f64) -> f64 {
        self.among(value, value)
    }
}

/// The size of the terms that cancel in a document's bound.
pub(super) fn size_of_terms(alpha: f64, gamma: &[f64]) -> f64 {
    let total: f64 = gamma.iter().sum();
    total * (SIZE_OF_FUNCTIONS + total.ln().abs())
        + gamma.len() as f64 * (1.0 + lgamma(alpha).abs())
}

/// ψ, as the job defines it.
pub(super) fn digamma(x: f64) -> f64 {
    let (z, square) = (x + 6.0, (x + 6.0).powi(-2));
    let series = [240.0, -252.0, 120.0, -12.0].iter().fold(0.0, |sum, d| (sum + 1.0 / d) * square);
    z.ln() - 0.5 / z + series - (0..6).map(|i| 1.0 / (x + f64::from(i))).sum::<f64>()
}

/// ψ′ = Σ 1/(x + i)², with the tail by the Euler–Maclaurin formula.
fn trigamma(x: f64) -> f64 {
    let z = x + 40.0;
    let tail = 1.0 / z + 0.5 / z.powi(2) + 1.0 / (6.0 * z.powi(3)) - 1.0 / (30.0 * z.powi(5));
    tail + (0..40).map(|i| (x + f64::from(i)).powi(-2)).sum::<f64>()
}

/// Computes each Eₖ, the expected logarithm of a topic's weight.
pub(super) fn expected_logs(gamma: &[f64]) -> Vec<f64> {
    let of_total = digamma(gamma.iter().sum());
    gamma.iter().map(|&weight| digamma(weight) - of_total).collect()
}

/// The terms of a document's bound that have no word in them.
pub(super) fn prior_terms(alpha: f64, gamma: &[f64], expected: &[f64]) -> f64 {
    let topics = gamma.len() as f64;
    let own = gamma.iter().zip(expected).map(|(&g, e)| lgamma(g) + (alpha - g) * e).sum::<f64>();
    lgamma(topics * alpha) - topics * lgamma(alpha) - lgamma(gamma.iter().sum()) + own
}

/// Computes ln Σ exp(xᵢ).
pub(super) fn log_sum(logs: &[f64]) -> f64 {
    let largest = logs.iter().copied().fold(f64::NEG_INFINITY, f64::max);
    largest + logs.iter().map(|log| (log - largest).exp()).sum::<f64>().ln()
}

pub(super) fn gain(old: f64, new: f64) -> f64 {
    (old - new) / old
}

/// Replays the job, or returns `None` if Newton's method takes α out of the finite numbers.
pub(super) fn replay(lda: &Lda, corpus: &SparseRows, jitter: Jitter) -> Option<LdaOutput> {
    let (documents, words) = (corpus.shape().rows(), corpus.shape().columns());
    let mut random = first_generator();
    let start = Array2::from_shape_simple_fn((lda.topics, words), || {
        1.0 / words as f64 + f64::from(random.next_u32()) / 2.0_f64.powi(32)
    });
    let gamma = Array2::zeros((documents, lda.topics));
    let (mut model, mut cap) =
        (LdaOutput::new(logs(start), lda.alpha, gamma, Vec::new()), lda.sweeps);
    for round in 1..=lda.rounds {
        let expected_sum = fit_topics(lda, corpus, cap, jitter, &mut model);
        if lda.estimates_alpha {
            model.alpha = best_alpha(documents as f64, lda.topics as f64, expected_sum, jitter)?;
        }
        if let [.., old, new] = model.bounds[..] {
            cap = if new < old { raised_cap(cap) } else { cap };
            if round >= 3 && (0.0..=lda.tolerance).contains(&gain(old, new)) {
                break;
            }
        }
    }
    Some(model)
}

/// `Mt` takes a state as the outputs that it gave, so each word is tempered.
fn first_generator() -> Mt {
    Mt::from(std::array::from_fn::<u32, 624, _>(|i| {
        let word = 69069_u32.wrapping_pow(i as u32).wrapping_mul(4357);
        let word = word ^ (word >> 11);
        let word = word ^ ((word << 7) & 0x9d2c_5680);
        let word = word ^ ((word << 15) & 0xefc6_0000);
        word ^ (word >> 18)
    }))
}

fn logs(mut counts: Array2<f64>) -> Array2<f64> {
    for mut topic in counts.rows_mut() {
        let log_total = sum(topic.iter().copied()).ln();
        topic.mapv_inplace(|s| if s > 0.0 { s.ln() - log_total } else { LOG_OF_ABSENT });
    }
    counts
}

/// Renews γ, β and the bounds. Returns S.
fn fit_topics(
    lda: &Lda,
    corpus: &SparseRows,
    cap: usize,
    jitter: Jitter,
    model: &mut LdaOutput,
) -> f64 {
    let mut counts = Array2::zeros(model.log_beta.dim());
    let (mut bound, mut expected_sum) = (0.0, 0.0);
    for (batch, mut gamma) in model.gamma.axis_chunks_iter_mut(Axis(0), BATCH).enumerate() {
        let documents = batch * BATCH..batch * BATCH + gamma.nrows();
        let fit = |document| {
            let pairs: Vec<_> = corpus.row(document).collect();
            Fit::new(pairs, model.log_beta.view(), model.alpha, cap, lda.sweep_tolerance, jitter)
        };
        let fits: Vec<Fit> = documents.into_par_iter().map(fit).collect();
        for (fit, mut gamma) in fits.into_iter().zip(gamma.rows_mut()) {
            for (&(word, count), phi) in fit.pairs.iter().zip(fit.phi.chunks(lda.topics)) {
                counts.column_mut(word).iter_mut().zip(phi).for_each(|(s, phi)| *s += count * phi);
            }
            (bound, expected_sum) =
                (bound + fit.bound, expected_sum + sum(expected_logs(&fit.gamma)));
            gamma.assign(&ndarray::aview1(&fit.gamma));
        }
    }
    model.log_beta = logs(counts.mapv_into(|count| jitter.of(count)));
    model.bounds.push(bound);
    expected_sum
}

/// One document after its sweeps.
struct Fit {
    pairs: Vec<(usize, f64)>,
    gamma: Vec<f64>,
    phi: Vec<f64>,
    bound: f64,
}

impl Fit {
    fn new(
        pairs: Vec<(usize, f64)>,
        log_beta: ArrayView2<'_, f64>,
        alpha: f64,
        cap: usize,
        tolerance: f64,
        jitter: Jitter,
    ) -> Self {
        let (topics, length) = (log_beta.nrows(), pairs.iter().map(|pair| pair.1).sum::<f64>());
        let gamma = vec![alpha + length / topics as f64; topics];
        let phi = vec![1.0 / topics as f64; pairs.len() * topics];
        let mut fit = Self { pairs, gamma, phi, bound: 0.0 };
        for sweep in (1..=cap).take_while(|_| length > 0.0) {
            let old = fit.bound;
            fit.sweep(log_beta, alpha, jitter);
            // Each γ is a running sum, which once held a K-th of the document's length.
            fit.gamma.iter_mut().for_each(|g| *g = jitter.among(*g, *g + length / topics as f64));
            fit.bound = jitter.among(fit.bound, size_of_terms(alpha, &fit.gamma) + fit.bound.abs());
            if !fit.bound.is_finite() || (sweep > 1 && gain(old, fit.bound) <= tolerance) {
                break;
            }
        }
        fit
    }

    fn sweep(&mut self, log_beta: ArrayView2<'_, f64>, alpha: f64, jitter: Jitter) {
        let topics = self.gamma.len();
        let (mut logs, mut shares) = (vec![0.0; topics], vec![0.0; topics]);
        let mut word_terms = 0.0;
        for (&(word, count), phi) in self.pairs.iter().zip(self.phi.chunks_mut(topics)) {
            heed();
            for k in 0..topics {
                logs[k] =
                    jitter.among(digamma(self.gamma[k]), SIZE_OF_FUNCTIONS) + log_beta[[k, word]];
            }
            let largest = logs.iter().copied().fold(f64::NEG_INFINITY, f64::max);
            shares.iter_mut().zip(&logs).for_each(|(share, log)| *share = (log - largest).exp());
            let total: f64 = shares.iter().sum();
            let log_total = largest + total.ln();
            for k in 0..topics {
                let new = shares[k] / total;
                self.gamma[k] += count * (new - std::mem::replace(&mut phi[k], new));
                word_terms += count * new * (log_beta[[k, word]] - (logs[k] - log_total));
            }
        }
        // Σc·φₖ is γₖ − α.
        let expected = expected_logs(&self.gamma);
        let topic_terms: f64 = self.gamma.iter().zip(&expected).map(|(g, e)| (g - alpha) * e).sum();
        self.bound = prior_terms(alpha, &self.gamma, &expected) + topic_terms + word_terms;
    }
}

fn best_alpha(documents: f64, topics: f64, expected_sum: f64, jitter: Jitter) -> Option<f64> {
    let (digamma, trigamma) = (|x| jitter.of(digamma(x)), |x| jitter.of(trigamma(x)));
    let (mut log, scale) = (100.0_f64.ln(), documents * topics);
    for _ in 0..1000 {
        let a = log.exp();
        let slope = scale * (digamma(topics * a) - digamma(a)) + expected_sum;
        let curvature = scale * (topics * trigamma(topics * a) - trigamma(a));
        log -= slope / (a * curvature + slope);
        if slope.abs() <= 1e-5 {
            break;
        }
    }
    Some(log.exp()).filter(|alpha| alpha.is_normal())
}
