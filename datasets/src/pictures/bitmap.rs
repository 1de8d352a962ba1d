//! A BMP file as SD-VBS reads it.

use std::path::Path;

use anyhow::{Context, bail};
use ndarray::Array2;

/// The grey is the green of a 24-bit pixel, or the index of an 8-bit one. The original ignores the padding
/// of rows, so a width that is no multiple of 4 shears the picture, and that is kept here.
pub(super) fn read(path: &Path) -> anyhow::Result<Array2<u8>> {
    let file = std::fs::read(path)?;
    let header = file.get(..30).filter(|header| header.starts_with(b"BM"));
    let header = header.context("it is not a BMP picture")?;
    let field = |at: usize, bytes: usize| {
        header[at..at + bytes].iter().rfold(0, |value, &byte| value << 8 | usize::from(byte))
    };
    let (start, width, height) = (field(10, 4), field(18, 4), field(22, 4));
    let (pixel_bytes, grey_at) = match field(28, 2) {
        8 => (1, 0),
        24 => (3, 1),
        bits => bail!("it has {bits} bits a pixel, and the original reads 8 or 24"),
    };
    let length = width.checked_mul(height).and_then(|pixels| pixels.checked_mul(pixel_bytes));
    let pixels = length.filter(|&length| length > 0).and_then(|n| file.get(start..)?.get(..n));
    let pixels = pixels.context("the picture is empty or cut short")?;
    Ok(Array2::from_shape_fn((height, width), |(y, x)| {
        pixels[((height - 1 - y) * width + x) * pixel_bytes + grey_at]
    }))
}

#[cfg(test)]
mod tests {
    use image::{Rgb, RgbImage};
    use ndarray::array;

    #[test]
    fn padding_is_read_as_pixels() {
        let folder = tempfile::tempdir().unwrap();
        let read = |width: u32| {
            let path = folder.path().join("1.bmp");
            let colour = |x: u32, y: u32| Rgb([1, 2, 3].map(|c| (100 * y + 10 * x + c) as u8));
            RgbImage::from_fn(width, 2, colour).save(&path).unwrap();
            super::read(&path).unwrap()
        };
        assert_eq!(read(4), array![[2, 12, 22, 32], [102, 112, 122, 132]]);
        // Three bytes of padding follow the bottom row, so the top row comes a pixel late.
        assert_eq!(read(3), array![[0, 2, 12], [102, 112, 122]]);
    }
}
