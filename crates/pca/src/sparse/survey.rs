//! Each column's mean and squared deviations, with the zeros that are not stored.

use sprs::{CsMatViewI, SpIndex};

use super::for_each_entry;
use crate::Float;
use crate::moments::{Column, binade};

#[derive(Clone, Copy, Default)]
struct Sums {
    stored: usize,
    largest: f64,
    /// 1 / unit, which is exact, as the unit is a power of two.
    inverse: f64,
    mean: [f64; 2],
    squares: f64,
}

pub(super) fn survey<T: Float, I: SpIndex, P: SpIndex>(
    x: CsMatViewI<'_, T, I, P>,
) -> (Vec<Column>, Vec<f64>) {
    let (rows, mut all) = (x.rows(), vec![Sums::default(); x.cols()]);
    for_each_entry(x, |_, j, value| {
        let sums = &mut all[j];
        (sums.stored, sums.largest, sums.mean[0]) =
            (sums.stored + 1, sums.largest.max(value.abs()), value);
    });
    // A full column is summed about one of its values, so that a constant one is found exactly.
    for sums in &mut all {
        sums.inverse = binade(sums.largest).recip();
        sums.mean[0] *= if sums.stored == rows { sums.inverse } else { 0.0 };
    }
    for_each_entry(x, |_, j, value| {
        let sums = &mut all[j];
        sums.mean[1] += value * sums.inverse - sums.mean[0];
    });
    for sums in &mut all {
        sums.mean[1] /= rows.max(1) as f64;
        sums.squares = (rows - sums.stored) as f64 * sums.mean[1].powi(2);
    }
    for_each_entry(x, |_, j, value| {
        let sums = &mut all[j];
        sums.squares += (value * sums.inverse - sums.mean[0] - sums.mean[1]).powi(2);
    });
    all.iter()
        .map(|sums| (Column { unit: binade(sums.largest), mean: sums.mean }, sums.squares))
        .unzip()
}
