//! The steps from `naive` to `optimized`, one idea at a time. Each rung keeps the ideas below it,
//! and all keep `naive`'s algorithms. `optimized` adds better algorithms, and then threads.

mod blocked;
mod inspect;
#[expect(unsafe_code, reason = "functions that are compiled for the instruction set in use")]
mod kernels;
mod loops;
mod plain;
mod workloads;

use cortexbench_core::pca::{Pca, PcaOutput};
use cortexbench_core::{Call, Failure, Variant};
use ndarray::ArrayView2;

#[doc(hidden)]
pub use crate::inspect::{LOOPS_SOURCE, hot_loops};
use crate::kernels::Kernels;
use crate::loops::Element;
use crate::workloads::pca;

/// The variants `unit-stride`, `simd` and `blocked`.
pub fn variants() -> Vec<Variant> {
    let rungs = [
        Variant::new("unit-stride", "naive, transposed so that every inner loop runs along a row")
            .solves(unit_stride::<f32>, unit_stride::<f64>),
        Variant::new("simd", "unit-stride, with the widest vectors and several accumulators")
            .solves(simd::<f32>, simd::<f64>),
        Variant::new("blocked", "simd, with register tiles and cache blocks")
            .solves(blocked::<f32>, blocked::<f64>),
    ];
    rungs.map(Variant::on_request).into()
}

type Solved<T> = Result<PcaOutput<T>, Failure>;

fn unit_stride<T: Element>(pca: &Pca, x: ArrayView2<'_, T>, call: &mut Call) -> Solved<T> {
    pca::solve(&plain::Plain(Kernels::scalar()), pca, x, call)
}

fn simd<T: Element>(pca: &Pca, x: ArrayView2<'_, T>, call: &mut Call) -> Solved<T> {
    pca::solve(&plain::Plain(Kernels::widest()?), pca, x, call)
}

fn blocked<T: Element>(pca: &Pca, x: ArrayView2<'_, T>, call: &mut Call) -> Solved<T> {
    pca::solve(&blocked::Blocked(Kernels::widest()?), pca, x, call)
}
