//! Building a workload's kernels for a device.

use std::collections::HashMap;
use std::fmt::{Display, Write};

use cortexbench_core::{Failure, Unavailable};
use opencl3::context::Context;
use opencl3::kernel::create_program_kernels;

use super::{Device, Layout};

/// A workload's kernels, with the constants that size them.
#[derive(PartialEq)]
pub(crate) struct Source {
    pub(super) layout: Layout,
    constants: String,
    files: &'static [&'static str],
}

impl Source {
    /// The files follow `prelude.cl`, in this order.
    pub(crate) fn new(layout: Layout, files: &'static [&'static str]) -> Self {
        let is_single = layout.real_bytes == size_of::<f32>();
        Self { layout, constants: String::new(), files }
            .define("real", if is_single { "float" } else { "double" })
            .define("EPSILON", if is_single { "FLT_EPSILON" } else { "DBL_EPSILON" })
            .define("LANES", layout.lanes)
            .define("GROUP", layout.group())
    }

    pub(crate) fn define(mut self, name: &str, value: impl Display) -> Self {
        writeln!(self.constants, "#define {name} {value}").expect("a string takes any text");
        self
    }

    /// Defines a real, which is never a `double` on a device that may lack those.
    pub(crate) fn define_real(self, name: &str, value: f64) -> Self {
        let suffix = if self.layout.real_bytes == size_of::<f32>() { "f" } else { "" };
        self.define(name, format!("{value:e}{suffix}"))
    }
}

pub(super) struct Kernel {
    pub(super) handle: opencl3::kernel::Kernel,
    /// The items of each of its groups, as its source declares.
    pub(super) items: usize,
}

/// Each kernel by its name, or `None` if the device cannot run groups as large as one of them needs. A
/// kernel's registers can make that limit lower than the device's own.
pub(super) fn build(
    source: &Source,
    device: &Device,
    context: &Context,
) -> Result<Option<HashMap<String, Kernel>>, Failure> {
    let text = [&source.constants, include_str!("prelude.cl"), &source.files.concat()].concat();
    let mut program = opencl3::program::Program::create_from_source(context, &text)?;
    let rounding =
        source.layout.rounds_correctly.then_some("-cl-fp32-correctly-rounded-divide-sqrt");
    let id = device.handle.id();
    if let Err(error) = program.build(&[id], rounding.unwrap_or_default()) {
        let log = program.get_build_log(id)?;
        return Err(format!("the kernels fail to build on {device} ({error}): {log}").into());
    }

    let mut kernels = HashMap::new();
    for handle in create_program_kernels(&program)? {
        let (name, items) = (handle.function_name()?, handle.get_compile_work_group_size(id)?[0]);
        if items > handle.get_work_group_size(id)? {
            return Ok(None);
        }
        let (needed, limit) = (handle.get_local_mem_size(id)?, source.layout.local_bytes);
        if needed > limit as u64 {
            return Err(Unavailable::new(format!(
                "the kernel {name} needs {needed} bytes of local memory, and {device} has {limit}"
            ))
            .into());
        }
        kernels.insert(name, Kernel { handle, items });
    }
    Ok(Some(kernels))
}
