//! Lloyd's algorithm.

use cortexbench_core::kmeans::{Kmeans, KmeansOutput};
use cortexbench_core::{Call, Failure, stage};
use cortexbench_probe::Scalar;
use ndarray::ArrayView2;

pub(crate) fn solve<T: Scalar>(
    kmeans: &Kmeans,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<KmeansOutput<T>, Failure> {
    Ok(call.stage(stage::CLUSTER, || cortexbench_textbook::lloyd(kmeans, x)))
}
