//! Samples of where a thread is, as a profiler takes them. They need no counters and no privileges.

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
pub(crate) use linux::sample;

#[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
pub(crate) fn sample<R>(_: impl FnOnce() -> R) -> anyhow::Result<(R, Vec<usize>)> {
    anyhow::bail!("a workload's loops can be sampled on x86-64 Linux alone")
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod linux {
    use std::ffi::{c_int, c_void};
    use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
    use std::sync::mpsc::{self, RecvTimeoutError};
    use std::time::Duration;
    use std::{io, ptr, thread};

    const INTERVAL: Duration = Duration::from_micros(150);

    /// The address at which the thread was last interrupted, or 0 once that has been collected.
    static LATEST: AtomicUsize = AtomicUsize::new(0);

    extern "C" fn note(_: c_int, _: *mut libc::siginfo_t, context: *mut c_void) {
        // SAFETY: with `SA_SIGINFO`, the kernel passes the context of the thread that it interrupted.
        let registers = unsafe { &(*context.cast::<libc::ucontext_t>()).uc_mcontext.gregs };
        LATEST.store(registers[libc::REG_RIP as usize] as usize, Relaxed);
    }

    /// Runs `work` while another thread interrupts this one, and returns the addresses too.
    pub(crate) fn sample<R>(work: impl FnOnce() -> R) -> anyhow::Result<(R, Vec<usize>)> {
        // SAFETY: zeros are a valid action, and the handler only stores to an atomic.
        let (outcome, sampled) = unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            action.sa_sigaction = (note as *const ()).addr();
            action.sa_flags = libc::SA_SIGINFO | libc::SA_RESTART;
            (libc::sigaction(libc::SIGPROF, &action, ptr::null_mut()), libc::pthread_self())
        };
        anyhow::ensure!(outcome == 0, io::Error::last_os_error());
        let (working, ended) = mpsc::channel::<()>();
        let collect = move || {
            let mut samples = Vec::new();
            while ended.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                samples.extend(Some(LATEST.swap(0, Relaxed)).filter(|&address| address != 0));
                // SAFETY: the sampled thread outlives this one, since it waits for it.
                unsafe { libc::pthread_kill(sampled, libc::SIGPROF) };
            }
            samples
        };
        thread::scope(|scope| {
            let collector = thread::Builder::new().spawn_scoped(scope, collect)?;
            let result = work();
            drop(working);
            Ok((result, collector.join().expect("collecting does not panic")))
        })
    }
}
