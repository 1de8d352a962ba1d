//! ndarray-linalg's SVD by divide and conquer, which is LAPACK's ?gesdd.

use cortexbench_core::svd3::{Svd3, Svd3Output};
use cortexbench_core::{Call, Failure, Real, stage};
use ndarray::ArrayView2;
use ndarray_linalg::{JobSvd, Lapack, SVDDC};

pub(crate) fn solve<T: Real + Lapack<Real = T>>(
    _: &Svd3,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<Svd3Output<T>, Failure> {
    let (u, values, vt) = call.stage(stage::SVD, || x.svddc(JobSvd::Some))?;
    let (u, vt) = u.zip(vt).ok_or("svddc gave no vectors")?;
    let v = vt.reversed_axes();
    let (u_sigma, v_sigma) = call.stage(stage::PROJECT, || (&u * &values, &v * &values));
    Ok(Svd3Output::new(values, u, v, u_sigma, v_sigma))
}
