//! One step of one point again, in `f64`.

use ndarray::Axis;

use super::levels::{Crop, sobel};
use super::{LEAST_MOVE, LEAST_TEXTURE, TRACE_FLOOR, Tracking};
use crate::frames::Frames;
use crate::pictures::filter::Plane;
use crate::stopping::heed;

/// Rounding could turn a test that comes within this share of its threshold, or so many pixels of an edge.
const CLOSE: f64 = 0.01;

pub(super) struct Step {
    /// The point's position after the step, unless it is lost.
    pub(super) position: Option<[f64; 2]>,
    /// Whether rounding could have led an honest solver elsewhere.
    pub(super) is_excused: bool,
}

impl Step {
    /// Follows a point into frame k.
    pub(super) fn replay(job: &Tracking, frames: &Frames, k: usize, start: [f64; 2]) -> Self {
        let mut replay = Replay { job, frames, is_excused: false };
        let position = replay.follow(k, start);
        Self { position, is_excused: replay.is_excused }
    }
}

struct Replay<'a> {
    job: &'a Tracking,
    frames: &'a Frames,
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
            d = [d[0] + m[0], d[1] + m[1]];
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
