//! The input of the vision workloads: grey pictures, with row 0 on top and x counting the columns.

pub(crate) mod filter;
pub(crate) mod places;

use std::ops::RangeInclusive;

use ndarray::ArcArray2;

use crate::Refusal;
use crate::frames::{FRAMES, Frames};
use crate::refusal::ensure_within;
use crate::task::{Input, Shapes};

/// The array's name, where the input is one picture. A stack of them is [`FRAMES`].
pub const IMAGE: &str = "image";
/// The most pixels of a picture, which keeps every index within 32 bits.
pub const MOST_PIXELS: usize = 1 << 28;

/// A picture, as H × W bytes in standard layout.
pub type Picture = ArcArray2<u8>;

/// The one picture of an input, if neither side is shorter than `least_side`.
pub(crate) fn image(input: &Input, least_side: usize) -> Result<Picture, Refusal> {
    let image: Picture = input.array(IMAGE)?;
    ensure_size(image.dim().into(), least_side)?;
    Ok(image)
}

/// The frames of an input, if their number is in `count` and no side is shorter than `least_side`.
pub(crate) fn frames(
    input: &Input,
    count: RangeInclusive<usize>,
    least_side: usize,
) -> Result<Frames, Refusal> {
    let frames: Frames = input.array(FRAMES)?;
    let (found, height, width) = frames.dim();
    if !count.contains(&found) {
        let or_more = if count.start() < count.end() { " or more" } else { "" };
        let least = count.start();
        return Err(Refusal::new(format!("there must be {least} frames{or_more}, not {found}")));
    }
    ensure_size([height, width], least_side)?;
    Ok(frames)
}

pub(crate) fn ensure_size([height, width]: [usize; 2], least_side: usize) -> Result<(), Refusal> {
    let rule = if height.min(width) < least_side {
        format!("at least {least_side} pixels a side")
    } else if height * width > MOST_PIXELS {
        format!("at most {MOST_PIXELS} pixels")
    } else {
        return Ok(());
    };
    Err(Refusal::new(format!(
        "the picture is {width} wide and {height} high, and must have {rule}"
    )))
}

/// The height H and the width W of an input's picture, or of each of its frames.
pub fn size(shapes: &Shapes) -> [usize; 2] {
    let of_frames = shapes.axes(FRAMES).map(|[_, height, width]| [height, width]);
    of_frames.or(shapes.axes(IMAGE)).unwrap_or_default()
}

/// H·W, in a type that cannot overflow.
pub(crate) fn pixels(shapes: &Shapes) -> f64 {
    size(shapes).map(|side| side as f64).iter().product()
}

/// Refuses a window that is odd, or wider than `most`.
pub(crate) fn ensure_window(window: usize, most: usize) -> Result<(), Refusal> {
    ensure_within("window", window, 2..=most)?;
    let rule = || Refusal::new(format!("window is {window}, and must be even"));
    window.is_multiple_of(2).then_some(()).ok_or_else(rule)
}
