//! QL iteration with implicit Wilkinson shifts (Bowdler, Martin, Reinsch and Wilkinson, 1968).
//!
//! It solves the leaves of divide and conquer, and whole matrices when no vectors are wanted. It
//! is scalar work either way, so it is always done in `f64`.

use crate::Error;

/// Sweeps allowed per eigenvalue, on average. Fewer than two are usual.
const SWEEPS: usize = 30;

/// Replaces `diagonal` by the eigenvalues, in no order, of a matrix whose norm is near 1 or below.
///
/// `coupling[i]` joins rows i and i + 1, and is dropped once it is `precision` times its
/// neighbours. `rotate(i, c, s)` must map eigenvectors x = i and y = i + 1 to c·x − s·y and
/// s·x + c·y.
#[inline(always)]
pub(super) fn iterate(
    diagonal: &mut [f64],
    coupling: &mut [f64],
    precision: f64,
    mut rotate: impl FnMut(usize, f64, f64),
) -> Result<(), Error> {
    let size = diagonal.len();
    let floor = f64::EPSILON.powi(3);
    let mut sweeps_left = SWEEPS * size;
    for first in 0..size {
        loop {
            let splits = |&i: &usize| {
                let neighbours = diagonal[i].abs() + diagonal[i + 1].abs();
                coupling[i].abs() <= 0.25 * precision * neighbours + floor
            };
            let last = (first..size - 1).find(splits).unwrap_or(size - 1);
            if last == first {
                break;
            }
            sweeps_left = sweeps_left.checked_sub(1).ok_or(Error::NoConvergence)?;
            sweep(&mut diagonal[first..=last], &mut coupling[first..=last], |i, cosine, sine| {
                rotate(first + i, cosine, sine);
            });
        }
    }
    Ok(())
}

/// Chases the shift's bulge from the last row of an unreduced block to its first.
#[inline(always)]
fn sweep(d: &mut [f64], e: &mut [f64], mut rotate: impl FnMut(usize, f64, f64)) {
    let last = d.len() - 1;
    let mut pivot = d[last] - wilkinson_shift(d[0], e[0], d[1]);
    let (mut cosine, mut sine, mut moved) = (1.0, 1.0, 0.0);
    for i in (0..last).rev() {
        let (bulge, coupled) = (sine * e[i], cosine * e[i]);
        let square = bulge * bulge + pivot * pivot;
        let radius = if square > 1e-290 { square.sqrt() } else { bulge.hypot(pivot) };
        e[i + 1] = radius;
        d[i + 1] -= moved;
        if radius < f64::MIN_POSITIVE {
            // The bulge has underflowed, and the block splits here.
            e[last] = 0.0;
            return;
        }
        (cosine, sine) = (pivot / radius, bulge / radius);
        let mixed = (d[i] - d[i + 1]) * sine + 2.0 * cosine * coupled;
        moved = sine * mixed;
        d[i + 1] += moved;
        pivot = cosine * mixed - coupled;
        rotate(i, cosine, sine);
    }
    d[0] -= moved;
    (e[0], e[last]) = (pivot, 0.0);
}

/// The eigenvalue of [[a, b], [b, c]] nearer to a.
#[inline(always)]
fn wilkinson_shift(a: f64, b: f64, c: f64) -> f64 {
    let half_gap = 0.5 * (c - a);
    a - b * b / (half_gap + (half_gap * half_gap + b * b).sqrt().copysign(half_gap))
}
