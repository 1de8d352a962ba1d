//! Ending the program.

use std::io::Write;
use std::process::ExitCode;

use cortexbench_harness::limits_of_process;

/// Under a limit on memory, this ends the process at once. OpenBLAS's threads may then be retrying
/// their first allocation for ever, and its exit handler would wait for them.
pub(crate) fn exit_if_limited(code: ExitCode) {
    if limits_of_process().iter().any(Option::is_some) {
        std::io::stdout().flush().ok();
        let number = (0..=u8::MAX).find(|&number| ExitCode::from(number) == code).unwrap_or(1);
        // SAFETY: the call takes no pointer, and does not return.
        unsafe { libc::_exit(number.into()) }
    }
}
