//! Every kernel in each layout, at several limits on a work-group, and under a detector of races.

use cortexbench_core::task::{AnyTask, Case, Input};
use cortexbench_core::{Precision, Shape};
use cortexbench_datasets::Settings;

use crate::client::Client;
use crate::contract::{definition, named_case};
use crate::spoiled_answers::verdict;
use crate::support::{Sandbox, has_pocl, requires};

/// Debian keeps Oclgrind's driver here.
const OCLGRIND: &str = "/usr/lib/oclgrind/liboclgrind-rt-icd.so";

fn shaped(name: &str, [rows, columns]: [usize; 2], choices: &[(&str, usize)]) -> Case {
    let workload = definition(name);
    let mut settings = Settings::default();
    for (key, value) in choices {
        let setting = workload.settings.iter().find(|setting| setting.key == *key).unwrap();
        settings.set(setting, &value.to_string()).unwrap();
    }
    let case = workload.of_shape.unwrap()(Shape::new(rows, columns).unwrap());
    workload.builtin(&case, &settings).unwrap()
}

fn assert_passes(client: &mut Client, workload: &dyn AnyTask, input: &Input) {
    let answer = client.solve(workload, input);
    let place = format!("{} on {}", workload.name(), input.shapes());
    assert_eq!(verdict(&*workload.judge(input).unwrap(), &answer), ("ok", None), "{place}");
}

/// Each workload's shapes lie on both sides of its tiles.
fn assert_all_pass(layout: &str, item_limit: &str) {
    if !has_pocl() {
        return;
    }
    let variables = [
        ("CORTEXBENCH_DEVICE", "pocl"),
        ("CORTEXBENCH_OPENCL_LAYOUT", layout),
        ("POCL_MAX_WORK_GROUP_SIZE", item_limit),
        // Without this, PoCL 7.1 miscompiles `reflect` in a GPU's layout.
        ("POCL_PREGION_VALUE_REMAT", if layout == "gpu" { "0" } else { "1" }),
    ];
    let mut client = Client::with_variables("opencl", &variables);
    let pca = [[1, 1], [33, 63], [31, 65], [300, 128], [97, 129], [5, 200], [400, 270]];
    let cases = pca.map(|shape| shaped("pca", shape, &[])).into_iter().chain([
        shaped("kmeans", [501, 33], &[("k", 7)]),
        shaped("kmeans", [149, 44], &[("k", 7)]),
        shaped("kmeans", [9, 131], &[("k", 9)]),
        shaped("kmeans", [70, 200], &[("k", 1)]),
        shaped("disparity", [37, 131], &[]),
        shaped("disparity", [9, 17], &[("window", 2), ("shifts", 1)]),
        shaped("disparity", [20, 70], &[("window", 64), ("shifts", 90)]),
        named_case(definition("cnn-infer"), "small"),
    ]);
    for case in cases {
        assert_passes(
            &mut client,
            &*case.workload,
            &case.input().rounded(case.workload.precision()),
        );
    }
}

#[test]
fn a_gpus_layout_passes_in_large_groups() {
    assert_all_pass("gpu", "1024");
}

#[test]
fn a_gpus_layout_passes_in_small_groups() {
    assert_all_pass("gpu", "32");
}

#[test]
fn a_processors_layout_passes_in_large_groups() {
    assert_all_pass("cpu", "4096");
}

#[test]
fn a_processors_layout_passes_in_the_smallest_groups() {
    assert_all_pass("cpu", "1");
}

/// Solves a case on Oclgrind, and returns its report of races, of accesses out of bounds and of wrong calls.
fn under_oclgrind(item_limit: &str, options: &str, solve: impl FnOnce(&mut Client)) -> String {
    let sandbox = Sandbox::new();
    let log = sandbox.path("log");
    let variables = [
        ("OCL_ICD_VENDORS", OCLGRIND),
        ("CORTEXBENCH_DEVICE", "oclgrind"),
        ("OCLGRIND_DATA_RACES", "1"),
        ("OCLGRIND_UNIFORM_WRITES", "1"),
        ("OCLGRIND_CHECK_API", "1"),
        ("OCLGRIND_MAX_ERRORS", "3"),
        ("OCLGRIND_MAX_WGSIZE", item_limit),
        ("OCLGRIND_BUILD_OPTIONS", options),
        ("OCLGRIND_LOG", log.to_str().unwrap()),
    ];
    solve(&mut Client::with_variables("opencl", &variables));
    sandbox.read("log")
}

fn has_oclgrind() -> bool {
    requires(std::path::Path::new(OCLGRIND).exists(), "Oclgrind")
}

#[test]
fn oclgrind_finds_no_fault() {
    if !has_oclgrind() {
        return;
    }
    let cnn = definition("cnn-infer");
    // Groups of 32 fold in two steps, and groups of 4 give PCA several tiles.
    for (item_limit, case) in [
        ("32", shaped("pca", [9, 3], &[])),
        ("4", shaped("pca", [70, 19], &[])),
        ("64", shaped("kmeans", [13, 35], &[("k", 5)])),
        ("8", shaped("kmeans", [13, 35], &[("k", 5)])),
        ("8", shaped("kmeans", [41, 2], &[("k", 3)])),
        ("8", shaped("disparity", [11, 13], &[("shifts", 3)])),
        ("2", cnn.builtin(&(cnn.traced)(), &Settings::default()).unwrap()),
    ] {
        let input = case.input().rounded(case.workload.precision());
        let log =
            under_oclgrind(item_limit, "", |client| assert_passes(client, &*case.workload, &input));
        assert_eq!(log, "", "{}", case.workload.name());
    }
}

#[test]
fn oclgrind_finds_a_race_once_the_barriers_are_gone() {
    if has_oclgrind() {
        let case = shaped("disparity", [9, 9], &[("shifts", 2)]);
        let input = case.input().rounded(Precision::F64);
        let log = under_oclgrind("8", "-Dbarrier=(void)", |client| {
            drop(client.solve(&*case.workload, &input))
        });
        assert!(log.contains("data race"), "{log}");
    }
}
