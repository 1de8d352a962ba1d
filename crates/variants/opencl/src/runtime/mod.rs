//! What stands between a workload and the OpenCL runtime. It knows no workload.

mod absence;
mod devices;
mod layout;
#[expect(unsafe_code, reason = "foreign calls")]
mod memory;
mod program;
#[expect(unsafe_code, reason = "foreign calls")]
mod queue;

pub(crate) use self::devices::{Device, survey};
pub(crate) use self::layout::{Kind, Layout};
pub(crate) use self::memory::Memory;
pub(crate) use self::program::Source;
pub use self::queue::LARGE_GRID;
pub(crate) use self::queue::Queue;
