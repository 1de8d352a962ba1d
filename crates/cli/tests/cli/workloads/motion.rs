//! motion: the original's vectors, spoiled ones, and the plot.

use cortexbench_core::frames::FRAMES;
use cortexbench_core::motion::Motion;
use cortexbench_core::task::Input;
use itertools::iproduct;
use ndarray::Axis;

use crate::frames::{expected, stacks, with_clip};
use crate::spoiled_answers::{assert_table_on, changed, scaled, zero};
use crate::support::{Sandbox, quoted, test_data, variants_of};

#[track_caller]
fn assert_within(found: Vec<f64>, expected: Vec<f64>, tolerance: f64, command: &str) {
    assert_eq!(found.len(), expected.len(), "{command}");
    assert!(found.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance), "{command}");
}

#[test]
fn every_variant_has_the_originals_vectors() {
    let Some(data) = test_data() else { return };
    let checkout = quoted(&data.join("cortexsuite"));
    let cases = [
        ("small", format!("{checkout}/cortex/motion-estimation/LR/synthetic1 --quirks keep")),
        ("medium", format!("--case medium --upstream {checkout}")),
    ];
    for ((case, arguments), variant) in iproduct!(cases, variants_of("motion")) {
        let command = format!("run motion {arguments} --variant {variant} --json");
        let outcome = Sandbox::new().run(&command).exits(0);
        let original = |kind: &str| expected(&data, &format!("motion-{case}.{kind}"));
        assert_within(
            outcome.array::<Vec<f64>>("motion").concat(),
            original("vectors"),
            1e-12,
            &command,
        );
        let searches = outcome.array::<Vec<Vec<[f64; 2]>>>("blocks").concat();
        if case == "small" {
            assert_within(searches.concat().concat(), original("blocks"), 1e-12, &command);
        }
        if case == "medium" {
            let sums = iproduct!(&searches, 0..2)
                .map(|(blocks, axis)| blocks.iter().map(|v| v[axis]).sum());
            assert_within(sums.collect(), original("block-sums"), 1e-9, &command);
        }
    }
}

#[test]
fn spoiled_vectors_fail_and_every_variant_passes() {
    let inputs =
        stacks(15).into_iter().map(|(kind, frames)| (kind, Input::default().with(FRAMES, frames)));
    assert_table_on(&[&Motion::default()], variants_of("motion"), inputs.collect(), |_, answer| {
        vec![
            ("zero", zero(answer)),
            ("scaled", scaled(answer, &["blocks", "motion"], 1.0001)),
            ("swapped", changed(answer, |answer| answer["blocks"].invert_axis(Axis(3)))),
            ("one block", changed(answer, |answer| answer["blocks"][[9, 1, 0, 1]] += 0.01)),
            ("another median", changed(answer, |answer| answer["motion"][[9, 0]] += 1e-6)),
        ]
    });
}

#[test]
fn a_folder_gives_its_vectors_and_a_plot() {
    let sandbox = with_clip();
    let stdout = sandbox.run("run motion clip --plot blocks.svg").exits(0).stdout;
    assert!(stdout.contains("\n   15    1.0000 "), "{stdout}");
    assert!(sandbox.read("blocks.svg").contains("frame 15: (1.00, "));
    let stderr = sandbox.run("run motion --case 14x90").exits(1).stderr;
    assert!(stderr.contains("at least 15 pixels a side"), "{stderr}");
}

#[test]
fn tables_count_every_difference() {
    let sandbox = Sandbox::new();
    sandbox.run("tables --workload motion --case 20x25 --rounds 1 --out out").exits(0);
    let (counts, blocks) = (crate::tables::counts(&sandbox), 2 * 3);
    assert_eq!(counts["se.L1.1.1.1"], 32 * blocks * 100 * 25);
    assert_eq!(counts["so.L1.1"], counts["so.L1"] * (blocks - 1));
}
