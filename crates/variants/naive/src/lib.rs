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
    probed::analyse, workloads::pca::hot_loops::SOURCE as HOT_LOOPS_SOURCE,
    workloads::pca::inspect::hot_loops,
};

use crate::original::Original;
use crate::workloads::{Visitor, visit_all};

/// The `naive` variant.
pub fn variant() -> Variant {
    let mut offers = Offers(Vec::new());
    visit_all(&mut offers);
    let variant = Variant::new("naive", "the original algorithms in the original loop order");
    offers.0.into_iter().fold(variant, |variant, offer| offer(variant))
}

struct Offers(Vec<fn(Variant) -> Variant>);

impl Visitor for Offers {
    fn visit<W: Original>(&mut self) {
        self.0.push(W::offer);
    }
}
