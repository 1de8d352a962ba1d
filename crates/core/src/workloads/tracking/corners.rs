//! Tests a choice of corners against each pixel's strength λ.

use ndarray::{Axis, Slice};

use super::levels::{level_of, sobel};
use super::{SPACING, TRACE_FLOOR, Tracking};
use crate::Precision;
use crate::frames::Frames;
use crate::pictures::filter::{Plane, response};
use crate::pictures::places::{Nearby, Place};
use crate::stopping::heed;

/// λ is known within so many times ε·max(a + c). Sliding sums err by a tenth of that.
const TOLERANCE: f64 = 30.0;

pub(super) struct Strengths {
    /// λ, which is −∞ in the margins.
    strengths: Plane,
    tolerance: f64,
    /// The Nth largest λ, or 0 if fewer are positive.
    threshold: f64,
    candidates: usize,
}

impl Strengths {
    pub(super) fn new(job: &Tracking, frames: &Frames, precision: Precision) -> Self {
        let taps = [vec![1.0; job.window], vec![0.0]].concat();
        let gradients = sobel(&level_of(frames.index_axis(Axis(0), 0), 0));
        let [mut strengths, traces] = response(gradients, &taps, TRACE_FLOOR);
        let tolerance = TOLERANCE * precision.epsilon() * traces.fold(0.0, |a, &b| b.max(a));
        for axis in [Axis(0), Axis(1)] {
            let length = strengths.len_of(axis);
            for margin in [0..job.window.min(length), length.saturating_sub(job.window)..length] {
                strengths.slice_axis_mut(axis, Slice::from(margin)).fill(f64::NEG_INFINITY);
            }
        }
        let mut positive: Vec<f64> = strengths.iter().copied().filter(|&l| l > 0.0).collect();
        let threshold = if positive.len() < job.candidates {
            0.0
        } else {
            *positive.select_nth_unstable_by(job.candidates - 1, |a, b| b.total_cmp(a)).1
        };
        Self { strengths, tolerance, threshold, candidates: job.candidates }
    }

    /// Counts the corners that should not be there, and the strong pixels that no corner stands for.
    pub(super) fn faults(&self, corners: &[Place]) -> usize {
        let Self { strengths, tolerance, threshold, candidates } = self;
        let of = |[x, y]: Place| strengths[[y, x]];
        let nearby = Nearby::new(corners, SPACING, of);
        let unfit = corners.iter().filter(|&&corner| {
            heed();
            of(corner) < threshold - tolerance
                || nearby.of(corner, f64::NEG_INFINITY).nth(1).is_some()
        });
        let missed = strengths.indexed_iter().filter(|&((y, x), &strength)| {
            strength > threshold + tolerance
                && nearby.of([x, y], strength - tolerance).next().is_none()
        });
        unfit.count() + missed.count() + corners.len().saturating_sub(*candidates)
    }
}
