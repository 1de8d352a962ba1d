//! Filling buffers and reading them back. A download waits for the device, so it also collects the stages' times.

use std::hint::black_box;
use std::ptr;
use std::time::Duration;

use cl3::command_queue::{enqueue_fill_buffer, enqueue_read_buffer, enqueue_write_buffer};
use cortexbench_core::{Call, Failure, stage};
use num_traits::Zero;
use opencl3::error_codes::ClError;
use opencl3::event::Event;
use opencl3::types::CL_BLOCKING;

use super::{Memory, Queue};

impl Queue {
    /// The most elements of one buffer.
    pub(crate) fn longest<T>(&self) -> usize {
        self.pool.longest::<T>()
    }

    /// Allocates a buffer whose contents are undefined.
    pub(crate) fn allocate<T>(&self, len: usize) -> Result<Memory<'_, T>, Failure> {
        let memory = self.pool.take(&self.context, len)?;
        if self.is_rehearsing() {
            self.fill(&memory, 0_u32)?;
        } else if cfg!(debug_assertions) {
            // A kernel that relies on what it has not written then reads NaN, and fails its test.
            self.fill(&memory, u32::MAX)?;
        }
        Ok(memory)
    }

    /// Allocates a buffer that holds one value throughout.
    pub(crate) fn filled<T: Copy>(&self, len: usize, value: T) -> Result<Memory<'_, T>, Failure> {
        let memory = self.pool.take(&self.context, len)?;
        self.fill(&memory, value)?;
        Ok(memory)
    }

    fn fill<T, P: Copy>(&self, memory: &Memory<'_, T>, pattern: P) -> Result<(), Failure> {
        let (step, queue) = (size_of::<P>(), self.queue.get());
        let (pattern, bytes) =
            ((&raw const pattern).cast(), memory.len() * size_of::<T>() / step * step);
        // SAFETY: the runtime copies the pattern before it returns, and checks the bounds.
        let event = unsafe {
            enqueue_fill_buffer(queue, memory.handle(), pattern, step, 0, bytes, 0, ptr::null())
        };
        Ok(event.map(Event::new).map(drop).map_err(ClError)?)
    }

    /// Copies values to a new buffer, in the stage `transfer`.
    pub(crate) fn upload<T: Copy>(
        &self,
        values: &[T],
        call: &mut Call,
    ) -> Result<Memory<'_, T>, Failure> {
        if self.is_rehearsing() {
            return self.allocate(values.len());
        }
        let memory = self.pool.take(&self.context, values.len())?;
        let (queue, from, bytes) = (self.queue.get(), values.as_ptr().cast(), size_of_val(values));
        call.stage(stage::TRANSFER, || {
            // SAFETY: the call blocks until `values` has been read, and the runtime checks the bounds.
            let event = unsafe {
                enqueue_write_buffer(
                    queue,
                    memory.handle(),
                    CL_BLOCKING,
                    0,
                    bytes,
                    from,
                    0,
                    ptr::null(),
                )
            };
            event.map(Event::new).map_err(ClError)?.wait()
        })?;
        Ok(memory)
    }

    /// Waits for all that was launched, records its stages, and copies a buffer back in the stage `transfer`.
    pub(crate) fn download<T: Copy + Zero>(
        &self,
        memory: &Memory<'_, T>,
        call: &mut Call,
    ) -> Result<Vec<T>, Failure> {
        // The host's pages are first touched while the device still works.
        self.queue.flush()?;
        let mut values = black_box(Vec::with_capacity(memory.len()));
        values.resize(memory.len(), T::zero());
        self.queue.finish()?;
        for (name, [before, after]) in self.stages.take() {
            let (start, end) = (before.profiling_command_end()?, after.profiling_command_end()?);
            call.add_to_stage(name, Duration::from_nanos(end.saturating_sub(start)));
        }
        call.stage(stage::TRANSFER, || self.read(memory, 0, &mut values))?;
        Ok(values)
    }

    /// One element of a buffer, once all that was launched is done.
    pub(crate) fn peek(&self, memory: &Memory<'_, u32>, place: usize) -> Result<u32, Failure> {
        let mut value = [0];
        self.read(memory, place, &mut value)?;
        Ok(value[0])
    }

    fn read<T: Copy>(
        &self,
        memory: &Memory<'_, T>,
        first: usize,
        values: &mut [T],
    ) -> Result<(), Failure> {
        let (queue, offset, bytes) =
            (self.queue.get(), first * size_of::<T>(), size_of_val(values));
        let to = values.as_mut_ptr().cast();
        // SAFETY: the call blocks until `values` is written, and the runtime checks the bounds. Buffers hold
        // numbers, for which any bits are valid.
        let event = unsafe {
            enqueue_read_buffer(
                queue,
                memory.handle(),
                CL_BLOCKING,
                offset,
                bytes,
                to,
                0,
                ptr::null(),
            )
        };
        Ok(event.map(Event::new).map(drop).map_err(ClError)?)
    }

    /// Gives the named stage the time that the device takes for what `work` launches.
    pub(crate) fn stage<R>(
        &self,
        name: &'static str,
        work: impl FnOnce() -> Result<R, Failure>,
    ) -> Result<R, Failure> {
        // SAFETY: the list of events is empty.
        let mark = || unsafe { self.queue.enqueue_marker_with_wait_list(&[]) };
        let (before, result, after) = (mark()?, work()?, mark()?);
        self.stages.borrow_mut().push((name, [before, after]));
        Ok(result)
    }
}
