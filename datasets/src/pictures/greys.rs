//! Pictures of any colour and depth as a stack of grey bytes.

use std::path::Path;

use anyhow::{Context, ensure};
use cortexbench_core::Quirks;
use cortexbench_core::task::Shapes;
use image::{DynamicImage, ImageBuffer, Rgba};
use itertools::Itertools;
use ndarray::{Array2, Array3, Axis};

use super::decode::decode;
use crate::Request;

/// 16-bit frames whose values span less than this would lose most of their greys in the top byte.
const NARROW_RANGE: u16 = 1 << 15;
/// The greatest grey, in 256ths of a 16-bit value.
const WHITE: u32 = 256 * u16::MAX as u32;
/// The distance between two 8-bit greys, in those units.
const BYTE_STEP: f64 = 256.0 * 257.0;
/// Green gives way to a channel whose variance is over so many times its own.
const FAINT_GREEN: f64 = 16.0;

type Colours = ImageBuffer<Rgba<u16>, Vec<u16>>;

/// What a pixel's grey is.
#[derive(Clone, Copy)]
pub(crate) enum Grey {
    /// It is BT.601's luma. The original's weights take white to 219.
    Luma(Quirks),
    /// It is the green channel, unless that is nearly blank.
    Green,
}

impl Grey {
    /// The weights of red, green and blue, in 256ths.
    fn weights(self, first: &Colours, request: &Request<'_>) -> [u32; 3] {
        let channel = match self {
            Self::Luma(Quirks::Keep) => return [66, 129, 25],
            Self::Luma(Quirks::Mend) => return [77, 150, 29],
            Self::Green => telling_channel(first),
        };
        if channel != 1 {
            let name = ["red", "green", "blue"][channel];
            (request.notify)(format!(
                "the green channel is nearly blank, so the grey is the {name}"
            ));
        }
        std::array::from_fn(|other| if other == channel { 256 } else { 0 })
    }
}

fn telling_channel(picture: &Colours) -> usize {
    let variances = [0, 1, 2].map(|channel| {
        let values = picture.pixels().map(|pixel| f64::from(shown(pixel)[channel]));
        let mean = values.clone().sum::<f64>() / values.len() as f64;
        values.map(|value| (value - mean).powi(2)).sum::<f64>()
    });
    let other = if variances[0] >= variances[2] { 0 } else { 2 };
    if variances[other] > FAINT_GREEN * variances[1] { other } else { 1 }
}

/// What is transparent shows a middle grey, against which both dark and light shapes stand out.
fn shown(&Rgba([red, green, blue, alpha]): &Rgba<u16>) -> [u32; 3] {
    let (alpha, opaque) = (u32::from(alpha), u32::from(u16::MAX));
    [red, green, blue].map(|value| (u32::from(value) * alpha + 0x8080 * (opaque - alpha)) / opaque)
}

/// Reads pictures of one size. `shapes` gives the job's shapes from their height and width.
pub(crate) fn read_stack(
    paths: &[&Path],
    grey: Grey,
    request: &Request<'_>,
    shapes: impl Fn([usize; 2]) -> Shapes,
) -> anyhow::Result<Array3<u8>> {
    let (mut stack, mut weights) = (Array3::zeros((0, 0, 0)), [0; 3]);
    // The full values are kept for as long as every picture has had 16 bits.
    let mut deep = Some(Vec::new());
    for (k, path) in paths.iter().enumerate() {
        let admit = |size| if k == 0 { (request.ensure_fits)(&shapes(size)) } else { Ok(()) };
        let picture = decode(path, admit).with_context(|| path.display().to_string())?;
        let is_deep = is_deep(&picture);
        let colours = picture.into_rgba16();
        let (height, width) = (colours.height() as usize, colours.width() as usize);
        if k == 0 {
            stack = Array3::zeros((paths.len(), height, width));
            weights = grey.weights(&colours, request);
        }
        let (_, first_height, first_width) = stack.dim();
        ensure!(
            (height, width) == (first_height, first_width),
            "{}: it is {width} wide and {height} high, but {} is {first_width} wide and {first_height} high; the \
             frames must have one size",
            path.display(),
            paths[0].display()
        );
        // These are in 256ths of a 16-bit value, to which 8-bit ones have been widened by 257.
        let weighted = |pixel| shown(pixel).into_iter().zip(weights).map(|(v, w)| v * w).sum();
        let greys =
            Array2::from_shape_vec((height, width), colours.pixels().map(weighted).collect())?;
        stack.index_axis_mut(Axis(0), k).assign(&to_bytes(&greys, 0, BYTE_STEP));
        deep = deep.filter(|_| is_deep);
        if let Some(deep) = &mut deep {
            deep.push(greys);
        }
    }
    if deep.is_some_and(|deep| stretch(&deep, &mut stack)) {
        (request.notify)(
            "the 16-bit greys span a narrow range, which is stretched to 0…255".to_owned(),
        );
    }
    Ok(stack)
}

/// A picture's red, green and blue, as H × W × 3 bytes. A narrow range of 16 bits is stretched, as the greys' is.
pub(super) fn read_colours(path: &Path) -> anyhow::Result<Array3<u8>> {
    let picture = decode(path, |_| Ok(()))?;
    let (is_deep, picture) = (is_deep(&picture), picture.into_rgba16());
    let (height, width) = (picture.height() as usize, picture.width() as usize);
    let channels = [0, 1, 2].map(|channel| {
        Array2::from_shape_fn((height, width), |(y, x)| {
            256 * shown(&picture[(x as u32, y as u32)])[channel]
        })
    });
    let bytes = channels.each_ref().map(|values| to_bytes(values, 0, BYTE_STEP));
    let mut stack = ndarray::stack(Axis(0), &bytes.each_ref().map(|bytes| bytes.view()))?;
    if is_deep {
        stretch(&channels, &mut stack);
    }
    Ok(stack.permuted_axes([1, 2, 0]))
}

fn is_deep(picture: &DynamicImage) -> bool {
    picture.color().bytes_per_pixel() > picture.color().channel_count()
}

fn to_bytes(greys: &Array2<u32>, low: u32, step: f64) -> Array2<u8> {
    greys.mapv(|grey| (f64::from(grey.saturating_sub(low)) / step).round() as u8)
}

/// Fills the stack anew if the range of the values is narrow, and says whether it was.
fn stretch(deep: &[Array2<u32>], stack: &mut Array3<u8>) -> bool {
    let greys = deep.iter().flatten().copied();
    // A few pixels of pure white are a sensor's faults if all the others fit in 12 bits.
    let others = greys.clone().filter(|&grey| grey < WHITE);
    let is_spotted = others.clone().all(|grey| grey <= WHITE / 16)
        && others.clone().count() > stack.len() / 1000 * 999;
    let (low, high) = if is_spotted { range(others) } else { range(greys) };
    let is_narrow = low < high && (high - low) / 256 < NARROW_RANGE.into();
    for (greys, mut frame) in deep.iter().zip(stack.outer_iter_mut()).filter(|_| is_narrow) {
        frame.assign(&to_bytes(greys, low, f64::from(high - low) / 255.0));
    }
    is_narrow
}

/// Finds the least and the greatest value. Lone pixels, such as a sensor's hot or dead ones, do not
/// count if they would double the range.
fn range(greys: impl Iterator<Item = u32> + Clone) -> (u32, u32) {
    let (least, greatest) = greys.clone().minmax().into_option().unwrap_or_default();
    let pairs = greys.tuple_windows();
    let (low, high) =
        pairs.fold((u32::MAX, 0), |(low, high), (a, b)| (low.min(a.max(b)), high.max(a.min(b))));
    if low < high && 2 * (high - low) < greatest - least { (low, high) } else { (least, greatest) }
}
