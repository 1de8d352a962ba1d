//! The SVD by matrix products and the symmetric eigensolver.

use cortexbench_core::svd3::{Svd3, Svd3Output};
use cortexbench_core::{Call, Failure, Real, stage};
use cortexbench_linalg::{Engine, Float, Svd};
use ndarray::ArrayView2;

pub(crate) fn solve<T: Real + Float>(
    _: &Svd3,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<Svd3Output<T>, Failure> {
    let engine = Engine::new()?.with_threads(call.threads());
    let Svd { u, values, v, .. } = call.stage(stage::SVD, || engine.svd(x))?;
    let (u_sigma, v_sigma) = call.stage(stage::PROJECT, || (&u * &values, &v * &values));
    Ok(Svd3Output::new(values, u, v, u_sigma, v_sigma))
}
