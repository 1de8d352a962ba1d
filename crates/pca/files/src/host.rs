//! What a fit needs from the program that runs it.

use cortexbench_table::Table;

/// The program, which knows the machine and speaks to the user.
pub trait Host {
    /// Tells the user something about a right result.
    fn note(&self, text: String);

    /// Shows what is being done, and what share of it is finished.
    fn show_progress(&self, task: &'static str, share: f64);

    /// Refuses a job that needs more bytes than are available.
    ///
    /// # Errors
    /// If it does. The message names the job.
    fn ensure_memory(&self, job: &str, bytes: f64) -> anyhow::Result<()>;

    /// How many numbers in `f64` fit in a third of the memory that is available.
    fn room_for_numbers(&self) -> usize;

    /// Asks for huge pages under so many bytes from an address, which are about to be filled.
    fn prefer_huge_pages(&self, start: *mut u8, bytes: usize);

    /// Lets a spare thread take the page faults of such memory, if all of it is sure to be filled.
    fn prepare_pages(&self, start: *mut u8, bytes: usize);
}

/// Passes on what the reader has noted.
pub(crate) fn tell_notes(host: &dyn Host, table: &mut Table) {
    table.take_notes().into_iter().for_each(|note| host.note(note));
}
