//! How work is dealt out to a device's work-items, which follows from its kind and its limits.

use cortexbench_core::{Failure, Real, Unavailable};
use opencl3::device::{CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT, CL_LOCAL};

use super::Device;

/// Holds `gpu` or `cpu`, to give any device that kind's layout.
const KIND_VARIABLE: &str = "CORTEXBENCH_OPENCL_LAYOUT";
/// The most work-items that a group is given.
const LARGEST_GROUP: usize = 256;
/// No kernel needs more local memory than this for each item of its group.
const LOCAL_BYTES_PER_ITEM: usize = 128;
/// The widest read of one of a GPU's work-items.
const GPU_VECTOR_BYTES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// The items of a group run side by side, and share a fast local memory.
    Gpu,
    /// The items of a group take turns on one core, whose vector unit each has to itself.
    Cpu,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(crate) kind: Kind,
    /// The size of a real.
    pub(crate) real_bytes: usize,
    /// The elements of a work-item's vector.
    pub(crate) lanes: usize,
    /// The most items that a group may have, which is a power of two.
    pub(crate) item_limit: usize,
    /// A group's local memory.
    pub(crate) local_bytes: usize,
    /// The device's cores or multiprocessors.
    pub(crate) units: usize,
    /// Whether the device can round division and roots correctly in f32.
    pub(crate) rounds_correctly: bool,
}

impl Layout {
    pub(super) fn of<T: Real>(device: &Device) -> Result<Self, Failure> {
        let (handle, real_bytes) = (&device.handle, size_of::<T>());
        if real_bytes == size_of::<f64>() && handle.double_fp_config().unwrap_or(0) == 0 {
            let reason = format!("{device} has no f64; use --precision f32");
            return Err(Unavailable::new(reason).into());
        }
        let kind = match std::env::var(KIND_VARIABLE).unwrap_or_default().as_str() {
            "gpu" => Kind::Gpu,
            "cpu" => Kind::Cpu,
            "" if handle.local_mem_type()? == CL_LOCAL || device.is_gpu() => Kind::Gpu,
            "" => Kind::Cpu,
            other => return Err(format!("{KIND_VARIABLE} is gpu or cpu, not {other:?}").into()),
        };
        let vector_bytes = match kind {
            Kind::Gpu => GPU_VECTOR_BYTES,
            Kind::Cpu => size_of::<f32>() * handle.native_vector_width_float()? as usize,
        };
        // Groups have one dimension, since some devices allow no more.
        let local_bytes = usize::try_from(handle.local_mem_size()?)?;
        let limits = [handle.max_work_group_size()?, handle.max_work_item_sizes()?[0]];
        let items = limits.into_iter().fold(local_bytes / LOCAL_BYTES_PER_ITEM, usize::min);
        Ok(Self {
            kind,
            real_bytes,
            lanes: 1 << (vector_bytes / real_bytes).clamp(1, 16).ilog2(),
            item_limit: 1 << items.clamp(1, LARGEST_GROUP).ilog2(),
            local_bytes,
            units: handle.max_compute_units()? as usize,
            rounds_correctly: handle.single_fp_config()? & CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT != 0,
        })
    }

    /// The items of a group that shares one row or one strip.
    pub(crate) fn group(&self) -> usize {
        match self.kind {
            Kind::Gpu => self.item_limit,
            Kind::Cpu => 1,
        }
    }

    /// The elements that such a group takes at once.
    pub(crate) fn sweep(&self) -> usize {
        self.group() * self.lanes
    }

    /// The layout of kernels in which each of a GPU's items takes one element, in groups of up to this size.
    pub(crate) fn scalar_on_gpu(self, items: usize) -> Self {
        match self.kind {
            Kind::Gpu => Self { lanes: 1, item_limit: self.item_limit.min(items), ..self },
            Kind::Cpu => self,
        }
    }
}
