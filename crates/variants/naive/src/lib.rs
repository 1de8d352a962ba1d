//! The original algorithms in the original loop order, with no tuning and no slowdown. This is the
//! code that speedups are measured against.

#![forbid(unsafe_code)]

mod cells;
mod kmeans;
mod lda;
mod liblinear;
mod motion;
mod pca;
mod probed;
mod rbm;
mod spectral;
mod srr;
mod svd3;
mod traceable;

use cortexbench_core::Variant;
#[doc(hidden)]
pub use {pca::hot_loops::SOURCE as HOT_LOOPS_SOURCE, pca::inspect::hot_loops, probed::analyse};

/// The `naive` variant.
pub fn variant() -> Variant {
    Variant::new("naive", "the original algorithms in the original loop order")
        .solves(pca::solve::<f32>, pca::solve::<f64>)
        .solves(svd3::solve::<f32>, svd3::solve::<f64>)
        .solves(kmeans::solve::<f32>, kmeans::solve::<f64>)
        .solves(spectral::solve::<f32>, spectral::solve::<f64>)
        .solves_task(srr::solve::<f32>, srr::solve::<f64>)
        .solves_task(motion::solve::<f32>, motion::solve::<f64>)
        .solves_task_in_f64(lda::solve::<f64>)
        .solves_task_in_f64(liblinear::solve)
        .solves_task_in_f64(rbm::solve::<f64>)
}
