//! Ending a long computation early, between two of a team's tasks.

use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

thread_local! {
    static HEEDED: OnceCell<Interruption> = const { OnceCell::new() };
}

/// What an interrupted computation unwinds with.
struct Interrupted;

/// A request to stop, which any thread can make.
#[derive(Clone, Debug, Default)]
pub struct Interruption(Arc<AtomicBool>);

impl Interruption {
    /// For the rest of this thread's life, its computations unwind once the request is made.
    pub fn heed_on_this_thread(&self) {
        HEEDED.with(|heeded| heeded.set(self.clone()).ok());
    }

    /// Makes the request.
    pub fn request(&self) {
        self.0.store(true, Relaxed);
    }
}

#[inline]
pub(crate) fn unwind_if_interrupted() {
    if HEEDED.with(|heeded| heeded.get().is_some_and(|request| request.0.load(Relaxed))) {
        std::panic::resume_unwind(Box::new(Interrupted));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicUsize;

    use super::*;
    use crate::Team;

    #[test]
    fn a_team_stops_within_a_task_of_the_request() {
        let (interruption, done) = (Interruption::default(), AtomicUsize::new(0));
        let heeded = interruption.clone();
        let pool =
            rayon::ThreadPoolBuilder::new().start_handler(move |_| heeded.heed_on_this_thread());
        let work = |task| {
            done.fetch_add(1, Relaxed);
            if task >= 100 {
                interruption.request();
            }
        };
        let outcome = pool.num_threads(2).build().unwrap().install(|| {
            let stage = || Team::gather(2, |team| team.for_each(0..1000, work));
            std::panic::catch_unwind(stage)
        });
        assert!(outcome.unwrap_err().is::<Interrupted>());
        assert!((100..=102).contains(&done.into_inner()));
    }
}
