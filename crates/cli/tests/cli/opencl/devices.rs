//! Finding a device, what it cannot run, and what is reported of one.

use std::collections::HashMap;

use cortexbench_report::units::seconds;

use crate::support::{Sandbox, has_pocl, numbers};

#[test]
fn compiling_is_reported_apart_and_leaves_the_users_cache_alone() {
    if has_pocl() {
        let sandbox = Sandbox::new();
        let home = sandbox.path("home");
        std::fs::create_dir(&home).unwrap();
        let variables = ["HOME", "XDG_CACHE_HOME", "POCL_CACHE_DIR", "TMPDIR"]
            .map(|name| (name, home.to_str().unwrap()));
        let variables = [&variables[..], &[("CORTEXBENCH_KERNEL_CACHE", "")]].concat();
        let command = "run disparity --case 9x15 --variant opencl --device pocl --json";
        let answer: serde_json::Value =
            serde_json::from_str(&sandbox.run_with(&variables, command).exits(0).stdout).unwrap();
        assert!(answer["details"]["disparity f64 compile seconds"].is_string());
        assert!(answer["stages"]["transfer"].is_number());
        assert_eq!(home.read_dir().unwrap().count(), 0);
    }
}

#[test]
fn each_fault_has_its_message() {
    if !has_pocl() {
        return;
    }
    let sandbox = Sandbox::new();
    let unknown = sandbox.run("check --device abacus").exits(2).stderr;
    assert!(unknown.contains("the choices are 0: "), "{unknown}");
    for (variable, cause) in [
        (("POCL_EXTRA_BUILD_FLAGS", "-Dplace=1"), "expected identifier"),
        (("CORTEXBENCH_OPENCL_LAYOUT", "fpga"), "is gpu or cpu"),
    ] {
        sandbox.run_with(&[variable], "run pca --case 9x5 --variant opencl").refuses_with(&[cause]);
    }
}

#[test]
fn a_job_that_the_device_cannot_hold_is_unavailable() {
    if has_pocl() {
        let command = "check --case 4300000x1 --variant optimized,opencl --device pocl --threads 1";
        let report = Sandbox::new().run_with(&[("POCL_MEMORY_LIMIT", "1")], command).stdout;
        assert!(report.contains(" unavailable ") && !report.contains("crashed"), "{report}");
        assert!(
            report.contains("too large for") && report.contains("limit is 256 MiB"),
            "{report}"
        );
    }
}

#[test]
fn the_report_has_the_time_with_and_without_transfers() {
    if !has_pocl() {
        return;
    }
    let sandbox = Sandbox::new();
    let flags = "--case small --variant optimized,opencl --threads 1 --rounds 1 --out out";
    let report = sandbox.run(&format!("bench --workload pca {flags}")).exits(0).stdout;
    let samples = sandbox.rows("out/samples.csv");
    let own =
        samples.iter().filter(|row| row["variant"] == "opencl" && row["role"] == "contestant");
    let mut stages: HashMap<&str, f64> = own
        .map(|row| (&*row["stage"], numbers(&row["seconds"])[0] / numbers(&row["calls"])[0]))
        .collect();
    let [total, transfer] = ["total", "transfer"].map(|stage| stages.remove(stage).unwrap());
    let line = report.lines().find(|line| line.starts_with(" opencl ")).unwrap();
    assert!(report.contains("without transfers"), "{report}");
    assert!(
        line.contains(&seconds(total)) && line.ends_with(&seconds(total - transfer)),
        "{report}"
    );

    // The device's own clock times the other stages, which fit in what is left.
    assert!(stages.len() == 6 && stages.values().all(|&time| time > 0.0), "{stages:?}");
    assert!(stages.values().sum::<f64>() < total - transfer, "{stages:?}");
}

#[test]
fn the_gpu_peer_is_unavailable_without_a_gpu() {
    let (sandbox, variables) =
        (Sandbox::new(), [("PATH", ""), ("CORTEXBENCH_TORCH_CUDA", "python")]);
    let listing = sandbox.run_with(&variables, "list").exits(0).stdout;
    let line = listing.lines().find(|line| line.starts_with(" torch-cuda ")).unwrap();
    assert!(line.contains(" unavailable "), "{line}");
    sandbox
        .run_with(&variables, "check --variant torch-cuda")
        .refuses_with(&["needs an NVIDIA GPU"]);
}

#[test]
#[cfg(target_os = "linux")]
fn without_a_device_the_rest_still_runs() {
    let sandbox = Sandbox::new();
    let empty = sandbox.path("");
    let variables = [("OCL_ICD_VENDORS", empty.to_str().unwrap()), ("OCL_ICD_FILENAMES", "")];
    let report = sandbox.run_with(&variables, "check --case 9x5 --threads 1").exits(0).stdout;
    assert!(report.contains("pocl-opencl-icd"), "{report}");
    for command in ["check --variant opencl", "passes --compiler pocl"] {
        assert!(sandbox.run_with(&variables, command).exits(1).stderr.contains("is unavailable"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_driver_that_fails_to_load_is_not_called_absent() {
    if has_pocl() {
        let sandbox = Sandbox::new();
        sandbox.write("libbroken.so", "no library");
        sandbox.write("broken.icd", sandbox.path("libbroken.so").to_str().unwrap());
        let vendors = sandbox.path("");
        let variables = [("OCL_ICD_VENDORS", vendors.to_str().unwrap()), ("OCL_ICD_FILENAMES", "")];
        let stderr = sandbox.run_with(&variables, "check --variant opencl").exits(1).stderr;
        assert!(
            stderr.contains("installed, but failed to load") && !stderr.contains("apt-get"),
            "{stderr}"
        );
    }
}
