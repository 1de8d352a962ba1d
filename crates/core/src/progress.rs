//! How far a long solver or checker has come, for a terminal to show.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

/// The steps into which any work is divided.
pub const STEPS: u32 = 1000;

/// It serves the whole process, since the work runs on any of rayon's threads.
static STEPS_DONE: AtomicU32 = AtomicU32::new(0);

/// Says that so much of the present work is done.
pub fn report(done: usize, total: usize) {
    STEPS_DONE.store((done as u64 * u64::from(STEPS) / total.max(1) as u64) as u32, Relaxed);
}

/// The steps that were last reported.
pub fn steps_done() -> u32 {
    STEPS_DONE.load(Relaxed)
}
