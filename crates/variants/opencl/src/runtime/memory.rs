//! Buffers on a device. One that is dropped is kept for the next of its size, as the host's allocator does.

use std::cell::{Cell, RefCell};
use std::marker::PhantomData;
use std::ptr;

use cortexbench_core::{Failure, Unavailable};
use opencl3::context::Context;
use opencl3::memory::{Buffer, CL_MEM_READ_WRITE, ClMem};
use opencl3::types::cl_mem;

use super::Device;

pub(super) struct Pool {
    device: Device,
    /// The device's limits on one buffer and on all of them, in bytes.
    largest_buffer: u64,
    capacity: u64,
    in_use: Cell<u64>,
    spares: RefCell<Vec<(u64, Buffer<u8>)>>,
}

/// So many elements of the type `T` on the device.
pub(crate) struct Memory<'a, T> {
    handle: cl_mem,
    buffer: Option<Buffer<u8>>,
    bytes: u64,
    pool: &'a Pool,
    element: PhantomData<T>,
}

impl Pool {
    pub(super) fn new(device: &Device) -> Result<Self, Failure> {
        Ok(Self {
            device: device.clone(),
            largest_buffer: device.handle.max_mem_alloc_size()?,
            capacity: device.handle.global_mem_size()?,
            in_use: Cell::new(0),
            spares: RefCell::default(),
        })
    }

    /// The most elements of one buffer. The kernels index with 32 bits, and may step a little past an end.
    pub(super) fn longest<T>(&self) -> usize {
        (self.largest_buffer / size_of::<T>() as u64).min(u64::from(u32::MAX) - (1 << 20)) as usize
    }

    /// Takes a buffer whose contents are undefined.
    pub(super) fn take<T>(&self, context: &Context, len: usize) -> Result<Memory<'_, T>, Failure> {
        let bytes = len as u64 * size_of::<T>() as u64;
        let in_use = self.in_use.get() + bytes;
        self.ensure_within("a buffer of", bytes, (self.longest::<T>() * size_of::<T>()) as u64)?;
        self.ensure_within("buffers of over", in_use, self.capacity)?;

        let mut spares = self.spares.borrow_mut();
        let buffer = match spares.iter().position(|spare| spare.0 == bytes) {
            Some(place) => spares.remove(place).1,
            None => {
                if in_use + spares.iter().map(|spare| spare.0).sum::<u64>() > self.capacity {
                    spares.clear();
                }
                // SAFETY: there is no host pointer.
                unsafe {
                    Buffer::create(context, CL_MEM_READ_WRITE, bytes as usize, ptr::null_mut())
                }?
            }
        };
        self.in_use.set(in_use);
        Ok(Memory {
            handle: buffer.get(),
            buffer: Some(buffer),
            bytes,
            pool: self,
            element: PhantomData,
        })
    }

    fn ensure_within(&self, what: &str, bytes: u64, limit: u64) -> Result<(), Unavailable> {
        if bytes <= limit {
            return Ok(());
        }
        let (device, needed, limit) = (&self.device, bytes.div_ceil(1 << 20), limit >> 20);
        Err(Unavailable::new(format!(
            "the input is too large for {device}: it needs {what} {needed} MiB, and the limit is {limit} MiB"
        )))
    }

    pub(super) fn release_spares(&self) {
        self.spares.borrow_mut().clear();
    }
}

impl<T> Memory<'_, T> {
    pub(super) fn handle(&self) -> cl_mem {
        self.handle
    }

    pub(super) fn len(&self) -> usize {
        self.bytes as usize / size_of::<T>()
    }
}

/// The queue is in order, so a buffer may be reused while the kernels that were given it still wait.
impl<T> Drop for Memory<'_, T> {
    fn drop(&mut self) {
        self.pool.in_use.set(self.pool.in_use.get() - self.bytes);
        self.pool.spares.borrow_mut().extend(self.buffer.take().map(|buffer| (self.bytes, buffer)));
    }
}
