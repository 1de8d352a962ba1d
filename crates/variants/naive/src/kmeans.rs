//! Lloyd's algorithm.

use cortexbench_core::kmeans::{Kmeans, KmeansOutput};
use cortexbench_core::task::Input;
use cortexbench_core::{Call, Failure, stage};
use cortexbench_probe::{Scalar, Source};
use ndarray::ArrayView2;

use crate::traceable::{Traceable, on_matrix};

pub(crate) fn solve<T: Scalar>(
    kmeans: &Kmeans,
    x: ArrayView2<'_, T>,
    call: &mut Call,
) -> Result<KmeansOutput<T>, Failure> {
    Ok(call.stage(stage::CLUSTER, || cortexbench_textbook::lloyd(kmeans, x)))
}

impl Traceable for Kmeans {
    const SOURCES: &[Source] = &[cortexbench_textbook::SOURCE];

    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        _: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        on_matrix(self, input, solve::<T>)
    }
}
