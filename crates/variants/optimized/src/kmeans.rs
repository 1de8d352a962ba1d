//! Lloyd's algorithm, with bounds that skip most distances.

use cortexbench_core::kmeans::{Kmeans, KmeansOutput, MAX_PASSES};
use cortexbench_core::{Call, Failure, Real, stage};
use cortexbench_linalg::{Engine, Float};
use ndarray::ArrayView2;

pub(crate) fn solve<T: Real + Float>(
    kmeans: &Kmeans,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<KmeansOutput<T>, Failure> {
    let engine = Engine::new()?.with_threads(call.threads());
    let (labels, error) =
        call.stage(stage::CLUSTER, || engine.lloyd(x, &kmeans.first_centres(x), MAX_PASSES));
    Ok(KmeansOutput::new(labels, error))
}
