//! The maps between rows and their scores.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use ndarray::{Array1, Array2, ArrayView1, ArrayView2, ArrayViewMut2, Axis, Zip};

use crate::error::{check_columns, check_finite};
use crate::moments::is_moderate;
use crate::routines::routines;
use crate::{Engine, Error, Float, widen};

/// At least so many rows, and so many cells, are transformed at a time.
const BLOCK_ROWS: usize = 512;
const BLOCK_CELLS: usize = 1 << 14;
const FEWEST_SHARED: usize = 16;

/// scores = ((x − centre) / scales)·componentsᵀ / spreads. This is for the project's own crates, and is
/// not stable.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct Projection<'a, T> {
    pub engine: Engine,
    /// Each column's is the sum of the two.
    pub centre: [Array1<T>; 2],
    pub scales: ArrayView1<'a, T>,
    pub components: ArrayView2<'a, T>,
    pub spreads: Array1<T>,
}

impl<T: Float> Projection<'_, T> {
    /// Whether its parts fit each other.
    pub fn check(&self) -> Result<(), Error> {
        let by_column = [self.centre[0].len(), self.centre[1].len(), self.scales.len()];
        by_column.into_iter().try_for_each(|len| check_columns(self.components.ncols(), len))?;
        check_columns(self.components.nrows(), self.spreads.len())
    }

    pub fn transform(&self, x: ArrayView2<'_, T>) -> Result<Array2<T>, Error> {
        let mut scores = Array2::zeros((x.nrows(), self.spreads.len()));
        self.transform_into(x, scores.view_mut()).map(|()| scores)
    }

    /// `scores` has a row for each of `x`, and a column for each component.
    pub fn transform_into(
        &self,
        x: ArrayView2<'_, T>,
        scores: ArrayViewMut2<'_, T>,
    ) -> Result<(), Error> {
        (routines().transform)(self, x, scores)
    }

    pub(crate) fn transform_blocks(
        &self,
        x: ArrayView2<'_, T>,
        mut scores: ArrayViewMut2<'_, T>,
    ) -> Result<(), Error> {
        check_columns(self.scales.len(), x.ncols())?;
        check_columns(self.spreads.len(), scores.ncols())?;
        // The scales go into the components, unless that could overflow.
        let is_moderate = self.scales.iter().all(|&scale| is_moderate::<T>(widen(scale)));
        let directions =
            if is_moderate { &self.components / &self.scales } else { self.components.to_owned() };
        let offsets = (&directions * &self.centre[1]).sum_axis(Axis(1));
        // Threads share the blocks if there are many, and else each block's product.
        let rows = BLOCK_ROWS.max(BLOCK_CELLS / x.ncols().max(1));
        let (flops, engine) = match x.nrows() / rows {
            ..FEWEST_SHARED => (0.0, self.engine),
            _ => (2.0 * x.len() as f64 * (scores.ncols() + 20) as f64, self.engine.with_threads(1)),
        };
        let all_finite = AtomicBool::new(!self.spreads.is_empty());
        let blocks =
            x.axis_chunks_iter(Axis(0), rows).zip(scores.axis_chunks_iter_mut(Axis(0), rows));
        self.engine.with_team(flops, |team| {
            team.for_each(blocks, |(x, mut scores)| {
                let products = if is_moderate {
                    let shifts = self.centre[0].broadcast(x.dim()).expect("the columns agree");
                    engine.multiply_shifted(x.view(), shifts, directions.t()) - &offsets
                } else {
                    engine
                        .multiply(&self.standardised(x), directions.t())
                        .expect("the columns agree")
                };
                Zip::from(&mut scores)
                    .and(&products)
                    .and_broadcast(&self.spreads)
                    .for_each(|score, &product, &spread| *score = product / spread);
                all_finite.fetch_and(check_finite(scores.view()).is_ok(), Relaxed);
            });
        });
        // A NaN or an infinity in a row reaches all of its scores.
        if all_finite.into_inner() {
            Ok(())
        } else {
            check_finite(x).and_then(|()| check_overflow(scores.view()))
        }
    }

    fn standardised(&self, x: ArrayView2<'_, T>) -> Array2<T> {
        Zip::from(x)
            .and_broadcast(&self.centre[0])
            .and_broadcast(&self.centre[1])
            .and_broadcast(self.scales)
            .map_collect(|&value, &high, &low, &scale| (value - high - low) / scale)
    }

    pub fn inverse_transform(&self, scores: ArrayView2<'_, T>) -> Result<Array2<T>, Error> {
        check_columns(self.spreads.len(), scores.ncols())?;
        check_finite(scores)?;
        let [high, low] = &self.centre;
        let standardised = self.engine.multiply(&(&scores * &self.spreads), self.components)?;
        refuse_overflow(standardised * self.scales + low + high)
    }
}

pub(crate) fn refuse_overflow<T: Float>(result: Array2<T>) -> Result<Array2<T>, Error> {
    check_overflow(result.view()).map(|()| result)
}

fn check_overflow<T: Float>(result: ArrayView2<'_, T>) -> Result<(), Error> {
    match check_finite(result) {
        Err(Error::NotFinite { row, .. }) => Err(Error::RowOverflow(row)),
        _ => Ok(()),
    }
}
