//! The untimed step that compiles PCA's kernels.

use std::time::Instant;

use cortexbench_core::pca::Pca;
use cortexbench_core::task::{MATRIX, Shapes};
use cortexbench_core::{Call, Details, Failure, Precision, Real, Setup};
use ndarray::Array2;

use crate::LARGE_GRID;

pub(crate) fn compile(_: &Pca, shapes: &Shapes, setup: &Setup) -> Result<Details, Failure> {
    let ([rows, _], start) = (shapes.axes(MATRIX).unwrap_or_default(), Instant::now());
    match setup.precision {
        Precision::F32 => launch_all::<f32>(rows.min(LARGE_GRID)),
        _ => launch_all::<f64>(rows.min(LARGE_GRID)),
    }?;
    let seconds = format!("{:.3}", start.elapsed().as_secs_f64());
    Ok(Details::from([(format!("{} compile seconds", setup.precision), seconds)]))
}

/// A runtime may put off compiling a kernel until its first launch, so this launches them all.
fn launch_all<T: Real>(rows: usize) -> Result<(), Failure> {
    let x = Array2::from_shape_fn((rows.max(4), 4), |(i, j)| T::of(((i + 1) % (j + 2)) as f64));
    super::solve(&Pca::default(), x.view(), &mut Call::new(1)).map(drop)
}
