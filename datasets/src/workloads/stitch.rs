//! stitch's cases, its corners and their descriptors.

use cortexbench_core::stitch::{CORNERS, DESCRIPTORS, LENGTH, SAMPLES, STEP, Stitch, first_sample};
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Arrays, Parameters, pictures};
use itertools::Itertools;

use crate::pictures::{Benchmark, Canvas, RED, YELLOW, csv, rows};
use crate::{Argument, Definition, Export, Reader};

const BENCHMARK: Benchmark = Benchmark {
    refused_sizes: &["test", "sim_fast", "sim"],
    ..Benchmark::on_scene(Stitch::NAME, [[288, 352], [540, 720], [960, 1280]])
};

pub(crate) static DEFINITION: Definition = Definition {
    name: Stitch::NAME,
    description: "corners and their descriptors",
    settings: &[],
    arguments: &[Argument::Path("FOLDER|PICTURE")],
    reader: &Reader::plain(|request| BENCHMARK.read(request)),
    exports: &[
        Export::picture("Draw each corner and the square that describes it", draw),
        Export::csv("List the corners with their descriptors", list),
    ],
    describe: Some(|_, _, _| {
        Ok(Box::new(|answer| {
            vec![format!("Corners: {}.", rows::<2>(answer, CORNERS).unwrap_or_default().len())]
        }))
    }),
    remark: Some(|_, _, _| {
        vec!["like the original, stitch describes the corners of one picture, and matches and blends nothing".to_owned()]
    }),
    cases: || BENCHMARK.cases(),
    of_shape: Some(|shape| BENCHMARK.of_shape(shape)),
    tiny: || BENCHMARK.seeded("tiny", [96, 128]),
    traced: || BENCHMARK.seeded("traced", [40, 41]),
    configure: |_| Ok(Box::new(Stitch::default())),
};

fn draw(
    _: &Parameters,
    input: &Input,
    answer: &Arrays,
    extension: &str,
) -> anyhow::Result<Vec<u8>> {
    let (mut canvas, corners) = (Canvas::of_input(input)?, rows(answer, CORNERS)?);
    let ([height, width], side) = (pictures::size(&input.shapes()), (SAMPLES * STEP) as f64);
    for &[x, y] in &corners {
        // Each sample stands for the 5 × 5 pixels around it.
        let [left, top] = [(x, width), (y, height)]
            .map(|(at, length)| (STEP * first_sample(at as usize, length)) as f64 - 2.0);
        let outline = [[0.0, 0.0], [side, 0.0], [side, side], [0.0, side], [0.0, 0.0]];
        canvas.path(outline.map(|[p, q]| [left + p, top + q]), YELLOW);
    }
    corners.into_iter().for_each(|corner| canvas.circle(corner, 2.0, RED));
    canvas.encode(extension)
}

fn list(_: &Parameters, _: &Input, answer: &Arrays, _: &str) -> anyhow::Result<Vec<u8>> {
    let pairs = rows::<2>(answer, CORNERS)?.into_iter().zip(rows::<LENGTH>(answer, DESCRIPTORS)?);
    let lines =
        pairs.map(|(corner, descriptor)| corner.into_iter().chain(descriptor).map(|n| n as f32));
    Ok(csv(&format!("x,y,{}", (0..LENGTH).map(|n| format!("d{n}")).join(",")), lines))
}
