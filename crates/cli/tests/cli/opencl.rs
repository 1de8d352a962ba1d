//! The `opencl` variant, on PoCL and without it.

use crate::support::{Sandbox, has_pocl};

#[test]
fn it_passes_on_the_cases_and_on_shapes_that_fill_no_work_group() {
    if has_pocl() {
        let sandbox = Sandbox::new();
        sandbox.run("check --variant opencl --threads 2").exits(0);
        let shapes = "33x63,31x65,97x129,5x200,66000x3";
        let flags = "--variant opencl,faer --threads 2 --precision f32,f64 --mode V";
        sandbox.run(&format!("check --case {shapes} {flags}")).exits(0);
    }
}

#[test]
fn compiling_is_reported_apart_and_leaves_the_users_cache_alone() {
    if has_pocl() {
        let sandbox = Sandbox::new();
        let home = sandbox.path("home");
        std::fs::create_dir(&home).unwrap();
        let variables = ["HOME", "XDG_CACHE_HOME", "POCL_CACHE_DIR", "TMPDIR"]
            .map(|name| (name, home.to_str().unwrap()));
        let command = "run pca --case 9x5 --variant opencl --device pocl --json";
        let answer: serde_json::Value =
            serde_json::from_str(&sandbox.run_with(&variables, command).exits(0).stdout).unwrap();
        assert!(answer["details"]["f32 compile seconds"].is_string());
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
    for (variable, case, cause) in [
        (("POCL_EXTRA_BUILD_FLAGS", "-Dblock_row=1"), "9x5", "expected identifier"),
        (("POCL_MEMORY_LIMIT", "1"), "4300000x1", "too large for"),
    ] {
        let command = format!("run pca --case {case} --variant opencl");
        let stderr = sandbox.run_with(&[variable], &command).exits(1).stderr;
        assert!(stderr.contains(cause), "{stderr}");
    }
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
