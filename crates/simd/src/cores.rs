//! Gives each member of a team a core of its own.
//!
//! Linux sometimes wakes a helper on the core of the thread that woke it, while another core is idle. It then
//! takes some milliseconds to move one of them, which is all of a short stage.

#[cfg(target_os = "linux")]
pub(crate) use linux::Cores;

#[cfg(target_os = "linux")]
mod linux {
    use std::sync::Mutex;

    use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

    /// The cores that a team's members were last seen on.
    pub(crate) struct Cores(Mutex<Vec<usize>>);

    impl Cores {
        pub(crate) fn with_callers() -> Self {
            Self(Mutex::new(vec![sched_getcpu()]))
        }

        /// Moves the calling thread if it shares a member's core and another is free. It stays free to move again.
        pub(crate) fn take_one(&self) {
            let Ok(mut taken) = self.0.lock() else { return };
            if taken.contains(&sched_getcpu())
                && let Ok(allowed) = sched_getaffinity(None)
            {
                let mut free = allowed;
                taken
                    .iter()
                    .filter(|&&core| core < CpuSet::MAX_CPU)
                    .for_each(|&core| free.unset(core));
                if free.count() > 0 && sched_setaffinity(None, &free).is_ok() {
                    sched_setaffinity(None, &allowed).ok();
                }
            }
            taken.push(sched_getcpu());
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub(crate) struct Cores;

#[cfg(not(target_os = "linux"))]
impl Cores {
    pub(crate) fn with_callers() -> Self {
        Self
    }

    pub(crate) fn take_one(&self) {}
}
