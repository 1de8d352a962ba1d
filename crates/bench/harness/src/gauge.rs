//! How much memory a process uses.

use std::fs;

use procfs_core::FromRead;
use procfs_core::process::Status;

/// Watches how far a process's resident memory rises. Only Linux has the files for it.
pub(crate) struct Gauge {
    process: u32,
    start: u64,
}

impl Gauge {
    pub(crate) fn start(process: u32) -> Option<Self> {
        const RESET_PEAK: &str = "5";
        fs::write(format!("/proc/{process}/clear_refs"), RESET_PEAK).ok()?;
        Some(Self { process, start: status_bytes(process, |status| status.vmrss)? })
    }

    pub(crate) fn peak_bytes(&self) -> Option<u64> {
        Some(status_bytes(self.process, |status| status.vmhwm)?.saturating_sub(self.start))
    }
}

/// Picks a size in KiB from a process's status.
pub(crate) type Size = fn(&Status) -> Option<u64>;

/// Reads a size from the process's status file, in bytes.
pub(crate) fn status_bytes(process: u32, size: Size) -> Option<u64> {
    Some(1024 * size(&Status::from_file(format!("/proc/{process}/status")).ok()?)?)
}
