//! Launching kernels, and the rehearsal that compiles them.

use std::collections::HashSet;
use std::ptr;
use std::time::Instant;

use cortexbench_core::{Call, Details, Failure, Setup};
use opencl3::error_codes::{CL_SUCCESS, ClError};

use super::program::Kernel;
use super::{Memory, Queue};

/// PoCL compiles a kernel once more for a grid with a side this long.
#[doc(hidden)]
pub const LARGE_GRID: usize = 65_535;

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

    pub(super) fn is_rehearsing(&self) -> bool {
        self.rehearsed.borrow().is_some()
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
