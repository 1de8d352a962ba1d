//! liblinear: the original's objectives, spoiled answers, and people's files.

use cortexbench_core::liblinear::{LABELS, Liblinear};
use cortexbench_core::sparse::Builder;
use itertools::{Itertools, iproduct};
use ndarray::{Array2, Axis};

use crate::answers::assert_close;
use crate::spoiled_answers::{assert_table_on, changed, scaled, zero};
use crate::support::{
    Sandbox, as_saved, expected_json, flattened, normal, quoted, requires, test_data, variants_of,
};

const ROWS: &str = "1 1:0.5 3:2\n-1 2:1.5\n-1\n1 1:1 2:-0.25 3:1e-1\n";

#[test]
fn naive_has_the_originals_weights_and_every_variant_its_objective() {
    let Some(data) = test_data() else { return };
    let folder = quoted(&data.join("cortexsuite/cortex/liblinear/data"));
    let cases = [
        ("small", format!("{folder}/100M/crime_scale")),
        ("surgery", format!("{folder}/10M/surgery")),
        ("iris", format!("{folder}/1M/iris_cut")),
    ];
    for (case, arguments) in cases {
        let original = expected_json(&data, &format!("liblinear-{case}"));
        let command = format!("run liblinear {arguments} --variant naive --json --no-check");
        let outcome = Sandbox::new().run(&command).exits(0);
        assert_eq!(outcome.json()["classes"], original["classes"]);
        assert_eq!(outcome.json()["inputs"]["values"]["shape"][0], original["entries"]);
        let models = outcome.array::<Vec<f64>>("weights");
        let first: Vec<f64> =
            models.into_iter().flat_map(|model| model.into_iter().take(123)).collect();
        assert_close(&first, &flattened(&original["first_weights"]), 1e-9, &command);

        // The original's algorithm does not converge on surgery, so its answer is withheld.
        let variants =
            variants_of("liblinear").into_iter().filter(|&v| (v, case) != ("naive", "surgery"));
        for variant in variants {
            let stdout = Sandbox::new()
                .run(&format!("run liblinear {arguments} --variant {variant}"))
                .exits(0)
                .stdout;
            let objectives =
                stdout.split("objective ").skip(1).map(|rest| rest.split(',').next().unwrap());
            let objectives: Vec<f64> = objectives.map(|text| text.parse().unwrap()).collect();
            let (floors, originals) =
                (flattened(&original["dual"]), flattened(&original["primal"]));
            for (found, floor, original) in itertools::multizip((&objectives, &floors, originals)) {
                assert!((floor - 1e-6..=1.001 * original).contains(found), "{case}: {stdout}");
            }
            assert_eq!(objectives.len(), floors.len());
        }
    }
}

#[test]
fn spoiled_models_fail_and_every_variant_passes() {
    let examples = |x: Array2<f64>, classes: f64| {
        let mut builder = Builder::default();
        for row in x.rows() {
            builder.push((0..).zip(row.iter().copied()).filter(|&(_, value)| value != 0.0));
        }
        let labels = x.map_axis(Axis(1), |row| {
            (1.0 - row[0] - row[1]).floor().clamp(0.0, classes - 1.0) - 1.0
        });
        builder.finish(x.ncols()).with(LABELS, labels)
    };
    let sparse = |x: Array2<f64>| x.mapv(|value| if value.abs() > 1.3 { value } else { 0.0 });
    let inputs = vec![
        ("tall", examples(normal(3000, 5), 2.0)),
        ("wide", examples(normal(40, 300) / 3.0, 2.0)),
        ("three classes", examples(normal(200, 6), 3.0)),
        ("sparse, with empty rows", examples(sparse(normal(300, 9)), 2.0)),
        ("ones", examples(sparse(normal(150, 200)).mapv(|value| f64::from(value != 0.0)), 2.0)),
    ];
    assert_table_on(&[&Liblinear::default()], variants_of("liblinear"), inputs, |_, answer| {
        vec![
            ("zero", zero(answer)),
            ("shrunk", scaled(answer, &["weights"], 0.8)),
            ("negated", scaled(answer, &["weights"], -1.0)),
            ("swapped classes", changed(answer, |answer| answer["classes"].invert_axis(Axis(0)))),
        ]
    });
}

#[test]
fn each_peer_loosens_its_tolerance_and_still_passes() {
    let peers = variants_of("liblinear").split_off(2);
    if requires(!peers.is_empty(), "a Python peer") {
        let sandbox = Sandbox::new();
        let flags = format!("--variant {} --threads 1 --rounds 1 --out run", peers.join(","));
        sandbox.run(&format!("bench --workload liblinear --case 300x40 {flags}")).exits(0);
        let samples = sandbox.rows("run/samples.csv");
        let tolerances = samples.iter().filter_map(|row| row["stage"].split_once('-'));
        let tolerances: Vec<f64> = tolerances.map(|(_, text)| text.parse().unwrap()).collect();
        assert!(
            tolerances.len() >= peers.len() && tolerances.iter().all(|&e| e > 1e-4),
            "{tolerances:?}"
        );
    }
}

#[test]
fn rows_as_people_save_them_give_the_same_model() {
    let sandbox = Sandbox::new();
    let model = |file: &[u8]| {
        sandbox.write("x.svm", file);
        let found = sandbox.run("run liblinear x.svm --json").exits(0).json();
        [flattened(&found["classes"]), flattened(&found["weights"])]
    };
    let clean = model(ROWS.as_bytes());
    assert_eq!((&clean[0], clean[1].len()), (&vec![1.0, -1.0], 3));
    let respelled =
        ["+1 1:", "1.0 qid:7 1:", "1e0 01:"].map(|start| ROWS.replace("1 1:", start).into());
    for file in as_saved(ROWS).into_iter().chain(respelled) {
        assert_eq!(model(&file), clean);
    }
    sandbox.write("x.svm", ROWS.replace("\n-1\n", "\n-1.5\n"));
    sandbox.run("run liblinear x.svm").refuses_with(&["line 3", "-1.5", "--quirks keep"]);
    let outcome = sandbox.run("run liblinear x.svm --quirks keep").exits(0);
    assert!(outcome.stderr.contains("-1.5 on line 3 is class -1"));
    assert!(outcome.stdout.contains("accuracy: 100.00%") && outcome.stdout.contains("duality gap"));
}

#[test]
fn each_fault_in_the_rows_is_named_with_its_line() {
    let sandbox = Sandbox::new();
    for (line, cause) in [
        ("1 2:1 1:1", "index 1 is out of order, after 2"),
        ("1 2:1 2:1", "out of order"),
        ("1 1:inf", "not a finite number"),
        ("nan 1:1", "not a finite number"),
        ("1 1:1e200", "past the limit"),
        ("1 1:0,5", "not a number"),
        ("1 1:", "not a number"),
        ("1,2 1:1", "not one label"),
        ("1:1 2:1", "no label"),
        ("spam 1:1", "label \"spam\""),
        ("1 0.5 0.25", "not a pair index:value"),
        ("1 2147483647:1", "cannot fit in memory"),
    ] {
        sandbox.write("x.svm", format!("{ROWS}{line}\n"));
        sandbox.run("run liblinear x.svm").refuses_with(&["x.svm: line 5", cause]);
    }
    for (file, cause) in [
        ("# none\n", "no rows"),
        ("1\n2\n", "no row has a pair"),
        ("1 1:1\n1.0 1:2\n", "to line 2 there is a single class"),
    ] {
        sandbox.write("x.svm", file);
        sandbox.run("run liblinear x.svm").refuses_with(&[cause]);
    }
}

#[test]
fn on_unscaled_columns_run_reaches_the_optimum_or_withholds_its_answer() {
    let sandbox = Sandbox::new();
    sandbox.write("x.svm", "1 1:1 2:30000\n-1 1:-1 2:40000\n1 1:2 2:50000\n-1 1:-2 2:20000\n");
    let ours = sandbox.run("run liblinear x.svm").exits(0).stdout;
    assert!(ours.contains("accuracy: 100.00%") && ours.contains("objective 0.398"), "{ours}");
    let stalled = sandbox.run("run liblinear x.svm --variant naive --json").exits(1).json();
    assert!(stalled["status"] == "unverified" && stalled["weights"].is_null(), "{stalled}");
    let unchecked =
        sandbox.run("run liblinear x.svm --variant naive --json --no-check").exits(0).json();
    assert!(unchecked["status"] == "unchecked" && unchecked["weights"].is_array());
}

#[test]
fn no_variant_fails_on_columns_far_from_zero() {
    let (sandbox, x) = (Sandbox::new(), normal(40, 200) + 1e6);
    let lines = x.outer_iter().zip([1, -1].iter().cycle()).map(|(row, label)| {
        format!("{label} {}", row.iter().zip(1..).map(|(x, j)| format!("{j}:{x}")).join(" "))
    });
    sandbox.write("x.svm", lines.collect_vec().join("\n"));
    sandbox.run("check --workload liblinear --input x.svm --threads 1").exits(0);
}

#[test]
#[cfg(target_os = "linux")]
fn the_memory_of_every_model_is_counted() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "x.svm",
        (0..30).map(|i| format!("{i} {}:1 1000000:1\n", i + 1)).collect::<String>(),
    );
    let mut command = sandbox.command_after("ulimit -v 1000000", "run liblinear x.svm");
    let output = command.env("OPENBLAS_NUM_THREADS", "1").output().unwrap();
    crate::support::Outcome::from(output).refuses_with(&["memory"]);
}

#[test]
fn memory_follows_the_entries() {
    for (workload, threads) in iproduct!(["liblinear", "lda --set rounds=1"], [1, 2]) {
        let command = format!("run {workload} --case 4000x300000 --threads {threads}");
        let output = Sandbox::new().command_after("ulimit -d 1000000", &command).output().unwrap();
        crate::support::Outcome::from(output).exits(0);
    }
}

#[test]
fn a_precision_that_it_lacks_leaves_it_out_unless_it_is_named() {
    let sandbox = Sandbox::new();
    let flags = "--case small --variant optimized --threads 1 --precision f32";
    let outcome = sandbox.run(&format!("check {flags}")).exits(0);
    assert!(outcome.stderr.contains("liblinear is defined in f64 alone, and is left out"));
    sandbox.run(&format!("check --workload liblinear {flags}")).refuses_with(&["f64 alone"]);
    let stdout = sandbox.run(&format!("check --workload liblinear {flags},f64")).exits(0).stdout;
    assert!(
        stdout.contains("1994 × 123 with 245262 entries") && !stdout.contains("f32"),
        "{stdout}"
    );
}

#[test]
fn tables_count_every_entry() {
    let sandbox = Sandbox::new();
    sandbox.run("tables --workload liblinear --case 30x8 --rounds 1 --out out").exits(0);
    let counts = crate::tables::counts(&sandbox);
    assert!(counts["de.L2"] > 1 && counts["de.L2.2"] > 30);
    assert_eq!(counts["do.L1"], 8 * counts["de.L2.2"]);
}
