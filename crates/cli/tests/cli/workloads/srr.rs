//! srr: the original's images, spoiled ones, and a case that leaves out `naive`.

use cortexbench_core::frames::{COUNT, FRAMES};
use cortexbench_core::srr::{Srr, VECTORS};
use cortexbench_core::task::Input;
use itertools::{Itertools, iproduct};
use ndarray::{Array2, Axis};

use crate::frames::{expected, stacks, with_clip};
use crate::spoiled_answers::{assert_table_on, changed, scaled, zero};
use crate::support::{Sandbox, normal, quoted, test_data, variants_of};

#[test]
fn upstreams_frames_give_the_originals_images() {
    let Some(data) = test_data() else { return };
    let checkout = quoted(&data.join("cortexsuite"));
    let (small, edges) =
        (format!("{checkout}/cortex/srr/LR/synthetic1"), data.join("expected/srr-edges.vectors"));
    let cases = [
        ("small", format!("--case small --upstream {checkout}")),
        ("medium", format!("--case medium --upstream {checkout}")),
        ("edges", format!("{small} --quirks keep --vectors {}", quoted(&edges))),
    ];
    for ((case, arguments), variant) in iproduct!(cases, variants_of("srr")) {
        // naive takes seconds, so it has only the case that reaches every quirk.
        if variant == "naive" && case != "edges" {
            continue;
        }
        let command = format!("run srr {arguments} --variant {variant} --json");
        let image = Sandbox::new().run(&command).exits(0).array::<Vec<f64>>("image");
        for (row, column, pixel, _) in
            expected(&data, &format!("srr-{case}.pixels")).into_iter().tuples()
        {
            assert!((image[row as usize][column as usize] - pixel).abs() < 1e-9, "{command}");
        }
        let digest = std::fs::read_to_string(data.join(format!("expected/srr-{case}.digest")));
        let sum: f64 = digest.unwrap().split_whitespace().nth(1).unwrap().parse().unwrap();
        assert!((image.concat().iter().sum::<f64>() / sum - 1.0).abs() < 1e-10, "{command}");
    }
}

#[test]
fn the_picture_is_the_originals() {
    let Some(data) = test_data() else { return };
    let (sandbox, folder) = (Sandbox::new(), data.join("cortexsuite/cortex/srr/LR/synthetic1"));
    let original = image::open(data.join("expected/srr-small.bmp")).unwrap().into_rgb8();
    for file in ["out.bmp", "out.PNG"] {
        sandbox
            .run(&format!("run srr {} --quirks keep --picture {file}", quoted(&folder)))
            .exits(0);
        let ours = image::open(sandbox.path(file)).unwrap().into_rgb8();
        assert_eq!(ours.dimensions(), original.dimensions());
        // A pixel at the edge of a grey level may round either way.
        assert!(ours.pixels().zip(original.pixels()).filter(|(a, b)| a != b).count() <= 2);
    }
}

#[test]
fn spoiled_images_fail_and_every_variant_passes() {
    let quarters = (normal(COUNT, 2) * 8.0).round() / 4.0;
    let vectors = [normal(COUNT, 2), quarters, Array2::from_elem((COUNT, 2), -40.3)];
    let inputs = stacks(2).into_iter().zip(vectors.into_iter().cycle());
    let inputs = inputs.map(|((kind, frames), vectors)| {
        (kind, Input::default().with(FRAMES, frames).with(VECTORS, vectors))
    });
    assert_table_on(&[&Srr::default()], variants_of("srr"), inputs.collect(), |_, answer| {
        vec![
            ("zero", zero(answer)),
            ("scaled", scaled(answer, &["image"], 1.0002)),
            ("swapped", changed(answer, |answer| answer["image"].invert_axis(Axis(1)))),
            ("one pixel", changed(answer, |answer| answer["image"][[3, 3]] += 0.5)),
            ("stopped early", changed(answer, |answer| answer["image"].mapv_inplace(f64::round))),
        ]
    });
}

#[test]
fn a_run_records_the_arrays_and_says_that_naive_is_left_out() {
    let sandbox = Sandbox::new();
    let command = "bench --workload srr --case large,2x3 --threads 1 --rounds 1 --out run";
    let stdout = sandbox
        .run_with(&[("CORTEXBENCH_SCIPY", ""), ("CORTEXBENCH_NUMBA", "")], command)
        .exits(0)
        .stdout;
    assert!(stdout.contains("srr large, f64: frames 16 × 240 × 320, vectors 16 × 2"), "{stdout}");
    for page in [stdout, sandbox.run("report run").exits(0).stdout, sandbox.read("run/report.md")] {
        assert!(page.contains("naive is left out of srr large"), "{page}");
    }
    assert!(sandbox.read("run/speedups.svg").contains("srr large, f64, over optimized"));
    let rows = sandbox.rows("run/summary.csv").into_iter().filter(|row| row["variant"] == "naive");
    assert_eq!(rows.map(|row| row["case"].clone()).collect_vec(), ["2x3"]);
}

#[test]
fn a_folder_without_vectors_gets_motions_and_a_notice() {
    let sandbox = with_clip();
    let estimate = sandbox.run("run motion clip --json").exits(0).array::<[f64; 2]>("motion");
    sandbox.write("estimate.txt", estimate.iter().map(|[x, y]| format!("{x} {y}\n")).join(""));
    std::fs::remove_file(sandbox.path("clip/vectors.txt")).unwrap();
    let [assumed, named] = ["", "--vectors estimate.txt"]
        .map(|flags| sandbox.run(&format!("run srr clip --json {flags}")).exits(0));
    assert!(assumed.stderr.contains("motion's estimate") && !named.stderr.contains("estimate"));
    let [assumed, named] = [assumed, named].map(|run| run.array::<Vec<f64>>("image").concat());
    assert!(assumed.iter().zip(named).all(|(a, b)| (a - b).abs() < 1e-9));
}

#[test]
fn other_vectors_make_another_case() {
    let sandbox = with_clip();
    sandbox.write("other.txt", "0 0\n".repeat(16));
    for (run, flags) in [("a", ""), ("b", ""), ("c", "--vectors other.txt")] {
        let command =
            "bench --workload srr --input clip --variant optimized --threads 1 --rounds 1";
        sandbox.run(&format!("{command} {flags} --out {run}")).exits(0);
    }
    sandbox.run("compare a b").exits(0);
    assert!(sandbox.run("compare a c").exits(1).stderr.contains("data differs"));
}

#[test]
fn tables_count_every_product_of_every_sweep() {
    let sandbox = Sandbox::new();
    sandbox.run("tables --workload srr --case 2x3 --rounds 1 --out out").exits(0);
    let (counts, visits) = (crate::tables::counts(&sandbox), 256 * 2 * 3);
    assert_eq!(
        [counts["pr.L1.1"], counts["gs.L2.1"], counts["ga.L1"]],
        [17 * 256, 256, 9 * 16].map(|each| visits * each)
    );
    assert!(sandbox.read("out/tables.html").contains("block[i][j]"));
}
