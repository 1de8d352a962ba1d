//! The input of the vision workloads: a stack of grey frames, with row 0 on top.
//!
//! A frame with the vector (x, y) shows at (r, c) what frame 0 shows at (r + y, c + x).

use ndarray::{ArcArray, Ix3};

use crate::Refusal;
use crate::task::{Input, Shapes};

/// The array's name.
pub const FRAMES: &str = "frames";
/// The number of frames.
pub const COUNT: usize = 16;

/// The frames, as [`COUNT`] × H × W bytes, in standard layout.
pub type Frames = ArcArray<u8, Ix3>;

pub(crate) fn decode(input: &Input) -> Result<Frames, Refusal> {
    let frames: Frames = input.array(FRAMES)?;
    if frames.dim().0 != COUNT || frames.is_empty() {
        return Err(Refusal::new(format!("there must be {COUNT} frames that are not empty")));
    }
    Ok(frames)
}

/// The frames' height H and width W.
pub(crate) fn size(shapes: &Shapes) -> [usize; 2] {
    let [_, height, width] = shapes.axes(FRAMES).unwrap_or_default();
    [height, width]
}
