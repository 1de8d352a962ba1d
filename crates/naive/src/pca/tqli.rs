//! QL iteration with implicit shifts (Dubrulle, Martin and Wilkinson, 1968), on the tridiagonal
//! matrix with diagonal d and off-diagonal e. Each rotation is applied to Z at once.

use cortexbench_core::{Failure, Real};
use ndarray::Array2;

/// Sweeps for one eigenvalue. Two or three are usual.
const MAX_SWEEPS: usize = 300;

pub(super) fn diagonalise<T: Real>(
    d: &mut [T],
    e: &mut [T],
    z: &mut Array2<T>,
) -> Result<(), Failure> {
    for top in 0..d.len() {
        for sweeps in 0.. {
            let bottom = end_of_block(d, e, top);
            if bottom == top {
                break;
            }
            if sweeps == MAX_SWEEPS {
                return Err("the QL iteration did not converge".into());
            }
            sweep(d, e, z, top, bottom);
        }
    }
    Ok(())
}

/// The first negligible off-diagonal from `top` on. The test is in f64 whatever `T` is, as C
/// promotes through `fabs`. In f32 it would about halve the sweeps.
fn end_of_block<T: Real>(d: &[T], e: &[T], top: usize) -> usize {
    let negligible = |&k: &usize| {
        let neighbours = (d[k].abs() + d[k + 1].abs()).widen();
        e[k].widen().abs() + neighbours == neighbours
    };
    (top..d.len() - 1).find(negligible).unwrap_or(d.len() - 1)
}

/// Chases the bulge that Wilkinson's shift makes from the bottom of the block to its top.
fn sweep<T: Real>(d: &mut [T], e: &mut [T], z: &mut Array2<T>, top: usize, bottom: usize) {
    let two = T::of(2.0);
    let slope = (d[top + 1] - d[top]) / (two * e[top]);
    let mut pivot = d[bottom] - d[top] + e[top] / (slope + slope.hypot(T::one()).copysign(slope));
    let (mut s, mut c, mut moved) = (T::one(), T::one(), T::zero());
    for i in (top..bottom).rev() {
        let (bulge, coupling) = (s * e[i], c * e[i]);
        (s, c, e[i + 1]) = rotation(bulge, pivot);
        let below = d[i + 1] - moved;
        let mixed = (d[i] - below) * s + two * c * coupling;
        moved = s * mixed;
        d[i + 1] = below + moved;
        pivot = c * mixed - coupling;
        rotate_columns(z, i, s, c);
    }
    d[top] -= moved;
    e[top] = pivot;
    e[bottom] = T::zero();
}

/// (s, c, r) with s·r = `opposite` and c·r = `adjacent`, through the ratio that is at most 1.
fn rotation<T: Real>(opposite: T, adjacent: T) -> (T, T, T) {
    let from_larger = |larger: T, smaller: T| {
        let ratio = smaller / larger;
        let stretch = (ratio * ratio + T::one()).sqrt();
        (stretch.recip(), ratio * stretch.recip(), larger * stretch)
    };
    if opposite == T::zero() {
        (T::zero(), T::one(), adjacent)
    } else if opposite.abs() >= adjacent.abs() {
        from_larger(opposite, adjacent)
    } else {
        let (c, s, r) = from_larger(adjacent, opposite);
        (s, c, r)
    }
}

fn rotate_columns<T: Real>(z: &mut Array2<T>, i: usize, s: T, c: T) {
    for k in 0..z.nrows() {
        let (left, right) = (z[[k, i]], z[[k, i + 1]]);
        z[[k, i + 1]] = s * left + c * right;
        z[[k, i]] = c * left - s * right;
    }
}
