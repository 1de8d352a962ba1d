//! QR iteration with implicit shifts on a bidiagonal matrix (Golub and Kahan, 1965).
//!
//! The matrix is held in `f64`, in units of its norm. `e[k]` couples k − 1 and k.

use cortexbench_core::Failure;
use cortexbench_probe::Scalar;
use ndarray::Array2;

use super::hot_loops::rotate_columns;
use crate::cells::cells_mut;

/// Sweeps for one singular value. Two or three are usual.
const MAX_SWEEPS: usize = 300;

/// Turns the diagonal into the singular values, in no order, and U and V into their vectors.
pub(super) fn diagonalise<T: Scalar>(
    diagonal: &mut [T],
    superdiagonal: &[T],
    u: &mut Array2<T>,
    v: &mut Array2<T>,
) -> Result<(), Failure> {
    let _function = T::function("qr");
    let sizes = diagonal.iter().zip(superdiagonal).map(|(d, e)| (d.abs() + e.abs()).widen());
    let norm = T::Wide::of(sizes.fold(f64::MIN_POSITIVE, f64::max));
    let [mut d, mut e] = [&*diagonal, superdiagonal]
        .map(|values| values.iter().map(|value| value.wide() / norm).collect::<Vec<_>>());
    let is_negligible = |value: T::Wide| T::of(1.0 + value.widen().abs()) == T::ONE;

    for last in T::each("qr.L1", (0..d.len()).rev()) {
        for sweeps in T::each("qr.L1.1", 0..) {
            let splits = |&k: &usize| is_negligible(e[k]) || is_negligible(d[k - 1]);
            let first = (1..=last).rev().find(splits).unwrap_or(0);
            if !is_negligible(e[first]) {
                cancel(&mut d, &mut e, first, last, u);
            }
            if first == last {
                break;
            }
            if sweeps == MAX_SWEEPS {
                return Err("the QR iteration did not converge".into());
            }
            let _sweep = T::branch("qr.L1.1.2");
            sweep(&mut d, &mut e, first, last, u, v);
        }
        if d[last] < T::Wide::ZERO {
            v.column_mut(last).mapv_inplace(|component| -component);
        }
        diagonal[last] = T::narrow(d[last].abs() * norm);
    }
    Ok(())
}

/// Where the diagonal element before `first` is negligible, rotates the rest of its row away.
fn cancel<T: Scalar>(
    d: &mut [T::Wide],
    e: &mut [T::Wide],
    first: usize,
    last: usize,
    u: &mut Array2<T>,
) {
    let (mut c, mut s) = (T::Wide::ZERO, -T::Wide::ONE);
    for i in T::each("qr.L1.1.1", first..=last) {
        let stray = -s * e[i];
        e[i] = c * e[i];
        (c, s, d[i]) = rotation(d[i], stray);
        rotate(["qr.L1.1.1.1", "Q1", "Q2"], u, (i, first - 1), c, s);
    }
}

/// Chases the bulge that Wilkinson's shift makes from the top of the block to its bottom.
fn sweep<T: Scalar>(
    d: &mut [T::Wide],
    e: &mut [T::Wide],
    first: usize,
    last: usize,
    u: &mut Array2<T>,
    v: &mut Array2<T>,
) {
    e[first] = T::Wide::ZERO;
    let mut pivot = d[first] * d[first] - shift(d, e, last);
    let mut bulge = d[first] * e[first + 1];
    for i in T::each("qr.L1.1.2.1", first..last) {
        let (c, s, r) = rotation(pivot, bulge);
        if i > first {
            e[i] = r;
        }
        (pivot, e[i + 1]) = (c * d[i] + s * e[i + 1], c * e[i + 1] - s * d[i]);
        (bulge, d[i + 1]) = (s * d[i + 1], c * d[i + 1]);
        rotate(["qr.L1.1.2.1.1", "Q3", "Q4"], v, (i, i + 1), c, s);

        let (c, s, r) = rotation(pivot, bulge);
        d[i] = r;
        (pivot, d[i + 1]) = (c * e[i + 1] + s * d[i + 1], c * d[i + 1] - s * e[i + 1]);
        if i + 1 < last {
            (bulge, e[i + 2]) = (s * e[i + 2], c * e[i + 2]);
        }
        rotate(["qr.L1.1.2.1.2", "Q5", "Q6"], u, (i, i + 1), c, s);
    }
    e[last] = pivot;
}

/// The eigenvalue of BᵀB's trailing 2 × 2 block that is nearer to its last element.
fn shift<W: Scalar>(d: &[W], e: &[W], last: usize) -> W {
    let square_of_column = |k: usize| d[k] * d[k] + e[k] * e[k];
    let (corner, coupling) = (square_of_column(last), d[last - 1] * e[last]);
    let half_gap = (square_of_column(last - 1) - corner) * W::of(0.5);
    let root = (half_gap * half_gap + coupling * coupling).sqrt().copysign(half_gap);
    corner - coupling * coupling / (half_gap + root)
}

/// (c, s, r) with c·r = `adjacent` and s·r = `opposite`.
fn rotation<W: Scalar>(adjacent: W, opposite: W) -> (W, W, W) {
    let scale = adjacent.abs() + opposite.abs();
    if scale == W::ZERO {
        return (W::ONE, W::ZERO, W::ZERO);
    }
    let (x, y) = (adjacent / scale, opposite / scale);
    let length = (x * x + y * y).sqrt();
    (x / length, y / length, length * scale)
}

fn rotate<T: Scalar>(
    labels: [&'static str; 3],
    z: &mut Array2<T>,
    columns: (usize, usize),
    c: T::Wide,
    s: T::Wide,
) {
    let m = z.ncols();
    rotate_columns(labels, (cells_mut(z), m), columns, (T::narrow(c), T::narrow(s)));
}
