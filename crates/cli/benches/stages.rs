//! criterion benches of each compiled variant's stages, on one thread: `cargo xtask micro`.
//!
//! Names are `workload/case/precision/variant/stage`. A stage is timed inside whole calls, so it
//! meets the caches as it does in a real one.

#[path = "../src/variants.rs"]
mod variants;

use std::cell::LazyCell;
use std::time::Duration;

use cortexbench_core::task::Case;
use cortexbench_core::{Call, Precision, Solver};
use cortexbench_datasets::{CaseDefinition, Definition, Settings, WORKLOADS};
use criterion::{Criterion, SamplingMode};
use itertools::iproduct;

/// This filter applies when none is given, and selects the benches that end in minutes.
const DEFAULT_FILTER: &str = "/small/f32/";

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    if std::env::args().skip(1).all(|argument| argument.starts_with('-')) {
        criterion = criterion.with_filter(DEFAULT_FILTER);
    }
    for workload in WORKLOADS {
        for (case, precision) in iproduct!((workload.cases)(), [Precision::F32, Precision::F64]) {
            bench_case(&mut criterion, workload, &case, precision);
        }
    }
    criterion.final_summary();
}

fn stages(solver: &Solver) -> Vec<(&'static str, Duration)> {
    let mut call = Call::new(1);
    solver.solve(&mut call).expect("every variant solves the built-in cases");
    call.stages().collect()
}

fn bench_case(
    criterion: &mut Criterion,
    workload: &Definition,
    case: &CaseDefinition,
    precision: Precision,
) {
    // A call on the traced case names the stages, at no cost to the benches that are filtered out.
    let traced = workload.traced(&case.settings).expect("a named case has its settings");
    let case = workload.builtin(case, &Settings::default()).expect("as above");
    if !case.workload.has_precision(precision) {
        return;
    }
    let mut group =
        criterion.benchmark_group(format!("{}/{}/{precision}", workload.name, case.name));
    group.sampling_mode(SamplingMode::Flat);
    let variants = variants::all().into_iter().filter(|variant| {
        variant.offers(workload.name)
            && !variant.needs_own_process()
            && variant.why_unavailable().is_none()
    });
    for variant in variants {
        let load = |case: &Case| {
            let (parameters, input) = (case.workload.parameters(), case.input().rounded(precision));
            variant.load(workload.name, &parameters, &input, 1).expect("it is available").0
        };
        let full = LazyCell::new(|| load(&case));
        for (index, (name, _)) in stages(&load(&traced)).into_iter().enumerate() {
            group.bench_function(format!("{}/{name}", variant.name()), |bencher| {
                bencher.iter_custom(|calls| (0..calls).map(|_| stages(&full)[index].1).sum());
            });
        }
    }
}
