//! The workloads on faer, the strongest pure-Rust peer.

#![forbid(unsafe_code)]

mod pca;

use cortexbench_core::Variant;

/// The `faer` variant.
pub fn variant() -> Variant {
    Variant::new("faer", "faer's triangular product and eigensolver, in pure Rust")
        .threaded()
        .solves(pca::solve::<f32>, pca::solve::<f64>)
}
