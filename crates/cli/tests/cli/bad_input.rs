//! Each mistake gets one message, the right exit code and no run folder.

use std::process::Stdio;

use crate::support::{Outcome, Sandbox};

#[test]
fn mistakes_are_named() {
    let sandbox = Sandbox::new();
    sandbox.write("ok.txt", "1 2\n3 5\n");
    sandbox.write("word.txt", "1 2\n3 five\n");
    sandbox.write("nan.txt", "1 NaN\n3 5\n");
    sandbox.write("huge.txt", "1 2\n3 1e30\n");
    sandbox.write("wide.txt", "1 ".repeat(3_000_000));
    sandbox.write("far.txt", "0 0\n1 0\n90 0\n0 1\n");
    let mistakes = [
        ("run svd3 ok.txt 2 2", 2, "takes FILE,"),
        ("run svd3 far.txt", 1, "must start with"),
        ("run svd3 nan.txt", 1, "not a finite number"),
        ("run svd3 wide.txt", 1, "go on past 1"),
        ("run svd3 ok.txt --mode V", 2, "--mode is for pca"),
        ("run kmeans ok.txt 2 2", 2, "FILE ROWS COLS K"),
        ("run kmeans ok.txt 2 2 0", 2, "from 1"),
        ("run kmeans ok.txt 2 2 -1", 2, "from 1"),
        ("run kmeans ok.txt 2 2 3", 1, "k is 3"),
        ("run kmeans ok.txt 2 2 99999999999999", 1, "cannot exceed"),
        ("run kmeans ok.txt 2 2 1 -k 2", 2, "contradicts"),
        ("run kmeans ok.txt 2 2 1 --set k=2", 2, "contradicts"),
        ("run kmeans --case small --set k=0", 2, "from 1"),
        ("run kmeans --case small --set k", 2, "KEY=VALUE"),
        ("run kmeans --case small --set girth=2", 2, "mode, k"),
        ("run kmeans --case small --set mode=V", 2, "--set mode is for pca"),
        ("run kmeans --case small --variant faer", 1, "faer does not offer kmeans"),
        ("run spectral far.txt 4 2 2 1 1", 1, "point 3 "),
        ("run spectral ok.txt 2 2 3 1 1", 1, "k is 3"),
        ("run spectral ok.txt 2 2 1 wide 1", 2, "SIGMA"),
        ("run spectral ok.txt 9000000 2 1", 1, "memory"),
        ("bench --workload kmeans --input ok.txt", 2, "--clusters K"),
        ("bench --workload kmeans --case small -k 2000", 1, "k is 2000"),
        ("bench --workload svd3 --case images", 2, "small, medium, large"),
        ("bench --workload pca,kmeans --variant faer", 1, "offers kmeans"),
        ("bench --input ok.txt -k 2", 2, "kmeans and spectral"),
        ("run pca absent.txt 2 2 R", 1, "absent.txt"),
        ("run pca . 2 2 R", 1, "directory"),
        ("run pca ok.txt 3 2 R", 1, "there are 4 numbers"),
        ("run pca word.txt 2 2 R", 1, "line 2, column 2"),
        ("run pca nan.txt 2 2 R", 1, "not a finite number"),
        ("run pca huge.txt 2 2 V", 1, "--precision f64"),
        ("run pca ok.txt 0 2 R", 2, "at least 1"),
        ("run pca ok.txt two 2 R", 2, "ROWS"),
        ("run pca ok.txt 2 2 Q", 2, "R (correlation)"),
        ("run pca ok.txt 2 2 R --mode V", 2, "contradicts"),
        ("run pca ok.txt 4000000000 4000000000 R", 1, "memory"),
        ("run pca", 2, "FILE ROWS COLS"),
        ("run pca --case small,medium", 2, "one case"),
        ("run fft --case small", 2, "pca"),
        ("bench --variant fastest", 2, "naive, optimized"),
        ("bench --case huge", 2, "small, medium, large"),
        ("bench --case 9000000x9000000", 1, "memory"),
        ("bench --workload fft", 2, "pca"),
        ("bench --precision f16", 2, "f32 and f64"),
        ("bench --threads 0", 2, "from 1"),
        ("bench --rounds 0", 2, "--rounds"),
        ("bench --timeout nan", 2, "seconds"),
        ("bench --input word.txt", 1, "line 2, column 2"),
        ("bench --input huge.txt --precision f64,f32", 1, "overflow f32"),
        ("bench --input wide.txt", 1, "columns at most"),
        ("bench --missing drop", 2, "--input"),
        ("bench --input ok.txt --shape 2x2 --skip 1", 2, "--shape"),
        ("bench --input ok.txt --shape 2x0", 2, "at least 1"),
        ("bench --shape 2x2", 2, "--input"),
        ("bench --upstream absent", 1, "not a folder"),
        ("bench --upstream .", 1, "skipping pca small"),
        ("bench --input ok.txt --out ok.txt/run", 1, "cannot write a run to ok.txt/run"),
        ("bench --external =cmd", 2, "a name is"),
        ("bench --external '+x=cmd'", 2, "a name is"),
        ("bench --external mine=", 2, "empty"),
        ("bench --external naive=cmd", 2, "taken"),
        ("report absent", 1, "run.json"),
        ("tables --case small,medium", 2, "one case"),
        ("tables --case huge", 2, "small, medium, large"),
        ("tables --input word.txt", 1, "line 2, column 2"),
        ("tables --upstream .", 1, "skipping pca large"),
    ];
    for (command, code, message) in mistakes {
        let outcome = sandbox.run(command).exits(code);
        assert!(outcome.stderr.contains(message), "{command}: {}", outcome.stderr);
        assert_eq!(outcome.stdout, "", "{command}");
    }
    assert!(!sandbox.path("bench-results").exists());
}

#[test]
fn an_unknown_simd_level_is_refused() {
    let output = Sandbox::new().command("bench").env("CORTEXBENCH_SIMD", "mmx").output();
    assert!(Outcome::from(output.unwrap()).exits(2).stderr.contains("avx2"));
}

#[test]
fn an_unavailable_variant_is_an_error_only_if_named() {
    let sandbox = Sandbox::new();
    let run = |arguments| {
        Outcome::from(sandbox.command(arguments).env_remove("CORTEXBENCH_SCIPY").output().unwrap())
    };
    assert!(run("check --case 9x3 --variant scipy").exits(1).stderr.contains("--install-deps"));
    for arguments in ["check --case 9x3", "list"] {
        let stdout = run(arguments).exits(0).stdout;
        assert!(stdout.contains("unavailable") && stdout.contains("--install-deps"), "{stdout}");
    }
}

#[test]
fn a_closed_pipe_is_no_error() {
    for arguments in
        ["list", "run pca --case 9x3 --json", "bench --case 9x3 --variant naive --rounds 1"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Sandbox::new().command(arguments).stdout(Stdio::from(writer)).output();
        Outcome::from(output.unwrap()).exits(0);
    }
}
