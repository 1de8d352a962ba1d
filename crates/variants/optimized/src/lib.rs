//! The workloads on this project's own kernels, with no BLAS, LAPACK or faer inside.

// ndarray's `s!` cannot expand under `forbid`.
#![deny(unsafe_code)]

mod bits;
mod distance;
mod pictures;
#[cfg(test)]
mod testing;
mod workloads;

use cortexbench_core::{Details, Failure, Setup, Variant};
use cortexbench_linalg::Engine;

#[doc(hidden)]
pub use crate::workloads::OFFERS;

/// The `optimized` variant.
pub fn variant() -> Variant {
    OFFERS.iter().fold(without_offers(), |variant, (_, offer)| offer(variant))
}

/// The variant before it offers any workload. This is for the project's own programs, and is not stable.
#[doc(hidden)]
pub fn without_offers() -> Variant {
    Variant::new("optimized", "this project's own SIMD kernels, in pure Rust")
        .threaded()
        .on_start(start)
}

/// The micro-kernels. This is for the `cortexbench` program, and is not stable.
#[doc(hidden)]
#[cfg(target_arch = "x86_64")]
pub fn hot_loops(
    size: cortexbench_probe::Size,
) -> Result<Vec<cortexbench_probe::HotLoop>, Failure> {
    let mut loops = Engine::new()?.hot_loops(size);
    loops.iter_mut().for_each(|hot| hot.name.insert_str(0, "optimized/"));
    Ok(loops)
}

fn start(_: &Setup) -> Result<Details, Failure> {
    Ok(Details::from([("simd".to_owned(), Engine::new()?.level().to_string())]))
}
