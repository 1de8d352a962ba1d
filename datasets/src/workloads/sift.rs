//! sift's cases, and its keypoints in the picture's own pixels.

use cortexbench_core::sift::{SITES, Sift, VALUES};
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Arrays, Parameters};

use crate::pictures::{Benchmark, Canvas, SKY, YELLOW, csv, rows};
use crate::{Argument, Definition, Export, Reader};

const BENCHMARK: Benchmark = Benchmark {
    refused_sizes: &["test"],
    ..Benchmark::on_scene(Sift::NAME, [[192, 192], [576, 576], [1024, 1024]])
};

pub(crate) static DEFINITION: Definition = Definition {
    name: Sift::NAME,
    description: "keypoints at every scale",
    settings: &[],
    arguments: &[Argument::Path("FOLDER|PICTURE")],
    reader: &Reader::plain(|request| BENCHMARK.read(request)),
    exports: &[
        Export::picture("Draw the keypoints", draw),
        Export::csv("List the keypoints", list),
    ],
    describe: Some(|_, _, _| Ok(Box::new(describe))),
    remark: Some(|_, _, _| {
        vec!["like the original, sift finds keypoints to the nearest sample, with no orientations and no descriptors".to_owned()]
    }),
    cases: || BENCHMARK.cases(),
    of_shape: Some(|shape| BENCHMARK.of_shape(shape)),
    tiny: || BENCHMARK.seeded("tiny", [48, 64]),
    traced: || BENCHMARK.seeded("traced", [16, 20]),
    configure: |_| Ok(Box::new(Sift::default())),
};

/// Each keypoint's x, y and radius in the picture, and then its value, octave and level.
fn keypoints(answer: &Arrays) -> anyhow::Result<Vec<[f64; 6]>> {
    let keypoint = |([octave, level, x, y], [value]): ([f64; 4], [f64; 1])| {
        let scale = (octave - 1.0).exp2();
        [scale * x, scale * y, 1.6 * scale * (level / 3.0).exp2(), value, octave, level]
    };
    Ok(rows(answer, SITES)?.into_iter().zip(rows(answer, VALUES)?).map(keypoint).collect())
}

/// Smoothing lowers a bright blob, so its D is negative.
fn is_bright([_, _, _, value, ..]: &[f64; 6]) -> bool {
    *value < 0.0
}

fn describe(answer: &Arrays) -> Vec<String> {
    let keypoints = keypoints(answer).unwrap_or_default();
    let (all, bright) = (keypoints.len(), keypoints.into_iter().filter(is_bright).count());
    vec![format!("Keypoints: {all}, of which {bright} bright and {} dark.", all - bright)]
}

fn draw(
    _: &Parameters,
    input: &Input,
    answer: &Arrays,
    extension: &str,
) -> anyhow::Result<Vec<u8>> {
    let mut canvas = Canvas::of_input(input)?;
    for keypoint @ [x, y, radius, ..] in keypoints(answer)? {
        canvas.circle([x, y], radius, if is_bright(&keypoint) { SKY } else { YELLOW });
    }
    canvas.encode(extension)
}

fn list(_: &Parameters, _: &Input, answer: &Arrays, _: &str) -> anyhow::Result<Vec<u8>> {
    let lines = keypoints(answer)?.into_iter().map(|row| row.map(|number| number as f32));
    Ok(csv("x,y,radius,value,octave,level", lines))
}
