//! What this program gives a fit of a user's table: its notes, a progress bar and the machine's memory.

use std::cell::OnceCell;

use cortexbench_core::progress::STEPS;
use cortexbench_pca_files::Host;
use indicatif::ProgressBar;

use crate::output::note;
use crate::progress::new_bar;

/// The bar appears with the first progress, and only on a terminal.
pub(crate) struct Program(OnceCell<ProgressBar>);

impl Program {
    pub(crate) fn new() -> Self {
        Self(OnceCell::new())
    }

    /// Clears the bar, as dropping this does.
    pub(crate) fn end_progress(&self) {
        self.0.get().inspect(|bar| bar.finish_and_clear());
    }
}

impl Host for Program {
    fn note(&self, text: String) {
        match self.0.get() {
            Some(bar) => bar.suspend(|| note(text)),
            None => note(text),
        }
    }

    fn show_progress(&self, task: &'static str, share: f64) {
        let bar = self.0.get_or_init(new_bar);
        bar.set_message(task);
        bar.set_position((share * f64::from(STEPS)) as u64);
    }

    fn ensure_memory(&self, job: &str, bytes: f64) -> anyhow::Result<()> {
        cortexbench_harness::ensure_memory(job, bytes)
    }

    fn room_for_numbers(&self) -> usize {
        cortexbench_harness::room_for_numbers()
    }

    fn prefer_huge_pages(&self, start: *mut u8, bytes: usize) {
        crate::os::prefer_huge_pages(start, bytes);
    }

    fn prepare_pages(&self, start: *mut u8, bytes: usize) {
        if rayon::current_num_threads() > 1 {
            let address = start.addr();
            rayon::spawn(move || crate::os::map_pages(address, bytes));
        }
    }
}
