//! texture_synthesis: the original's textures, lazy answers, and a person's sample.

use std::collections::HashSet;

use cortexbench_core::texture_synthesis::TextureSynthesis;
use image::{ImageBuffer, Luma, Rgb, RgbImage};

use super::sd_vbs::{assert_reproduces, folder, loop_count, seeded, solved};
use crate::spoiled_answers::{assert_table_on, changed};
use crate::support::{Sandbox, digest, expected_json, flattened, quoted, test_data, variants_of};

const NAME: &str = "texture_synthesis";

#[test]
fn naive_has_the_originals_textures() {
    assert_reproduces(NAME, &["test", "sim_fast", "sim", "qcif"], 0.0, |run| {
        flattened(&run.json()["image"])
    });
    let Some(data) = test_data() else { return };
    // Only `--upstream` shears the rows of cif's sample, as the original does.
    let sheared = format!("--case medium --upstream {}", quoted(&data.join("cortexsuite")));
    for (size, way) in [("sqcif", quoted(&folder(&data, NAME, "sqcif"))), ("cif", sheared)] {
        let run = Sandbox::new().run(&format!("run {NAME} {way} --variant naive --json")).exits(0);
        let expected = flattened(&expected_json(&data, NAME)[size]["image"]);
        assert_eq!(digest(flattened(&run.json()["image"])), expected[..], "{size}");
    }
}

#[test]
fn lazy_textures_fail() {
    let inputs =
        [("wide", [9, 30]), ("tall", [25, 12])].map(|(kind, size)| (kind, seeded(NAME, size)));
    assert_table_on(
        &[&TextureSynthesis::new(3, 7)],
        variants_of(NAME),
        inputs.into(),
        |input, answer| {
            vec![
                ("a smaller window", solved(&TextureSynthesis::new(3, 5), input)),
                ("one source", changed(answer, |answer| answer["sources"][[20, 20]] += 1.0)),
                ("one grey", changed(answer, |answer| answer["image"][[0, 0]] += 0.5)),
            ]
        },
    );
}

/// The sample has upright stripes, so nearly every pixel of the texture is like the one below it.
#[test]
fn a_pattern_goes_on_in_its_own_colours() {
    let sandbox = Sandbox::new();
    let sample =
        RgbImage::from_fn(21, 18, |x, _| Rgb([250, 60 * (x % 4) as u8, 9 * (x % 4) as u8]));
    sample.save(sandbox.path("sample.bmp")).unwrap();
    let command = format!("run {NAME} sample.bmp --set scale=4 --window 5 --picture out.png");
    assert!(sandbox.run(&command).exits(0).stdout.contains("84 wide and 72 high"));
    let texture = image::open(sandbox.path("out.png")).unwrap().into_rgb8();
    assert_eq!(HashSet::<_>::from_iter(texture.pixels()), HashSet::from_iter(sample.pixels()));
    let goes_on = |(x, y, pixel): &(u32, u32, &Rgb<u8>)| texture[(*x, (y + 1) % 72)] == **pixel;
    assert!(texture.enumerate_pixels().filter(goes_on).count() > 84 * 72 * 19 / 20);

    let deep =
        ImageBuffer::from_fn(21, 18, |x, _| Luma([[0_u16, 1365, 2730, 4095][x as usize % 4]]));
    deep.save(sandbox.path("deep.png")).unwrap();
    sandbox.run(&format!("run {NAME} deep.png --picture out.png")).exits(0);
    let greys = image::open(sandbox.path("out.png")).unwrap().into_luma8().into_vec();
    assert_eq!(HashSet::from_iter(greys), HashSet::from([0, 85, 170, 255]));

    for (flags, message) in [
        (
            "--window 19",
            "21 wide and 18 high, and must have at least 19 pixels a side for a window of 19",
        ),
        ("--window 1", "at least 2"),
        ("--window 300", "from 2 to 255"),
        ("--set scale=0", "at least 1"),
        ("--set scale=100000", "lower --set scale"),
    ] {
        sandbox.run(&format!("run {NAME} sample.bmp {flags}")).refuses_with(&[message]);
    }
}

/// The texture has 50 rows of 60 pixels, and its first row is visited twice.
#[test]
fn tables_count_each_pixels_visits() {
    assert_eq!(loop_count(NAME, "5x6", "gr.L1.1"), 51 * 60);
}
