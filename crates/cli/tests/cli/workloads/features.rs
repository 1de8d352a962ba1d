//! disparity, tracking, sift, mser and stitch: the originals' results, lazy answers, and their tables.

use cortexbench_core::Quirks;
use cortexbench_core::disparity::Disparity;
use cortexbench_core::mser::Mser;
use cortexbench_core::sift::Sift;
use cortexbench_core::stitch::Stitch;
use cortexbench_core::task::{AnyTask, Input};
use cortexbench_core::tracking::Tracking;
use itertools::Itertools;
use ndarray::{Axis, Slice};

use super::sd_vbs::{assert_reproduces, loop_count, seeded, solved};
use crate::client::Saved;
use crate::spoiled_answers::{Spoiled, assert_table_on, changed, scaled, verdict};
use crate::support::{Sandbox, flattened, quoted, test_data, variants_of};

#[test]
fn naive_has_the_originals_results() {
    // At cif the original's rounding shows, which a test in `naive` repeats.
    assert_reproduces("disparity", &["sim", "qcif"], 0.0, |run| {
        flattened(&run.json()["disparity"])
    });
    assert_reproduces("tracking --set quirks=keep", &["sim", "sqcif", "qcif"], 0.01, |run| {
        let (tracks, followed) =
            (run.array::<Vec<[f64; 2]>>("tracks"), run.array::<usize>("followed"));
        let survivors =
            tracks.last().unwrap().iter().zip(followed).filter(|(_, k)| *k == tracks.len());
        [0, 1]
            .into_iter()
            .cartesian_product(survivors)
            .map(|(axis, (last, _))| last[axis])
            .collect()
    });
    assert_reproduces("sift", &["sim", "qcif", "cif"], 0.001, |run| {
        let keypoints =
            run.array::<[f64; 4]>("sites").into_iter().zip(run.array::<[f64; 3]>("offsets"));
        let refined = keypoints.map(|([_, l, x, y], by)| [x + by[0], y + by[1], l - 1.0 + by[2]]);
        (0..3).cartesian_product(refined).map(|(line, keypoint)| keypoint[line]).collect()
    });
    assert_reproduces("mser", &["sim", "qcif", "cif"], 0.0, |run| {
        let height = flattened(&run.json()["inputs"]["image"]["shape"])[0];
        run.array::<[f64; 3]>("regions").into_iter().map(|[x, y, _]| x * height + y + 1.0).collect()
    });
    assert_reproduces("stitch", &["sqcif", "qcif", "cif"], 0.001, |run| {
        flattened(&run.json()["descriptors"])
    });
}

#[test]
fn upstreams_cases_have_the_originals_settings_and_pass() {
    let Some(data) = test_data() else { return };
    let (sandbox, checkout) = (Sandbox::new(), quoted(&data.join("cortexsuite")));
    let workloads = "--workload disparity,tracking,sift,mser,stitch --case small --threads 1";
    let stdout = sandbox.run(&format!("check {workloads} --upstream {checkout}")).exits(0).stdout;
    assert!(stdout.contains("All 16 answers are right"), "{stdout}");
    assert!(stdout.contains("window 12, candidates 400, iterations 15"), "{stdout}");
}

fn assert_spoiled_answers_fail(job: &dyn AnyTask, spoil: impl Fn(&Input, &Saved) -> Spoiled) {
    let inputs = [("wide", [61, 290]), ("tall", [150, 83])]
        .map(|(kind, size)| (kind, seeded(job.name(), size)));
    assert_table_on(&[job], variants_of(job.name()), inputs.into(), spoil);
}

/// A list's rows lie along the first axis, but for `tracks`.
fn with_rows(answer: &Saved, rows: impl Fn(usize) -> Vec<usize>) -> Saved {
    changed(answer, |answer| {
        for (name, array) in answer {
            let axis = Axis((name == "tracks").into());
            *array = array.select(axis, &rows(array.len_of(axis)));
        }
    })
}

fn spoiled_lists(answer: &Saved) -> Spoiled {
    vec![
        ("empty", with_rows(answer, |_| Vec::new())),
        ("every other row", with_rows(answer, |count| (1..count).step_by(2).collect())),
        ("a row twice", with_rows(answer, |count| (0..count).chain([0]).collect())),
        ("a fraction", changed(answer, |answer| answer[0][[0, 1]] += 0.5)),
        ("far outside", changed(answer, |answer| answer[0][[0, 0]] = 1e300)),
        ("negative", changed(answer, |answer| answer[0][[0, 1]] = -1.0)),
    ]
}

#[test]
fn a_list_may_come_in_any_order() {
    let jobs: [&dyn AnyTask; 4] =
        [&Tracking::default(), &Sift::default(), &Mser::default(), &Stitch::default()];
    for job in jobs {
        let input = seeded(job.name(), [90, 110]);
        let reversed = with_rows(&solved(job, &input), |count| (0..count).rev().collect());
        assert_eq!(
            verdict(&*job.judge(&input).unwrap(), &reversed),
            ("ok", None),
            "{}",
            job.name()
        );
    }
}

#[test]
fn lazy_depth_maps_fail() {
    assert_spoiled_answers_fail(&Disparity::default(), |input, answer| {
        vec![
            ("a smaller window", solved(&Disparity::new(6, 64), input)),
            ("fewer shifts", solved(&Disparity::new(8, 32), input)),
            ("one pixel", changed(answer, |answer| answer["disparity"][[60, 0]] += 1.0)),
        ]
    });
}

#[test]
fn lazy_tracks_fail() {
    assert_spoiled_answers_fail(&Tracking::default(), |input, answer| {
        let lazy = |change: fn(&mut Tracking)| {
            let mut job = Tracking::default();
            change(&mut job);
            solved(&job, input)
        };
        let cut_short = changed(answer, |answer| {
            answer["tracks"].slice_axis_mut(Axis(0), Slice::from(3..)).fill(0.0);
            answer["followed"].mapv_inplace(|steps| steps.min(3.0));
        });
        let own = vec![
            ("one move", lazy(|job| job.iterations = 1)),
            ("fewer candidates", lazy(|job| job.candidates = 200)),
            ("a smaller window", lazy(|job| job.window = 2)),
            ("the original's sign", lazy(|job| job.quirks = Quirks::Keep)),
            ("a step too few", cut_short),
            ("scaled", scaled(answer, &["tracks"], 1.001)),
            ("too many steps", scaled(answer, &["followed"], 1e30)),
        ];
        [spoiled_lists(answer), own].concat()
    });
}

#[test]
fn the_originals_tracks_cannot_be_verified() {
    let run = Sandbox::new().run("run tracking --case small --quirks keep --json").exits(0).json();
    assert_eq!(run["status"], "unverified");
    assert!(run["reason"].as_str().unwrap().ends_with("was not compared"), "{}", run["reason"]);
}

#[test]
fn lazy_keypoints_fail() {
    assert_spoiled_answers_fail(&Sift::default(), |_, answer| {
        let rows_where = |is_kept: fn(f64, f64) -> bool| {
            let sites = &answer["sites"];
            with_rows(answer, |count| {
                (0..count).filter(|&n| is_kept(sites[[n, 0]], sites[[n, 1]])).collect()
            })
        };
        let own = vec![
            ("one octave", rows_where(|octave, _| octave == 0.0)),
            ("no last level", rows_where(|_, level| level < 3.0)),
            ("scaled", scaled(answer, &["values"], 1.001)),
            ("no offsets", scaled(answer, &["offsets"], 0.0)),
        ];
        [spoiled_lists(answer), own].concat()
    });
}

#[test]
fn lazy_regions_fail() {
    assert_spoiled_answers_fail(&Mser::default(), |input, answer| {
        let own = vec![
            ("another delta", solved(&Mser::new(1, false), input)),
            ("bright", solved(&Mser::new(2, true), input)),
            ("an area", changed(answer, |answer| answer["regions"][[0, 2]] += 1.0)),
            ("a moment", changed(answer, |answer| answer["moments"][[0, 3]] += 1.0)),
        ];
        [spoiled_lists(answer), own].concat()
    });
}

#[test]
fn lazy_corners_fail() {
    assert_spoiled_answers_fail(&Stitch::default(), |_, answer| {
        let own = vec![
            (
                "beside its peak",
                changed(answer, |answer| {
                    answer["corners"][[0, 0]] = (answer["corners"][[0, 0]] - 1.0).abs()
                }),
            ),
            ("scaled", scaled(answer, &["descriptors"], 1.001)),
            ("reversed", changed(answer, |answer| answer["descriptors"].invert_axis(Axis(1)))),
        ];
        [spoiled_lists(answer), own].concat()
    });
}

#[test]
fn tables_count_each_hot_loop() {
    let (height, width) = (40, 44);
    let loops = [
        ("disparity", "wi.L1.1", 64 * height * width),
        ("tracking", "st.L1", height * width),
        ("sift", "su.L1", 5 * (4 + 1) * height * width),
        ("mser", "mo.L2", 5 * (height * width - 1)),
        ("stitch", "sq.L1.1.1.1", (3 * 25 + 2 * 3 + 3 * 9) * height * width),
    ];
    for (workload, label, count) in loops {
        assert_eq!(loop_count(workload, &format!("{height}x{width}"), label), count, "{workload}");
    }
}

#[test]
fn an_exact_workload_has_no_panel_of_accuracy() {
    let sandbox = Sandbox::new();
    let bench = "bench --case 50x60 --variant optimized --threads 1 --rounds 1";
    sandbox.run(&format!("{bench} --workload mser,stitch --out both")).exits(0);
    let plot = sandbox.read("both/accuracy.svg");
    assert!(plot.contains("stitch") && !plot.contains("mser"));
    sandbox.run(&format!("{bench} --workload mser --out exact")).exits(0);
    assert!(!sandbox.path("exact/accuracy.svg").exists());
}
