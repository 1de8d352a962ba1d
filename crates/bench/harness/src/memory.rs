//! Whether a job fits in memory.

use anyhow::ensure;
use cortexbench_core::task::{AnyTask, Case, Input, Shapes};
use cortexbench_core::{Cost, Precision};
use indicatif::HumanBytes;
use rlimit::Resource;
use sysinfo::System;

use crate::control_group;
use crate::gauge::{Size, status_bytes};

/// Refuses shapes for which this process and so many workers would need more than is available.
pub fn ensure_fits(
    workload: &dyn AnyTask,
    shapes: &Shapes,
    precision: Precision,
    workers: usize,
) -> anyhow::Result<()> {
    ensure_cost_fits(workload.name(), &workload.cost(shapes), shapes, precision, workers)
}

/// A case's input, if its job fits. That is tested before the input is made, and again after, since it may
/// cost more than its shapes show.
pub fn fitting_input(case: &Case, precision: Precision, workers: usize) -> anyhow::Result<Input> {
    ensure_fits(&*case.workload, &case.shapes, precision, workers)?;
    let input = case.input();
    let cost = case.workload.cost_of(&input);
    ensure_cost_fits(case.workload.name(), &cost, &input.shapes(), precision, workers)?;
    Ok(input)
}

fn ensure_cost_fits(
    name: &str,
    cost: &Cost,
    shapes: &Shapes,
    precision: Precision,
    workers: usize,
) -> anyhow::Result<()> {
    let element = precision.bytes() as f64;
    // This process holds the input, a judge and every answer, in f64. Each worker holds its input
    // and its answer, and one at a time is at work.
    let answers = workers as f64 * cost.output_elements;
    let own = 2.0 * shapes.bytes(Precision::F64) + 8.0 * (cost.working_elements + answers);
    let with_workers = |count: usize| {
        let each = shapes.bytes(precision) + element * cost.output_elements;
        own + count as f64 * each + element * cost.working_elements
    };
    let what = format!("{name} on {shapes}");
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

/// The limits on this process and its workers together, with the tightest first.
fn shared_rooms() -> impl Iterator<Item = Room> {
    let mut system = System::new();
    system.refresh_memory();
    rooms_of(system.available_memory(), control_group::room())
}

/// A system that cannot tell how much is available says 0.
fn rooms_of(available: u64, group: Option<u64>) -> impl Iterator<Item = Room> {
    let machine = Room { bytes: if available == 0 { u64::MAX } else { available }, limit: "" };
    let limit = " under the limit of this job's control group (cgroup)";
    let group = group.filter(|&bytes| bytes < machine.bytes).map(|bytes| Room { bytes, limit });
    group.into_iter().chain([machine])
}

/// The bytes that `ulimit -v` and `ulimit -d` allow. A system that does not say, such as a simulator's, has
/// no limit.
pub fn limits_of_process() -> [Option<u64>; 2] {
    [Resource::AS, Resource::DATA]
        .map(|resource| resource.get_soft().ok().filter(|&most| most != rlimit::INFINITY))
}

/// The limits that apply to each process alone.
fn process_rooms() -> impl Iterator<Item = Room> {
    let names: [(Size, _); 2] = [
        (|status| status.vmsize, " under ulimit -v"),
        (|status| status.vmdata, " under ulimit -d"),
    ];
    limits_of_process().into_iter().zip(names).filter_map(|(most, (usage, limit))| {
        Some(Room {
            bytes: most?.saturating_sub(status_bytes(std::process::id(), usage).unwrap_or(0)),
            limit,
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_system_that_reports_no_memory_refuses_nothing_of_its_own() {
        let fits =
            |available, group| rooms_of(available, group).all(|room| room.ensure("", 1e9).is_ok());
        assert_eq!([fits(0, None), fits(1000, None), fits(0, Some(1000))], [true, false, false]);
    }
}
