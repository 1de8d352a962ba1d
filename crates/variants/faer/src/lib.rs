//! The workloads on faer, the strongest pure-Rust peer.

#![forbid(unsafe_code)]

mod bridge;
mod workloads;

use cortexbench_core::Variant;

use crate::workloads::{pca, spectral, svd3};

/// The `faer` variant.
pub fn variant() -> Variant {
    Variant::new("faer", "faer's low-level calls, in pure Rust")
        .threaded()
        .solves(pca::solve::<f32>, pca::solve::<f64>)
        .solves(svd3::solve::<f32>, svd3::solve::<f64>)
        .solves(spectral::solve::<f32>, spectral::solve::<f64>)
}
