//! A report as JSON. What is unknown is null.

use itertools::Itertools;
use serde_json::{Value, json};

use crate::Report;
use crate::schedule::{Loop, Schedule};
use cortexbench_clock::AtSize;

const FORMAT: u32 = 1;

impl Report {
    /// One object, with a line end.
    pub fn to_json(&self) -> String {
        let object = json!({
            "format": FORMAT,
            "subject": self.subject,
            "mcpu": self.model.as_ref().map(|model| &model.cpu),
            "llvm": self.model.as_ref().map(|model| model.version()),
            "measured_latencies": self.model.as_ref().map(|model| &model.corrections),
            "measured_rates": self.model.as_ref().map(|model| model.rates()),
            "loops": self.loops.iter().map(describe).collect_vec(),
            "aliasing": self.aliasing,
        });
        format!("{object:#}\n")
    }
}

fn describe(report: &Loop) -> Value {
    let schedule = report.schedule.as_ref().ok();
    let [carried_bound, resource_bound] = report.bounds();
    let (advice, remedy) = report.advice().unzip();
    let at_size = report.measured.and_then(|measured| measured.at_size);
    let units = |schedule: &Schedule| -> Value {
        let units = schedule.units.iter().map(|unit| {
            let bottleneck = schedule.is_full(unit.busy);
            json!({"name": unit.name, "cycles": (unit.busy * 100.0).round() / 100.0, "bottleneck": bottleneck})
        });
        units.collect()
    };
    json!({
        "name": report.name,
        "share": report.share,
        "carried_bound": carried_bound,
        "carried_through": schedule.and_then(|s| s.carrier),
        "chain": report.chain().collect_vec(),
        "resource_bound": resource_bound,
        "units": schedule.map(units),
        "ii": schedule.map(|s| s.ii),
        "unroll": schedule.and_then(|s| s.unroll),
        "iterations_in_flight": schedule.and_then(|s| s.in_flight),
        "load_bytes": schedule.and_then(|s| s.loads).map(|width| width.used),
        "cycles_per_iteration": schedule.and_then(Schedule::cycles_per_iteration),
        "measured_cycles_per_iteration": report.measured.map(|measured| measured.in_l1),
        "real_size_cycles_per_iteration": at_size.map(|at_size| at_size.cycles),
        "memory_limited": at_size.map(AtSize::is_memory_limited),
        "advice": advice,
        "modelled_advice": report.modelled_advice().map(|(advice, _)| advice),
        "reason": report.schedule.as_ref().err().map(|why| &why.reason).or(remedy.as_ref()),
        "remedy": remedy,
    })
}
