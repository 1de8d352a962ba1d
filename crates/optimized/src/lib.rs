//! The workloads on this project's own kernels, with no BLAS, LAPACK or faer inside.

#![forbid(unsafe_code)]

mod pca;

use cortexbench_core::{Details, Failure, Variant};
use cortexbench_linalg::Engine;

/// The `optimized` variant.
pub fn variant() -> Variant {
    Variant::new("optimized", "this project's own SIMD kernels, in pure Rust")
        .threaded()
        .on_start(start)
        .solves(pca::solve::<f32>, pca::solve::<f64>)
}

fn start(_threads: usize) -> Result<Details, Failure> {
    Ok(Details::from([("simd".to_owned(), Engine::new()?.level().to_string())]))
}
