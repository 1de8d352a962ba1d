//! An input goes out in a folder, and its answer comes back in a file. `crates/solo` tests the program between.

use std::fs;
use std::path::Path;

use cortexbench_core::Variant;
use cortexbench_datasets::WORKLOADS;
use cortexbench_harness::solve_exported;

use crate::support::{Outcome, Sandbox};

/// Exports a case, moves the folder to `moved`, and solves it into `answer`.
fn solved(job: &str, variant: &Variant) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("run {job} --no-check --export-input in")).exits(0);
    fs::rename(sandbox.path("in"), sandbox.path("moved")).unwrap();
    solve_exported(variant, &sandbox.path("moved"), Some(&sandbox.path("answer"))).unwrap();
    sandbox
}

#[test]
fn each_tiny_case_comes_back_right() {
    for workload in WORKLOADS {
        let job = format!("{} --case tiny", workload.name);
        let sandbox = solved(&job, &cortexbench_naive::variant());
        let found = sandbox.run(&format!("run {job} --answer answer --json")).exits(0).json();
        assert!(found["status"] == "ok" && found["variant"] == "naive", "{job}");
        assert!(found["seconds"].is_null());
    }
}

#[test]
fn a_moved_folder_drives_a_worker() {
    let sandbox = solved("kmeans --case tiny", &cortexbench_optimized::variant());
    let requests = fs::File::open(sandbox.path("moved/relative.jsonl")).unwrap();
    let mut worker = sandbox.command("worker naive");
    let replies = worker.current_dir(sandbox.path("moved")).stdin(requests).output().unwrap();
    assert!(Outcome::from(replies).exits(0).stdout.contains(r#"cortexbench:{"calls":1,"#));
}

#[test]
fn an_answer_keeps_its_precision_and_its_job() {
    let sandbox = solved("pca --case tiny --precision f64", &cortexbench_optimized::variant());
    let found = sandbox.run("run pca --case tiny --answer answer --json").exits(0).json();
    assert!(found["status"] == "ok" && found["precision"] == "f64");
    for (job, cause) in [
        ("svd3 --case tiny", "an answer of pca"),
        ("pca --case 9x3", "other shapes"),
        ("pca --case tiny --mode V", "its settings were"),
        ("pca --case 400x64", "other numbers"),
    ] {
        sandbox.run(&format!("run {job} --answer answer")).refuses_with(&[cause]);
    }
}

#[test]
fn a_damaged_answer_is_refused_with_its_cause() {
    let sandbox = solved("kmeans --case tiny", &cortexbench_naive::variant());
    let whole = fs::read(sandbox.path("answer")).unwrap();
    let (header, cells) = whole.split_at(whole.iter().position(|&byte| byte == b'\n').unwrap());
    let edited = |from: &str, to: &str| {
        [String::from_utf8_lossy(header).replace(from, to).as_bytes(), cells].concat()
    };
    for (bytes, cause) in [
        (Vec::new(), "did not finish"),
        (b"1 2 3\n".to_vec(), "not a file that a solo program wrote"),
        (whole[..40].to_vec(), "cut short"),
        (whole[..whole.len() - 1].to_vec(), "cut short"),
        ([&whole[..], b"\n"].concat(), "longer than its arrays"),
        (edited(r#"format":1"#, r#"format":2"#), "format 2"),
        (edited("[800]", "[4294967296,4294967296,800]"), "cut short"),
        (edited("naive", r"\u001b[2J"), "damaged"),
        ([&whole[..whole.len() - 8], &[0; 8]].concat(), "is wrong"),
    ] {
        sandbox.write("damaged", bytes);
        sandbox.run("run kmeans --case tiny --answer damaged").refuses_with(&[cause]);
    }
}

#[test]
fn a_released_folder_gives_the_answer_of_format_1() {
    let (sandbox, fixtures) =
        (Sandbox::new(), Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures"));
    let exported = fixtures.join("exported-protocol-1");
    solve_exported(&cortexbench_naive::variant(), &exported, Some(&sandbox.path("new"))).unwrap();
    fs::copy(fixtures.join("answer-format-1"), sandbox.path("stored")).unwrap();
    fs::copy(exported.join("input.txt"), sandbox.path("input.txt")).unwrap();
    for answer in ["new", "stored"] {
        let outcome = sandbox.run(&format!("run kmeans input.txt 5 2 2 --json --answer {answer}"));
        assert_eq!(outcome.exits(0).array::<u32>("labels"), [1, 0, 1, 0, 0]);
    }
}
