//! How well each senone explains a frame.
//!
//! All senones share each stream's 256 Gaussians, and differ in their weights. Only the four Gaussians that
//! score a stream highest count.

use std::array::from_fn;
use std::f64::consts::TAU;

use ndarray::{ArcArray, ArrayView3, Ix3};
use rayon::prelude::*;

use super::{CEPSTRA, COST_SCALE, Features, LOG_SCALE, array, ensure};
use crate::task::Input;
use crate::{Refusal, stopping};

/// The streams of a frame's features.
pub const STREAMS: usize = 3;
/// The Gaussians of a stream.
pub const GAUSSIANS: usize = 256;
/// The Gaussians that a stream keeps.
pub const KEPT: usize = 4;
/// The most that a Gaussian costs in a senone.
pub const HEAVIEST_WEIGHT: u8 = 159;

/// Adding the probabilities of the costs a and b gives the cost a ⊕ b = min(a, b) − A[|a − b|]. This is A, which
/// is ⌊ln(1 + e^(−dU))/U + ½⌋ at d, and is zero beyond this table.
pub const SAVINGS: [u8; 32] = [
    7, 6, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0,
];

/// The most by which a kept Gaussian costs more than the best.
const WIDEST_GAP: f64 = 96.0;
const LEAST_VARIANCE: f64 = 1e-4;
/// Larger means and variances are no speech's, and their scores could overflow in `f32`.
const LARGEST_MOMENT: f64 = 1e9;
/// A senone's number fits 16 bits.
const MOST_SENONES: usize = 1 << 16;

/// It gives a stream z the score g = peak − Σ (zᵢ − meanᵢ)²·precisionᵢ.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Gaussian<T> {
    /// The sum of trunc(−K·ln(2πv)/2) over its variances v.
    pub peak: T,
    /// Its centre.
    pub means: [T; CEPSTRA],
    /// For each variance v, trunc(K/(2v)).
    pub precisions: [T; CEPSTRA],
}

impl<T: Copy> Gaussian<T> {
    pub(super) fn map<U>(&self, convert: impl Fn(T) -> U) -> Gaussian<U> {
        Gaussian {
            peak: convert(self.peak),
            means: self.means.map(&convert),
            precisions: self.precisions.map(&convert),
        }
    }
}

impl Gaussian<f64> {
    /// Makes each stream's Gaussians.
    ///
    /// # Errors
    /// If the arrays have the wrong shape, or numbers that are too large.
    pub fn streams(
        means: ArrayView3<'_, f64>,
        variances: ArrayView3<'_, f64>,
    ) -> Result<[Vec<Self>; STREAMS], Refusal> {
        for (name, moments) in [(array::MEANS, &means), (array::VARIANCES, &variances)] {
            let are_small = moments.iter().all(|moment| moment.abs() <= LARGEST_MOMENT);
            ensure(moments.dim() == (STREAMS, GAUSSIANS, CEPSTRA) && are_small, || {
                format!("the {name} must be 3 × 256 × 13 numbers from -1e9 to 1e9")
            })?;
        }
        let gaussian = |stream, number| {
            let own: [f64; CEPSTRA] =
                from_fn(|i| variances[[stream, number, i]].max(LEAST_VARIANCE));
            Self {
                peak: own.iter().map(|v| (-LOG_SCALE * libm::log(TAU * v) / 2.0).trunc()).sum(),
                means: from_fn(|i| means[[stream, number, i]]),
                precisions: own.map(|v| (LOG_SCALE / (2.0 * v)).trunc()),
            }
        };
        Ok(from_fn(|stream| (0..GAUSSIANS).map(|number| gaussian(stream, number)).collect()))
    }

    fn score(&self, stream: &[f64; CEPSTRA]) -> f64 {
        let term = |i: usize| (stream[i] - self.means[i]).powi(2) * self.precisions[i];
        self.peak - (0..CEPSTRA).map(term).sum::<f64>()
    }
}

/// The Gaussians that score one stream of a frame highest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortlist {
    /// Their numbers, with the best first, and the lower first on a tie.
    pub gaussians: [u8; KEPT],
    /// How much more each costs than the best.
    pub gaps: [u8; KEPT],
}

impl Shortlist {
    /// Makes one from the Gaussians' scores and numbers, with the best first.
    #[inline(always)]
    pub fn new(best: [(f64, u8); KEPT]) -> Self {
        let levels = best.map(|(score, _)| (score / f64::from(COST_SCALE)).floor());
        Self {
            gaussians: best.map(|(_, number)| number),
            gaps: levels.map(|level| (levels[0] - level).min(WIDEST_GAP) as u8),
        }
    }
}

/// Finds each frame's best Gaussians, as the checker does. The built-in models are made from them too.
#[doc(hidden)]
pub fn shortlists(
    gaussians: &[Vec<Gaussian<f64>>; STREAMS],
    features: &[Features<f64>],
) -> Vec<[Shortlist; STREAMS]> {
    let of_stream = |gaussians: &[Gaussian<f64>], stream| {
        let mut scores: [f64; GAUSSIANS] = from_fn(|number| gaussians[number].score(stream));
        Shortlist::new(from_fn(|_| {
            let better = |best: usize, next| if scores[next] > scores[best] { next } else { best };
            let best = (1..GAUSSIANS).fold(0, better);
            (std::mem::replace(&mut scores[best], f64::NEG_INFINITY), best as u8)
        }))
    };
    let of_frame = |frame| {
        stopping::heed();
        let streams: &Features<f64> = &features[frame];
        from_fn(|stream| of_stream(&gaussians[stream], &streams[stream]))
    };
    (0..features.len()).into_par_iter().map(of_frame).collect()
}

/// The cost of each Gaussian in each senone.
#[derive(Debug)]
pub struct Mixtures {
    weights: ArcArray<u8, Ix3>,
}

impl Mixtures {
    pub(super) fn decode(input: &Input) -> Result<Self, Refusal> {
        let weights = input.array::<u8, Ix3>(array::WEIGHTS)?;
        let has_shape = matches!(weights.dim(), (STREAMS, GAUSSIANS, 1..=MOST_SENONES));
        ensure(
            has_shape && weights.fold(0, |most, &own| own.max(most)) <= HEAVIEST_WEIGHT,
            || "the weights must be at most 159, for 3 × 256 Gaussians in up to 65536 senones",
        )?;
        Ok(Self { weights })
    }

    /// The number S of senones.
    pub fn senone_count(&self) -> usize {
        self.weights.dim().2
    }

    /// A Gaussian's cost in each senone.
    #[inline]
    pub fn weights(&self, stream: usize, gaussian: u8) -> &[u8] {
        let all = self.weights.as_slice().expect("an input is in standard layout");
        let count = self.senone_count();
        &all[(stream * GAUSSIANS + usize::from(gaussian)) * count..][..count]
    }

    /// A senone's cost in a frame, as the checker computes it.
    pub(super) fn cost(&self, frame: &[Shortlist; STREAMS], senone: u16) -> i32 {
        let join = |a: i32, b: i32| {
            a.min(b) - SAVINGS.get(a.abs_diff(b) as usize).map_or(0, |&saving| i32::from(saving))
        };
        let of_stream = |(stream, Shortlist { gaussians, gaps }): (usize, &Shortlist)| {
            let weight = |j: usize| self.weights[[stream, gaussians[j].into(), senone.into()]];
            let [a, b, c, d] = from_fn(|j| i32::from(gaps[j]) + i32::from(weight(j)));
            join(join(join(a, b), c), d)
        };
        frame.iter().enumerate().map(of_stream).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::super::COST_UNIT;
    use super::*;

    #[test]
    fn the_savings_follow_their_formula() {
        for gap in 0..=255 {
            let saving = (-f64::from(gap) * COST_UNIT).exp().ln_1p() / COST_UNIT;
            assert_eq!(*SAVINGS.get(gap as usize).unwrap_or(&0), saving.round() as u8, "{gap}");
        }
    }
}
