//! Sums in saturating 16-bit lanes, with a shift in each. That is exact, since a cost from 255² up never wins.

mod strip;
#[cfg(test)]
mod tests;

use cortexbench_core::disparity::{Disparity, DisparityOutput, MOST_WINDOW};
use cortexbench_core::frames::Frames;
use cortexbench_core::{Call, Failure};
use cortexbench_linalg::Engine;
use cortexbench_simd::blocks;
use ndarray::{Array2, s};

use self::strip::{GROUP, Strip, Sums};

/// The most rows of one task.
const BAND: usize = 140;
/// A strip has about so many sums of a group of shifts, which nearly fit the L1 cache.
const STRIP_CELLS: usize = 290;
/// The side of the default window's square, for which the loops are unrolled.
const USUAL_SIDE: usize = 7;

pub(crate) fn solve(
    job: &Disparity,
    frames: &Frames,
    call: &mut Call,
) -> Result<DisparityOutput, Failure> {
    let engine = Engine::new()?.with_threads(call.threads());
    Ok(call.stage("match", || search(&engine, job, frames)))
}

fn search(engine: &Engine, job: &Disparity, frames: &Frames) -> DisparityOutput {
    let ((_, height, width), side) = (frames.dim(), job.window - 1);
    let strip_width = (STRIP_CELLS / side).next_multiple_of(side);
    let mut best = vec![0; height * width];
    engine.with_team((2 * height * width * job.shifts.max(GROUP)) as f64, |team| {
        let rows = height.div_ceil(height.div_ceil(BAND).next_multiple_of(team.size()));
        let bands = best.chunks_mut(rows * width).enumerate();
        let scratch = || (Band::new(job, rows, width + strip_width), Sums::new(side, strip_width));
        team.for_each_with(bands, scratch, |(band, sums), (n, best)| {
            engine.cpu().vectorize(
                #[inline(always)]
                || band.load(job, frames, n * rows),
            );
            for columns in blocks(0..width, strip_width) {
                for first_shift in (0..job.shifts).step_by(GROUP) {
                    let (columns, shifts) = (columns.clone(), first_shift..job.shifts);
                    if side == USUAL_SIDE {
                        let strip =
                            Strip::<USUAL_SIDE> { band, sums, best, width, columns, shifts };
                        engine.cpu().run_on_words(strip);
                    } else {
                        let strip =
                            Strip::<MOST_WINDOW> { band, sums, best, width, columns, shifts };
                        engine.cpu().run_on_words(strip);
                    }
                }
            }
        });
    });
    DisparityOutput(Array2::from_shape_vec((height, width), best).expect("it has every pixel"))
}

/// Some rows of both pictures in words, with zeros around them.
///
/// The window of the band's pixel (y, x) starts at row y + 1 and column x + 1 of `left`. The rows of
/// `right` are mirrored, so that rising shifts lie side by side: column x at shift d is in `length` − x + d.
struct Band {
    left: Array2<u16>,
    right: Array2<u16>,
    length: usize,
}

impl Band {
    fn new(job: &Disparity, rows: usize, columns: usize) -> Self {
        let (rows, length) = (rows + job.window, columns + job.window);
        let right = Array2::zeros((rows, length + job.shifts + 2 * GROUP));
        Self { left: Array2::zeros((rows, length)), right, length }
    }

    #[inline(always)]
    fn load(&mut self, job: &Disparity, frames: &Frames, top: usize) {
        const LAYOUT: &str = "the layout is standard";
        let ((_, height, width), margin) = (frames.dim(), job.window / 2 - 1);
        let rows = self.left.rows_mut().into_iter().zip(self.right.rows_mut());
        for ((left, right), y) in rows.zip(top..) {
            let left = &mut left.into_slice().expect(LAYOUT)[margin..][..width];
            let right =
                &mut right.into_slice().expect(LAYOUT)[self.length + 1 - margin - width..][..width];
            let Some(y) = y.checked_sub(margin).filter(|&y| y < height) else {
                left.fill(0);
                right.fill(0);
                continue;
            };
            let greys = |k: usize| frames.slice(s![k, y, ..]).to_slice().expect(LAYOUT).iter();
            left.iter_mut().zip(greys(0)).for_each(|(word, &grey)| *word = grey.into());
            right.iter_mut().zip(greys(1).rev()).for_each(|(word, &grey)| *word = grey.into());
        }
    }
}
