//! A seeded voice, and an acoustic model that is trained on it. All the built-in cases share them.
//!
//! The voice is a buzz and a hiss through three resonators. Each state of a phone has a target for their three
//! pitches and three gains, and the voice glides from one target to the next.

use std::array::from_fn;
use std::sync::LazyLock;

use cortexbench_core::sphinx::{
    FRAME_SHIFT, GAUSSIANS, Gaussian, KEPT, STATES, STREAMS, features, shortlists,
};
use ndarray::{Array2, Array3, Array5, Axis};

use super::parts::{MOMENTS, POSITIONS, Sounds};
use crate::random::SplitMix64;

pub(super) const PHONES: usize = 40;
pub(super) const SILENCE: u32 = 0;
/// A phone has 40 senones for each of its states.
const SENONES_OF_PHONE: usize = 120;
pub(super) const SENONES: usize = PHONES * SENONES_OF_PHONE;

const TRAINING_PHONES: usize = 2000;
/// The buzz has a pulse after so many samples.
const PITCH_PERIOD: usize = 128;
/// A resonator's first coefficient is the first of these, plus the second times its pitch.
const RESONATORS: [[f64; 2]; 3] = [[1.78, 0.1], [1.2, 0.58], [0.2, 1.0]];

/// The voice, its model, and the generator after it has drawn both.
pub(super) static TRAINED: LazyLock<(Voice, Sounds, SplitMix64)> = LazyLock::new(|| {
    let mut random = SplitMix64::new();
    let voice = Voice { targets: from_fn(|_| from_fn(|_| random.uniform())) };
    let sounds = train(&voice, &mut random);
    (voice, sounds, random)
});

pub(super) struct Voice {
    targets: [[f64; 6]; PHONES * STATES],
}

impl Voice {
    /// Gives the samples, and for each block of 160 of them the number 3p + k of its phone's state.
    pub(super) fn speak(&self, phones: &[u32], random: &mut SplitMix64) -> (Vec<f64>, Vec<usize>) {
        let (mut samples, mut labels) = (Vec::new(), Vec::new());
        let (mut controls, mut memories) = ([0.0; 6], [[0.0; 2]; 3]);
        for (&phone, state) in itertools::iproduct!(phones, 0..STATES) {
            let label = STATES * phone as usize + state;
            let blocks = (1 + random.below(4)) * if phone == SILENCE { 4 } else { 1 };
            let mut goals =
                self.targets[label].map(|target| 0.75 * target + random.uniform() / 4.0);
            if phone == SILENCE {
                goals[3..].fill(0.0);
            }
            labels.resize(labels.len() + blocks, label);
            for number in samples.len()..samples.len() + blocks * FRAME_SHIFT {
                let hiss = random.uniform() - 0.5;
                let source = hiss / 4.0 + if number % PITCH_PERIOD == 0 { 4.0 } else { 0.0 };
                controls = from_fn(|j| controls[j] + (goals[j] - controls[j]) / 64.0);
                memories = from_fn(|j| {
                    let ([last, before], [base, slope]) = (memories[j], RESONATORS[j]);
                    let driven = controls[3 + j] * controls[3 + j] * source;
                    [driven + (base + slope * controls[j]) * last - 0.9 * before, last]
                });
                let sound: f64 = memories.iter().map(|[last, _]| last).sum();
                samples.push((1000.0 * sound + 50.0 * hiss).floor());
            }
        }
        (samples, labels)
    }
}

/// Rounds to a 64th, so that the model is the same on every platform and in `f32`.
pub(super) fn rounded(value: f64) -> f64 {
    (64.0 * value + 0.5).floor() / 64.0
}

/// The Gaussians lie at evenly spaced frames of random phones. A senone favours those that are best in its
/// state's frames.
fn train(voice: &Voice, random: &mut SplitMix64) -> Sounds {
    let phones: [u32; TRAINING_PHONES] =
        from_fn(|_| random.below(PHONES + 2).saturating_sub(2) as u32);
    let (audio, labels) = voice.speak(&phones, random);
    let frames = features(&audio);
    let spacing = frames.len() / GAUSSIANS;
    let means = Array3::from_shape_fn(MOMENTS, |(s, k, i)| rounded(frames[k * spacing][s][i]));
    let mean_squares = Array2::from_shape_fn((STREAMS, MOMENTS[2]), |(s, i)| {
        frames.iter().map(|frame| frame[s][i] * frame[s][i]).sum::<f64>() / frames.len() as f64
    });
    let variances = Array3::from_shape_fn(MOMENTS, |(s, _, i)| {
        rounded(mean_squares[[s, i]] * (0.5 + random.uniform()) / 4.0 + 1.0 / 64.0)
    });

    let gaussians = Gaussian::streams(means.view(), variances.view()).expect("they are small");
    let mut counts = Array3::from_elem((STREAMS, GAUSSIANS, PHONES * STATES), 0.001);
    for (frame, &label) in shortlists(&gaussians, &frames).iter().zip(&labels[1..]) {
        for (stream, rank) in itertools::iproduct!(0..STREAMS, 0..KEPT) {
            counts[[stream, frame[stream].gaussians[rank].into(), label]] += (KEPT - rank) as f64;
        }
    }
    let shares = &counts / &counts.sum_axis(Axis(1)).insert_axis(Axis(1));
    let levels = shares.mapv(|share| (0.5 - libm::log(share)) as usize);
    let weights = Array3::from_shape_fn((STREAMS, GAUSSIANS, SENONES), |(s, k, senone)| {
        let label =
            if senone < SENONES_OF_PHONE { senone } else { senone * STATES / SENONES_OF_PHONE };
        10 * ((levels[[s, k, label]] + random.below(3)).clamp(2, 16) - 1) as u8
    });
    let stay = Array2::from_shape_fn((PHONES, STATES), |(p, _)| if p == 0 { 0.875 } else { 0.625 });
    Sounds { means, variances, weights, senones: senones(), stay }
}

/// As in a real model, a phone's first state depends on its left neighbour and its last on its right one.
fn senones() -> Array5<u32> {
    let shape = (POSITIONS, PHONES, PHONES, PHONES, STATES);
    Array5::from_shape_fn(shape, |(position, phone, left, right, state)| {
        let own = match (phone, state) {
            (0, _) => state,
            (_, 0) => left % 20 + 20 * (position % 2),
            (_, 1) => 40 + left % 5 + 5 * (right % 4) + 20 * (position / 2),
            _ => 80 + right % 20 + 20 * (position / 2),
        };
        (SENONES_OF_PHONE * phone + own) as u32
    })
}
