//! Lloyd's algorithm.

use cortexbench_core::kmeans::{Kmeans, KmeansOutput};
use cortexbench_core::task::Input;
use cortexbench_core::{Call, Failure, Variant, stage};
use cortexbench_probe::{Scalar, Source};
use ndarray::ArrayView2;

use crate::original::{Original, on_matrix};

fn solve<T: Scalar>(
    kmeans: &Kmeans,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<KmeansOutput<T>, Failure> {
    Ok(call.stage(stage::CLUSTER, || cortexbench_textbook::lloyd(kmeans, x)))
}

impl Original for Kmeans {
    const SOURCES: &[Source] = &[cortexbench_textbook::SOURCE];

    fn offer(variant: Variant) -> Variant {
        variant.solves(solve::<f32>, solve::<f64>)
    }

    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        _: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        on_matrix(self, input, solve::<T>)
    }
}
