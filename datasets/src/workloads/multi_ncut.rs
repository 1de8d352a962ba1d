//! multi_ncut's cases, its settings, and its segments in colour.

use anyhow::Context;
use cortexbench_core::multi_ncut::{LABELS, MultiNcut};
use cortexbench_core::pictures::IMAGE;
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Arrays, Parameters, Quirks};
use image::Rgb;
use ndarray::Ix2;

use crate::frames::first_frame;
use crate::pictures::{Benchmark, Canvas, csv};
use crate::settings::{finite, whole_from};
use crate::{Argument, Definition, Export, QUIRKS, Reader, Setting};

/// Hues that are this share of a turn apart never come close again soon. It is 2 less the golden ratio.
const HUE_STEP: f64 = 0.381_966;

static K: Setting = Setting::by_key(
    "k",
    "K",
    "The threshold at which a lone pixel merges [default: 500 with the quirks mended, else 4]",
    finite,
);

static MIN_SIZE: Setting = Setting::by_key(
    "min_size",
    "N",
    "The fewest pixels of a segment [default: 50 with the quirks mended, else 10]",
    |text| whole_from(1, text),
);

const BENCHMARK: Benchmark = Benchmark {
    generate: first_frame,
    ..Benchmark::on_scene(MultiNcut::NAME, [[36, 52], [72, 96], [120, 160]])
};

pub(crate) static DEFINITION: Definition = Definition {
    name: MultiNcut::NAME,
    description: "segments of a picture",
    settings: &[&K, &MIN_SIZE, &QUIRKS],
    arguments: &[Argument::Path("FOLDER|PICTURE")],
    reader: &Reader::plain(|request| BENCHMARK.read(request)),
    exports: &[
        Export::picture("Tint each segment", draw),
        Export::csv("List each pixel's segment", list),
    ],
    describe: Some(|_, _, _| Ok(Box::new(describe))),
    remark: Some(|parameters, _, _| vec![remark(parameters).to_owned()]),
    cases: || BENCHMARK.cases(),
    of_shape: Some(|shape| BENCHMARK.of_shape(shape)),
    tiny: || BENCHMARK.seeded("tiny", [16, 20]),
    traced: || BENCHMARK.seeded("traced", [9, 11]),
    configure: |settings| {
        let mut job = MultiNcut::new(settings.get(&QUIRKS).unwrap_or_default());
        job.k = settings.get(&K).unwrap_or(job.k);
        job.min_size = settings.get(&MIN_SIZE).unwrap_or(job.min_size);
        Ok(Box::new(job))
    },
};

fn describe(answer: &Arrays) -> Vec<String> {
    let last = answer.get(LABELS).and_then(|labels| labels.values().reduce(f64::max));
    let line =
        |last: f64| format!("Segments: {}. A larger --set min_size gives fewer.", last + 1.0);
    last.map(line).into_iter().collect()
}

fn remark(parameters: &Parameters) -> &'static str {
    match MultiNcut::from_parameters(parameters).map(|job| job.quirks) {
        Ok(Quirks::Mend) => {
            "this is no normalised cut, but Felzenszwalb and Huttenlocher's graph segmentation"
        }
        _ => {
            "the original sorts the edges backwards, so its segments are only streaks; --quirks mend sorts them rightly"
        }
    }
}

/// Each pixel is the mean of its grey and of its segment's hue.
fn draw(
    _: &Parameters,
    input: &Input,
    answer: &Arrays,
    extension: &str,
) -> anyhow::Result<Vec<u8>> {
    let labels = answer.get(LABELS).context("the answer has no labels")?;
    let tint = |(label, &grey): (f64, &u8)| {
        Rgb([0.0, 1.0, 2.0].map(|channel| {
            let hue = std::f64::consts::TAU * (label * HUE_STEP - channel / 3.0);
            (f64::from(grey) / 2.0 + 63.75 * (1.0 + hue.cos())) as u8
        }))
    };
    let image = input.array::<u8, Ix2>(IMAGE)?;
    Canvas::of_colours(labels.shape(), labels.values().zip(&image).map(tint))?.encode(extension)
}

fn list(_: &Parameters, input: &Input, answer: &Arrays, _: &str) -> anyhow::Result<Vec<u8>> {
    let labels = answer.get(LABELS).context("the answer has no labels")?;
    let image = input.array::<u8, Ix2>(IMAGE)?;
    let lines = image
        .indexed_iter()
        .zip(labels.values())
        .map(|(((y, x), _), label)| [x, y, label as usize]);
    Ok(csv("x,y,segment", lines))
}
