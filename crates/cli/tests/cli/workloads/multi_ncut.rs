//! multi_ncut: the original's labels, lazy answers, and a person's picture.

use cortexbench_core::Quirks;
use cortexbench_core::multi_ncut::MultiNcut;
use image::{GrayImage, Luma};
use itertools::Itertools;

use super::sd_vbs::{assert_reproduces, folder, loop_count, original_result, seeded, solved};
use crate::spoiled_answers::{assert_table_on, changed};
use crate::support::{Sandbox, digest, expected_json, flattened, quoted, test_data, variants_of};

const NAME: &str = "multi_ncut";

#[test]
fn naive_has_the_originals_labels() {
    assert_reproduces("multi_ncut --quirks keep", &["test", "sim_fast", "sim"], 0.0, |run| {
        flattened(&run.json()["labels"])
    });
}

/// `naive` takes too long at these sizes.
#[test]
fn optimized_has_the_originals_labels_and_the_published_methods() {
    let Some(data) = test_data() else { return };
    let labels = |size, flags| {
        let command = format!("run {NAME} {} {flags} --json", quoted(&folder(&data, NAME, size)));
        flattened(&Sandbox::new().run(&command).exits(0).json()["labels"])
    };
    for size in ["sqcif", "qcif", "cif"] {
        assert!(
            labels(size, "--quirks keep") == original_result(&folder(&data, NAME, size)),
            "{size}"
        );
    }
    let expected = flattened(&expected_json(&data, NAME)["cif"]["ascending_500_50"]["labels"]);
    assert_eq!(digest(labels("cif", "")), expected[..]);
}

#[test]
fn lazy_segments_fail() {
    let inputs =
        || [("wide", [30, 61]), ("tall", [53, 37])].map(|(kind, size)| (kind, seeded(NAME, size)));
    for (quirks, variants) in
        [(Quirks::Keep, variants_of(NAME)), (Quirks::Mend, vec!["naive", "optimized"])]
    {
        let mut job = MultiNcut::new(quirks);
        job.k += 4.0;
        assert_table_on(&[&job], variants, inputs().into(), |input, answer| {
            let lazy = |change: fn(&mut MultiNcut)| {
                let mut job = job;
                change(&mut job);
                solved(&job, input)
            };
            let reverse = |job: &mut MultiNcut| {
                job.quirks = if job.quirks == Quirks::Keep { Quirks::Mend } else { Quirks::Keep };
            };
            vec![
                ("no last pass", lazy(|job| job.min_size = 1)),
                ("no first pass", lazy(|job| job.k = 0.0)),
                ("the other order", lazy(reverse)),
                ("one pixel", changed(answer, |answer| answer["labels"][[20, 20]] += 1.0)),
            ]
        });
    }
}

#[test]
fn a_persons_picture_is_cut_along_its_shapes() {
    let (sandbox, mut random) = (Sandbox::new(), fastrand::Rng::with_seed(1));
    let is_disc = |x: u32, y: u32| x.abs_diff(60).pow(2) + y.abs_diff(45).pow(2) < 900;
    let grey = |x, y| Luma([if is_disc(x, y) { 180 } else { 60 } + random.u8(..3)]);
    GrayImage::from_fn(130, 90, grey).save(sandbox.path("disc.png")).unwrap();
    let run = sandbox.run("run multi_ncut disc.png --picture out.png --csv out.csv").exits(0);
    assert!(run.stderr.contains("no normalised cut") && run.stdout.contains("Segments: "));
    let rows = sandbox.rows("out.csv");
    let segments = |places: [[usize; 2]; 3]| {
        places.map(|[x, y]| &rows[y * 130 + x]["segment"]).into_iter().all_equal_value().unwrap()
    };
    assert_ne!(segments([[60, 45], [40, 45], [70, 65]]), segments([[10, 10], [120, 45], [10, 80]]));
    let painted = image::open(sandbox.path("out.png")).unwrap().into_rgb8();
    let blueness = |place| i32::from(painted[place][2]) - i32::from(painted[place][0]);
    assert!(blueness((60, 45)).abs_diff(blueness((40, 45))) <= 1);
    assert!(blueness((60, 45)).abs_diff(blueness((10, 10))) > 1);

    GrayImage::from_fn(4, 9, |x, _| Luma([x as u8])).save(sandbox.path("thin.png")).unwrap();
    sandbox.run("run multi_ncut thin.png").refuses_with(&["at least 5"]);
    sandbox.run("run multi_ncut disc.png --set k=-1").refuses_with(&["k is -1"]);
}

#[test]
fn naive_is_left_out_of_a_large_picture_by_default() {
    let check = |size| {
        Sandbox::new()
            .run(&format!("check --workload {NAME} --case {size} --threads 1"))
            .exits(0)
            .stdout
    };
    let is_run = |stdout: String| {
        stdout.lines().any(|line| line.split_whitespace().take(2).eq(["naive", "ok"]))
    };
    assert!(is_run(check("20x20")) && !is_run(check("160x160")));
}

/// A picture of 6 × 7 pixels has 131 edges.
#[test]
fn tables_count_the_hot_loop() {
    assert_eq!(loop_count(NAME, "6x7", "so.L1.1"), 131 * 131);
}
