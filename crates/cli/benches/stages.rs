//! criterion benches of each compiled variant's stages, on one thread: `cargo xtask micro`.
//!
//! Names are `workload/case/precision/variant/stage`. A stage is timed inside whole calls, so it
//! meets the caches as it does in a real one.

#[path = "../src/variants.rs"]
mod variants;

use std::cell::LazyCell;
use std::time::Duration;

use cortexbench_core::{Call, Case, Matrix, Precision, Setup, Solver};
use cortexbench_datasets::{Entry, FAMILIES, Family, Settings};
use criterion::{Criterion, SamplingMode};

/// Without a filter, the benches that end in minutes.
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
    for entry in FAMILIES.into_iter().flat_map(Family::entries) {
        for precision in [Precision::F32, Precision::F64] {
            bench_case(&mut criterion, &entry, precision);
        }
    }
    criterion.final_summary();
}

fn input(case: &Case, precision: Precision) -> Matrix {
    Matrix::rounded(case.values().view(), precision)
}

fn stages(solver: &Solver, input: &Matrix) -> Vec<(&'static str, Duration)> {
    let mut call = Call::new(1);
    solver.solve(input, &mut call).expect("every variant solves the built-in cases");
    call.stages().collect()
}

fn bench_case(criterion: &mut Criterion, entry: &Entry, precision: Precision) {
    let case = entry.builtin(Settings::default()).expect("a named case has its settings");
    let full = LazyCell::new(|| input(&case, precision));
    // A call on a tiny input names the stages, at no cost to the benches that are filtered out.
    let tiny = Entry::uniform(entry.family, "40x4".parse().expect("this is a shape"));
    let tiny = tiny.builtin(Settings { k: entry.k, mode: None }).expect("as above");
    let tiny = input(&tiny, precision);

    let mut group =
        criterion.benchmark_group(format!("{}/{}/{precision}", entry.family.name, entry.name));
    group.sampling_mode(SamplingMode::Flat);
    // Only a process of its own can keep OpenCL to one thread.
    let variants = variants::all()
        .into_iter()
        .filter(|variant| variant.name() != "opencl" && variant.why_unavailable().is_none());
    for variant in variants.filter(|variant| variant.offers(entry.family.name)) {
        variant.start(&Setup::new(1, precision, entry.shape)).expect("an available variant starts");
        let solver =
            variant.solver(entry.family.name, &case.workload.parameters()).expect("it is offered");
        for (index, (name, _)) in stages(&solver, &tiny).into_iter().enumerate() {
            group.bench_function(format!("{}/{name}", variant.name()), |bencher| {
                bencher
                    .iter_custom(|calls| (0..calls).map(|_| stages(&solver, &full)[index].1).sum());
            });
        }
    }
}
