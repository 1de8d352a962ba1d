//! faer's thin SVD, by divide and conquer.
//!
//! faer is column-major, so it is given the row-major A as Aᵀ = V·Σ·Uᵀ.

use cortexbench_core::svd3::{Svd3, Svd3Output};
use cortexbench_core::{Call, Failure, Real, stage};
use faer::MatRef;
use faer::diag::Diag;
use faer::dyn_stack::{MemBuffer, MemStack};
use faer::linalg::svd::ComputeSvdVectors::Thin;
use faer::linalg::svd::{svd, svd_scratch};
use faer::traits::RealField;
use ndarray::{Array1, Array2, ArrayView2};

use crate::bridge::{new_array, with_threads};

pub(crate) fn solve<T: Real + RealField>(
    _: &Svd3,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<Svd3Output<T>, Failure> {
    let (n, m) = x.dim();
    let p = n.min(m);
    let a =
        MatRef::from_column_major_slice(x.as_slice().ok_or("the input is not row-major")?, m, n);
    let (mut values, mut v, mut outcome) = (Diag::zeros(p), Array2::zeros((0, 0)), Ok(()));
    let u = with_threads(call, |par, call| {
        call.stage(stage::SVD, || {
            let mut scratch =
                MemBuffer::new(svd_scratch::<T>(m, n, Thin, Thin, par, Default::default()));
            let (stack, values) = (MemStack::new(&mut scratch), values.as_mut());
            new_array(n, p, |u| {
                v = new_array(m, p, |v| {
                    outcome = svd(a, values, Some(v), Some(u), par, stack, Default::default());
                });
            })
        })
    });
    outcome.map_err(|error| format!("faer's SVD failed: {error:?}"))?;
    let values: Array1<T> = values.column_vector().iter().copied().collect();
    let (u_sigma, v_sigma) = call.stage(stage::PROJECT, || (&u * &values, &v * &values));
    Ok(Svd3Output::new(values, u, v, u_sigma, v_sigma))
}
