//! Forms h − A·f from the 25-term sums, in `f64`. A's condition number is at most 2.6, or 17 once it is
//! mended, so a small residual certifies the image, whatever solver found it.

use ndarray::{Array1, Array2, ArrayView2, ArrayViewMut2, s};

use super::{IMAGE, SCALE, Srr, SrrData, Warp};
use crate::check::{if_well_formed, shaped};
use crate::reference::{length, ratio, worst};
use crate::rounding::LIMIT;
use crate::stopping::heed;
use crate::{Arrays, Check, Judge, Precision, Quirks};

/// The residual's unit, in ε.
const UNIT: f64 = 64.0;
/// Zeros around an image, which hold every window of the ring.
const MARGIN: usize = 2 * SCALE;

pub(super) struct SrrJudge {
    srr: Srr,
    warps: Vec<Warp>,
    /// The image that the solution is added to. The original's job has none.
    start: Option<Array2<f64>>,
    right_side: Array2<f64>,
    precision: Precision,
}

impl SrrJudge {
    pub(super) fn new(srr: Srr, data: &SrrData<f64>, precision: Precision) -> Self {
        let ((_, height, width), warps) = (data.frames.dim(), srr.warps(data));
        let start = (srr.quirks == Quirks::Mend).then(|| enlarged_first_frame(data));
        let padded_start = start.as_ref().map(|start| Padded::around(start.view()));
        let mut sums = Padded::zeros(SCALE * height, SCALE * width);
        for (frame, warp) in data.frames.outer_iter().zip(&warps) {
            let source = |at: usize, axis: usize| {
                at.saturating_add_signed(-warp.shifts[axis]).min(frame.shape()[axis] - 1)
            };
            for (r, c) in ndarray::indices((height, width)) {
                let (sample, place) =
                    (frame[[source(r, 0), source(c, 1)]], [r as isize, c as isize]);
                let value = match &padded_start {
                    None => sample.into(),
                    Some(start) if warp.is_inside([r, c], [height, width]) => {
                        f64::from(sample) - start.sample(warp, place)
                    }
                    Some(_) => continue,
                };
                sums.spread(warp, place, value);
            }
        }
        Self { srr, warps, start, right_side: sums.inside().to_owned(), precision }
    }

    fn residual(&self, answer: ArrayView2<'_, f64>) -> f64 {
        let ((rows, columns), (damping, weight)) = (answer.dim(), self.srr.weights());
        let mut image = Padded::around(answer);
        self.start.iter().for_each(|start| image.inside_mut().scaled_add(-1.0, start));
        let mut sums = Padded::zeros(rows, columns);
        for warp in &self.warps {
            for (r, c) in ndarray::indices((rows / SCALE + 2, columns / SCALE + 2)) {
                let place = [r as isize - 1, c as isize - 1];
                sums.spread(warp, place, weight * image.sample(warp, place));
            }
        }
        let missed = &image.inside() * damping + sums.inside() - &self.right_side;
        let size = norm(&self.right_side) + self.start.as_ref().map_or(0.0, norm);
        ratio(norm(&missed), UNIT * self.precision.epsilon() * size)
    }
}

/// Frame 0 at the centres of the image's pixels, by Keys's cubic with a = −½.
fn enlarged_first_frame(SrrData { frames, vectors }: &SrrData<f64>) -> Array2<f64> {
    let cubic = |t: f64| {
        if t < 1.0 { 1.0 + t * t * (1.5 * t - 2.5) } else { (1.0 - t) * (2.0 - t).powi(2) / 2.0 }
    };
    let taps = |pixel: usize, shift: f64, length: usize| {
        let at = (pixel as f64 + 0.5) / SCALE as f64 - 0.5 - shift;
        [-1.0, 0.0, 1.0, 2.0]
            .map(|step| at.floor() + step)
            .map(|tap| ((tap as usize).min(length - 1), cubic((at - tap).abs())))
    };
    let (_, height, width) = frames.dim();
    Array2::from_shape_fn((SCALE * height, SCALE * width), |(y, x)| {
        heed();
        let across = taps(x, vectors[[0, 0]], width);
        let row =
            |r: usize| across.iter().map(|&(c, v)| v * f64::from(frames[[0, r, c]])).sum::<f64>();
        taps(y, vectors[[0, 1]], height).into_iter().map(|(r, u)| u * row(r)).sum()
    })
}

/// The image's 2-norm. The pixels are scaled first, so that no square underflows.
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

    fn around(image: ArrayView2<'_, f64>) -> Self {
        let mut padded = Self::zeros(image.nrows(), image.ncols());
        padded.inside_mut().assign(&image);
        padded
    }

    fn inside_mut(&mut self) -> ArrayViewMut2<'_, f64> {
        let (rows, columns) = self.0.dim();
        self.0.slice_mut(s![MARGIN..rows - MARGIN, MARGIN..columns - MARGIN])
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
        heed();
        Self::for_window(warp, place, |pixel, weight| self.0[pixel] += weight * value);
    }
}

impl Judge for SrrJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        if_well_formed(answer, shaped(answer, IMAGE, self.right_side.dim()), |image| {
            vec![Check::new("residual", self.residual(image.view()), LIMIT)]
        })
    }
}
