//! Spectral clustering from k eigenpairs of a Laplacian that leaves out its negligible weights.

mod exponential;
mod filtered;
mod inverted;
mod laplacian;
mod ritz;
mod sparse;
#[cfg(test)]
mod tests;

use cortexbench_core::spectral::{Spectral, SpectralOutput};
use cortexbench_core::{Call, Failure, Real, stage};
use cortexbench_linalg::{Engine, Float};
use ndarray::ArrayView2;

use self::laplacian::Laplacian;
use crate::workloads::kmeans;

pub(crate) fn solve<T: Real + Float>(
    spectral: &Spectral,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<SpectralOutput<T>, Failure> {
    let engine = Engine::new()?.with_threads(call.threads());
    let laplacian = call.stage(stage::LAPLACIAN, || Laplacian::new(engine, x));
    let (values, vectors) = call.stage(stage::EIGEN, || laplacian.lowest(spectral.k()))?;
    let labels = kmeans::solve(&spectral.kmeans(), vectors.view(), call)?.labels;
    Ok(SpectralOutput::new(values, labels, vectors))
}
