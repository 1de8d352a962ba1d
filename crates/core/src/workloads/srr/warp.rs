//! What a frame's vector means, with the original's quirks or without.

use super::SCALE;

/// How a frame samples the image. Each pair is for rows and then for columns.
///
/// (B·f)[r, c] = Σᵢⱼ uᵢ·vⱼ·f[4r + `offsets[0]` + i, 4c + `offsets[1]` + j] / 16, where u and v are the
/// [`Self::weights`]. r and c run from −1 to H and W, a ring beyond the frame F.
///
/// g[r, c] = F[r − `shifts[0]`, c − `shifts[1]`], with the indices clamped, and is zero on the ring.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Warp {
    /// The offset on each axis in the image's pixels, from −4 to 3.
    pub offsets: [isize; 2],
    /// The last weights, from 0 to 1.
    pub fractions: [f64; 2],
    /// The shift on each axis in the frame's pixels.
    pub shifts: [isize; 2],
}

impl Warp {
    pub(super) fn new(x: f64, y: f64) -> Self {
        let whole = |z: f64| z.floor() + f64::from(z < 0.0);
        let [across, down] = [x, y].map(|z| SCALE as f64 * (z - whole(z)));
        // The original takes the shift of the rows from x.
        let row_shift = match y {
            _ if y > 1.0 => x.floor(),
            _ if y < -1.0 => 1.0 - x.floor().abs(),
            _ => 0.0,
        };
        let column_shift = if x == 1.0 { 0.0 } else { whole(x) };
        Self {
            offsets: [down, across].map(|z| z.floor() as isize),
            // It also has the fractions on the wrong axes.
            fractions: [across, down].map(|z| z - z.floor()),
            shifts: [row_shift as isize, column_shift as isize],
        }
    }

    /// Each component is split into whole pixels of the frame, whole ones of the image, and a fraction.
    pub(super) fn mended(x: f64, y: f64) -> Self {
        let fine = [y, x].map(|z| SCALE as f64 * z);
        let whole = fine.map(|z| z.floor() as isize);
        Self {
            offsets: whole.map(|z| z.rem_euclid(SCALE as isize)),
            fractions: fine.map(|z| z - z.floor()),
            shifts: whole.map(|z| z.div_euclid(SCALE as isize)),
        }
    }

    /// Whether a mended sample at (r, c) comes from within a frame of H × W, and its window lies within
    /// the image.
    pub fn is_inside(&self, place: [usize; 2], size: [usize; 2]) -> bool {
        (0..2).all(|axis| {
            let overhangs = self.offsets[axis] > 0 || self.fractions[axis] > 0.0;
            place[axis] + usize::from(overhangs) < size[axis]
                && place[axis]
                    .checked_add_signed(-self.shifts[axis])
                    .is_some_and(|at| at < size[axis])
        })
    }

    /// The weights u and v of the two axes.
    pub fn weights(&self) -> [[f64; SCALE + 1]; 2] {
        self.fractions.map(|last| [1.0 - last, 1.0, 1.0, 1.0, last])
    }
}
