//! Starting and ending a heat's workers. A worker in Python takes up to seconds for either, and nothing is timed
//! meanwhile, so several go side by side.

use std::sync::Mutex;
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::Duration;

use crate::contestant::ContestantState;
use crate::cores;
use crate::protocol::Load;
use crate::worker::{Fault, Worker};

/// A worker may briefly hold its input twice as it loads, so only a few do so at once.
const MOST_AT_ONCE: usize = 4;

pub(crate) struct Launcher<'a> {
    /// The request that starts each worker, but for its number of threads.
    pub(crate) load: Load,
    pub(crate) timeout: Duration,
    pub(crate) interrupted: &'a AtomicBool,
}

impl<'a> Launcher<'a> {
    /// Gives each contestant a new worker, and returns the outcomes in their order. The old workers end first, so
    /// that the two never share the memory.
    pub(crate) fn launch(
        &self,
        contestants: &mut [&mut ContestantState<'a>],
    ) -> Vec<Result<(), Fault>> {
        dismiss(contestants.iter_mut().map(|contestant| &mut **contestant));
        let spawn = |contestant: &&mut ContestantState<'a>| {
            let (launch, threads) = (&contestant.variant.launch, contestant.id.threads);
            Worker::spawn(launch, threads, self.timeout, self.interrupted)
        };
        let workers = Vec::from_iter(contestants.iter().map(spawn));
        let mut outcomes = Vec::from_iter(contestants.iter().map(|_| Ok(())));
        let tasks = itertools::izip!(contestants, workers, &mut outcomes);
        side_by_side(tasks, |(contestant, worker, outcome)| {
            *outcome = worker.and_then(|worker| self.load(contestant, worker));
        });
        outcomes
    }

    fn load(&self, contestant: &mut ContestantState<'a>, worker: Worker<'a>) -> Result<(), Fault> {
        let (worker, loaded) = worker.load(self.load.on_threads(contestant.id.threads))?;
        contestant.worker = Some(worker);
        if contestant.details.is_empty() {
            contestant.details = loaded.details;
        }
        Ok(())
    }
}

/// Ends their workers.
pub(crate) fn dismiss<'a: 'b, 'b>(
    contestants: impl Iterator<Item = &'b mut ContestantState<'a>> + Send,
) {
    side_by_side(contestants, |contestant| contestant.worker = None);
}

fn side_by_side<I: Iterator + Send>(items: I, work: impl Fn(I::Item) + Sync) {
    let queue = Mutex::new(items);
    let serve = || std::iter::from_fn(|| queue.lock().ok()?.next()).for_each(&work);
    thread::scope(|scope| {
        for _ in 1..cores().min(MOST_AT_ONCE) {
            // If there is no room for another thread, this one does its share.
            thread::Builder::new().spawn_scoped(scope, serve).ok();
        }
        serve();
    });
}
