//! Four workloads in OpenCL kernels, which size themselves for a GPU or a processor. The runtime is loaded
//! when it is first needed, so building needs none.

mod runtime;
mod workloads;

use cortexbench_core::devices::Runtime;
use cortexbench_core::{Details, Failure, Setup, Variant};

pub use crate::runtime::LARGE_GRID;
use crate::runtime::{Device, survey};
use crate::workloads::{cnn, disparity, kmeans, pca};

/// The `opencl` variant. It runs on the device that `CORTEXBENCH_DEVICE` names, or else on a GPU, or else on
/// PoCL's processor.
pub fn variant() -> Variant {
    Variant::new("opencl", "OpenCL kernels, on a GPU if there is one")
        .threaded()
        .in_own_process()
        .on_devices(Runtime {
            name: "OpenCL",
            cache_variables: &["POCL_CACHE_DIR", "CUDA_CACHE_PATH"],
            survey,
        })
        .on_start(start)
        .prepares(pca::prepare)
        .solves(pca::solve::<f32>, pca::solve::<f64>)
        .prepares(kmeans::prepare)
        .solves(kmeans::solve::<f32>, kmeans::solve::<f64>)
        .prepares(cnn::prepare)
        .solves_task(cnn::solve::<f32>, cnn::solve::<f64>)
        .prepares(disparity::prepare)
        .solves_task_in_f64(disparity::solve)
}

fn start(_: &Setup) -> Result<Details, Failure> {
    let device = Device::chosen()?;
    let mut details = Details::from([("device".to_owned(), device.to_string())]);
    if !device.is_pocl_cpu() {
        let warning = format!("it uses all of {device}, whatever the number of threads");
        details.insert("warning".to_owned(), warning);
    }
    Ok(details)
}
