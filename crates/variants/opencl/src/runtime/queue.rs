//! A workload's kernels and their in-order queue, which are built once for each process.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::time::{Duration, Instant};

use cortexbench_core::{Failure, Real, Unavailable};
use opencl3::command_queue::{CL_QUEUE_PROFILING_ENABLE, CommandQueue};
use opencl3::context::Context;
use opencl3::event::Event;

use super::memory::Pool;
use super::program::{self, Kernel};
use super::{Device, Layout, Source};

thread_local! {
    /// Each queue that has been built, after the source that was first tried for it.
    static QUEUES: RefCell<Vec<(Source, Rc<Queue>)>> = const { RefCell::new(Vec::new()) };
}

pub(crate) struct Queue {
    /// The layout that the kernels were built for.
    pub(crate) layout: Layout,
    pub(super) kernels: HashMap<String, Kernel>,
    pub(super) pool: Pool,
    /// The events before and after each stage that has been launched since the last download.
    pub(super) stages: RefCell<Vec<(&'static str, [Event; 2])>>,
    /// The time that compiling has taken.
    pub(super) compiling: RefCell<Duration>,
    /// In a rehearsal, each kernel that has been launched, with whether its grid was large.
    pub(super) rehearsed: RefCell<Option<HashSet<(&'static str, bool)>>>,
    pub(super) queue: CommandQueue,
    pub(super) context: Context,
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
}
