//! The region of interest, and a case's input without the harness.

use std::fs::File;

use crate::support::{Outcome, PROGRAM, Sandbox};

#[test]
fn the_program_has_the_regions_symbols() {
    let listed = std::process::Command::new("nm").arg(PROGRAM).output().unwrap().stdout;
    for name in ["cortexbench_region", "cortexbench_region_begin", "cortexbench_region_end"] {
        assert!(
            String::from_utf8_lossy(&listed).lines().any(|line| line.ends_with(name)),
            "{name}"
        );
    }
}

#[test]
fn an_exported_input_gives_the_same_answer_and_drives_a_worker() {
    for (workload, array) in
        [("pca", "eigenvalues"), ("lda", "bounds"), ("liblinear", "weights"), ("rbm", "weights")]
    {
        let sandbox = Sandbox::new();
        let export = format!("run {workload} --case 30x20 --json --export-input in");
        let answer = sandbox.run(&export).exits(0).json();
        let again =
            sandbox.run(&format!("run {workload} --input in/input.txt --json")).exits(0).json();
        assert_eq!(answer[array], again[array], "{workload}");

        let requests = File::open(sandbox.path("in/requests.jsonl")).unwrap();
        let replies =
            Outcome::from(sandbox.command("worker naive").stdin(requests).output().unwrap());
        assert!(replies.exits(0).stdout.contains(r#"cortexbench:{"calls":1,"#));
        sandbox.run(&export).refuses_with(&["not empty"]);
    }
}
