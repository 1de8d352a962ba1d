//! The matrix A whose column for a term is (x / unit − mean)·factor, as a product of a sparse X.
//!
//! Most columns are centred afterwards: A·V = X·W·V − 1·μᵀ·W·V. That cancels digits where a mean is
//! large beside the deviation, which takes a column that is nearly full. Those columns are stored
//! centred instead, in little more memory than they already have.

use std::borrow::Cow;

use ndarray::{Array1, Array2, ArrayView2, Axis};
use sprs::{CsMatViewI, SpIndex};

use super::for_each_entry;
use super::product::Lines;
use crate::moments::is_moderate;
use crate::{Engine, Error, Float, narrow};

/// The most deviations in a mean that is subtracted afterwards. Only a column that is over four
/// fifths full can have more.
const LARGEST_MEAN: f64 = 2.0;

/// One column of A. The mean and the deviation are in the unit.
pub(super) struct Term {
    pub(super) column: usize,
    pub(super) unit: f64,
    pub(super) mean: [f64; 2],
    pub(super) deviation: f64,
    pub(super) factor: f64,
}

/// A column of A that stays in X.
struct Implicit {
    place: usize,
    column: usize,
    /// The column is x·weight − offset.
    weight: f64,
    offset: f64,
}

pub(super) struct Standardised<'a, T: Clone, I> {
    engine: Engine,
    shape: (usize, usize),
    is_csr: bool,
    lines: Lines<'a, T, I>,
    implicit: Vec<Implicit>,
    /// The other columns' places in A, and those columns.
    places: Vec<usize>,
    explicit: Array2<f64>,
}

impl<'a, T: Float, I: SpIndex> Standardised<'a, T, I> {
    pub(super) fn new<P: SpIndex>(
        engine: Engine,
        x: CsMatViewI<'a, T, I, P>,
        terms: Vec<Term>,
    ) -> Self {
        let has_large_mean =
            |term: &Term| (term.mean[0] + term.mean[1]).abs() > LARGEST_MEAN * term.deviation;
        let (places, others): (Vec<usize>, Vec<usize>) =
            (0..terms.len()).partition(|&place| has_large_mean(&terms[place]));

        // Values whose products could overflow or underflow are copied, in their columns' units.
        let is_rescaled =
            x.data().iter().any(|x| !x.is_zero() && !is_moderate::<f64>(x.widened().abs()));
        let mut units = vec![1.0; x.cols()];
        let values = is_rescaled.then(|| {
            terms.iter().for_each(|term| units[term.column] = term.unit);
            let mut values = Vec::with_capacity(x.nnz());
            for_each_entry(x, |_, j, value| values.push(narrow(value / units[j])));
            values
        });
        let implicit = others.into_iter().map(|place| {
            let Term { column, unit, mean, factor, .. } = terms[place];
            Implicit {
                place,
                column,
                weight: factor * (units[column] / unit),
                offset: (mean[0] + mean[1]) * factor,
            }
        });
        Self {
            engine,
            shape: x.shape(),
            is_csr: x.is_csr(),
            implicit: implicit.collect(),
            explicit: centred_columns(
                x,
                &places.iter().map(|&place| &terms[place]).collect::<Vec<_>>(),
            ),
            places,
            lines: Lines::new(x, values.map(Cow::Owned)),
        }
    }

    /// Computes A·block.
    pub(super) fn times(&self, block: ArrayView2<'_, f64>) -> Result<Array2<f64>, Error> {
        let mut weighted = Array2::zeros((self.shape.1, block.ncols()));
        let mut offsets = Array1::zeros(block.ncols());
        for &Implicit { place, column, weight, offset } in &self.implicit {
            weighted.row_mut(column).scaled_add(weight, &block.row(place));
            offsets.scaled_add(offset, &block.row(place));
        }
        let mut product = self.lines.times(self.engine, weighted.view(), !self.is_csr) - offsets;
        if !self.places.is_empty() {
            product +=
                &self.engine.multiply(&self.explicit, &block.select(Axis(0), &self.places))?;
        }
        Ok(product)
    }

    /// Computes Aᵀ·block.
    pub(super) fn transposed_times(
        &self,
        block: ArrayView2<'_, f64>,
    ) -> Result<Array2<f64>, Error> {
        let (plain, sums) =
            (self.lines.times(self.engine, block, self.is_csr), block.sum_axis(Axis(0)));
        let mut product = Array2::zeros((self.implicit.len() + self.places.len(), block.ncols()));
        for &Implicit { place, column, weight, offset } in &self.implicit {
            let mut row = product.row_mut(place);
            row.scaled_add(weight, &plain.row(column));
            row.scaled_add(-offset, &sums);
        }
        let centred = self.engine.multiply(self.explicit.t(), block)?;
        for (&place, row) in self.places.iter().zip(centred.rows()) {
            product.row_mut(place).assign(&row);
        }
        Ok(product)
    }
}

fn centred_columns<T: Float, I: SpIndex, P: SpIndex>(
    x: CsMatViewI<'_, T, I, P>,
    terms: &[&Term],
) -> Array2<f64> {
    let centred =
        |term: &Term, value: f64| (value / term.unit - term.mean[0] - term.mean[1]) * term.factor;
    let mut columns =
        Array2::from_shape_fn((x.rows(), terms.len()), |(_, k)| centred(terms[k], 0.0));
    if !terms.is_empty() {
        let mut places = vec![None; x.cols()];
        terms.iter().enumerate().for_each(|(k, term)| places[term.column] = Some(k));
        for_each_entry(x, |i, j, value| {
            if let Some(k) = places[j] {
                columns[[i, k]] = centred(terms[k], value);
            }
        });
    }
    columns
}
