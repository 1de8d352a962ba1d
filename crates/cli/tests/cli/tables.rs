//! `tables` counts what the textbook says it should, and the ladder's rungs are right.

use std::collections::HashMap;

use cortexbench_linalg::SimdLevel;
use itertools::Itertools;

use crate::support::{Outcome, Sandbox, quoted, test_data};

pub(crate) fn counts(sandbox: &Sandbox) -> HashMap<String, u64> {
    let rows = sandbox.rows("out/loops.csv").into_iter();
    rows.map(|row| (row["loop"].clone(), row["count"].parse().unwrap())).collect()
}

#[test]
fn counts_follow_from_the_shape_and_flows_from_the_code() {
    let (sandbox, n, m) = (Sandbox::new(), 50, 21);
    sandbox.run("tables --case 50x21 --rounds 1 --out out").exits(0);
    assert!(sandbox.read("out/loops.csv").starts_with("function,loop,count,published\n"));
    assert!(sandbox.rows("out/loops.csv").iter().all(|row| row["published"].is_empty()));

    let counts = counts(&sandbox);
    let (pairs, squares) = (m * (m - 1) / 2, (2..m).map(|i| i * i).sum());
    let expected = [
        ("co.L1", m - 1),
        ("co.L1.1", pairs),
        ("co.L1.1.1", n * pairs),
        ("tq.L1", m),
        ("tq.L1.1", m + counts["tq.L1.1.1"]),
        ("tq.L1.1.1.1.1", m * counts["tq.L1.1.1.1"]),
        ("tr.L1", m),
        ("tr.L1.1", m - 2),
        ("tr.L1.1.1", pairs - 1),
        ("tr.L1.1.1.1", squares),
        ("tr.L1.1.1.2", squares),
    ];
    for (label, count) in expected {
        assert_eq!(counts[label], count, "{label}");
    }

    let flows = sandbox.rows("out/flows.csv");
    let kinds = flows.iter().map(|row| format!("{} {}", row["statement"], row["kind"]));
    assert_eq!(
        kinds.unique().sorted().join(", "),
        "P1 reduction, P2 element-wise, P3 element-wise, P4 reduction, P5 element-wise"
    );
    let stride =
        |operand: &str| &flows.iter().find(|row| row["operand"] == operand).unwrap()["stride"];
    assert_eq!(
        ["data[i][j1]", "symmat[j1][j2]", "a[i][k]", "a[k][j]"].map(stride),
        ["21", "0", "1", "21"]
    );
    assert!(sandbox.read("out/tables.md").contains("data.get(i, j1) * data.get(i, j2)"));
    sandbox.run("report out").exits(0);
}

#[test]
fn upstream_small_sweeps_as_often_as_the_original() {
    let Some(data) = test_data() else { return };
    let (sandbox, checkout) = (Sandbox::new(), quoted(&data.join("cortexsuite")));
    sandbox
        .run(&format!("tables --case small --upstream {checkout} --rounds 1 --out out"))
        .exits(0);
    let counts = counts(&sandbox);
    let original = [256.0, 917.0, 661.0, 97_677.0, 25_005_312.0];
    for (depth, original) in original.into_iter().enumerate() {
        let label = format!("tq.L1{}", ".1".repeat(depth));
        assert!(
            (counts[&label] as f64 / original - 1.0).abs() < 0.03,
            "{label}: {}",
            counts[&label]
        );
    }
}

#[test]
fn an_input_that_runs_no_hot_loop_gives_zeros() {
    let sandbox = Sandbox::new();
    sandbox.write("x.txt", "1\n2\n4\n");
    let outcome = sandbox.run("tables --input x.txt --rounds 1 --out out").exits(0);
    assert_eq!(counts(&sandbox)["co.L1.1.1"], 0);
    assert!(!(outcome.stdout + &sandbox.read("out/tables.html")).contains("NaN"));
}

#[test]
fn labels_that_take_most_of_the_time_give_no_bound() {
    let sandbox = Sandbox::new();
    sandbox.run("tables --workload motion --case small --rounds 1 --out out").exits(0);
    let has_no_times = sandbox.read("out/tables.md").contains("instrumentation took most");
    for row in sandbox.rows("out/hot-loops.csv") {
        assert_eq!(row["seconds"].is_empty(), has_no_times);
        assert!(row["amdahl_bound"].is_empty() || !has_no_times);
    }
    sandbox.run("report out --paper").exits(0);
}

#[test]
fn the_rungs_pass_the_checks_at_each_simd_level() {
    let sandbox = Sandbox::new();
    for level in SimdLevel::supported() {
        let mut command = sandbox.command(
            "check --case 1x1,2x3,9x70,1100x77,130x150 --variant unit-stride,simd,blocked --precision f32,f64",
        );
        Outcome::from(command.env("CORTEXBENCH_SIMD", level.name()).output().unwrap()).exits(0);
    }
    assert!(!sandbox.run("check --case 9x3").exits(0).stdout.contains("unit-stride"));
}

#[test]
fn the_other_workloads_count_what_their_shapes_imply() {
    let (n, m, k) = (30, 8, 3);
    let tables = |flags: &str, hottest: &str| {
        let sandbox = Sandbox::new();
        sandbox
            .run(&format!("tables --workload {flags} --case 30x8 --rounds 1 --out out"))
            .exits(0);
        let functions = sandbox.rows("out/functions.csv");
        let top = functions.iter().max_by_key(|row| row["flops"].parse::<u64>().unwrap());
        assert_eq!(top.unwrap()["function"], hottest);
        let hot_loops = sandbox.rows("out/hot-loops.csv");
        if let Some(distance) = hot_loops.iter().find(|row| row["loop"] == "as.L1.1.1.1") {
            assert_eq!(distance["parallelism"].parse(), Ok((n * k) as f64));
        }
        counts(&sandbox)
    };

    let counts = tables("svd3", "qr");
    assert_eq!(counts["bi.L1.1.1"], (0..m).map(|i| (n - i) * (m - 1 - i)).sum::<u64>());
    assert_eq!(counts["bi.L1.2.1"], (1..m).map(|i| (n - i) * (m - i)).sum::<u64>());
    assert_eq!(counts["fu.L1.1.2"], counts["bi.L1.1.2"]);
    assert_eq!(counts["qr.L1.1.2.1.1"], m * counts["qr.L1.1.2.1"]);
    assert_eq!(counts["qr.L1.1.2.1.2"], n * counts["qr.L1.1.2.1"]);

    let counts = tables("kmeans -k 3", "assign");
    assert_eq!(counts["as.L1.1.1.1"], counts["as.L1"] * n * k * m);
    assert_eq!(counts["mo.L1.1"], (counts["as.L1"] - 1) * n * m);

    let counts = tables("spectral -k 3", "tqli");
    assert_eq!(counts["la.L1.1"], n * (n - 1) / 2);
    assert_eq!(counts["tq.L1.1.1.1.1"], n * counts["tq.L1.1.1.1"]);
}
