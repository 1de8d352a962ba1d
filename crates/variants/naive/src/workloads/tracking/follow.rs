//! One step of Lucas–Kanade, with a new array for every patch.

use cortexbench_core::tracking::{LEAST_MOVE, LEAST_TEXTURE, TRACE_FLOOR, Tracking};
use cortexbench_probe::{Scalar, Source};

use super::Level;
use crate::pictures::Plane;

pub(super) const SOURCE: Source = Source { file: file!(), text: include_str!("follow.rs") };

/// A point's position in the new frame, unless it is lost.
pub(super) fn step<T: Scalar>(
    job: &Tracking,
    old: &[Level<T>; 2],
    new: &[Level<T>; 2],
    start: [T; 2],
) -> Option<[T; 2]> {
    let _function = T::function("follow");
    let coarse = improve(job, &old[1], &new[1], start.map(|at| at * T::of(0.5)), [T::ZERO; 2])?;
    let [x, y] = improve(job, &old[0], &new[0], start, coarse.map(|by| by + by))?;
    Some([start[0] + x, start[1] + y])
}

/// Improves the displacement d of the place q on one level.
fn improve<T: Scalar>(
    job: &Tracking,
    old: &Level<T>,
    new: &Level<T>,
    q: [T; 2],
    mut d: [T; 2],
) -> Option<[T; 2]> {
    let before = patch(&old.values, q, job.window)?;
    let (x, y) =
        (patch(&new.gradients[0], q, job.window)?, patch(&new.gradients[1], q, job.window)?);
    let [mut a, mut b, mut c] = [T::ZERO; 3];
    for (&x, &y) in T::each("fo.L1", x.iter().zip(&y)) {
        (a, b, c) = (a + x * x, b + x * y, c + y * y);
    }
    let determinant = a * c - b * b;
    if determinant / (a + c + T::of(TRACE_FLOOR)) < T::of(LEAST_TEXTURE) {
        return None;
    }
    for _ in T::each("fo.L2", 0..job.iterations) {
        let after = patch(&new.values, [q[0] + d[0], q[1] + d[1]], job.window)?;
        let [mut e, mut f] = [T::ZERO; 2];
        for n in T::each("fo.L2.1", 0..after.len()) {
            let difference = before[n] - after[n];
            (e, f) = (e + difference * x[n], f + difference * y[n]);
        }
        let m = [c * e - b * f, a * f - b * e].map(|sum| T::of(job.sign()) * sum / determinant);
        d = [d[0] + m[0], d[1] + m[1]];
        if m[0] * m[0] + m[1] * m[1] < T::of(LEAST_MOVE) {
            break;
        }
    }
    Some(d)
}

/// The 2w × 2w bilinear samples around a place, if it is inside.
#[inline(never)]
fn patch<T: Scalar>(source: &Plane<T>, [x, y]: [T; 2], window: usize) -> Option<Vec<T>> {
    let _function = T::function("patch");
    let is_inside = |at: T, side: usize| {
        (window as f64..side as f64 - window as f64 - 1.0).contains(&at.widen())
    };
    if !is_inside(x, source.width) || !is_inside(y, source.height) {
        return None;
    }
    let [left, top] = [x, y].map(|at| at.widen() as usize - window);
    let [p, q] = [x, y].map(|at| T::of(at.widen().fract()));
    let w1 = ((T::ONE - p) * (T::ONE - q)).named("pa.s1");
    let w2 = (p * (T::ONE - q)).named("pa.s2");
    let w3 = ((T::ONE - p) * q).named("pa.s3");
    let w4 = (p * q).named("pa.s4");
    let mut patch = Plane::zeros([2 * window; 2]);
    let (pixels, mut samples) = (source.labelled("pa.m1"), patch.labelled_mut("pa.m2"));
    let rows =
        samples.rows(0..2 * window).zip(pixels.rows_from(top).zip(pixels.rows_from(top + 1)));
    for ((i, mut samples), ((y, upper), (_, lower))) in T::each("pa.L1", rows) {
        for j in T::each("pa.L1.1", 0..2 * window) {
            let x = left + j;
            let above = w1 * upper.get(y, x) + w2 * upper.get(y, x + 1);
            let sample = above + w3 * lower.get(y + 1, x) + w4 * lower.get(y + 1, x + 1);
            samples.set(i, j, T::statement("T1", sample));
        }
    }
    Some(patch.cells)
}
