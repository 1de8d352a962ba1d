//! A progress bar on standard error, which only a terminal shows.

use std::io::IsTerminal;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use cortexbench_core::progress::{STEPS, report, steps_done};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const TICK: Duration = Duration::from_millis(200);

/// It is cleared when it is dropped.
pub(crate) fn new_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg} {wide_bar} {elapsed}")
        .expect("the template is valid");
    let bar =
        ProgressBar::new(STEPS.into()).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(TICK);
    bar
}

/// Shows a bar while `work` runs, if that reports any progress.
pub(crate) fn showing<R>(task: &'static str, work: impl FnOnce() -> R) -> R {
    if !std::io::stderr().is_terminal() {
        return work();
    }
    report(0, 1);
    let (working, ended) = mpsc::channel::<()>();
    std::thread::scope(|scope| {
        scope.spawn(move || {
            let mut bar = None;
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                if let steps @ 1.. = steps_done() {
                    bar.get_or_insert_with(|| new_bar().with_message(task))
                        .set_position(steps.into());
                }
            }
        });
        let _working = working;
        work()
    })
}
