//! What the tests of SD-VBS's benchmarks share.

use std::path::{Path, PathBuf};

use cortexbench_core::task::{AnyTask, Input};
use cortexbench_core::{Precision, Shape};
use cortexbench_datasets::Settings;

use crate::client::{Client, Saved};
use crate::contract::{definition, named_case};
use crate::support::{Outcome, Sandbox, numbers, quoted, test_data};

pub(super) fn folder(data: &Path, name: &str, size: &str) -> PathBuf {
    data.join(format!("cortexsuite/vision/benchmarks/{name}/data/{size}"))
}

pub(super) fn original_result(folder: &Path) -> Vec<f64> {
    numbers(&std::fs::read_to_string(folder.join("expected_C.txt")).unwrap())
}

/// `as_original` turns the answer of `naive` on upstream's folder into the numbers of `expected_C.txt`.
pub(super) fn assert_reproduces(
    command: &str,
    sizes: &[&str],
    tolerance: f64,
    as_original: fn(&Outcome) -> Vec<f64>,
) {
    let Some(data) = test_data() else { return };
    let name = command.split(' ').next().unwrap();
    for size in sizes {
        let folder = folder(&data, name, size);
        let command = format!("run {command} {} --variant naive --json", quoted(&folder));
        let found = as_original(&Sandbox::new().run(&command).exits(0));
        let expected = original_result(&folder);
        assert_eq!(found.len(), expected.len(), "{command}");
        assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance), "{command}");
    }
}

pub(super) fn seeded(name: &str, [rows, columns]: [usize; 2]) -> Input {
    let workload = definition(name);
    let case = workload.of_shape.unwrap()(Shape::new(rows, columns).unwrap());
    workload.builtin(&case, &Settings::default()).unwrap().input()
}

pub(super) fn built_in(name: &str, case: &str) -> Input {
    named_case(definition(name), case).input()
}

pub(super) fn solved(job: &dyn AnyTask, input: &Input) -> Saved {
    let precision = if job.has_precision(Precision::F64) { Precision::F64 } else { Precision::F32 };
    Client::new("optimized").solve(job, &input.rounded(precision))
}

/// How often `tables` finds a loop of `naive` to run. It must find a data flow too.
pub(super) fn loop_count(workload: &str, case: &str, label: &str) -> u64 {
    let sandbox = Sandbox::new();
    sandbox
        .run(&format!("tables --workload {workload} --case {case} --rounds 1 --out out"))
        .exits(0);
    assert!(!sandbox.rows("out/flows.csv").is_empty(), "{workload}");
    crate::tables::counts(&sandbox)[label]
}

#[test]
fn upstreams_settings_replace_those_of_a_built_in_case() {
    let Some(data) = test_data() else { return };
    let workloads = "--workload localization,svm,texture_synthesis --case small --threads 1";
    let command = format!("check {workloads} --upstream {}", quoted(&data.join("cortexsuite")));
    let stdout = Sandbox::new().run(&command).exits(0).stdout;
    for words in
        ["All 10 answers are right", "particles 500,", "train 72 × 256", "scale 10, window 2"]
    {
        assert!(stdout.contains(words), "{stdout}");
    }
}
