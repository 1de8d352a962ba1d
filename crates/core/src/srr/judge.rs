//! Forms h − A·f from the 25-term sums, in `f64`. A's condition number is at most 2.6, so a small
//! residual certifies the image, whatever solver found it.

use ndarray::{Array1, Array2, ArrayView2, s};

use super::{DAMPING, DATA_WEIGHT, IMAGE, SCALE, SrrData, Warp};
use crate::check::{if_well_formed, shaped};
use crate::reference::{length, ratio, worst};
use crate::rounding::LIMIT;
use crate::{Arrays, Check, Judge, Precision};

/// The residual's unit, in ε.
const UNIT: f64 = 64.0;
/// Zeros around an image, which hold every window of the ring.
const MARGIN: usize = 2 * SCALE;

pub(super) struct SrrJudge {
    warps: Vec<Warp>,
    right_side: Array2<f64>,
    precision: Precision,
}

impl SrrJudge {
    pub(super) fn new(data: &SrrData<f64>, precision: Precision) -> Self {
        let ((_, height, width), warps) = (data.frames.dim(), data.warps());
        let mut sums = Padded::zeros(SCALE * height, SCALE * width);
        for (frame, warp) in data.frames.outer_iter().zip(&warps) {
            let source = |at: usize, axis: usize| {
                at.saturating_add_signed(-warp.shifts[axis]).min(frame.shape()[axis] - 1)
            };
            for (r, c) in ndarray::indices((height, width)) {
                let sample = frame[[source(r, 0), source(c, 1)]];
                sums.spread(warp, [r as isize, c as isize], sample.into());
            }
        }
        Self { warps, right_side: sums.inside().to_owned(), precision }
    }

    fn residual(&self, f: ArrayView2<'_, f64>) -> f64 {
        let (rows, columns) = f.dim();
        let (mut image, mut sums) = (Padded::zeros(rows, columns), Padded::zeros(rows, columns));
        image.0.slice_mut(s![MARGIN..MARGIN + rows, MARGIN..MARGIN + columns]).assign(&f);
        for warp in &self.warps {
            for (r, c) in ndarray::indices((rows / SCALE + 2, columns / SCALE + 2)) {
                let place = [r as isize - 1, c as isize - 1];
                sums.spread(warp, place, DATA_WEIGHT * image.sample(warp, place));
            }
        }
        let missed = &f * DAMPING + sums.inside() - &self.right_side;
        ratio(norm(&missed), UNIT * self.precision.epsilon() * norm(&self.right_side))
    }
}

/// Scaled first, so that no square underflows.
fn norm(image: &Array2<f64>) -> f64 {
    let largest = worst(image.iter().map(|value| value.abs()));
    largest * length(Array1::from_iter(image.iter().map(|&value| ratio(value, largest))).view())
}

/// An image inside its margin.
struct Padded(Array2<f64>);

impl Padded {
    fn zeros(rows: usize, columns: usize) -> Self {
        Self(Array2::zeros((rows + 2 * MARGIN, columns + 2 * MARGIN)))
    }

    fn inside(&self) -> ArrayView2<'_, f64> {
        self.0.slice(s![MARGIN..self.0.nrows() - MARGIN, MARGIN..self.0.ncols() - MARGIN])
    }

    /// Each pixel of the window at this place in a frame, with its weight.
    #[inline]
    fn for_window(warp: &Warp, place: [isize; 2], mut visit: impl FnMut([usize; 2], f64)) {
        let first = |axis: usize| {
            MARGIN.wrapping_add_signed(SCALE as isize * place[axis] + warp.offsets[axis])
        };
        let [down, across] = warp.weights();
        for (row, u) in (first(0)..).zip(down) {
            for (column, v) in (first(1)..).zip(across) {
                visit([row, column], u * v / (SCALE * SCALE) as f64);
            }
        }
    }

    /// One element of B·f.
    fn sample(&self, warp: &Warp, place: [isize; 2]) -> f64 {
        let mut sum = 0.0;
        Self::for_window(warp, place, |pixel, weight| sum += weight * self.0[pixel]);
        sum
    }

    /// Adds Bᵀ times a frame that has only this element.
    fn spread(&mut self, warp: &Warp, place: [isize; 2], value: f64) {
        Self::for_window(warp, place, |pixel, weight| self.0[pixel] += weight * value);
    }
}

impl Judge for SrrJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        if_well_formed(answer, shaped(answer, IMAGE, self.right_side.dim()), |image| {
            vec![Check::new("residual", self.residual(image), LIMIT)]
        })
    }

    /// Two images that pass are already near the one solution.
    fn compare(&self, _: &Arrays, _: &Arrays) -> Vec<Check> {
        Vec::new()
    }
}
