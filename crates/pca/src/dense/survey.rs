//! Each column's mean and squared deviations, in one pass over the rows.
//!
//! A few rows at a time are centred on their own mean while they are in the cache, and then merged
//! as [`Moments`](crate::moments::Moments) are.

use itertools::izip;
use ndarray::{ArrayView2, Axis};

use crate::error::{check_columns, check_finite};
use crate::moments::{Column, binade, is_moderate};
use crate::{Engine, Error, Float};

/// The part of a batch that is surveyed at once.
const ROWS: usize = 128;
const COLUMNS: usize = 256;
/// What an element costs, in flops at the rate of a product.
const COST: f64 = 60.0;

pub(super) struct Survey {
    rows: usize,
    /// Each column, with the sum of its squared deviations.
    columns: Vec<(Column, f64)>,
}

impl Survey {
    pub(super) fn new(columns: usize) -> Self {
        Self { rows: 0, columns: vec![(Column { unit: 0.0, mean: [0.0; 2] }, 0.0); columns] }
    }

    pub(super) fn add<T: Float>(
        &mut self,
        engine: Engine,
        batch: ArrayView2<'_, T>,
    ) -> Result<(), Error> {
        check_columns(self.columns.len(), batch.ncols())?;
        let stripes =
            batch.axis_chunks_iter(Axis(1), COLUMNS).zip(self.columns.chunks_mut(COLUMNS));
        engine.with_team(COST * batch.len() as f64, |team| {
            team.for_each(stripes, |(stripe, totals)| {
                let before = (self.rows..).step_by(ROWS);
                for (part, before) in stripe.axis_chunks_iter(Axis(0), ROWS).zip(before) {
                    for (total, found) in totals.iter_mut().zip(survey(engine, part)) {
                        *total = merged((before, *total), (part.nrows(), found));
                    }
                }
            });
        });
        self.rows += batch.nrows();
        if self.columns.iter().all(|(_, squares)| squares.is_finite()) {
            Ok(())
        } else {
            check_finite(batch)
        }
    }

    pub(super) fn finish(self) -> (usize, Vec<Column>, Vec<f64>) {
        let (columns, squares) = self.columns.into_iter().unzip();
        (self.rows, columns, squares)
    }
}

fn survey<T: Float>(
    engine: Engine,
    part: ArrayView2<'_, T>,
) -> impl Iterator<Item = (Column, f64)> {
    let copy = (part.strides()[1] != 1).then(|| part.as_standard_layout());
    let rows = copy.as_ref().map_or(part.view(), |copy| copy.view());
    let row = |i: usize| rows.index_axis_move(Axis(0), i).to_slice().expect("rows are contiguous");
    let [mut largest, mut means, mut squares] = [[0.0_f64; COLUMNS]; 3];
    engine.cpu().vectorize(
        #[inline(always)]
        || {
            for i in 0..part.nrows() {
                for (x, first, sum, largest) in izip!(row(i), row(0), &mut means, &mut largest) {
                    *sum += x.widened() - first.widened();
                    *largest =
                        if x.widened().abs() > *largest { x.widened().abs() } else { *largest };
                }
            }
            means.iter_mut().for_each(|sum| *sum /= part.nrows() as f64);
            for i in 0..part.nrows() {
                for (x, first, mean, sum) in izip!(row(i), row(0), &means, &mut squares) {
                    *sum += (x.widened() - first.widened() - mean).powi(2);
                }
            }
        },
    );
    (0..part.ncols()).map(move |j| match binade(largest[j]) {
        unit if is_moderate::<f64>(unit) || largest[j] == 0.0 => {
            let mean = [part[[0, j]].widened() / unit, means[j] / unit];
            (Column { unit, mean }, squares[j] / unit / unit)
        }
        _ => Column::of(part.column(j)),
    })
}

/// Merges one column's summaries of two sets of rows. Each comes with its number of rows.
fn merged(
    (rows, (mut column, squares)): (usize, (Column, f64)),
    (other_rows, (other, other_squares)): (usize, (Column, f64)),
) -> (Column, f64) {
    if rows == 0 {
        return (other, other_squares);
    }
    let (factor, other_factor, difference) = column.merge(rows, &other, other_rows);
    (column, squares * factor.powi(2) + other_squares * other_factor.powi(2) + difference.powi(2))
}
