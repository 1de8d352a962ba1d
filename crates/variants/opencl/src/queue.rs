//! A built program and its in-order queue: the only code that calls the runtime.

use std::ptr;

use cortexbench_core::{Failure, Real, Unavailable};
use opencl3::command_queue::CommandQueue;
use opencl3::context::Context;
use opencl3::kernel::Kernel;
use opencl3::memory::{Buffer, CL_MEM_READ_WRITE, ClMem};
use opencl3::program::Program;
use opencl3::types::{CL_BLOCKING, cl_mem};

use crate::Device;

pub(crate) struct Queue {
    queue: CommandQueue,
    program: Program,
    context: Context,
    device: Device,
}

/// An argument of a kernel.
#[derive(Clone, Copy)]
pub(crate) enum Argument {
    Memory(cl_mem),
    /// A count, which is passed as a `uint`.
    Count(usize),
}

impl<T> From<&Buffer<T>> for Argument {
    fn from(buffer: &Buffer<T>) -> Self {
        Self::Memory(buffer.get())
    }
}

impl From<usize> for Argument {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

impl Queue {
    /// The source sees `T` as `real`, and a vector of 16 as `real16`.
    pub(crate) fn build<T: Real>(source: &str, options: &str) -> Result<Self, Failure> {
        let device = Device::chosen()?;
        let real = if size_of::<T>() == size_of::<f32>() { "float" } else { "double" };
        if real == "double" && device.handle.double_fp_config().unwrap_or(0) == 0 {
            return Err(
                Unavailable::new(format!("{device} has no f64; use --precision f32")).into()
            );
        }
        let context = Context::from_device(&device.handle)?;
        let mut program = Program::create_from_source(&context, source)?;
        let options = format!("-Dreal={real} -Dreal16={real}16 {options}");
        if let Err(error) = program.build(context.devices(), &options) {
            let log = program.get_build_log(device.handle.id())?;
            return Err(format!("the kernels fail to build on {device} ({error}): {log}").into());
        }
        Ok(Self { queue: CommandQueue::create_default(&context, 0)?, program, context, device })
    }

    /// Allocates a buffer whose contents are undefined.
    pub(crate) fn allocate<T>(&self, len: usize) -> Result<Buffer<T>, Failure> {
        // The kernels index with 32 bits.
        let limit = self
            .device
            .handle
            .max_mem_alloc_size()?
            .min(u64::from(u32::MAX) * size_of::<T>() as u64);
        let bytes = (len * size_of::<T>()) as u64;
        if bytes > limit {
            let (device, [needed, limit]) =
                (&self.device, [bytes, limit].map(|b| b.div_ceil(1 << 20)));
            return Err(format!(
                "the matrix is too large for {device}: it needs a buffer of {needed} MiB, and the limit is {limit} MiB"
            )
            .into());
        }
        // SAFETY: there is no host pointer.
        Ok(unsafe { Buffer::create(&self.context, CL_MEM_READ_WRITE, len, ptr::null_mut()) }?)
    }

    pub(crate) fn upload<T: Copy>(&self, values: &[T]) -> Result<Buffer<T>, Failure> {
        let mut buffer = self.allocate(values.len())?;
        self.write(&mut buffer, values)?;
        Ok(buffer)
    }

    /// Overwrites the start of a buffer.
    pub(crate) fn write<T: Copy>(
        &self,
        buffer: &mut Buffer<T>,
        values: &[T],
    ) -> Result<(), Failure> {
        // SAFETY: the call blocks until `values` has been read, and the runtime checks the bounds.
        unsafe { self.queue.enqueue_write_buffer(buffer, CL_BLOCKING, 0, values, &[]) }?;
        Ok(())
    }

    /// The start of a buffer, once all that was launched is done.
    pub(crate) fn read<T: Real>(&self, buffer: &Buffer<T>, len: usize) -> Result<Vec<T>, Failure> {
        let mut values = vec![T::zero(); len];
        // SAFETY: as in `write`, and any bits are a float.
        unsafe { self.queue.enqueue_read_buffer(buffer, CL_BLOCKING, 0, &mut values, &[]) }?;
        Ok(values)
    }

    pub(crate) fn kernel(&self, name: &str) -> Result<Kernel, Failure> {
        Ok(Kernel::create(&self.program, name)?)
    }

    /// Starts a kernel on a grid of whole work-groups.
    pub(crate) fn launch<const N: usize>(
        &self,
        kernel: &Kernel,
        grid: [usize; N],
        group: [usize; N],
        arguments: &[Argument],
    ) -> Result<(), Failure> {
        // SAFETY: the runtime checks each argument's size and keeps its buffer alive. This crate's
        // kernels stay within buffers of the sizes that their comments give.
        unsafe {
            for (index, argument) in (0..).zip(arguments) {
                match *argument {
                    Argument::Memory(memory) => kernel.set_arg(index, &memory),
                    Argument::Count(count) => kernel.set_arg(index, &u32::try_from(count)?),
                }?;
            }
            let (grid, group) = (grid.as_ptr(), group.as_ptr());
            self.queue.enqueue_nd_range_kernel(
                kernel.get(),
                N as u32,
                ptr::null(),
                grid,
                group,
                &[],
            )?;
        }
        Ok(())
    }

    pub(crate) fn finish(&self) -> Result<(), Failure> {
        Ok(self.queue.finish()?)
    }
}
