//! Ending the program.

use std::io::Write;
use std::process::ExitCode;

use rustix::process::{Resource, getrlimit};

/// Under a limit on memory, this ends the process at once. OpenBLAS's threads may then be retrying
/// their first allocation for ever, and its exit handler would wait for them.
pub(crate) fn exit_if_limited(code: ExitCode) {
    if [Resource::As, Resource::Data].into_iter().any(|limit| getrlimit(limit).current.is_some()) {
        std::io::stdout().flush().ok();
        let number = (0..=u8::MAX).find(|&number| ExitCode::from(number) == code).unwrap_or(1);
        // SAFETY: the call takes no pointer, and does not return.
        unsafe { libc::_exit(number.into()) }
    }
}
