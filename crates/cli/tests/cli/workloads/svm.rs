//! svm: the original's scores, lazy answers, and a person's rows.

use cortexbench_core::Quirks;
use cortexbench_core::svm::Svm;
use itertools::Itertools;
use ndarray::Axis;

use super::sd_vbs::{assert_reproduces, folder, loop_count, seeded, solved};
use crate::spoiled_answers::{assert_table_on, changed, scaled};
use crate::support::{Sandbox, as_saved, flattened, quoted, test_data, variants_of};

#[test]
fn naive_has_the_originals_scores() {
    let sizes = ["test", "sim_fast", "sim", "sqcif", "qcif"];
    assert_reproduces("svm --quirks keep", &sizes, 1e-5, |run| {
        let scores = run.array::<Vec<f64>>("scores").into_iter();
        scores.map(|row| row.into_iter().fold(0.0, f64::max)).collect()
    });
}

#[test]
fn upstreams_folder_has_two_classes_once_it_is_mended() {
    let Some(data) = test_data() else { return };
    let command = format!("run svm {}", quoted(&folder(&data, "svm", "sqcif")));
    let stdout = Sandbox::new().run(&command).exits(0).stdout;
    assert!(stdout.contains("of 20 rows") && stdout.contains("offsets (2)"), "{stdout}");
}

#[test]
fn lazy_models_fail() {
    let (kept, mut mended) = (Svm::default(), Svm::default());
    mended.quirks = Quirks::Mend;
    let inputs = || vec![("short", seeded("svm", [30, 200])), ("long", seeded("svm", [90, 60]))];
    for (job, variants) in [(kept, variants_of("svm")), (mended, vec!["naive", "optimized"])] {
        assert_table_on(&[&job], variants, inputs(), |input, answer| {
            let mut timid = job;
            timid.penalty = 0.0001;
            let mut spoiled = vec![
                ("too small a penalty", solved(&timid, input)),
                ("scaled scores", scaled(answer, &["scores"], 1.01)),
                ("a tenth of each model", scaled(answer, &["alphas", "offsets", "scores"], 0.1)),
                ("a negative weight", changed(answer, |answer| answer["alphas"][[0, 0]] = -1e-5)),
                ("other classes", changed(answer, |answer| answer["scores"].invert_axis(Axis(1)))),
            ];
            if job == mended {
                spoiled.push(("the original's tolerance", solved(&kept, input)));
            }
            spoiled
        });
    }
}

/// Each class has one of the first three features high. The fourth is on another scale, and the fifth never varies.
fn rows(count: usize, first_index: usize, seed: u64) -> String {
    let mut random = fastrand::Rng::with_seed(seed);
    let line = |row: usize| {
        let mut features =
            [0, 1, 2].map(|own| f64::from(own == row % 3) + random.f64() / 4.0).to_vec();
        features.extend([1e6 * random.f64(), 7.0]);
        let pairs =
            features.iter().zip(first_index..).map(|(value, index)| format!("{index}:{value}"));
        format!("{} {}\n", [7, -2, 30][row % 3], pairs.format(" "))
    };
    (0..count).map(line).collect()
}

#[test]
fn a_persons_rows_are_scaled_solved_and_predicted() {
    let sandbox = Sandbox::new();
    sandbox.write("train", rows(30, 1, 1));
    sandbox.write("test", rows(9, 1, 2) + "5 1:1 900:3\n");
    let run = sandbox.run("run svm train test --csv out.csv").exits(0);
    assert!(run.stdout.contains("Accuracy: 90.00%, 9 of 10 rows"), "{}", run.stdout);
    assert!(run.stdout.contains("Class -2: 3 of 3 rows right"), "{}", run.stdout);
    assert!(run.stderr.contains("--set penalty=5"), "{}", run.stderr);
    assert!(run.stderr.contains("4 of them vary") && run.stderr.contains("1 of the test rows"));
    assert!(
        sandbox
            .read("out.csv")
            .starts_with("row,class,predicted,score_7,score_-2,score_30\n1,7,7,")
    );
    assert!(sandbox.run("run svm train").exits(0).stdout.contains("30 of 30 rows"));

    let scores = |files: &str| {
        flattened(&sandbox.run(&format!("run svm {files} --json")).exits(0).json()["scores"])
    };
    let expected = scores("train test");
    for text in as_saved(&rows(30, 1, 1)) {
        sandbox.write("saved", text);
        assert_eq!(scores("saved test"), expected);
    }
    // These count from 0, which the test row does not show.
    sandbox.write("train", rows(30, 0, 1));
    sandbox.write("test", "30 2:1.1 3:500000\n");
    assert!(sandbox.run("run svm train test").exits(0).stdout.contains("1 of 1 rows"));
}

#[test]
fn each_fault_is_named() {
    let sandbox = Sandbox::new();
    sandbox.write("rows", rows(9, 1, 1));
    sandbox.write("huge", (0..400_000).map(|row| format!("{} 1:{row}\n", row % 2)).join(""));
    for (text, arguments, message) in [
        ("1 1:2\n1 1:3\n", "file rows", "a single class, 1"),
        ("1 1:2\n2 1:2\n", "file rows", "no feature differs"),
        ("", "rows file", "file: there are no rows"),
        ("1 1:2\n1.5 1:3\n", "rows file", "line 2: the label 1.5 is no whole number"),
        ("1,2,3\n", "file", "is not one label"),
        ("1 1:1e20\n", "rows file", "file: in row 1, feature 1 is over"),
        ("", "rows rows rows", "one file to train on"),
        ("", "rows --set penalty=0", "from 0.0001 to 10000"),
        ("", "rows --precision f32", "f64 alone"),
        ("", "huge", "memory"),
        ("", ".", "d16trn_1.txt"),
    ] {
        sandbox.write("file", text);
        sandbox.run(&format!("run svm {arguments}")).refuses_with(&[message]);
    }
}

#[test]
fn tables_count_the_hot_loop() {
    let count = loop_count("svm", "8x37", "mu.L1");
    assert!(count > 0 && count.is_multiple_of(37), "{count}");
}
