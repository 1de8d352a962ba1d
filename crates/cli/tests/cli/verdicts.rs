//! Who gets which status, and which hint.

use cortexbench_core::Precision;
use cortexbench_core::svd3::Svd3;
use cortexbench_core::task::{Input, MATRIX};
use itertools::Itertools;
use ndarray::Array2;

use crate::client::{Client, Saved, as_saved};
use crate::support::{Sandbox, as_text, normal};

/// A sandbox with the input as `x.txt`, and a `worker.sh` that solves it but saves this answer.
fn with_answer(x: &Array2<f64>, answer: &Saved) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("x.txt", as_text(x));
    std::fs::create_dir(sandbox.path("answer")).unwrap();
    for (name, array) in answer {
        let bytes = array.iter().flat_map(|value| value.to_ne_bytes()).collect_vec();
        sandbox.write(&format!("answer/{name}"), bytes);
    }
    let script = r#"
        while read -r line; do
            case "$line" in *folder*) echo "$line" | cut -d'"' -f8 > folder;; esac
            echo "$line"
        done | "$PROGRAM" worker optimized | while read -r line; do
            case "$line" in *shapes*) cp answer/* "$(cat folder)";; esac
            echo "$line"
        done"#;
    sandbox.write("worker.sh", script);
    sandbox
}

/// The status of each variant and then of the worker, and what was printed.
fn statuses(sandbox: &Sandbox, flags: &str, code: i32) -> (String, String) {
    let rest = "--input x.txt --external 'mine=sh worker.sh' --threads 1 --rounds 1 --out run";
    let stdout = sandbox.run(&format!("bench {flags} {rest}")).exits(code).stdout;
    (sandbox.rows("run/summary.csv").iter().map(|row| &row["status"]).join(" "), stdout)
}

/// The first singular value is too large by a share, and its vectors too short by another.
fn spoiled_svd(x: &Array2<f64>, [value, vectors]: [f64; 2]) -> Saved {
    let input = Input::default().with(MATRIX, x.clone()).rounded(Precision::F32);
    let mut answer = Client::new("optimized").solve(&Svd3::default(), &input);
    answer["singular_values"][0] *= 1.0 + value;
    for side in ["u", "v"] {
        answer[side].index_axis_mut(ndarray::Axis(1), 0).mapv_inplace(|x| x * (1.0 - vectors));
        answer[&format!("{side}_sigma")] = &answer[side] * &answer["singular_values"];
    }
    answer
}

#[test]
fn only_the_answer_at_odds_is_blamed_and_f64_is_no_cure_for_it() {
    let x = normal(240, 240);
    // The second spreads its fault over two checks, and passes both.
    for (faults, check) in [([6e-4, 0.0], "reconstruction"), ([2.2e-4, 0.55e-4], "values-agree")] {
        let sandbox = with_answer(&x, &spoiled_svd(&x, faults));
        let (found, stdout) =
            statuses(&sandbox, "--workload svd3 --variant naive,optimized,faer", 1);
        assert_eq!(found, "ok ok ok wrong", "{stdout}");
        assert!(stdout.contains(&format!("{check} is")) && !stdout.contains("f64"), "{stdout}");
        let checks = sandbox.rows("run/checks.csv");
        assert!(checks.iter().all(|row| row["variant"] == "mine" || row["status"] == "ok"));
    }
}

#[test]
fn an_unverified_answer_is_timed_and_marked() {
    let x = normal(6000, 2) + 1e6;
    let labels = (0..6000).map(|i| i % 3).collect();
    let answer = as_saved(cortexbench_core::kmeans::KmeansOutput::new(labels, 12_000.0));
    let sandbox = with_answer(&x, &answer);
    let (found, stdout) =
        statuses(&sandbox, "--workload kmeans -k 3 --precision f32 --variant optimized", 0);
    assert!(found.ends_with(" unverified") && stdout.contains("--precision f64"), "{stdout}");
    assert_ne!(sandbox.rows("run/summary.csv")[1]["speedup"], "");
    assert!(stdout.contains("×‡") && sandbox.read("run/speedups.svg").contains("mine‡"));
    sandbox.run("report run").exits(0);
}

#[test]
fn optimized_is_right_whatever_the_order_of_the_rows() {
    let sandbox = Sandbox::new();
    let x = Array2::from_shape_fn((512, 4), |(i, _)| if i % 16 == 0 { 1.1 } else { 0.0 });
    sandbox.write("x.txt", as_text(&x));
    let stdout = sandbox.run("run pca --input x.txt --mode V --json").exits(0);
    let exact = 4.0 * 512.0 * 1.1 * 1.1 * 15.0 / 256.0;
    assert!((stdout.eigenvalues()[0] / exact - 1.0).abs() < 5e-6);
}
