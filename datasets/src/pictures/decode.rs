//! One picture from its file.

use std::io::Cursor;
use std::path::Path;

use anyhow::ensure;
use cortexbench_core::pictures::MOST_PIXELS;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

/// A picture within the limit on pixels has no larger file, at 8 bits a channel.
const MOST_BYTES: u64 = 1 << 30;

/// It is turned as its EXIF says. `admit` is given its height and width before any memory is spent on it.
pub(super) fn decode(
    path: &Path,
    admit: impl FnOnce([usize; 2]) -> anyhow::Result<()>,
) -> anyhow::Result<DynamicImage> {
    let metadata = path.metadata()?;
    ensure!(metadata.is_file(), "it is not a file");
    ensure!(metadata.len() <= MOST_BYTES, "it is past the limit of {} MiB", MOST_BYTES >> 20);
    let bytes = std::fs::read(path)?;
    let format = image::guess_format(&bytes).or_else(|_| ImageFormat::from_path(path))?;
    ensure!(
        matches!(format, ImageFormat::Bmp | ImageFormat::Jpeg | ImageFormat::Png),
        "it is not a BMP, JPEG or PNG picture; convert it to one"
    );
    ensure!(format != ImageFormat::Jpeg || has_end(&bytes), "the picture is cut short");
    let mut decoder =
        ImageReader::with_format(Cursor::new(&bytes), format).into_decoder().map_err(explain)?;
    let ((width, height), orientation) =
        (decoder.dimensions(), decoder.orientation().map_err(explain)?);
    ensure!(
        u64::from(width) * u64::from(height) <= MOST_PIXELS as u64,
        "it is {width} wide and {height} high, and the limit is {MOST_PIXELS} pixels"
    );
    admit([height as usize, width as usize])?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(explain)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

/// Whether a JPEG file reaches its end marker. The decoder would fill in the rest of one that does not.
/// Segments are stepped over, since a thumbnail has an end of its own, and a video may follow the picture's.
fn has_end(mut jpeg: &[u8]) -> bool {
    loop {
        jpeg = match *jpeg {
            [] => return false,
            [0xff, 0xd9, ..] => return true,
            [0xff, 0xc0..=0xcf | 0xda..=0xfe, high, low, ..] => {
                jpeg.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default()
            }
            [_, ref rest @ ..] => rest,
        };
    }
}

fn explain(error: ImageError) -> anyhow::Error {
    anyhow::anyhow!("the picture is cut short, damaged or too large ({error})")
}
