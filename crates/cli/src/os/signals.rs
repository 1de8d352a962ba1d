//! The signals that ask the program to stop.

use std::mem::MaybeUninit;
use std::{io, ptr, thread};

use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::iterator::Signals;

/// Calls `handle` on a thread of its own for each Ctrl-C, termination or hang-up. Under `nohup` a
/// hang-up stays ignored.
pub(crate) fn on_interruption(mut handle: impl FnMut() + Send + 'static) -> io::Result<()> {
    let hang_up = (!is_hang_up_ignored()).then_some(SIGHUP);
    let mut signals = Signals::new([SIGINT, SIGTERM].into_iter().chain(hang_up))?;
    thread::Builder::new().spawn(move || signals.forever().for_each(|_| handle()))?;
    Ok(())
}

fn is_hang_up_ignored() -> bool {
    let mut action = MaybeUninit::<libc::sigaction>::zeroed();
    // SAFETY: with no new action the call only writes the current one, and zeros are a valid one.
    unsafe {
        libc::sigaction(SIGHUP, ptr::null(), action.as_mut_ptr());
        action.assume_init().sa_sigaction == libc::SIG_IGN
    }
}
