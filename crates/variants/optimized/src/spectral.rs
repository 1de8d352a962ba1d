//! Spectral clustering from k eigenpairs of a Laplacian that leaves out its negligible weights.

use cortexbench_core::spectral::{Spectral, SpectralOutput};
use cortexbench_core::{Call, Failure, Real, stage};
use cortexbench_linalg::{Eigen, Engine, Float};
use ndarray::ArrayView2;

use crate::kmeans;

pub(crate) fn solve<T: Real + Float>(
    spectral: &Spectral,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<SpectralOutput<T>, Failure> {
    let engine = Engine::new()?.with_threads(call.threads());
    let laplacian = call.stage(stage::LAPLACIAN, || engine.laplacian(x));
    let Eigen { values, vectors, .. } =
        call.stage(stage::EIGEN, || laplacian.lowest(spectral.k()))?;
    let labels = kmeans::solve(&spectral.kmeans(), vectors.view(), call)?.labels;
    Ok(SpectralOutput::new(values, labels, vectors))
}
