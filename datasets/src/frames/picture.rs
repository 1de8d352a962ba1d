//! Pictures as frames of grey bytes.

use std::io::Cursor;
use std::path::Path;

use anyhow::ensure;
use cortexbench_core::Quirks;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};
use itertools::Itertools;
use ndarray::{Array2, Array3};

/// The most pixels on a picture's side.
const LONGEST_SIDE: u32 = 4096;
/// No picture within that limit is a larger file.
const MOST_BYTES: u64 = 1 << 28;
/// 16-bit frames whose values span less than this would lose most of their greys in the top byte.
const NARROW_RANGE: u16 = 1 << 15;

/// It is turned as its EXIF says.
pub(super) fn decode(path: &Path) -> anyhow::Result<DynamicImage> {
    let metadata = path.metadata()?;
    ensure!(metadata.is_file(), "it is not a file");
    ensure!(metadata.len() <= MOST_BYTES, "it is past the limit of {} MiB", MOST_BYTES >> 20);
    let bytes = std::fs::read(path)?;
    let format = image::guess_format(&bytes).or_else(|_| ImageFormat::from_path(path))?;
    ensure!(
        matches!(format, ImageFormat::Bmp | ImageFormat::Jpeg | ImageFormat::Png),
        "it is not a BMP, JPEG or PNG picture; convert it to one"
    );
    // The decoder would fill in the rest of a JPEG file whose last scan has no end.
    let last_marker = bytes.windows(2).rfind(|pair| matches!(pair, [0xff, 0xd9 | 0xda]));
    ensure!(
        format != ImageFormat::Jpeg || last_marker == Some(&[0xff, 0xd9]),
        "the picture is cut short"
    );
    let mut decoder =
        ImageReader::with_format(Cursor::new(&bytes), format).into_decoder().map_err(explain)?;
    let ((width, height), orientation) =
        (decoder.dimensions(), decoder.orientation().map_err(explain)?);
    ensure!(
        width.max(height) <= LONGEST_SIDE,
        "it is {width} wide and {height} high, and the limit is {LONGEST_SIDE} pixels a side"
    );
    let mut picture = DynamicImage::from_decoder(decoder).map_err(explain)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

fn explain(error: ImageError) -> anyhow::Error {
    anyhow::anyhow!(
        "the picture is cut short, damaged or past the limit of {LONGEST_SIDE} pixels a side ({error})"
    )
}

/// BT.601's luma, in 256ths of a 16-bit value. The original's weights take white to 219.
pub(super) fn lumas(picture: DynamicImage, quirks: Quirks) -> Array2<u32> {
    let weights = if quirks == Quirks::Keep { [66, 129, 25] } else { [77, 150, 29] };
    let picture = picture.into_rgb16();
    Array2::from_shape_fn((picture.height() as usize, picture.width() as usize), |(row, column)| {
        picture[(column as u32, row as u32)]
            .0
            .into_iter()
            .zip(weights)
            .map(|(value, weight)| u32::from(value) * weight)
            .sum()
    })
}

/// The frames in bytes, and whether they were stretched. 8-bit values have been widened by 257.
pub(super) fn to_bytes(lumas: &Array3<u32>, are_deep: bool) -> (Array3<u8>, bool) {
    let (low, high) = if are_deep { range(lumas) } else { (0, 0) };
    let is_narrow = low < high && (high - low) / 256 < NARROW_RANGE.into();
    let (low, step) =
        if is_narrow { (low, f64::from(high - low) / 255.0) } else { (0, 256.0 * 257.0) };
    (lumas.mapv(|luma| (f64::from(luma.saturating_sub(low)) / step).round() as u8), is_narrow)
}

/// Finds the least and the greatest value. Lone pixels, such as a sensor's hot or dead ones, do not
/// count if they would double the range.
fn range(lumas: &Array3<u32>) -> (u32, u32) {
    let (least, greatest) = lumas.iter().copied().minmax().into_option().unwrap_or_default();
    let pairs = lumas.iter().copied().tuple_windows();
    let (low, high) =
        pairs.fold((u32::MAX, 0), |(low, high), (a, b)| (low.min(a.max(b)), high.max(a.min(b))));
    if low < high && 2 * (high - low) < greatest - least { (low, high) } else { (least, greatest) }
}
