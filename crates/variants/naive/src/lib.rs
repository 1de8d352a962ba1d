//! The original algorithms in the original loop order, with no tuning and no slowdown. This is the
//! code that speedups are measured against.

#![forbid(unsafe_code)]

mod cells;
mod original;
mod pictures;
mod probed;
mod workloads;

use cortexbench_core::Variant;
#[doc(hidden)]
pub use {
    probed::analyse, workloads::OFFERS, workloads::pca::hot_loops::SOURCE as HOT_LOOPS_SOURCE,
    workloads::pca::inspect::hot_loops,
};

/// The `naive` variant.
pub fn variant() -> Variant {
    OFFERS.iter().fold(without_offers(), |variant, (_, offer)| offer(variant))
}

/// The variant before it offers any workload. This is for the project's own programs, and is not stable.
#[doc(hidden)]
pub fn without_offers() -> Variant {
    Variant::new("naive", "the original algorithms in the original loop order")
}
