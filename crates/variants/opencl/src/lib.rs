//! PCA in OpenCL kernels. The runtime is loaded when it is first needed, so building
//! needs none.

mod absence;
mod devices;
#[expect(unsafe_code, reason = "foreign calls")]
mod queue;
mod workloads;

use cortexbench_core::devices::Runtime;
use cortexbench_core::{Details, Failure, Setup, Variant};

use crate::devices::{Device, survey};
use crate::workloads::pca;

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
        .prepares(pca::compile)
        .solves(pca::solve::<f32>, pca::solve::<f64>)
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
