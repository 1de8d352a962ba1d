//! One step of one point again, in `f64`.

use ndarray::Axis;

use super::levels::{Crop, sobel};
use super::{LEAST_MOVE, LEAST_TEXTURE, TRACE_FLOOR, Tracking};
use crate::frames::Frames;
use crate::pictures::filter::Plane;
use crate::reference::worst;
use crate::stopping::heed;

/// Rounding could turn a test that comes within this share of its threshold, or so many pixels of an edge.
const CLOSE: f64 = 0.01;

/// A step is repeated with so many disturbances.
const DISTURBANCES: u64 = 6;

pub(super) struct Step {
    /// The point's position after the step, unless it is lost.
    pub(super) position: Option<[f64; 2]>,
    /// Whether it came close to a test, or used all its iterations.
    pub(super) is_excused: bool,
    /// The displacement after each move.
    path: Vec<[f64; 2]>,
}

/// A point that is to be followed into frame k.
#[derive(Clone, Copy)]
pub(super) struct Start<'a> {
    pub(super) job: &'a Tracking,
    pub(super) frames: &'a Frames,
    pub(super) k: usize,
    pub(super) point: [f64; 2],
}

impl Start<'_> {
    pub(super) fn replay(&self) -> Step {
        self.disturbed(0.0, 0)
    }

    /// How far the step's path strays once each move is off by up to `rounding`. A point that wanders
    /// can make much of that.
    pub(super) fn straying(&self, step: &Step, rounding: f64) -> f64 {
        worst((0..DISTURBANCES).map(|seed| {
            let other = self.disturbed(rounding, seed);
            if other.path.len() != step.path.len()
                || other.position.is_some() != step.position.is_some()
            {
                return f64::INFINITY;
            }
            worst(other.path.iter().zip(&step.path).map(|(a, b)| (a[0] - b[0]).hypot(a[1] - b[1])))
        }))
    }

    fn disturbed(&self, rounding: f64, seed: u64) -> Step {
        let (Self { job, frames, k, point }, random) = (*self, fastrand::Rng::with_seed(seed));
        let mut replay =
            Replay { job, frames, rounding, random, path: Vec::new(), is_excused: false };
        let position = replay.follow(k, point);
        Step { position, is_excused: replay.is_excused, path: replay.path }
    }
}

struct Replay<'a> {
    job: &'a Tracking,
    frames: &'a Frames,
    rounding: f64,
    random: fastrand::Rng,
    path: Vec<[f64; 2]>,
    is_excused: bool,
}

impl Replay<'_> {
    fn follow(&mut self, k: usize, start: [f64; 2]) -> Option<[f64; 2]> {
        let coarse = self.on_level(k, 1, start.map(|at| at / 2.0), [0.0; 2])?;
        let [x, y] = self.on_level(k, 0, start, coarse.map(|by| 2.0 * by))?;
        Some([start[0] + x, start[1] + y])
    }

    /// Improves the displacement d of the place q.
    fn on_level(
        &mut self,
        k: usize,
        level: usize,
        q: [f64; 2],
        mut d: [f64; 2],
    ) -> Option<[f64; 2]> {
        let dot = |a: &Plane, b: &Plane| (a * b).sum();
        let (old, new) = (self.crop(k.saturating_sub(1), level, q)?, self.crop(k, level, q)?);
        let (before, [x, y]) = (old.patch(&old.values), sobel(&new.values).map(|g| new.patch(&g)));
        let (a, b, c) = (dot(&x, &x), dot(&x, &y), dot(&y, &y));
        let determinant = a * c - b * b;
        if self.is_below(determinant / (a + c + TRACE_FLOOR), LEAST_TEXTURE) {
            return None;
        }
        for _ in 0..self.job.iterations {
            heed();
            let new = self.crop(k, level, [q[0] + d[0], q[1] + d[1]])?;
            let difference = &before - new.patch(&new.values);
            let (e, f) = (dot(&difference, &x), dot(&difference, &y));
            let m = [c * e - b * f, a * f - b * e].map(|sum| self.job.sign() * sum / determinant);
            d = [0, 1]
                .map(|axis| d[axis] + m[axis] + self.rounding * (2.0 * self.random.f64() - 1.0));
            self.path.push(d);
            if self.is_below(m[0] * m[0] + m[1] * m[1], LEAST_MOVE) {
                return Some(d);
            }
        }
        self.is_excused = true;
        Some(d)
    }

    fn is_below(&mut self, value: f64, threshold: f64) -> bool {
        self.is_excused |= (value - threshold).abs() <= CLOSE * threshold;
        value < threshold
    }

    /// The surroundings of a place on a level of frame k, if it is inside.
    fn crop(&mut self, k: usize, level: usize, place: [f64; 2]) -> Option<Crop> {
        let (frame, window) = (self.frames.index_axis(Axis(0), k), self.job.window as f64);
        let mut is_inside = true;
        for (at, side) in place.into_iter().zip([frame.ncols(), frame.nrows()]) {
            let end = side.div_ceil(1 << level) as f64 - window - 1.0;
            // A corner that has not moved lies on a half pixel, where no solver rounds.
            let is_close = (at - window).abs().min((at - end).abs()) <= CLOSE;
            self.is_excused |= is_close && (2.0 * at).fract() != 0.0;
            is_inside &= (window..end).contains(&at);
        }
        is_inside.then(|| Crop::new(frame, level, place, self.job.window))
    }
}
