//! PCA of far fewer rows than columns, in O(n·m²) instead of O(m³).
//!
//! C = BᵀB, where B is A and a further row for each column whose diagonal element is set to 1. The
//! right singular vectors of B are C's eigenvectors, and any orthonormal vectors complete them.

use cortexbench_core::pca::{Mode, PROJECTIONS, PcaOutput};
use cortexbench_core::{Call, Real, stage};
use cortexbench_linalg::{Engine, Error, Float, Svd};
use ndarray::{Array1, Array2, ArrayView2, Axis, s};

use super::{column_weight, correlation_scale};

/// The most rows of B for each column. With more, the full decomposition is faster.
const LARGEST_SHARE: f64 = 0.45;

/// Solves a matrix of few rows, or returns `None` if the rows are too many.
pub(super) fn solve<T: Real + Float>(
    engine: &Engine,
    mode: Mode,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<Option<PcaOutput<T>>, Error> {
    let (n, m) = x.dim();
    let are_few = |rows: usize| rows as f64 <= LARGEST_SHARE * m as f64;
    let b = are_few(n).then(|| call.stage(stage::STANDARDISE, || factor(mode, x, are_few)));
    let Some(b) = b.flatten() else { return Ok(None) };

    let (values, vectors) = call.stage(stage::EIGEN, || {
        let Svd { values: lengths, v, .. } = engine.svd(&b)?;
        let values = Array1::from_shape_fn(m, |k| lengths.get(k).map_or(T::zero(), |&x| x * x));
        Ok::<_, Error>((values, completed(engine, &v)?))
    })?;
    call.stage(stage::PROJECT, || {
        let scores = engine.project(&b, None, vectors.slice(s![.., ..PROJECTIONS.min(m)]))?;
        let weights = Array1::from_shape_fn(scores.ncols(), |k| column_weight(values[k]));
        let columns = engine.multiply(b.t(), &scores)? * weights;
        Ok(Some(PcaOutput::new(values, vectors, scores.slice(s![..n, ..]).to_owned(), columns)))
    })
}

/// Forms B, if its rows are few.
fn factor<T: Real>(
    mode: Mode,
    x: ArrayView2<'_, T>,
    are_few: impl Fn(usize) -> bool,
) -> Option<Array2<T>> {
    if mode == Mode::SumsOfSquares {
        return Some(x.to_owned());
    }
    // Taking off the first row first keeps the digits of a huge mean, and makes a constant exact.
    let (n, mut a) = (x.nrows(), x.mapv(T::widen));
    a -= &x.row(0).mapv(T::widen);
    a -= &(a.sum_axis(Axis(0)) / n as f64);
    if mode == Mode::Correlation {
        let squares = a.fold_axis(Axis(0), 0.0, |sum, value| sum + value * value);
        let scales = squares.mapv(|squares| correlation_scale(squares, n));
        a *= &scales.mapv(|(scale, _)| scale);
        for (j, &(scale, _)) in scales.iter().enumerate().filter(|(_, (_, is_small))| *is_small) {
            let mut row = Array1::zeros(a.ncols());
            row[j] = (1.0 - squares[j] * scale * scale).sqrt();
            a.push_row(row.view()).ok().filter(|()| are_few(a.nrows()))?;
        }
    }
    Some(a.mapv(T::of))
}

/// An orthogonal matrix that starts with the orthonormal columns V (Schreiber and Parlett, 1988).
///
/// With V's top square P·Σ·Rᵀ and G its other rows times R, the other columns are −P·Gᵀ above
/// I − G·(I + Σ)⁻¹·Gᵀ. Nothing is divided by less than 1.
fn completed<T: Float>(engine: &Engine, v: &Array2<T>) -> Result<Array2<T>, Error> {
    let (m, rank) = v.dim();
    let Svd { u: p, values, v: r, .. } = engine.svd(v.slice(s![..rank, ..]))?;
    let g = engine.multiply(v.slice(s![rank.., ..]), &r)?;
    let left = ndarray::concatenate![Axis(0), p, &g / values.mapv(|value| value + T::one())];
    // Zeros in the right factor leave room for V, so the product is the only large array.
    let mut right = Array2::zeros((rank, m));
    right.slice_mut(s![.., rank..]).zip_mut_with(&g.t(), |to, &from| *to = -from);
    let mut whole = engine.multiply(&left, &right)?;
    whole.slice_mut(s![.., ..rank]).assign(v);
    whole.diag_mut().iter_mut().skip(rank).for_each(|value| *value += T::one());
    Ok(whole)
}
