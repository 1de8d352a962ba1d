//! QL iteration with implicit shifts (Dubrulle, Martin and Wilkinson, 1968), as CortexSuite's `tqli`
//! does it. The variants that keep this algorithm differ only in how they apply its rotations.
//!
//! C promotes to double through `fabs` and through constants such as `1.0`, so the original does a
//! few steps in f64 whatever its data's type. So do we: they decide how many sweeps it makes.

use cortexbench_probe::Scalar;

/// Sweeps for one eigenvalue. Two or three are usual.
const MAX_SWEEPS: usize = 300;
/// After so many sweeps, the block is taken to be rounding noise around a repeated zero.
const STALLED_SWEEPS: usize = 100;

/// The iteration reached its bound.
#[derive(Clone, Copy, Debug, thiserror::Error)]
#[error("the QL iteration did not converge")]
pub struct NoConvergence;

/// Turns the diagonal `d` of a tridiagonal matrix into its eigenvalues. `e[k]` couples k and k + 1,
/// and the last is zero.
///
/// `rotate(i, s, c)` is to replace vectors zᵢ and zᵢ₊₁ with c·zᵢ − s·zᵢ₊₁ and s·zᵢ + c·zᵢ₊₁. Within
/// a sweep, i falls by one from each call to the next.
pub fn diagonalise<T: Scalar>(
    d: &mut [T],
    e: &mut [T],
    mut rotate: impl FnMut(usize, T, T),
) -> Result<(), NoConvergence> {
    for top in T::each("tq.L1", 0..d.len()) {
        for sweeps in T::each("tq.L1.1", 0..) {
            if sweeps == STALLED_SWEEPS {
                drop_noise(d, e);
            }
            let bottom = end_of_block(d, e, top);
            if bottom == top {
                break;
            }
            if sweeps == MAX_SWEEPS {
                return Err(NoConvergence);
            }
            let _sweep = T::branch("tq.L1.1.1");
            sweep(d, e, top, bottom, &mut rotate);
        }
    }
    Ok(())
}

/// The indices of the eigenvalues, from the largest to the smallest.
pub fn descending_order<T: Scalar>(values: &[T]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_by(|&a, &b| values[b].widen().total_cmp(&values[a].widen()));
    order
}

/// The first negligible off-diagonal from `top` on. A test in f32 would about halve the sweeps.
fn end_of_block<T: Scalar>(d: &[T], e: &[T], top: usize) -> usize {
    let negligible = |&k: &usize| {
        let neighbours = (d[k].abs() + d[k + 1].abs()).widen();
        e[k].widen().abs() + neighbours == neighbours
    };
    (top..d.len() - 1).find(negligible).unwrap_or(d.len() - 1)
}

/// Zeroes the off-diagonals that are negligible beside the whole matrix, as EISPACK's `tql2` does.
fn drop_noise<T: Scalar>(d: &[T], e: &mut [T]) {
    let largest = T::of(d.iter().map(|value| value.widen().abs()).fold(0.0, f64::max));
    for coupling in e.iter_mut().filter(|coupling| largest + coupling.abs() == largest) {
        *coupling = T::ZERO;
    }
}

/// Chases the bulge that Wilkinson's shift makes from the bottom of the block to its top.
fn sweep<T: Scalar>(
    d: &mut [T],
    e: &mut [T],
    top: usize,
    bottom: usize,
    rotate: &mut impl FnMut(usize, T, T),
) {
    let slope = (d[top + 1] - d[top]) / (e[top] + e[top]);
    let mut pivot = d[bottom] - d[top] + e[top] / (slope + secant(slope).copysign(slope));
    let (mut s, mut c, mut moved) = (T::ONE, T::ONE, T::ZERO);
    for i in T::each("tq.L1.1.1.1", (top..bottom).rev()) {
        let (bulge, coupling) = (s * e[i], c * e[i]);
        (s, c, e[i + 1]) = rotation(bulge, pivot);
        let below = d[i + 1] - moved;
        let mixed = T::of(((d[i] - below) * s).widen() + 2.0 * c.widen() * coupling.widen());
        moved = s * mixed;
        d[i + 1] = below + moved;
        pivot = c * mixed - coupling;
        rotate(i, s, c);
    }
    d[top] -= moved;
    e[top] = pivot;
    e[bottom] = T::ZERO;
}

/// (s, c, r) with s·r = `opposite` and c·r = `adjacent`, through the ratio that is at most 1.
fn rotation<T: Scalar>(opposite: T, adjacent: T) -> (T, T, T) {
    let from_larger = |larger: T, smaller: T| {
        let ratio = smaller / larger;
        let stretch = secant(ratio);
        let shrink = T::ONE / stretch;
        (shrink, ratio * shrink, larger * stretch)
    };
    if opposite == T::ZERO {
        (T::ZERO, T::ONE, adjacent)
    } else if opposite.abs() >= adjacent.abs() {
        from_larger(opposite, adjacent)
    } else {
        let (c, s, r) = from_larger(adjacent, opposite);
        (s, c, r)
    }
}

/// √(t² + 1). It overflows only for a shift, whose correction is then rightly zero.
fn secant<T: Scalar>(tangent: T) -> T {
    T::of(((tangent * tangent).widen() + 1.0).sqrt())
}
