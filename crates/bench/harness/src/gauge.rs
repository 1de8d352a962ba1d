//! How much memory a process uses.

use std::fs;

/// Watches how far a process's resident memory rises. Only Linux has the files for it.
pub(crate) struct Gauge {
    process: u32,
    start: u64,
}

impl Gauge {
    pub(crate) fn start(process: u32) -> Option<Self> {
        const RESET_PEAK: &str = "5";
        fs::write(format!("/proc/{process}/clear_refs"), RESET_PEAK).ok()?;
        Some(Self { process, start: status_bytes(process, "VmRSS:")? })
    }

    pub(crate) fn peak_bytes(&self) -> Option<u64> {
        Some(status_bytes(self.process, "VmHWM:")?.saturating_sub(self.start))
    }
}

/// A size from the process's status file.
pub(crate) fn status_bytes(process: u32, key: &str) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix(key)?.strip_suffix("kB"))?;
    Some(kibibytes.trim().parse::<u64>().ok()? * 1024)
}
