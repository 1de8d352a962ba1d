//! The image as a picture.

use anyhow::Context;
use cortexbench_core::srr::{IMAGE, SCALE, Srr};
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Arrays, Parameters, Quirks};
use ndarray::{Array2, ArrayView2, Ix2, s};

use crate::Export;
use crate::pictures::Canvas;

pub(super) const PICTURE: Export = Export::picture("Write the image", render);

/// An image with no grey as bright as this is underexposed.
const NEARLY_WHITE: f64 = 224.0;

fn render(
    parameters: &Parameters,
    _: &Input,
    answer: &Arrays,
    extension: &str,
) -> anyhow::Result<Vec<u8>> {
    let image = answer.get(IMAGE).context("the answer has no image")?;
    let image = image.widened().into_dimensionality::<Ix2>()?;
    let greys = match Srr::from_parameters(parameters)?.quirks {
        Quirks::Keep => originals_greys(image.view()),
        Quirks::Mend => mended_greys(image.view()),
    };
    Canvas::of_greys(greys.view()).encode(extension)
}

/// The range leaves out the last tile of each row, and greys outside 16 to 235 wrap around.
fn originals_greys(image: ArrayView2<'_, f64>) -> Array2<u8> {
    let ranged = image.slice(s![.., ..image.ncols().saturating_sub(SCALE)]);
    let (low, high) = ranged.fold((0.0, 0.0), |(low, high), &f| (f.min(low), f.max(high)));
    image.mapv(|f| {
        let luma = if high > low { ((f - low) * 255.0 / (high - low)) as i32 } else { 0 };
        (298 * (i64::from(luma) - 16) + 128).div_euclid(256) as u8
    })
}

/// The image is in the frames' own greys. One that is underexposed is brightened until it reaches white.
fn mended_greys(image: ArrayView2<'_, f64>) -> Array2<u8> {
    let brightest = image.fold(1.0, |high, &f| f.max(high));
    let gain = if brightest < NEARLY_WHITE { 255.0 / brightest } else { 1.0 };
    image.mapv(|f| (gain * f).round() as u8)
}
