//! From samples to features: the constants of every variant, and the checker's own computation.
//!
//! A frame's cepstra are the cosine transform of the logarithms of its power in 20 bands. Its features are
//! the cepstra less their mean over the recording, and their first and second differences in time.

use std::array::from_fn;
use std::f64::consts::{PI, TAU};

use rayon::prelude::*;

use super::STREAMS;
use crate::stopping;

/// The samples in a second.
pub const SAMPLE_RATE: usize = 16_000;
/// The samples in a frame.
pub const FRAME_LENGTH: usize = 400;
/// The samples from one frame to the next.
pub const FRAME_SHIFT: usize = 160;
/// A frame is padded with zeros to this length for its Fourier transform.
pub const TRANSFORM_LENGTH: usize = 512;
/// The bands in which power is summed.
pub const FILTERS: usize = 20;
/// The numbers in each stream of a frame's features.
pub const CEPSTRA: usize = 13;
/// Each sample loses this share of the one before it.
pub const EMPHASIS: f64 = 0.97;
/// This stands for the logarithm of a band that has no power.
pub const EMPTY_FILTER_LOG: f64 = -10.0;

/// The filters span these frequencies, in Hz.
const BAND: [f64; 2] = [1.0, 4000.0];
/// The mel scale is ln(1 + f/700).
const MEL_KNEE: f64 = 700.0;

/// One frame's streams.
pub type Features<T> = [[T; CEPSTRA]; STREAMS];

/// The number of frames of a recording that is at least a frame long. The last is padded with zeros.
pub fn frame_count(samples: usize) -> usize {
    (samples - FRAME_LENGTH) / FRAME_SHIFT + 2
}

/// A triangle of weights on the bins of the power spectrum.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Filter<T> {
    /// The first bin whose weight is not zero.
    pub first_bin: usize,
    /// The weights from that bin on.
    pub weights: Vec<T>,
}

/// The constants that turn samples into cepstra.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FrontEnd<T> {
    /// Hamming's window.
    pub window: Vec<T>,
    /// The real and imaginary parts of e^(−2πik/512), for k up to 511.
    pub twiddles: Vec<[T; 2]>,
    /// The filters, from the lowest.
    pub filters: [Filter<T>; FILTERS],
    /// For each cepstrum, the factor of each filter's logarithm.
    pub cosines: [[T; FILTERS]; CEPSTRA],
}

impl<T: Copy> FrontEnd<T> {
    pub(super) fn map<U>(&self, convert: impl Fn(T) -> U) -> FrontEnd<U> {
        let list = |values: &[T]| values.iter().copied().map(&convert).collect();
        let filter =
            |own: &Filter<T>| Filter { first_bin: own.first_bin, weights: list(&own.weights) };
        FrontEnd {
            window: list(&self.window),
            twiddles: self.twiddles.iter().map(|parts| parts.map(&convert)).collect(),
            filters: self.filters.each_ref().map(filter),
            cosines: self.cosines.map(|row| row.map(&convert)),
        }
    }
}

impl FrontEnd<f64> {
    pub(super) fn new() -> Self {
        let hamming = |i| 0.54 - 0.46 * libm::cos(TAU * i as f64 / (FRAME_LENGTH - 1) as f64);
        let twiddle = |k| {
            let (sine, cosine) = libm::sincos(TAU * k as f64 / TRANSFORM_LENGTH as f64);
            [cosine, -sine]
        };
        let cosine = |i: usize, j: usize| {
            let scale = if i == 0 { 1.0 } else { 2.0 } / FILTERS as f64;
            scale.sqrt() * libm::cos(PI * i as f64 * (j as f64 + 0.5) / FILTERS as f64)
        };
        Self {
            window: (0..FRAME_LENGTH).map(hamming).collect(),
            twiddles: (0..TRANSFORM_LENGTH).map(twiddle).collect(),
            filters: from_fn(filter),
            cosines: from_fn(|i| from_fn(|j| cosine(i, j))),
        }
    }

    fn cepstra(&self, audio: &[f64], frame: usize) -> [f64; CEPSTRA] {
        let emphasised = |n: usize| {
            let before = n.checked_sub(1).and_then(|n| audio.get(n)).unwrap_or(&0.0);
            audio.get(n).map_or(0.0, |sample| sample - EMPHASIS * before)
        };
        // The first value is taken off before the mean is, so that a constant frame becomes exactly zero.
        let first = emphasised(frame * FRAME_SHIFT);
        let values: [f64; FRAME_LENGTH] = from_fn(|i| emphasised(frame * FRAME_SHIFT + i) - first);
        let mean = values.iter().sum::<f64>() / FRAME_LENGTH as f64;
        let mut padded = [0.0; TRANSFORM_LENGTH];
        for ((slot, value), weight) in padded.iter_mut().zip(values).zip(&self.window) {
            *slot = (value - mean) * weight;
        }
        let mut spectrum = [[0.0; 2]; TRANSFORM_LENGTH];
        self.transform(&padded, &mut spectrum);
        let logs = self.filters.each_ref().map(|filter| {
            let bins = spectrum[filter.first_bin..].iter().zip(&filter.weights);
            let power: f64 = bins.map(|([re, im], weight)| (re * re + im * im) * weight).sum();
            if power > 0.0 { libm::log(power) } else { EMPTY_FILTER_LOG }
        });
        self.cosines.map(|row| row.iter().zip(logs).map(|(cosine, log)| cosine * log).sum())
    }

    /// Computes the Fourier transform of evenly spaced values, from those of the even and the odd ones.
    fn transform(&self, values: &[f64], spectrum: &mut [[f64; 2]]) {
        let stride = TRANSFORM_LENGTH / spectrum.len();
        if let [sum, difference] = spectrum {
            [*sum, *difference] = [1.0, -1.0].map(|sign| [values[0] + sign * values[stride], 0.0]);
            return;
        }
        let (even, odd) = spectrum.split_at_mut(spectrum.len() / 2);
        self.transform(values, even);
        self.transform(&values[stride..], odd);
        for (k, (even, odd)) in even.iter_mut().zip(odd).enumerate() {
            let [c, s] = self.twiddles[k * stride];
            let [re, im] = [c * odd[0] - s * odd[1], c * odd[1] + s * odd[0]];
            (*even, *odd) = ([even[0] + re, even[1] + im], [even[0] - re, even[1] - im]);
        }
    }
}

/// The filters' edges are evenly spaced in mels, and each triangle has the area 1 in Hz.
fn filter(number: usize) -> Filter<f64> {
    let [lowest, highest] = BAND.map(|hertz| libm::log1p(hertz / MEL_KNEE));
    let [left, peak, right] = from_fn(|edge| {
        let share = (number + edge) as f64 / (FILTERS + 1) as f64;
        MEL_KNEE * libm::expm1(lowest + share * (highest - lowest))
    });
    let bin_width = SAMPLE_RATE as f64 / TRANSFORM_LENGTH as f64;
    let first_bin = (left / bin_width) as usize + 1;
    let frequencies = (first_bin..).map(|bin| bin as f64 * bin_width);
    let height = |f: f64| ((f - left) / (peak - left)).min((right - f) / (right - peak));
    let weights = frequencies.map(height).take_while(|&height| height > 1e-9);
    Filter { first_bin, weights: weights.map(|height| height * 2.0 / (right - left)).collect() }
}

/// Computes each frame's features, as the checker does. The built-in models are made from them too.
#[doc(hidden)]
pub fn features(audio: &[f64]) -> Vec<Features<f64>> {
    let (front_end, frames) = (FrontEnd::new(), frame_count(audio.len()));
    let of_frame = |frame| {
        stopping::heed();
        front_end.cepstra(audio, frame)
    };
    let cepstra: Vec<_> = (0..frames).into_par_iter().map(of_frame).collect();
    let mean: [f64; CEPSTRA] =
        from_fn(|i| cepstra.iter().map(|own| own[i]).sum::<f64>() / frames as f64);
    let streams = |t: usize| {
        let c =
            |by: isize, i: usize| cepstra[t.saturating_add_signed(by).min(frames - 1)][i] - mean[i];
        [
            from_fn(|i| c(0, i)),
            from_fn(|i| c(2, i) - c(-2, i)),
            from_fn(|i| c(3, i) - c(-1, i) - c(1, i) + c(-3, i)),
        ]
    };
    (0..frames).map(streams).collect()
}
