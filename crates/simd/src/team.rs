//! Threads that stay awake through a stage.
//!
//! The reduction forks and joins once per column, every few microseconds, which is less than it
//! takes to wake a sleeping thread. So helpers are borrowed from rayon's pool for a whole stage and
//! spin between jobs. The leader does any share that its helper has not started, so a helper that
//! is late or has no core delays nobody.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Mutex;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicU8};

use crate::cores::Cores;
use crate::interruption::unwind_if_interrupted;

type Job<'a> = &'a (dyn Fn(usize) + Sync);

/// Where the leader leaves a job for one helper. It has its cache lines to itself.
#[derive(Default)]
#[repr(align(128))]
struct Mailbox {
    state: AtomicU8,
    /// Points to a [`Job`] while the state is `POSTED` or `RUNNING`.
    job: AtomicPtr<()>,
}

const IDLE: u8 = 0;
const POSTED: u8 = 1;
const RUNNING: u8 = 2;
const PANICKED: u8 = 3;
const DISMISSED: u8 = 4;

/// The calling thread, which leads, and its helpers.
pub struct Team<'a> {
    helpers: &'a [Mailbox],
}

impl Team<'_> {
    /// The caller alone.
    #[inline]
    pub fn solo() -> Self {
        Self { helpers: &[] }
    }

    /// Runs `stage` with a team of `size` threads.
    pub fn gather<R>(size: usize, stage: impl FnOnce(&mut Team<'_>) -> R) -> R {
        if size <= 1 {
            return stage(&mut Team::solo());
        }
        let helpers: Vec<Mailbox> = (1..size).map(|_| Mailbox::default()).collect();
        let cores = &Cores::with_callers();
        rayon::in_place_scope(|scope| {
            let _dismiss = OnDrop(|| {
                helpers.iter().for_each(|mailbox| mailbox.state.store(DISMISSED, Release));
            });
            for (index, mailbox) in helpers.iter().enumerate() {
                scope.spawn(move |_| {
                    // A job that no thread took in time is run by the leader, which must not move.
                    if mailbox.state.load(Relaxed) != DISMISSED {
                        cores.take_one();
                    }
                    mailbox.serve(index + 1);
                });
            }
            // A helper that was woken on this core can move only once it runs.
            std::thread::yield_now();
            stage(&mut Team { helpers: &helpers })
        })
    }

    /// Its threads, with the leader.
    #[inline]
    pub fn size(&self) -> usize {
        self.helpers.len() + 1
    }

    /// Hands out the tasks in order, each to whoever is free.
    pub fn for_each<I>(&mut self, tasks: I, work: impl Fn(I::Item) + Sync)
    where
        I: Iterator + Send,
    {
        self.for_each_with(tasks, || (), |(), task| work(task));
    }

    /// Hands out the tasks as [`Self::for_each`] does, with scratch memory that each thread makes
    /// once.
    pub fn for_each_with<I, S>(
        &mut self,
        tasks: I,
        make_scratch: impl Fn() -> S + Sync,
        work: impl Fn(&mut S, I::Item) + Sync,
    ) where
        I: Iterator + Send,
    {
        let members = self.size().min(tasks.size_hint().1.unwrap_or(usize::MAX));
        let queue = Mutex::new(tasks);
        let next = || queue.lock().ok()?.next();
        self.share(members, &|_| {
            let mut scratch = None;
            while let Some(task) = next() {
                unwind_if_interrupted();
                work(scratch.get_or_insert_with(&make_scratch), task);
            }
        });
    }

    /// Gives each member the same run of tasks on every call, so that their data stays in its
    /// cache. The leader has the last run.
    pub fn for_each_run<T: Send>(&mut self, tasks: &mut [T], work: impl Fn(&mut [T]) + Sync) {
        unwind_if_interrupted();
        if self.helpers.is_empty() || tasks.len() <= 1 {
            return work(tasks);
        }
        let run = tasks.len().div_ceil(self.size());
        let runs: Vec<_> = tasks.rchunks_mut(run).map(Mutex::new).collect();
        self.share(runs.len(), &|member| {
            work(&mut runs[member].lock().expect("only one member locks a run"));
        });
    }

    /// Calls `job(member)` once for each of the first `members`, and returns when all are done.
    fn share(&mut self, members: usize, job: Job<'_>) {
        let helpers = &self.helpers[..members.saturating_sub(1)];
        // Even if the leader's share panics, no helper may hold the job after this frame is gone.
        let recall = OnDrop(|| helpers.iter().for_each(Mailbox::recall_or_wait));
        for mailbox in helpers {
            mailbox.job.store((&raw const job).cast_mut().cast(), Relaxed);
            mailbox.state.store(POSTED, Release);
        }
        job(0);
        for (index, mailbox) in helpers.iter().enumerate() {
            if mailbox.recall() {
                job(index + 1);
            }
        }
        drop(recall);
        unwind_if_interrupted();
        let panicked = helpers.iter().any(|mailbox| mailbox.state.load(Relaxed) == PANICKED);
        assert!(!panicked, "a helper thread panicked");
    }
}

impl Mailbox {
    /// A helper's life: do each job that is posted, until dismissed.
    fn serve(&self, member: usize) {
        loop {
            wait_until(|| matches!(self.state.load(Relaxed), POSTED | DISMISSED));
            match self.state.compare_exchange(POSTED, RUNNING, Acquire, Relaxed) {
                Ok(_) => {
                    // SAFETY: `share` stored the job before posting it, and does not return or
                    // unwind while this mailbox is `RUNNING`.
                    let job = unsafe { *self.job.load(Relaxed).cast::<Job<'_>>() };
                    let outcome = catch_unwind(AssertUnwindSafe(|| job(member)));
                    self.state.store(if outcome.is_ok() { IDLE } else { PANICKED }, Release);
                }
                Err(DISMISSED) => return,
                Err(_) => {}
            }
        }
    }

    /// Takes the job back, unless the helper has started it.
    fn recall(&self) -> bool {
        self.state.load(Relaxed) == POSTED
            && self.state.compare_exchange(POSTED, IDLE, Relaxed, Relaxed).is_ok()
    }

    fn recall_or_wait(&self) {
        wait_until(|| self.recall() || !matches!(self.state.load(Acquire), POSTED | RUNNING));
    }
}

/// Spins briefly, then yields between looks in case another thread needs the core.
fn wait_until(condition: impl Fn() -> bool) {
    const SPINS: usize = 1000;
    for _ in 0..SPINS {
        if condition() {
            return;
        }
        std::hint::spin_loop();
    }
    while !condition() {
        std::thread::yield_now();
    }
}

struct OnDrop<F: FnMut()>(F);

impl<F: FnMut()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        self.0();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_task_runs_once_even_with_more_members_than_cores() {
        for size in [1, 2, 3, 32] {
            let mut counts = [0; 37];
            Team::gather(size, |team| {
                for _ in 0..200 {
                    team.for_each(counts.iter_mut(), |count| *count += 1);
                    team.for_each_run(&mut counts, |run| run.iter_mut().for_each(|c| *c += 1));
                }
            });
            assert_eq!(counts, [400; 37]);
        }
    }

    #[test]
    fn a_panic_in_any_share_reaches_the_caller() {
        for culprit in 0..2 {
            let outcome = catch_unwind(|| {
                Team::gather(2, |team| {
                    team.for_each_run(&mut [0, 1], |run| {
                        std::thread::sleep(std::time::Duration::from_millis(20));
                        assert_ne!(run[0], culprit);
                    });
                });
            });
            assert!(outcome.is_err());
        }
    }
}
