//! On a person's own frames, motion's vectors are the true ones, and srr's picture beats a frame enlarged.

use image::imageops::{FilterType, resize};
use image::{GrayImage, Luma};
use itertools::Itertools;

use crate::other_tools::{self, FOLDER};
use crate::support::numbers;
use crate::support::{Sandbox, flattened};

const SIZE: [u32; 2] = [64, 48];

/// Grey waves of many lengths and directions, with black and white patches, at a point of the fine image.
fn scene(x: f64, y: f64) -> f64 {
    let mut random = fastrand::Rng::with_seed(5);
    let waves = (0..24).map(|_| {
        let (length, angle, phase) =
            (5.0 * 20_f64.powf(random.f64()), 6.3 * random.f64(), random.f64());
        length.sqrt() * (6.3 * ((x * angle.cos() + y * angle.sin()) / length + phase)).sin()
    });
    (128.0 + 4.0 * waves.sum::<f64>()).clamp(0.0, 255.0)
}

/// The folder `clip`, whose frames have vectors of up to `reach` pixels. Above `horizon` all is flat.
fn with_frames(reach: f64, horizon: f64, extension: &str) -> (Sandbox, Vec<f64>) {
    let (sandbox, mut random) = (Sandbox::new(), fastrand::Rng::with_seed(2));
    std::fs::create_dir(sandbox.path("clip")).unwrap();
    let mut vectors = (0..32).map(|_| reach * (2.0 * random.f64() - 1.0)).collect_vec();
    vectors[..2].fill(0.0);
    for (k, (dx, dy)) in vectors.iter().tuples().enumerate() {
        let frame = GrayImage::from_fn(SIZE[0], SIZE[1], |c, r| {
            let (x, y) = (4.0 * (f64::from(c) + dx), 4.0 * (f64::from(r) + dy));
            let fine = (0..16).map(|n| (x + f64::from(n % 4), y + f64::from(n / 4)));
            let sum: f64 = fine.map(|(x, y)| if y < horizon { 200.0 } else { scene(x, y) }).sum();
            Luma([(sum / 16.0).round() as u8])
        });
        frame.save(sandbox.path(&format!("clip/{k}.{extension}"))).unwrap();
    }
    (sandbox, vectors)
}

#[track_caller]
fn assert_vectors(answer: &serde_json::Value, truth: &[f64], tolerance: f64) {
    let found = flattened(&answer["motion"]);
    assert!(found.iter().zip_eq(truth).all(|(a, b)| (a - b).abs() <= tolerance), "{found:?}");
}

#[test]
fn vectors_are_right_under_a_flat_sky_and_for_large_shifts() {
    for (reach, horizon, extension) in
        [(2.0, 120.0, "png"), (14.0, -1e9, "bmp"), (3.0, 60.0, "jpg")]
    {
        let (sandbox, truth) = with_frames(reach, horizon, extension);
        for variant in ["naive", "optimized"] {
            let answer = sandbox.run(&format!("run motion clip --json --variant {variant}"));
            assert_vectors(&answer.exits(0).json(), &truth, 0.2);
        }
    }
}

#[test]
fn frames_that_are_named_by_their_times_keep_that_order() {
    let names: [fn(usize) -> String; 2] = [
        |k| format!("Shot at 12.{:02}.{:02}", (45 + 3 * k) / 60, (45 + 3 * k) % 60),
        |k| format!("IMG{}", 20_240_101_120_000 + k),
    ];
    for name in names {
        let (sandbox, truth) = with_frames(2.0, -1e9, "png");
        for k in 0..16 {
            let [old, new] = [k.to_string(), name(k)].map(|stem| format!("clip/{stem}.png"));
            std::fs::rename(sandbox.path(&old), sandbox.path(&new)).unwrap();
        }
        assert_vectors(&sandbox.run("run motion clip --json").exits(0).json(), &truth, 0.2);
    }
}

#[test]
fn a_hot_pixel_does_not_set_the_range_of_deep_frames() {
    let (sandbox, truth) = with_frames(2.0, -1e9, "png");
    for path in (0..16).map(|k| sandbox.path(&format!("clip/{k}.png"))) {
        let mut frame = image::open(&path).unwrap().into_luma16();
        frame.iter_mut().for_each(|value| *value = 100 + *value / 257);
        frame[(30, 20)] = Luma([u16::MAX]);
        frame.save(path).unwrap();
    }
    assert_vectors(&sandbox.run("run motion clip --json").exits(0).json(), &truth, 0.2);
}

#[test]
fn frames_that_show_no_vector_are_refused() {
    let (sandbox, _) = with_frames(1.0, 1e9, "png");
    sandbox.run("run motion clip").refuses_with(&["frame 0", "flat"]);
    sandbox.run("run motion clip --quirks keep").exits(0);
    let (sandbox, _) = with_frames(1.0, -1e9, "png");
    crate::frames::picture(0, SIZE[0], SIZE[1]).save(sandbox.path("clip/5.png")).unwrap();
    sandbox.run("run srr clip").refuses_with(&["frame 5", "agree"]);
}

#[test]
fn the_picture_beats_one_frame_enlarged() {
    for reach in [0.5, 2.0, 9.0] {
        let (sandbox, _) = with_frames(reach, -1e9, "png");
        sandbox.run("run srr clip --picture out.png").exits(0);
        let open = |name: &str| image::open(sandbox.path(name)).unwrap().into_luma8();
        let enlarged =
            resize(&open("clip/0.png"), 4 * SIZE[0], 4 * SIZE[1], FilterType::CatmullRom);
        let [ours, bicubic] = [open("out.png"), enlarged].map(|picture| {
            let pixels = picture.enumerate_pixels();
            pixels
                .map(|(x, y, grey)| (f64::from(grey[0]) - scene(x.into(), y.into())).powi(2))
                .sum::<f64>()
        });
        assert!(ours < 0.6 * bicubic, "{reach}: {ours} against {bicubic}");
    }
}

#[test]
fn other_tools_frames_give_their_vectors() {
    let cases = [
        (
            "12_bit",
            0.15,
            "0 0 -0.25 -0.5 -0.25 1.75 1.75 -0.5 1.75 0.75 -0.25 0 1.75 0.25 -0.25 1.5 -1.25 -1 -1.75 -1.5 1 -0.75 -1.5 -0.5 -2 0.75 1.5 1.75 0 -1.25 -1 -1",
        ),
        (
            "black_sky",
            0.3,
            "0 0 -1.5 1.5 -1.75 -1 -2 0.75 -1.75 0 -1 1.25 -1.75 1.5 -0.5 1.75 0 0 0.5 2 -1.5 1.75 1 0.75 -0.5 1 -1.25 -1.25 1.75 1.5 -1.5 2",
        ),
        (
            "from_one",
            0.15,
            "0 0 0 -1.75 0.25 0.75 -1.75 0 -0.5 0.75 0.75 -2 -1.25 -2 1 -1.25 1.75 2 0.5 -0.75 -0.75 0.5 1.25 2 -1.75 0.75 -1.75 -1.25 -1 -0.25 0.75 -1.75",
        ),
        (
            "with_suffix",
            0.15,
            "0 0 1.5 0.25 -0.25 -0.5 -1 -0.75 0.75 0.75 -0.5 2 1.25 2 0.75 0.75 0.25 1.5 1.75 -0.25 0.5 -0.75 1.5 0.25 0.25 0.5 -1 1.75 -0.5 -0.5 -1.75 0.25",
        ),
    ];
    for (name, tolerance, truth) in cases {
        let answer = other_tools::run(&format!("run motion frames_{name} --json")).exits(0).json();
        assert_vectors(&answer, &numbers(truth), tolerance);
    }
}

#[test]
fn no_grey_wraps_around() {
    let sandbox = Sandbox::new();
    let command = format!("run srr '{FOLDER}/frames_highlights' --picture out.png --json");
    let image = flattened(&sandbox.run(&command).exits(0).json()["image"]);
    let greys = image::open(sandbox.path("out.png")).unwrap().into_luma8().into_raw();
    let ascending = image.into_iter().zip_eq(greys).sorted_by(|a, b| a.0.total_cmp(&b.0));
    let greys = ascending.map(|(_, grey)| grey).collect_vec();
    assert!(greys.is_sorted() && greys[greys.len() - 4] > 230);
}
