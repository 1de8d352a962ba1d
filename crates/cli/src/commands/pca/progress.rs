//! What the user hears while a table is read.

use std::time::Duration;

use cortexbench_table::Batch;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::output::note;

const STEPS: u64 = 1000;

pub(super) fn tell_dropped(found: usize, used: usize) {
    if used < found {
        note(format_args!("dropped {} of {found} rows, for their missing values", found - used));
    }
}

/// It shows only on a terminal.
pub(super) fn progress(task: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg} {wide_bar} {elapsed}")
        .expect("the template is valid");
    let bar = ProgressBar::new(STEPS)
        .with_style(style)
        .with_message(task)
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(200));
    bar
}

pub(super) fn advance(bar: &ProgressBar, batch: &Batch) {
    bar.set_position((batch.progress.unwrap_or(0.0) * STEPS as f64) as u64);
}
