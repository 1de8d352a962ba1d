//! Repeats the search with sliding sums of integers.

use ndarray::Array2;
use rayon::prelude::*;

use super::{DISPARITY, Disparity, NO_MATCH};
use crate::check::{if_well_formed, shaped};
use crate::frames::Frames;
use crate::stopping::heed;
use crate::{Arrays, Check, Judge};

/// The rows of one task.
const BAND: usize = 64;

pub(super) struct DisparityJudge(Array2<u32>);

impl DisparityJudge {
    pub(super) fn new(job: Disparity, frames: &Frames) -> Self {
        let (_, height, width) = frames.dim();
        let mut best = vec![job.shifts as u32; height * width];
        let bands = best.par_chunks_mut(BAND * width).enumerate();
        bands.for_each(|(band, best)| search(job, frames, band * BAND, best));
        Self(Array2::from_shape_vec((height, width), best).expect("it has every pixel"))
    }
}

/// Finds the shifts of the rows from `top` on.
fn search(job: Disparity, frames: &Frames, top: usize, best: &mut [u32]) {
    let ((_, height, width), side) = (frames.dim(), job.window - 1);
    let greys = frames.as_slice().expect("the layout is standard");
    let first = 2 - job.window as isize / 2;
    let mut least = vec![i32::from(NO_MATCH); best.len()];
    for shift in 0..job.shifts {
        heed();
        // Entry n has the sum down column n + first of the window's rows.
        let mut columns = vec![0; width + side];
        let add_row = |columns: &mut [i32], y: isize, sign: i32| {
            let Some(y) = usize::try_from(y).ok().filter(|&y| y < height) else { return };
            let [left, right] = [y, height + y].map(|row| &greys[row * width..][..width]);
            let grey = |row: &[u8], x: isize| row.get(x as usize).map_or(0, |&v| i32::from(v));
            for (sum, x) in columns.iter_mut().zip(first..) {
                *sum += sign * (grey(left, x) - grey(right, x - shift as isize)).pow(2);
            }
        };
        let start = top as isize + first;
        (start..).take(side - 1).for_each(|y| add_row(&mut columns, y, 1));
        for ((best, least), y) in best.chunks_mut(width).zip(least.chunks_mut(width)).zip(start..) {
            add_row(&mut columns, y + side as isize - 1, 1);
            let mut cost: i32 = columns[..side].iter().sum();
            for x in 0..width {
                if cost < least[x] {
                    (least[x], best[x]) = (cost, shift as u32);
                }
                cost += columns[x + side] - columns[x];
            }
            add_row(&mut columns, y, -1);
        }
    }
}

impl Judge for DisparityJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        if_well_formed(answer, shaped(answer, DISPARITY, self.0.dim()), |given| {
            vec![Check::exact(DISPARITY, &given, &self.0)]
        })
    }
}
