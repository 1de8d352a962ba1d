//! Lucas–Kanade for one point through all the frames.
//!
//! A patch has the rows of a region, so that every loop is flat. The gradients are zero in the columns
//! beyond the patch, which keeps those out of the sums.

use cortexbench_core::tracking::{LEAST_MOVE, LEAST_TEXTURE, TRACE_FLOOR, Tracking};
use cortexbench_simd::{Cpu, Float};
use itertools::izip;

use super::region::Region;
use crate::pictures::Blur;

/// The working memory of one thread.
pub(super) struct Follower<'a, T> {
    cpu: Cpu,
    job: &'a Tracking,
    blurs: &'a [Blur<'a>],
    size: [usize; 2],
    /// Each level's region. That of a step's new frame serves as the next step's old one.
    regions: [Region<T>; 2],
    before: Vec<T>,
    after: Vec<T>,
    gradients: [Vec<T>; 2],
    /// A region's pixels as one of Sobel's filters reads them, and that filter's result.
    source: Vec<T>,
    filtered: Vec<T>,
}

/// Where a patch lies.
struct Place<T> {
    /// The x and y of the first pixel that it samples.
    corner: [isize; 2],
    /// The weights of the four pixels around a sample, in row order.
    weights: [T; 4],
}

impl<'a, T: Float> Follower<'a, T> {
    pub(super) fn new(
        cpu: Cpu,
        job: &'a Tracking,
        blurs: &'a [Blur<'a>],
        size: [usize; 2],
    ) -> Self {
        let regions = [0, 1].map(|level| Region::new(level, job.window));
        let rows = |more: usize| vec![T::zero(); (2 * job.window + more) * regions[0].side];
        let (before, after, gradients) = (rows(0), rows(0), [rows(0), rows(0)]);
        let (source, filtered) = (rows(3), rows(2));
        Self { cpu, job, blurs, size, regions, before, after, gradients, source, filtered }
    }

    /// The point's position after each step that it survives.
    pub(super) fn follow(&mut self, corner: [u32; 2]) -> Vec<[T; 2]> {
        let (mut point, steps) = (corner.map(|at| T::nearest(at.into())), self.blurs.len());
        let step = |k: usize| {
            let coarse =
                self.improve(k, 1, point.map(|at| at * T::nearest(0.5)), [T::zero(); 2])?;
            let [x, y] = self.improve(k, 0, point, coarse.map(|by| by + by))?;
            point = [point[0] + x, point[1] + y];
            Some(point)
        };
        (0..steps).map_while(step).collect()
    }

    /// Improves the displacement d of the place q, on one level of frame k.
    fn improve(&mut self, k: usize, level: usize, q: [T; 2], mut d: [T; 2]) -> Option<[T; 2]> {
        let (place, cpu, side) = (self.place(level, q)?, self.cpu, self.regions[level].side);
        let old = self.regions[level].around(cpu, self.blurs, k.saturating_sub(1), place.corner);
        interpolate(cpu, &old[side + 1..], side, &place, &mut self.before);
        self.differentiate(k, level, &place);
        let [x, y] = &self.gradients;
        let (a, b, c) = (cpu.dot(x, x), cpu.dot(x, y), cpu.dot(y, y));
        let determinant = a * c - b * b;
        if determinant / (a + c + T::nearest(TRACE_FLOOR)) < T::nearest(LEAST_TEXTURE) {
            return None;
        }
        for _ in 0..self.job.iterations {
            let place = self.place(level, [q[0] + d[0], q[1] + d[1]])?;
            let new = self.regions[level].around(cpu, self.blurs, k, place.corner);
            interpolate(cpu, &new[side + 1..], side, &place, &mut self.after);
            self.after
                .iter_mut()
                .zip(&self.before)
                .for_each(|(after, &before)| *after = before - *after);
            let (e, f) = (cpu.dot(&self.after, x), cpu.dot(&self.after, y));
            let m = [c * e - b * f, a * f - b * e]
                .map(|sum| T::nearest(self.job.sign()) * sum / determinant);
            d = [d[0] + m[0], d[1] + m[1]];
            if m[0] * m[0] + m[1] * m[1] < T::nearest(LEAST_MOVE) {
                break;
            }
        }
        Some(d)
    }

    /// The patch around a position, if that is inside the level.
    fn place(&self, level: usize, [x, y]: [T; 2]) -> Option<Place<T>> {
        let window = self.job.window as f64;
        let split = |at: T, side: usize| {
            let inside = window..side.div_ceil(1 << level) as f64 - window - 1.0;
            let whole = inside.contains(&at.widened()).then(|| at.widened() as isize)?;
            Some((whole - window as isize, at - T::nearest(whole as f64)))
        };
        let ((left, p), (top, q), one) =
            (split(x, self.size[1])?, split(y, self.size[0])?, T::one());
        let weights = [(one - p) * (one - q), p * (one - q), (one - p) * q, p * q];
        Some(Place { corner: [left, top], weights })
    }

    /// Samples the Sobel of frame k. Its ring matters only at the top and the left, since a level ends in zeros.
    fn differentiate(&mut self, k: usize, level: usize, place: &Place<T>) {
        let (cpu, side, [left, top]) = (self.cpu, self.regions[level].side, place.corner);
        let region = self.regions[level].around(cpu, self.blurs, k, place.corner);
        let clear_row = |plane: &mut [T], n: isize| {
            usize::try_from(n).into_iter().for_each(|n| plane[n * side..][..side].fill(T::zero()));
        };
        let clear_column = |plane: &mut [T], n: isize| {
            usize::try_from(n)
                .into_iter()
                .for_each(|n| plane[n..].iter_mut().step_by(side).for_each(T::set_zero));
        };
        for (axis, patch) in self.gradients.iter_mut().enumerate() {
            let length = self.source.len();
            self.source.copy_from_slice(&region[..length]);
            // The first pass of Gx leaves the level's first row at zero, and that of Gy its first column.
            let [along, aside] = if axis == 0 { [1, side] } else { [side, 1] };
            if axis == 0 {
                clear_row(&mut self.source, 1 - top);
            } else {
                clear_column(&mut self.source, 1 - left);
            }
            sobel(cpu, &self.source, along, aside, &mut self.filtered);
            clear_row(&mut self.filtered, -top);
            clear_column(&mut self.filtered, -left);
            interpolate(cpu, &self.filtered, side, place, patch);
            patch.chunks_exact_mut(side).for_each(|row| row[2 * self.job.window..].fill(T::zero()));
        }
    }
}

/// Takes (½, 0, −½) in steps of `along`, and (1, 2, 1)/4 in steps of `aside`.
fn sobel<T: Float>(cpu: Cpu, source: &[T], along: usize, aside: usize, filtered: &mut [T]) {
    let at = |i: usize, j: usize| &source[i * aside + j * along..];
    let pixels = izip!(at(0, 0), at(0, 2), at(1, 0), at(1, 2), at(2, 0), at(2, 2));
    cpu.vectorize(
        #[inline(always)]
        || {
            for (value, (&a, &b, &c, &d, &e, &f)) in filtered.iter_mut().zip(pixels) {
                *value = ((a - b) + (e - f)) * T::nearest(0.125) + (c - d) * T::nearest(0.25);
            }
        },
    );
}

fn interpolate<T: Float>(cpu: Cpu, plane: &[T], side: usize, place: &Place<T>, patch: &mut [T]) {
    let [w, x, y, z] = place.weights;
    cpu.vectorize(
        #[inline(always)]
        || {
            for (sample, &a, &b, &c, &d) in
                izip!(patch, plane, &plane[1..], &plane[side..], &plane[side + 1..])
            {
                *sample = w * a + x * b + y * c + z * d;
            }
        },
    );
}
