//! A stack of grey [pictures](crate::pictures) of one size.
//!
//! A frame with the vector (x, y) shows at (r, c) what frame 0 shows at (r + y, c + x).

use ndarray::{ArcArray, Ix3};

/// The array's name.
pub const FRAMES: &str = "frames";
/// The number of frames that srr and motion take.
pub const COUNT: usize = 16;

/// The frames, as K × H × W bytes in standard layout.
pub type Frames = ArcArray<u8, Ix3>;
