//! faer's thin SVD, by divide and conquer.
//!
//! faer is column-major, so it is given the row-major A as Aᵀ = V·Σ·Uᵀ.
//!
//! faer starts a long matrix with a QR factorisation, which drops any column that has less than
//! 16·n·ε of its length left. In f32 that is a tenth at 50,000 rows. Where it may have dropped one,
//! the matrix is bidiagonalised directly.

use cortexbench_core::svd3::{Svd3, Svd3Output};
use cortexbench_core::{Call, Failure, Real, stage};
use faer::diag::Diag;
use faer::dyn_stack::{MemBuffer, MemStack};
use faer::linalg::svd::ComputeSvdVectors::Thin;
use faer::linalg::svd::{SvdParams, svd, svd_scratch};
use faer::traits::RealField;
use faer::{Auto, MatRef, Par};
use ndarray::{Array1, Array2, ArrayView2, Axis};

use crate::bridge::{new_array, with_threads};

/// U, the singular values and V.
type Factors<T> = (Array2<T>, Array1<T>, Array2<T>);

pub(crate) fn solve<T: Real + RealField>(
    _: &Svd3,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<Svd3Output<T>, Failure> {
    let (n, m) = x.dim();
    let a =
        MatRef::from_column_major_slice(x.as_slice().ok_or("the input is not row-major")?, m, n);
    let (u, values, v) =
        with_threads(call, |par, call| call.stage(stage::SVD, || factors(a, par)))?;
    let (u_sigma, v_sigma) = call.stage(stage::PROJECT, || (&u * &values, &v * &values));
    Ok(Svd3Output::new(values, u, v, u_sigma, v_sigma))
}

fn factors<T: Real + RealField>(a: MatRef<'_, T>, par: Par) -> Result<Factors<T>, Failure> {
    let usual = <SvdParams as Auto<T>>::auto();
    let (long, short) = (a.nrows().max(a.ncols()), a.nrows().min(a.ncols()));
    let dropped_below = 16.0 * long as f64 * T::epsilon().widen();
    if long as f64 > usual.qr_ratio_threshold * short as f64 && dropped_below < 1.0 {
        let (u, values, v) = factors_with(a, par, usual)?;
        if values[short - 1].widen() > dropped_below * values[0].widen() {
            return Ok((u, values, v));
        }
    }
    factors_with(a, par, SvdParams { qr_ratio_threshold: f64::INFINITY, ..usual })
}

fn factors_with<T: Real + RealField>(
    a: MatRef<'_, T>,
    par: Par,
    params: SvdParams,
) -> Result<Factors<T>, Failure> {
    let (m, n) = a.shape();
    let p = n.min(m);
    let (mut values, mut v, mut outcome) = (Diag::zeros(p), Array2::zeros((0, 0)), Ok(()));
    let mut scratch = MemBuffer::new(svd_scratch::<T>(m, n, Thin, Thin, par, params.into()));
    let stack = MemStack::new(&mut scratch);
    let u = new_array(n, p, |u| {
        v = new_array(m, p, |v| {
            outcome = svd(a, values.as_mut(), Some(v), Some(u), par, stack, params.into());
        });
    });
    outcome.map_err(|error| format!("faer's SVD failed: {error:?}"))?;
    Ok(descending((u, values.column_vector().iter().copied().collect(), v)))
}

/// faer can leave the values that are rounding noise out of order.
fn descending<T: Real>((u, values, v): Factors<T>) -> Factors<T> {
    let mut order: Vec<usize> = (0..values.len()).collect();
    order.sort_by(|&a, &b| values[b].widen().total_cmp(&values[a].widen()));
    if order.is_sorted() {
        return (u, values, v);
    }
    (u.select(Axis(1), &order), values.select(Axis(0), &order), v.select(Axis(1), &order))
}
