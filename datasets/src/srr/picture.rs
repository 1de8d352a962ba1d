//! The image as the original writes it.

use std::io::Cursor;

use anyhow::Context;
use cortexbench_core::Arrays;
use cortexbench_core::srr::{IMAGE, SCALE};
use cortexbench_core::task::Input;
use image::{ImageFormat, Rgb, RgbImage};
use ndarray::{Ix2, s};

use crate::Export;

pub(super) const PICTURE: Export = Export {
    flag: "picture",
    help: "Write the image as the original does",
    extensions: &["bmp", "png"],
    render,
};

/// The range leaves out the last tile of each row, and greys outside 16 to 235 wrap around.
fn render(_: &Input, answer: &Arrays, extension: &str) -> anyhow::Result<Vec<u8>> {
    let image = answer.get(IMAGE).context("the answer has no image")?;
    let image = image.view().into_dimensionality::<Ix2>()?;
    let (height, width) = image.dim();
    let ranged = image.slice(s![.., ..width.saturating_sub(SCALE)]);
    let (low, high) = ranged.fold((0.0, 0.0), |(low, high), &f| (f.min(low), f.max(high)));
    let picture = RgbImage::from_fn(width.try_into()?, height.try_into()?, |column, row| {
        let f = image[[row as usize, column as usize]];
        let luma = if high > low { ((f - low) * 255.0 / (high - low)) as i32 } else { 0 };
        Rgb([(298 * (i64::from(luma) - 16) + 128).div_euclid(256) as u8; 3])
    });
    let mut file = Cursor::new(Vec::new());
    picture
        .write_to(&mut file, ImageFormat::from_extension(extension).context("no such format")?)?;
    Ok(file.into_inner())
}
