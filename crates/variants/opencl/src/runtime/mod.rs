//! What stands between a workload and the OpenCL runtime. It knows no workload.

mod absence;
mod devices;
#[expect(unsafe_code, reason = "foreign calls")]
mod launch;
mod layout;
#[expect(unsafe_code, reason = "foreign calls")]
mod memory;
mod program;
mod queue;
#[expect(unsafe_code, reason = "foreign calls")]
mod transfer;

pub(crate) use self::devices::{Device, survey};
pub use self::launch::LARGE_GRID;
pub(crate) use self::layout::{Kind, Layout};
pub(crate) use self::memory::Memory;
pub(crate) use self::program::Source;
pub(crate) use self::queue::Queue;
