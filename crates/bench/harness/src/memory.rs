//! Whether a job fits in memory.

use anyhow::ensure;
use cortexbench_core::Precision;
use cortexbench_core::task::{AnyTask, Shapes};
use indicatif::HumanBytes;
use rustix::process::{Resource, getrlimit};
use sysinfo::System;

use crate::control_group;
use crate::gauge::status_bytes;

/// Refuses shapes for which this process and so many workers would need more than is available.
pub fn ensure_fits(
    workload: &dyn AnyTask,
    shapes: &Shapes,
    precision: Precision,
    workers: usize,
) -> anyhow::Result<()> {
    let (cost, element) = (workload.cost(shapes), precision.bytes() as f64);
    // This process holds the input, a judge and every answer, in f64. Each worker holds its input
    // and its answer, and one at a time is at work.
    let answers = workers as f64 * cost.output_elements;
    let own = 2.0 * shapes.bytes(Precision::F64) + 8.0 * (cost.working_elements + answers);
    let with_workers = |count: usize| {
        let each = shapes.bytes(precision) + element * cost.output_elements;
        own + count as f64 * each + element * cost.working_elements
    };
    let what = format!("{} on {shapes}", workload.name());
    shared_rooms().try_for_each(|room| room.ensure(&what, with_workers(workers)))?;
    // `run` is its own worker.
    process_rooms().try_for_each(|room| room.ensure(&what, with_workers(1)))
}

/// Refuses a job of this process that needs more bytes than are available.
pub fn ensure_memory(what: &str, needed: f64) -> anyhow::Result<()> {
    shared_rooms().chain(process_rooms()).try_for_each(|room| room.ensure(what, needed))
}

/// How many numbers a reader may hold. Whatever uses them needs at least two more copies.
pub fn room_for_numbers() -> usize {
    let bytes = shared_rooms().chain(process_rooms()).map(|room| room.bytes).min();
    bytes.map_or(usize::MAX, |bytes| (bytes / (3 * 8)) as usize)
}

/// The memory that one limit leaves.
struct Room {
    bytes: u64,
    /// Ends the sentence "so much is available".
    limit: &'static str,
}

impl Room {
    fn ensure(&self, what: &str, needed: f64) -> anyhow::Result<()> {
        ensure!(
            needed <= self.bytes as f64,
            "{what} needs {} of memory, and {} is available{}",
            match needed as u64 {
                u64::MAX => "over 16 EiB".to_owned(),
                bytes => format!("about {}", HumanBytes(bytes)),
            },
            HumanBytes(self.bytes),
            self.limit,
        );
        Ok(())
    }
}

/// For this process and its workers together, the tightest first.
fn shared_rooms() -> impl Iterator<Item = Room> {
    let mut system = System::new();
    system.refresh_memory();
    let machine = Room { bytes: system.available_memory(), limit: "" };
    let group = control_group::room().filter(|&bytes| bytes < machine.bytes);
    let limit = " under the limit of this job's control group (cgroup)";
    group.map(|bytes| Room { bytes, limit }).into_iter().chain([machine])
}

/// For each process alone.
fn process_rooms() -> impl Iterator<Item = Room> {
    let limits = [
        (Resource::As, "VmSize:", " under ulimit -v"),
        (Resource::Data, "VmData:", " under ulimit -d"),
    ];
    limits.into_iter().filter_map(|(resource, usage, limit)| {
        let most = getrlimit(resource).current?;
        let used = status_bytes(std::process::id(), usage).unwrap_or(0);
        Some(Room { bytes: most.saturating_sub(used), limit })
    })
}
