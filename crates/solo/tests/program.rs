//! The program as it is built by default, which solves pca.

use std::fs;
use std::path::Path;
use std::process::Command;

use cortexbench_core::Precision;
use cortexbench_datasets::{PCA, Settings, WORKLOADS};
use cortexbench_harness::{AnswerFile, export_input};

/// Returns the exit code and the message.
fn solo(folder: &Path, arguments: &str) -> (Option<i32>, String) {
    let mut program = Command::new(env!("CARGO_BIN_EXE_cortexbench-solo"));
    let output = program.args(arguments.split_whitespace()).current_dir(folder).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

/// A folder that holds the traced cases of the first two workloads, under their names.
fn exported() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for workload in &WORKLOADS[..2] {
        let (case, inner) =
            (workload.traced(&Settings::default()).unwrap(), folder.path().join(workload.name));
        fs::create_dir(&inner).unwrap();
        export_input(&inner, &case, &case.input().rounded(Precision::F32), 4).unwrap();
    }
    folder
}

#[test]
fn it_solves_a_moved_folder_and_replaces_its_own_answer() {
    let folder = exported();
    fs::rename(folder.path().join("pca"), folder.path().join("moved")).unwrap();
    for arguments in ["moved", "moved answer", "moved answer"] {
        assert_eq!(solo(folder.path(), arguments), (Some(0), String::new()));
    }
    let case = PCA.traced(&Settings::default()).unwrap();
    let judge = case.workload.judge(&case.input().rounded(Precision::F32)).unwrap();
    let checks = judge.check(&AnswerFile::read(&folder.path().join("answer")).unwrap().arrays);
    assert!(!checks.is_empty() && checks.iter().all(|check| !check.failed()));
}

#[test]
fn it_refuses_with_the_cause_and_overwrites_nothing_else() {
    let folder = exported();
    let x = fs::read(folder.path().join("pca/x.bin")).unwrap();
    for (arguments, code, cause) in [
        ("", 2, "INPUT [ANSWER]"),
        ("--help", 2, "Solves pca"),
        ("pca a b", 2, "Usage"),
        ("absent", 1, "--export-input"),
        ("svd3", 1, "this program solves pca"),
        ("pca pca/x.bin", 1, "no earlier answer"),
        ("pca absent/answer", 1, "cannot write"),
        ("pca /dev/stdout", 1, "not a file"),
    ] {
        let (found, message) = solo(folder.path(), arguments);
        assert!(found == Some(code) && message.contains(cause), "{arguments}: {message}");
    }
    assert_eq!(fs::read(folder.path().join("pca/x.bin")).unwrap(), x);
    fs::write(folder.path().join("pca/x.bin"), &x[4..]).unwrap();
    assert!(solo(folder.path(), "pca").1.contains("does not fit its shape"));
}
