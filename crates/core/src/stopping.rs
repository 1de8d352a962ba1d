//! Ending a checker early. Its long loops look at one flag, and unwind once that is set.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

const POLL: Duration = Duration::from_millis(50);

/// The flag serves the whole process, since a checker's loops run on rayon's threads.
static MUST_STOP: AtomicBool = AtomicBool::new(false);

/// What a stopped checker unwinds with.
struct Stopped;

/// Runs a checker's `work`, or gives `None` soon after `must_stop` holds. No other checker may be at
/// work meanwhile.
pub fn until<R>(must_stop: impl Fn() -> bool + Send, work: impl FnOnce() -> R) -> Option<R> {
    let (working, ended) = mpsc::channel::<()>();
    let outcome = thread::scope(|scope| {
        scope.spawn(move || {
            while ended.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
                MUST_STOP.fetch_or(must_stop(), Relaxed);
            }
        });
        let _working = working;
        panic::catch_unwind(AssertUnwindSafe(work))
    });
    MUST_STOP.store(false, Relaxed);
    match outcome {
        Ok(result) => Some(result),
        Err(cause) if cause.is::<Stopped>() => None,
        Err(cause) => panic::resume_unwind(cause),
    }
}

#[inline]
pub(crate) fn heed() {
    if MUST_STOP.load(Relaxed) {
        panic::resume_unwind(Box::new(Stopped));
    }
}
