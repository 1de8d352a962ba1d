//! Lloyd's algorithm, with bounds that skip most distances.

mod assign;
mod lloyd;
mod sums;
#[cfg(test)]
mod tests;

use cortexbench_core::kmeans::{Kmeans, KmeansOutput, MAX_PASSES};
use cortexbench_core::{Call, Failure, Real, stage};
use cortexbench_linalg::{Engine, Float};
use ndarray::ArrayView2;

use self::lloyd::lloyd;

pub(crate) fn solve<T: Real + Float>(
    kmeans: &Kmeans,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<KmeansOutput<T>, Failure> {
    let engine = Engine::new()?.with_threads(call.threads());
    let (labels, error) =
        call.stage(stage::CLUSTER, || lloyd(&engine, x, &kmeans.first_centres(x), MAX_PASSES));
    Ok(KmeansOutput::new(labels, error))
}
