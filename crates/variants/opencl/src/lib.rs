//! PCA in OpenCL kernels. The runtime is loaded when it is first needed, so building
//! needs none.

mod absence;
mod devices;
mod pca;
#[expect(unsafe_code, reason = "foreign calls")]
mod queue;

use std::time::Instant;

use cortexbench_core::devices::Runtime;
use cortexbench_core::pca::Pca;
use cortexbench_core::{Call, Details, Failure, Precision, Real, Setup, Variant};
use ndarray::Array2;

use crate::devices::{Device, survey};

/// PoCL compiles a kernel once more for a grid with a side this long.
#[doc(hidden)]
pub const LARGE_GRID: usize = 65_535;

/// The `opencl` variant. It runs on the device that `CORTEXBENCH_DEVICE` names, or else on PoCL's, or
/// else on the first.
pub fn variant() -> Variant {
    Variant::new("opencl", "naive's algorithms, with every cubic step in OpenCL kernels")
        .threaded()
        .in_own_process()
        .on_devices(Runtime { name: "OpenCL", cache_variable: "POCL_CACHE_DIR", survey })
        .on_start(start)
        .solves(pca::solve::<f32>, pca::solve::<f64>)
}

fn start(setup: &Setup) -> Result<Details, Failure> {
    let device = Device::chosen()?;
    let start = Instant::now();
    let rows = setup.shape.rows().min(LARGE_GRID);
    match setup.precision {
        Precision::F32 => compile::<f32>(rows),
        _ => compile::<f64>(rows),
    }?;
    let seconds = start.elapsed().as_secs_f64();
    let mut details = Details::from([
        ("device".to_owned(), device.to_string()),
        (format!("{} compile seconds", setup.precision), format!("{seconds:.3}")),
    ]);
    if !device.is_pocl_cpu() {
        let warning = format!("it uses all of {device}, whatever the number of threads");
        details.insert("warning".to_owned(), warning);
    }
    Ok(details)
}

/// A runtime may put off compiling a kernel until its first launch, so this launches them all.
fn compile<T: Real>(rows: usize) -> Result<(), Failure> {
    let x = Array2::from_shape_fn((rows.max(4), 4), |(i, j)| T::of(((i + 1) % (j + 2)) as f64));
    pca::solve(&Pca::default(), x.view(), &mut Call::new(1)).map(drop)
}
