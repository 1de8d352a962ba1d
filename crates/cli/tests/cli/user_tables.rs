//! `pca` on tables that break other tools, and what it writes.

use std::path::Path;
use std::process::Stdio;

use itertools::Itertools;
use serde_json::Value;

use crate::support::{Outcome, Sandbox, quoted, test_data};

const CASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tables");
const PLANTS: &str = "name,=kind,width,height\n@a,<b>&,1,10\n-b,-2,2,NA\n+c,x,3,20\nd,x,4,45\n";

pub(crate) fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

fn numbers(list: &Value) -> Vec<f64> {
    serde_json::from_value(list.clone()).unwrap()
}

/// Asserts that the values are within a share of the largest that is expected, if need be after a
/// change of sign.
#[track_caller]
pub(crate) fn assert_close(found: &Value, expected: &Value, tolerance: f64) {
    let (found, expected) = (numbers(found), numbers(expected));
    let limit = tolerance * expected.iter().fold(0.0, |largest, value| value.abs().max(largest));
    let close = found.iter().zip(&expected).all(|(a, b)| (a.abs() - b.abs()).abs() <= limit);
    assert!(close && found.len() >= expected.len(), "{found:?} against {expected:?}");
}

#[test]
fn each_case_gives_its_answer_or_its_refusal() {
    let files = std::fs::read_dir(CASES).unwrap().map(|entry| entry.unwrap().path());
    let files = files.filter(|path| path.extension().unwrap() == "json").collect_vec();
    assert!(files.len() > 20);
    for file in files {
        let case = json(&std::fs::read_to_string(&file).unwrap());
        let table = quoted(&file.with_extension("csv"));
        let outcome = Sandbox::new().run(&format!("pca {table} --json --mode {}", case["mode"]));
        if case["refuse"] == true {
            let message = outcome.exits(1).stderr;
            let mut words = case["must_name"].as_array().unwrap().iter();
            assert!(words.all(|word| message.contains(word.as_str().unwrap())), "{message}");
            continue;
        }
        let outcome = outcome.exits(0);
        assert!(outcome.eigenvalues().iter().all(|&value| value >= 0.0), "{table}");
        let found = json(&outcome.stdout);
        assert_eq!(found["rows_used"], case["rows"], "{table}");
        assert_close(&found["eigenvalues"], &case["eigenvalues"], 1e-10);
        for (k, expected) in
            case["components_up_to_sign"].as_array().into_iter().flatten().enumerate()
        {
            assert_close(&found["components"][k], expected, 1e-8);
        }
        for name in case["constant_columns"].as_array().into_iter().flatten() {
            assert!(outcome.stderr.contains(&name.to_string()), "{}", outcome.stderr);
        }
    }
}

#[test]
fn public_tables_give_their_known_eigenvalues() {
    let Some(data) = test_data() else { return };
    let folder = data.join("user-files/public");
    let expected = json(&std::fs::read_to_string(folder.join("expected.json")).unwrap());
    for ((file, case), mode) in
        expected.as_object().unwrap().iter().cartesian_product(["correlation", "covariance"])
    {
        let columns = case["columns"].as_array().unwrap().iter().join(",");
        let command = format!(
            "pca {} --mode {mode} --columns '{columns}' --missing drop --json",
            quoted(&folder.join(file))
        );
        let found = json(&Sandbox::new().run(&command).exits(0).stdout);
        assert_eq!(found["rows_used"], case["rows_used"]);
        assert_close(&found["eigenvalues"], &case[mode], 1e-10);
    }
}

#[test]
fn a_model_matches_columns_by_name() {
    let (sandbox, case) = (Sandbox::new(), |name| Path::new(CASES).join(name));
    sandbox
        .run(&format!("pca {} --mode covariance --out fit", quoted(&case("columns_fit.csv"))))
        .exits(0);
    let project = format!("pca {} --model fit/model.json", quoted(&case("columns_reordered.csv")));
    let expected = json(&std::fs::read_to_string(case("columns_reordered.json")).unwrap());
    let found = json(&sandbox.run(&format!("{project} --json")).exits(0).stdout);
    assert_close(&found["scores"][0], &expected["first_row_scores_up_to_sign"], 1e-10);
    assert_eq!(sandbox.run(&project).exits(0).stdout, sandbox.read("fit/scores.csv"));

    sandbox.write("other.csv", PLANTS);
    assert!(sandbox.run("pca other.csv --model fit/model.json").exits(1).stderr.contains("absent"));
}

#[test]
fn the_folder_keeps_labels_as_text_and_is_never_overwritten() {
    let sandbox = Sandbox::new();
    sandbox.write("plants.csv", PLANTS);
    let mut command = sandbox.command("pca - --missing drop --whiten --color-by =kind --out a/b");
    let input = Stdio::from(std::fs::File::open(sandbox.path("plants.csv")).unwrap());
    assert!(
        Outcome::from(command.stdin(input).output().unwrap())
            .exits(0)
            .stderr
            .contains("dropped 1 of 4")
    );

    let rows = sandbox.rows("a/b/scores.csv");
    let labels = rows.iter().map(|row| format!("{} {} {}", row["row"], row["name"], row["'=kind"]));
    assert_eq!(labels.collect_vec(), ["1 '@a <b>&", "3 '+c x", "4 d x"]);
    let squares: f64 = rows.iter().map(|row| row["PC2"].parse::<f64>().unwrap().powi(2)).sum();
    assert!((squares - 2.0).abs() < 1e-12);
    for file in ["a/b/biplot.svg", "a/b/pca.html"] {
        assert!(
            sandbox.read(file).contains("&lt;b&gt;&amp;") && !sandbox.read(file).contains("<b>")
        );
    }
    assert_eq!(sandbox.rows("a/b/loadings.csv")[1]["column"], "height");

    assert!(
        sandbox
            .run("pca plants.csv --missing mean --out a/b")
            .exits(1)
            .stderr
            .contains("already holds")
    );
    assert_eq!(sandbox.rows("a/b/scores.csv"), rows);
}

#[test]
fn degenerate_fits_can_be_plotted() {
    for (case, flags) in [
        ("all_constant", ""),
        ("wide", "--components 1"),
        ("tiny_values_cov", "--mode covariance --color-by v1"),
    ] {
        let sandbox = Sandbox::new();
        let table = quoted(&Path::new(CASES).join(format!("{case}.csv")));
        sandbox.run(&format!("pca {table} {flags} --out out")).exits(0);
        assert!(!sandbox.read("out/pca.html").contains("NaN"), "{case}");
    }
}

#[test]
fn a_refusal_leaves_nothing_behind() {
    let sandbox = Sandbox::new();
    sandbox.write("plants.csv", PLANTS);
    let mistakes = [
        ("", 1, "line 3"),
        ("--missing drop --components 3", 1, "from 1 to 2"),
        ("--components 0", 2, "--components"),
        ("--variance 95", 2, "0.95"),
        ("--columns width,weight", 2, "\"height\""),
        ("--color-by colour", 2, "\"name\""),
        ("--model plants.csv", 1, "not a usable model"),
        ("--model plants.csv --whiten", 2, "--whiten"),
    ];
    for (flags, code, message) in mistakes {
        let outcome = sandbox.run(&format!("pca plants.csv --out out {flags}")).exits(code);
        assert!(
            outcome.stderr.contains(message) && outcome.stdout.is_empty(),
            "{}",
            outcome.stderr
        );
    }
    assert_eq!(std::fs::read_dir(sandbox.path(".")).unwrap().count(), 1);
}
