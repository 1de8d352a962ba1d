//! svd3, kmeans and spectral: every variant's answers, on upstream's files and on awkward ones.

use itertools::Itertools;

use crate::answers::assert_close;
use crate::support::{Sandbox, compiled_variants_of, numbers, quoted, test_data, variants_of};

#[test]
fn upstreams_matrices_have_lapacks_singular_values() {
    let Some(data) = test_data() else { return };
    for (file, case) in [("small.txt", "small"), ("med.txt", "medium")] {
        let expected =
            std::fs::read_to_string(data.join(format!("expected/svd3-{case}.singular-values")));
        let (expected, file) =
            (numbers(&expected.unwrap()), data.join("cortexsuite/cortex/svd3").join(file));
        for variant in variants_of("svd3") {
            let command = format!("run svd3 {} --variant {variant} --json", quoted(&file));
            let found = Sandbox::new().run(&command).exits(0).array::<f64>("singular_values");
            assert_close(&found, &expected, 1e-5, &command);
        }
    }
}

#[test]
fn upstreams_points_get_the_originals_labels() {
    let Some(data) = test_data() else { return };
    let folder = quoted(&data.join("cortexsuite/cortex/clustering/datasets"));
    for (workload, case, arguments) in [
        ("kmeans", "medium", "finland 13467 2 15"),
        ("spectral", "small", "R15 600 2 15 0.707 1"),
        ("spectral", "medium", "Aggregation 788 2 7 0.707 1"),
    ] {
        let expected =
            std::fs::read_to_string(data.join(format!("expected/{workload}-{case}.labels")));
        let expected =
            numbers(&expected.unwrap()).into_iter().map(|label| label as usize).collect_vec();
        for variant in variants_of(workload) {
            let command = format!("run {workload} {folder}/{arguments} --variant {variant} --json");
            let outcome = Sandbox::new().run(&command).exits(0);
            assert!(outcome.array::<usize>("labels") == expected, "{command}");
            assert_eq!(outcome.stderr.contains("ignoring SIGMA and DIV"), workload == "spectral");
            assert_eq!(outcome.stdout.contains(r#""error":259994898337."#), workload == "kmeans");
        }
    }
}

#[test]
fn a_checkout_gives_every_case_that_it_has() {
    let Some(data) = test_data() else { return };
    let (sandbox, checkout) = (Sandbox::new(), quoted(&data.join("cortexsuite")));
    let outcome = sandbox
        .run(&format!(
            "check --upstream {checkout} --variant optimized --workload pca,svd3,kmeans,spectral"
        ))
        .exits(0);
    assert_eq!(outcome.stdout.matches("upstream data").count(), 6);
    assert!(outcome.stderr.contains("skipping kmeans large"));
}

#[test]
fn built_in_cases_are_held_to_exact_labels_and_have_their_ranks() {
    let sandbox = Sandbox::new();
    let flags = "--workload kmeans,spectral --variant optimized --threads 1,2";
    let stdout = sandbox.run(&format!("check {flags}")).exits(0).stdout;
    assert!(!stdout.contains("skipped"), "{stdout}");
    for (case, rank) in [("small", 100), ("medium", 476), ("large", 974)] {
        let command = format!("run svd3 --case {case} --json --no-check");
        let values = sandbox.run(&command).exits(0).array::<f64>("singular_values");
        assert_eq!(values.iter().filter(|&&value| value > 1e-5 * values[0]).count(), rank);
    }
}

#[test]
fn awkward_matrices_decompose() {
    let sandbox = Sandbox::new();
    let tables = [
        "7",
        "-1 2 3 4 5",
        "1\n2\n4",
        "0 0\n0 0",
        "0 1 0\n0 0 1\n0 0 0",
        "1 1 0 0\n0 0 1 0\n0 0 2 1\n0 0 0 3",
        "0.1 3\n0.1 3\n0.1 3",
        "1e-9 0 0\n0 1e9 1",
    ];
    for table in tables {
        sandbox.write("x.txt", table);
        let flags = format!(
            "--precision f32,f64 --threads 1 --variant {}",
            compiled_variants_of("svd3").join(",")
        );
        sandbox.run(&format!("check --workload svd3 --input x.txt {flags}")).exits(0);
    }
    let flags = format!("--threads 1 --variant {}", compiled_variants_of("svd3").join(","));
    sandbox.run(&format!("check --workload svd3 --case 150x40,40x150 {flags}")).exits(0);
}

#[test]
fn ties_and_empty_clusters_follow_the_rules() {
    let sandbox = Sandbox::new();
    for (points, k, labels) in [
        ("5 5 5 5", 2, vec![0, 0, 0, 0]),
        ("0 1 2 2", 2, vec![0, 0, 1, 1]),
        ("8 1 8 8", 2, vec![0, 1, 0, 0]),
        ("3 1 2", 3, vec![0, 1, 2]),
        ("7", 1, vec![0]),
    ] {
        sandbox.write("x.txt", points);
        for variant in compiled_variants_of("kmeans") {
            let command =
                format!("run kmeans x.txt {} 1 {k} --variant {variant} --json", labels.len());
            assert_eq!(sandbox.run(&command).exits(0).array::<usize>("labels"), labels, "{points}");
        }
    }
}

#[test]
fn identical_points_pass_with_every_variant() {
    let sandbox = Sandbox::new();
    sandbox.write("x.txt", "0.1 -3\n".repeat(50));
    sandbox.run("check --workload kmeans,spectral --input x.txt -k 3 --threads 1").exits(0);
}

#[test]
fn awkward_graphs_pass() {
    let sandbox = Sandbox::new();
    let variants = compiled_variants_of("spectral").join(",");
    for (points, k) in
        [("0 1", 1), ("0 1", 2), ("0 1 90 91 200 201", 3), ("0 0.5 1 10", 2), ("0 9 18 27", 3)]
    {
        sandbox.write("x.txt", points.replace(' ', "\n"));
        let flags = format!("-k {k} --precision f32,f64 --threads 1 --variant {variants}");
        sandbox.run(&format!("check --workload spectral --input x.txt {flags}")).exits(0);
    }
    sandbox.write("x.txt", "0\n1\n90\n91\n200\n201\n");
    sandbox
        .run("check --workload spectral --input x.txt -k 2")
        .refuses_with(&["3 connected parts"]);
}

#[test]
fn set_reaches_what_the_flags_do() {
    let parameters = |arguments: &str| {
        let stdout =
            Sandbox::new().run(&format!("run {arguments} --case 9x3 --json")).exits(0).stdout;
        serde_json::from_str::<serde_json::Value>(&stdout).unwrap()["parameters"].to_string()
    };
    assert_eq!(parameters("pca --set mode=v --mode V"), r#"{"mode":"V"}"#);
    assert_eq!(parameters("kmeans --set 'k = 02'"), r#"{"k":2}"#);
}

#[test]
fn a_quick_bench_finds_every_variant_right_on_every_workload() {
    let sandbox = Sandbox::new();
    sandbox.run("bench --quick --rounds 1 --threads 2 --out run").exits(0);
    let rows = sandbox.rows("run/summary.csv");
    assert!(rows.iter().all(|row| ["ok", "unavailable"].contains(&&*row["status"])));
    let solved = rows.iter().filter(|row| row["variant"] == "optimized" && row["status"] == "ok");
    assert_eq!(solved.count(), cortexbench_datasets::WORKLOADS.len());
}
