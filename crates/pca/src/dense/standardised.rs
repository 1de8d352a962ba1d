//! The matrix A that is decomposed, as a view of the rows X. It is never stored.

use ndarray::{Array1, Array2, ArrayView2, Axis, CowArray, Ix2, aview1, s};

use super::Passes;
use crate::moments::{Column, is_moderate};
use crate::scaling::Scaling;
use crate::{Engine, Error, Float, Mode, narrow, widen};

/// The elements of a rescaled copy.
const RESCALED_CELLS: usize = 1 << 22;

/// A = (X − 1·(shifts + remainders))·diag(weights). The remainders are small, so their rank-one term
/// is taken off afterwards. A column that contributes nothing has the weight 0.
pub(super) struct Standardised<T> {
    engine: Engine,
    mode: Mode,
    shifts: Vec<T>,
    remainders: Vec<T>,
    weights: Vec<T>,
    /// What X is first divided by, if its products would overflow or underflow.
    units: Option<Array1<f64>>,
}

impl<T: Float> Standardised<T> {
    pub(super) fn new(engine: Engine, mode: Mode, columns: &[Column], scaling: &Scaling) -> Self {
        let is_rescaled = !scaling.active.iter().all(|&(j, _)| is_moderate::<T>(columns[j].unit));
        let [mut shifts, mut remainders, mut weights] =
            [(); 3].map(|()| vec![T::zero(); columns.len()]);
        for &(j, factor) in &scaling.active {
            let unit = if is_rescaled { 1.0 } else { columns[j].unit };
            let [high, low] = if mode == Mode::Sscp { [0.0; 2] } else { columns[j].mean };
            shifts[j] = narrow((high + low) * unit);
            remainders[j] = narrow((high * unit - widen(shifts[j])) + low * unit);
            weights[j] = narrow(factor / unit);
        }
        let units = is_rescaled.then(|| columns.iter().map(|column| column.unit).collect());
        Self { engine, mode, shifts, remainders, weights, units }
    }

    /// Multiplies each row of a block by its column's weight.
    fn weighted(&self, block: Array2<T>) -> Array2<T> {
        block * aview1(&self.weights).insert_axis(Axis(1))
    }

    /// Computes Aᵀ·A·block.
    pub(super) fn gram_times(
        &self,
        passes: &mut Passes<'_, T>,
        block: Array2<T>,
    ) -> Result<Array2<T>, Error> {
        let block = self.weighted(block);
        let offsets =
            self.engine.multiply(aview1(&self.remainders).insert_axis(Axis(0)), &block)?;
        let (offsets, mut product) = (offsets.row(0).to_vec(), Array2::zeros(block.dim()));
        passes(&mut |batch| {
            // The scores of all rows sum to zero, so the remainders add nothing on the other side.
            for x in self.parts(batch) {
                product += &self.engine.gram_times(x.view(), &self.shifts, block.view(), &offsets);
            }
            Ok(())
        })?;
        Ok(self.weighted(product))
    }

    /// Computes AᵀA. Where X's own products stay in range it scales those, which may be of integers or sparse.
    pub(super) fn gram_of_columns(&self, x: ArrayView2<'_, T>) -> Result<Array2<T>, Error> {
        let is_in_range = |weight: &T| weight.is_zero() || is_moderate::<T>(widen(*weight));
        if self.units.is_some() || !self.weights.iter().all(is_in_range) {
            return Ok(self.engine.gram_of_columns(x.dim(), &|j, first, part: &mut [T]| {
                part.iter_mut()
                    .zip(x.slice(s![first.., j]))
                    .for_each(|(a, &x)| *a = self.cell(j, x));
            }));
        }
        let products = if self.mode == Mode::Sscp {
            self.engine.gram(x)?
        } else {
            self.engine.scatter(x)?.matrix
        };
        Ok(self.weighted(products) * aview1(&self.weights))
    }

    /// Computes A·Aᵀ.
    pub(super) fn gram_of_rows(&self, x: ArrayView2<'_, T>) -> Array2<T> {
        self.engine.gram_of_columns(x.t().dim(), &|i, first, part: &mut [T]| {
            x.slice(s![i, first..first + part.len()]).assign_to(&mut *part);
            part.iter_mut().zip(first..).for_each(|(a, j)| *a = self.cell(j, *a));
        })
    }

    /// The element of A for an element of X's column j.
    #[inline]
    fn cell(&self, j: usize, x: T) -> T {
        let x = self.units.as_ref().map_or(x, |units| narrow(widen(x) / units[j]));
        (x - self.shifts[j] - self.remainders[j]) * self.weights[j]
    }

    /// Computes Aᵀ·block.
    pub(super) fn transposed_times(
        &self,
        x: ArrayView2<'_, T>,
        block: ArrayView2<'_, T>,
    ) -> Array2<T> {
        let sums = block.sum_axis(Axis(0));
        let mut product =
            Array2::from_shape_fn((x.ncols(), sums.len()), |(j, k)| -self.remainders[j] * sums[k]);
        let (shifts, mut rest) = (aview1(&self.shifts), block);
        for x in self.parts(x) {
            let (own, shifts) = (
                rest.slice_move(s![..x.nrows(), ..]),
                shifts.broadcast(x.dim()).expect("the columns agree"),
            );
            product += &self.engine.multiply_shifted(x.t(), shifts.t(), own);
            rest = rest.slice_move(s![x.nrows().., ..]);
        }
        self.weighted(product)
    }

    /// The rows, or if they must be rescaled, copies of some of them at a time.
    fn parts<'a>(&self, x: ArrayView2<'a, T>) -> impl Iterator<Item = CowArray<'a, T, Ix2>> {
        let rows = if self.units.is_some() {
            RESCALED_CELLS.div_ceil(x.ncols())
        } else {
            x.nrows().max(1)
        };
        let parts = cortexbench_simd::blocks(0..x.nrows(), rows)
            .map(move |rows| x.slice_move(s![rows, ..]));
        parts.map(|x| match &self.units {
            Some(units) => (x.mapv(widen) / units).mapv(narrow).into(),
            None => x.into(),
        })
    }
}
