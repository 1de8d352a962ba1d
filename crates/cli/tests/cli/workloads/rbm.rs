//! rbm: the original's weights, spoiled answers, and people's files.

use cortexbench_core::rbm::Rbm;
use cortexbench_core::task::{Input, MATRIX};
use itertools::{Itertools, iproduct};
use ndarray::Array2;

use crate::frames::expected;
use crate::spoiled_answers::{assert_table_on, changed, scaled, zero};
use crate::support::{Sandbox, flattened, normal, quoted, test_data, variants_of};

#[test]
fn every_variant_has_the_originals_weights_and_predictions() {
    let Some(data) = test_data() else { return };
    let checkout = quoted(&data.join("cortexsuite"));
    let cases = [
        ("small", format!("{checkout}/cortex/rbm/data.txt 10 10 20")),
        ("medium", format!("--case medium --upstream {checkout}")),
    ];
    let runs = iproduct!(cases, variants_of("rbm"));
    for ((case, arguments), variant) in
        runs.filter(|((case, _), variant)| *variant != "naive" || *case == "small")
    {
        let command = format!("run rbm {arguments} --variant {variant} --json");
        let found = Sandbox::new().run(&command).exits(0).json();
        assert!(
            flattened(&found["predictions"]) == expected(&data, &format!("rbm-{case}.predictions")),
            "{command}"
        );
        let tenths =
            flattened(&found["weights"]).into_iter().map(|w| (10.0 * w).round()).collect_vec();
        assert!(tenths == expected(&data, &format!("rbm-{case}.tenths")), "{command}");
    }
}

#[test]
fn spoiled_weights_fail_and_every_variant_passes() {
    let ratings = |users, movies, mean: f64| {
        normal(users, movies).mapv(|x| (2.0 * x + mean).floor().clamp(0.0, 5.0))
    };
    let inputs = [
        ("one rating", Array2::from_elem((1, 1), 4.0)),
        ("one user", ratings(1, 40, 3.0)),
        ("one movie", ratings(300, 1, 3.0)),
        ("mostly unrated", ratings(40, 25, -2.0)),
        ("all alike", Array2::from_elem((12, 11), 5.0)),
    ];
    let inputs = inputs.map(|(kind, x)| (kind, Input::default().with(MATRIX, x)));
    assert_table_on(&[&Rbm::new(7)], variants_of("rbm"), inputs.into(), |_, answer| {
        vec![
            ("zero", zero(answer)),
            ("scaled", scaled(answer, &["weights"], 1.0001)),
            ("one weight", changed(answer, |answer| answer["weights"][[2, 1]] += 0.1)),
            ("one prediction", changed(answer, |answer| answer["predictions"][[0, 0]] -= 2.0)),
        ]
    });
}

#[test]
fn a_table_with_gaps_gives_what_the_stream_gives() {
    let sandbox = Sandbox::new();
    sandbox.write("x.txt", "5 0 3\r\n1\t4 0 2 2 5 \r\nrest");
    sandbox.write("x.csv", "user,Up,Heat,Jaws\nann,5,,3\nbo,1,4.0,NA\ncy,2,2,5\n");
    let weights = |arguments| {
        sandbox.run(&format!("run rbm {arguments} --json")).exits(0).array::<Vec<f64>>("weights")
    };
    assert_eq!(weights("x.txt 3 3 9"), weights("--input x.csv --epochs 9"));
    let stdout = sandbox.run("run rbm --input x.csv --epochs 200").exits(0).stdout;
    assert!(
        stdout.contains("Of the 7 ratings that it trained on, it predicts 7 exactly"),
        "{stdout}"
    );
}

#[test]
fn each_bad_rating_is_named_with_its_line() {
    let sandbox = Sandbox::new();
    for rating in ["6", "-1", "3.5"] {
        sandbox.write("x.txt", format!("1 2\n3 {rating}\n"));
        for arguments in ["x.txt 2 2 1", "--input x.txt"] {
            let cause = format!("{rating} is not a rating");
            sandbox.run(&format!("run rbm {arguments}")).refuses_with(&["line 2", &cause]);
        }
    }
    sandbox.run("run rbm x.txt 2 2 0").refuses_with(&["EPOCHS", "at least 1"]);
    sandbox.run("run rbm x.txt 2 9000000 1").refuses_with(&["of memory"]);
}

#[test]
fn tables_count_every_weight() {
    let sandbox = Sandbox::new();
    sandbox.run("tables --workload rbm --case 6x4 --epochs 2 --rounds 1 --out out").exits(0);
    // Each user comes up once in each epoch, and once to be predicted.
    let (counts, visits) = (crate::tables::counts(&sandbox), 6 * 3);
    assert_eq!([counts["hi.L1.1"], counts["vi.L1.1"]], [visits * 12 * 21, visits * 20 * 13]);
    assert_eq!(counts["pr.L1.1"], 2 * counts["up.L1.1"]);
}
