//! Whether a case fits in memory, and how much a worker used.

use std::fs;

use anyhow::ensure;
use cortexbench_core::{Precision, Shape, Workload};
use indicatif::HumanBytes;
use sysinfo::System;

/// Refuses a shape for which this process and so many workers would need more than is available.
pub fn ensure_fits(
    workload: &dyn Workload,
    shape: Shape,
    precision: Precision,
    workers: usize,
) -> anyhow::Result<()> {
    let cost = workload.cost(shape);
    let (workers, element) = (workers as f64, precision.bytes() as f64);
    // This process holds the input, a judge and every answer, in f64. Each worker holds its input
    // and its answer, and one at a time is at work.
    let own = 2.0 * shape.cells() + cost.working_elements + workers * cost.output_elements;
    let theirs = workers * (shape.cells() + cost.output_elements) + cost.working_elements;
    ensure_memory(&format!("{} on {shape}", workload.name()), 8.0 * own + element * theirs)
}

/// Refuses a job that needs more bytes than are available.
pub fn ensure_memory(job: &str, needed: f64) -> anyhow::Result<()> {
    let mut system = System::new();
    system.refresh_memory();
    // A control group counts the page cache as used, though it would give that up.
    let allowed = system.cgroup_limits().map(|group| group.total_memory.saturating_sub(group.rss));
    let available = system.available_memory().min(allowed.unwrap_or(u64::MAX));
    ensure!(
        needed <= available as f64,
        "{job} needs {} of memory, and {} is available",
        match needed as u64 {
            u64::MAX => "over 16 EiB".to_owned(),
            bytes => format!("about {}", HumanBytes(bytes)),
        },
        HumanBytes(available),
    );
    Ok(())
}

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

fn status_bytes(process: u32, field: &str) -> Option<u64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix(field)?.strip_suffix("kB"))?;
    Some(kibibytes.trim().parse::<u64>().ok()? * 1024)
}
