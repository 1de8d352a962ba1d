//! The workloads on this project's own kernels, with no BLAS, LAPACK or faer inside.

// ndarray's `s!` cannot expand under `forbid`.
#![deny(unsafe_code)]

mod distance;
mod kmeans;
mod lda;
mod liblinear;
mod motion;
mod pca;
mod rbm;
mod spectral;
mod srr;
mod svd3;
#[cfg(test)]
mod testing;

use cortexbench_core::{Details, Failure, Setup, Variant};
use cortexbench_linalg::Engine;

/// The `optimized` variant.
pub fn variant() -> Variant {
    Variant::new("optimized", "this project's own SIMD kernels, in pure Rust")
        .threaded()
        .on_start(start)
        .solves(pca::solve::<f32>, pca::solve::<f64>)
        .solves(svd3::solve::<f32>, svd3::solve::<f64>)
        .solves(kmeans::solve::<f32>, kmeans::solve::<f64>)
        .solves(spectral::solve::<f32>, spectral::solve::<f64>)
        .solves_task(srr::solve::<f32>, srr::solve::<f64>)
        .solves_task(motion::solve::<f32>, motion::solve::<f64>)
        .solves_task_in_f64(lda::solve)
        .solves_task_in_f64(liblinear::solve)
        .solves_task_in_f64(rbm::solve)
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
