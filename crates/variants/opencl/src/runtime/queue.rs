//! A workload's kernels and their in-order queue: launches, transfers and the times of stages.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::hint::black_box;
use std::ptr;
use std::rc::Rc;
use std::time::{Duration, Instant};

use cl3::command_queue::{enqueue_fill_buffer, enqueue_read_buffer, enqueue_write_buffer};
use cortexbench_core::{Call, Details, Failure, Real, Setup, Unavailable, stage};
use num_traits::Zero;
use opencl3::command_queue::{CL_QUEUE_PROFILING_ENABLE, CommandQueue};
use opencl3::context::Context;
use opencl3::error_codes::{CL_SUCCESS, ClError};
use opencl3::event::Event;
use opencl3::types::CL_BLOCKING;

use super::memory::Pool;
use super::program::{self, Kernel};
use super::{Device, Layout, Memory, Source};

/// PoCL compiles a kernel once more for a grid with a side this long.
#[doc(hidden)]
pub const LARGE_GRID: usize = 65_535;

thread_local! {
    /// Each queue that has been built, after the source that was first tried for it.
    static QUEUES: RefCell<Vec<(Source, Rc<Queue>)>> = const { RefCell::new(Vec::new()) };
}

pub(crate) struct Queue {
    /// The layout that the kernels were built for.
    pub(crate) layout: Layout,
    kernels: HashMap<String, Kernel>,
    pool: Pool,
    /// The events before and after each stage that has been launched since the last download.
    stages: RefCell<Vec<(&'static str, [Event; 2])>>,
    /// The time that compiling has taken.
    compiling: RefCell<Duration>,
    /// In a rehearsal, each kernel that has been launched, with whether its grid was large.
    rehearsed: RefCell<Option<HashSet<(&'static str, bool)>>>,
    queue: CommandQueue,
    context: Context,
}

/// A buffer, or a count that is passed as a `uint`.
pub(crate) trait Argument {
    fn pass(&self, kernel: &opencl3::kernel::Kernel, index: u32) -> Result<(), Failure>;
}

impl<T> Argument for Memory<'_, T> {
    fn pass(&self, kernel: &opencl3::kernel::Kernel, index: u32) -> Result<(), Failure> {
        // SAFETY: the runtime checks the argument's size.
        Ok(unsafe { kernel.set_arg(index, &self.handle()) }?)
    }
}

impl Argument for usize {
    fn pass(&self, kernel: &opencl3::kernel::Kernel, index: u32) -> Result<(), Failure> {
        // SAFETY: the runtime checks the argument's size.
        Ok(unsafe { kernel.set_arg(index, &u32::try_from(*self)?) }?)
    }
}

impl Queue {
    /// The queue for the source that suits the chosen device in the precision `T`. It is built once.
    pub(crate) fn of<T: Real>(source_for: impl Fn(Layout) -> Source) -> Result<Rc<Self>, Failure> {
        let device = Device::chosen_once()?;
        let layout = Layout::of::<T>(&device)?;
        let wanted = source_for(layout);
        QUEUES.with_borrow_mut(|queues| {
            if let Some((_, queue)) = queues.iter().find(|(source, _)| *source == wanted) {
                return Ok(Rc::clone(queue));
            }
            let queue = Rc::new(Self::build(&device, layout, &source_for)?);
            queues.push((wanted, Rc::clone(&queue)));
            Ok(queue)
        })
    }

    /// Halves the groups until the device can run every kernel.
    fn build(
        device: &Device,
        layout: Layout,
        source_for: &dyn Fn(Layout) -> Source,
    ) -> Result<Self, Failure> {
        let context = Context::from_device(&device.handle)?;
        let start = Instant::now();
        for halvings in 0..=layout.item_limit.ilog2() {
            let source = source_for(Layout { item_limit: layout.item_limit >> halvings, ..layout });
            if let Some(kernels) = program::build(&source, device, &context)? {
                return Ok(Self {
                    layout: source.layout,
                    kernels,
                    pool: Pool::new(device)?,
                    stages: RefCell::default(),
                    compiling: RefCell::new(start.elapsed()),
                    rehearsed: RefCell::default(),
                    queue: CommandQueue::create_default(&context, CL_QUEUE_PROFILING_ENABLE)?,
                    context,
                });
            }
        }
        Err(Unavailable::new(format!("{device} cannot run the kernels in groups of any size"))
            .into())
    }

    /// Goes through a solver without doing its work, which finds whether its buffers fit. A runtime may put off
    /// compiling a kernel until its first launch, so each is launched once, on a sliver of its grid and on zeros.
    pub(crate) fn rehearse<A>(
        &self,
        workload: &str,
        setup: &Setup,
        solve: impl FnOnce(&mut Call) -> Result<A, Failure>,
    ) -> Result<Details, Failure> {
        self.rehearsed.replace(Some(HashSet::new()));
        let outcome = solve(&mut Call::new(1));
        self.rehearsed.take();
        self.stages.take();
        self.queue.finish()?;
        self.pool.release_spares();
        outcome?;
        let name = format!("{workload} {} compile seconds", setup.precision);
        Ok(Details::from([(name, format!("{:.3}", self.compiling.borrow().as_secs_f64()))]))
    }

    fn is_rehearsing(&self) -> bool {
        self.rehearsed.borrow().is_some()
    }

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

    /// Starts a kernel on so many groups along each axis.
    pub(crate) fn launch<const N: usize>(
        &self,
        name: &'static str,
        groups: [usize; N],
        arguments: &[&dyn Argument],
    ) -> Result<(), Failure> {
        let kernel = self.kernels.get(name).ok_or_else(|| format!("there is no kernel {name}"))?;
        for (index, argument) in (0..).zip(arguments) {
            argument.pass(&kernel.handle, index)?;
        }
        let group: [usize; N] =
            std::array::from_fn(|axis| if axis == 0 { kernel.items } else { 1 });
        let grid: [usize; N] = std::array::from_fn(|axis| groups[axis] * group[axis]);

        let Some(rehearsed) = &mut *self.rehearsed.borrow_mut() else {
            return self.enqueue(kernel, &grid, &group);
        };
        if rehearsed.insert((name, grid.iter().any(|&side| side >= LARGE_GRID))) {
            let cut = |(&side, &items): (&usize, &usize)| match side {
                LARGE_GRID.. => LARGE_GRID.next_multiple_of(items),
                _ => items,
            };
            self.queue.finish()?;
            let start = Instant::now();
            self.enqueue(kernel, &Vec::from_iter(grid.iter().zip(&group).map(cut)), &group)?;
            self.queue.finish()?;
            *self.compiling.borrow_mut() += start.elapsed();
        }
        Ok(())
    }

    /// `opencl3` would ask for an event with every launch, which a GPU then stops to time.
    fn enqueue(&self, kernel: &Kernel, grid: &[usize], group: &[usize]) -> Result<(), Failure> {
        let runtime = cl3::load_library().as_ref().map_err(ToString::to_string)?;
        let (queue, kernel, axes) = (self.queue.get(), kernel.handle.get(), grid.len() as u32);
        let (grid, group, none) = (grid.as_ptr(), group.as_ptr(), ptr::null_mut());
        // This crate's kernels stay within buffers of the sizes that their comments give.
        match runtime.clEnqueueNDRangeKernel(
            queue,
            kernel,
            axes,
            ptr::null(),
            grid,
            group,
            0,
            none,
            none,
        ) {
            Some(CL_SUCCESS) => Ok(()),
            Some(status) => Err(ClError(status).into()),
            None => Err("the OpenCL runtime cannot launch kernels".into()),
        }
    }
}
