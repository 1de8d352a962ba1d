//! Files as people save them, and the remark on rows that lie far out.

use itertools::Itertools;
use ndarray::Array2;

use crate::support::{Outcome, Sandbox, as_text, normal, quoted, test_data};
use crate::user_tables::{assert_close, json};

const SAVED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saved");

/// Each file that gets a message is listed with the flags that it suggests. They must give the
/// right values.
const ADVICE: [(&str, &str); 7] = [
    ("commented_row", "--comment '#'"),
    ("counter_rows", "--summary-rows drop"),
    ("inner_totals", "--summary-rows drop"),
    ("model_extra_column", "--exclude V1"),
    ("numeric_header", "--header yes"),
    ("sentinel", "--na=-9999 --missing drop"),
    ("summary_rows", "--summary-rows drop"),
];
const BEYOND_FLAGS: [&str; 1] = ["libsvm_as_table"];

fn run_saved(arguments: &str) -> Outcome {
    Sandbox::new().command(arguments).current_dir(SAVED).output().unwrap().into()
}

#[test]
fn each_gives_its_values_or_a_message_that_leads_to_them() {
    let files = std::fs::read_dir(SAVED).unwrap().map(|entry| entry.unwrap().path());
    let cases = files.filter(|path| path.extension().unwrap() == "json").collect_vec();
    assert!(cases.len() >= 30);
    for path in cases {
        let (name, case) = (
            path.file_stem().unwrap().to_str().unwrap(),
            json(&std::fs::read_to_string(&path).unwrap()),
        );
        let assert_names = |outcome: Outcome, key: &str| {
            let mut words = case[key].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
            assert!(words.all(|word| outcome.stderr.contains(word)), "{name}: {}", outcome.stderr);
        };
        if let Some(workload) = case["workload"].as_str() {
            let outcome =
                run_saved(&format!("run {workload} --input {} -k {}", case["file"], case["k"]));
            // An empty cluster is a right answer, and a graph in too many parts has none.
            assert_names(outcome.exits((workload == "spectral").into()), "must_name");
            continue;
        }
        let command = format!(
            "pca {} --json {}",
            case["file"],
            case["args"].as_array().into_iter().flatten().join(" ")
        );
        let advice = ADVICE.iter().find(|(known, _)| *known == name).map(|(_, flags)| *flags);
        if advice.is_some() || BEYOND_FLAGS.contains(&name) {
            let outcome = run_saved(&command).exits(1);
            assert!(
                outcome.stderr.contains(advice.unwrap_or("").split(' ').next().unwrap()),
                "{name}"
            );
            assert_names(outcome, "or_must_name");
        }
        if BEYOND_FLAGS.contains(&name) {
            continue;
        }
        let outcome = run_saved(&format!("{command} {}", advice.unwrap_or(""))).exits(0);
        let found = json(&outcome.stdout);
        assert_eq!(found["rows_used"], case["rows"], "{name}");
        assert_close(&found["eigenvalues"], &case["eigenvalues"], 1e-12);
        assert!(
            case["column_names"].is_null() || found["columns"] == case["column_names"],
            "{name}"
        );
        for (i, scores) in case["scores"].as_array().into_iter().flatten().enumerate() {
            assert_close(&found["scores"][i], scores, 1e-10);
        }
    }
}

fn told(x: &Array2<f64>, flags: &str) -> String {
    let sandbox = Sandbox::new();
    let lines = as_text(x).lines().enumerate().map(|(i, line)| format!("r{i} {line}")).join("\n");
    sandbox.write("x.txt", lines);
    sandbox.run(&format!("pca x.txt --header no {flags}")).exits(0).stderr
}

#[test]
fn rows_that_make_a_component_are_named() {
    for (rows, columns, flags) in [
        (12, 3, ""),
        (40_000, 4, "--mode covariance"),
        (40_000, 4, ""),
        (60, 900, "--components 2"),
    ] {
        let mut x = normal(rows, columns);
        assert!(!told(&x, flags).contains("alone"), "{rows}");
        let far = [rows / 2 + 1, rows - 3];
        far.iter().for_each(|&i| {
            x.row_mut(i).mapv_inplace(|value| value + 5.0 * (rows as f64).sqrt() + 30.0)
        });
        let (message, lines) = (told(&x, flags), far.map(|i| i + 1).iter().join(","));
        assert!(message.contains(&format!("line {} (\"r{}\")", far[0] + 1, far[0])), "{message}");
        assert!(message.contains(&format!("--drop-rows {lines}")), "{message}");
        assert!(!told(&x, &format!("{flags} --drop-rows {lines}")).contains("alone"));
    }
}

#[test]
fn all_of_eleven_far_rows_are_named_in_the_json_and_on_the_page() {
    let (sandbox, mut x) = (Sandbox::new(), normal(400, 3));
    (0..11).for_each(|i| x.row_mut(30 * i).mapv_inplace(|value| value + 60.0));
    sandbox.write("x.txt", as_text(&x));
    let flag = format!("--drop-rows {}", (0..11).map(|i| 30 * i + 1).join(","));
    let notes = sandbox.run("pca x.txt --json --out out").exits(0).array::<String>("notes");
    assert!(notes.iter().any(|note| note.ends_with(&flag)), "{notes:?}");
    assert!(sandbox.read("out/pca.html").contains(&flag));
}

#[test]
fn a_sparse_row_that_makes_a_component_is_named() {
    let sandbox = Sandbox::new();
    let entries = (1..=40)
        .map(|i| format!("{i} {} {}", i % 3 + 1, if i == 7 { 500 } else { i % 5 + 1 }))
        .join("\n");
    sandbox.write(
        "x.mtx",
        format!("%%MatrixMarket matrix coordinate real general\n40 3 40\n{entries}"),
    );
    assert!(sandbox.run("pca x.mtx --mode covariance").exits(0).stderr.contains("row 7 alone"));
}

#[test]
fn public_tables_go_through_with_no_remark() {
    let Some(data) = test_data() else { return };
    let tables = ["USArrests", "iris", "penguins", "winequality-red"];
    for (name, mode) in tables.into_iter().cartesian_product(["correlation", "covariance", "sscp"])
    {
        let file = quoted(&data.join("user-files/public").join(format!("{name}.csv")));
        let outcome =
            Sandbox::new().run(&format!("pca {file} --mode {mode} --missing drop")).exits(0);
        assert!(!outcome.stderr.contains("alone"), "{name}: {}", outcome.stderr);
    }
}

#[test]
fn scores_go_to_standard_output_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("x.csv", "n,a,b\nx,1,2\n# no\ny,3,1\nz,4,7\n");
    let scores = sandbox.run("pca x.csv --scores").exits(0).stdout;
    assert_eq!(sandbox.run("pca x.csv --scores --out out").exits(0).stdout, scores);
    assert_eq!(sandbox.read("out/scores.csv"), scores);
    assert_eq!(
        sandbox.run("pca x.csv --scores --json").exits(0).array::<Vec<f64>>("scores").len(),
        3
    );
}
