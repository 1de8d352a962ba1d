//! Means and centred cross-products, which merge without loss (Chan, Golub and LeVeque, 1979).
//!
//! Each column is held in a unit of its own, a power of two near its size, so no square overflows
//! or underflows. Each mean is the sum of two numbers, so a difference of means keeps its digits.

use cortexbench_linalg::{self as linalg, Scatter};
use ndarray::{Array1, Array2, ArrayView1, ArrayView2, Axis, Zip};

use crate::{Engine, Error, Float, narrow, widen};

/// The elements of a rescaled copy.
const RESCALED_CELLS: usize = 1 << 20;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Column {
    pub(crate) unit: f64,
    /// The mean in that unit, as the sum of two parts.
    pub(crate) mean: [f64; 2],
}

impl Column {
    /// Summarises finite values, and also returns the sum of their squared deviations.
    pub(crate) fn of<T: Float>(values: ArrayView1<'_, T>) -> (Self, f64) {
        let (unit, count) = (unit_of(values), values.len() as f64);
        let first = widen(values[0]) / unit;
        let shifted = values.iter().map(|&value| widen(value) / unit - first);
        let rest = shifted.clone().sum::<f64>() / count;
        (Self { unit, mean: [first, rest] }, shifted.map(|value| (value - rest).powi(2)).sum())
    }

    /// Takes in other rows. Returns what each side's deviations are multiplied by for the new unit,
    /// and δ·√(n·n′/(n + n′)), with δ the difference of the means.
    pub(crate) fn merge(
        &mut self,
        rows: usize,
        other: &Self,
        other_rows: usize,
    ) -> (f64, f64, f64) {
        let share = other_rows as f64 / (rows + other_rows) as f64;
        let unit = self.unit.max(other.unit);
        let factors = (self.unit / unit, other.unit / unit);
        let (a, b) = (self.in_unit(unit).mean, other.in_unit(unit).mean);
        let difference = (b[0] - a[0]) + (b[1] - a[1]);
        *self = Self { unit, mean: two_sum(a[0], a[1] + share * difference) };
        (factors.0, factors.1, (rows as f64 * share).sqrt() * difference)
    }

    fn in_unit(self, unit: f64) -> Self {
        Self { unit, mean: self.mean.map(|part| part * (self.unit / unit)) }
    }
}

/// The largest power of two that is at most `magnitude`, and no less than the least normal one.
pub(crate) fn binade(magnitude: f64) -> f64 {
    const EXPONENT_BITS: u64 = 0x7ff << 52;
    f64::from_bits(magnitude.max(f64::MIN_POSITIVE).to_bits() & EXPONENT_BITS)
}

/// Whether a column of this unit can be squared and summed in `T` as it is.
pub(crate) fn is_moderate<T: Float>(unit: f64) -> bool {
    let reach = widen(T::max_value()).powf(0.4);
    (reach.recip()..reach).contains(&unit)
}

fn unit_of<T: Float>(values: ArrayView1<'_, T>) -> f64 {
    binade(widen(values.fold(T::zero(), |largest, value| largest.max(value.abs()))))
}

#[derive(Clone, Debug)]
pub(crate) struct Moments {
    pub(crate) rows: usize,
    pub(crate) columns: Vec<Column>,
    /// The centred cross-products, in the columns' units. A constant column's row is exactly zero.
    pub(crate) scatter: Array2<f64>,
}

impl Moments {
    /// Sums at least one row. Only data whose squares do not fit `T` is copied.
    pub(crate) fn of<T: Float>(engine: Engine, x: ArrayView2<'_, T>) -> Result<Self, Error> {
        let underflows = |(&squares, column): (&T, ArrayView1<'_, T>)| {
            squares * T::epsilon() * T::epsilon() < T::min_positive_value()
                && column.iter().any(|&value| value != column[0])
        };
        match engine.scatter(x) {
            Ok(scatter) if !scatter.matrix.diag().iter().zip(x.columns()).any(underflows) => {
                Ok(Self::from_scatter(&scatter, x.nrows(), &vec![1.0; x.ncols()]))
            }
            Ok(_) | Err(linalg::Error::Overflow) => Self::of_rescaled(engine, x),
            Err(linalg::Error::NotFinite { row, column }) => Err(Error::NotFinite { row, column }),
            Err(error) => Err(error.into()),
        }
    }

    fn of_rescaled<T: Float>(engine: Engine, x: ArrayView2<'_, T>) -> Result<Self, Error> {
        let rows = (RESCALED_CELLS / x.ncols()).max(x.ncols());
        let mut parts = x.axis_chunks_iter(Axis(0), rows).map(|x| {
            let units: Vec<f64> = x.columns().into_iter().map(unit_of).collect();
            let scaled =
                Array2::from_shape_fn(x.dim(), |(i, j)| narrow::<T>(widen(x[[i, j]]) / units[j]));
            engine.scatter(&scaled).map(|scatter| Self::from_scatter(&scatter, x.nrows(), &units))
        });
        let mut all = parts.next().expect("there is a row")?;
        for part in parts {
            all.merge(&part?);
        }
        Ok(all)
    }

    /// Makes the moments from the scatter of data that was divided by `given`.
    fn from_scatter<T: Float>(scatter: &Scatter<T>, rows: usize, given: &[f64]) -> Self {
        let (mut columns, mut factors) = (Vec::new(), Vec::new());
        for (j, (shift, rest)) in scatter.centre.parts().enumerate() {
            let mean = [widen(shift), widen(rest)];
            let deviation = (widen(scatter.matrix[[j, j]]).max(0.0) / rows as f64).sqrt();
            let unit = binade((mean[0].abs().max(deviation) * given[j]).min(f64::MAX));
            // A column of zeros has the least unit, which no factor could reach.
            let factor = if mean == [0.0; 2] && deviation == 0.0 { 0.0 } else { given[j] / unit };
            columns.push(Column { unit, mean: mean.map(|part| part * factor) });
            factors.push(factor);
        }
        let factors = Array1::from(factors);
        let scatter = Zip::from(&scatter.matrix)
            .and_broadcast(factors.view().insert_axis(Axis(1)))
            .and_broadcast(&factors)
            .map_collect(|&value, &left, &right| widen(value) * left * right);
        Self { rows, columns, scatter }
    }

    /// S ← S + S′ + δδᵀ·n·n′/(n + n′), with δ the difference of the means.
    pub(crate) fn merge(&mut self, other: &Self) {
        let merge_column =
            |(ours, theirs): (&mut Column, &Column)| ours.merge(self.rows, theirs, other.rows);
        let terms: Array1<_> =
            self.columns.iter_mut().zip(&other.columns).map(merge_column).collect();
        Zip::from(&mut self.scatter)
            .and(&other.scatter)
            .and_broadcast(terms.view().insert_axis(Axis(1)))
            .and_broadcast(&terms)
            .for_each(|ours, &theirs, i, j| {
                *ours = *ours * i.0 * j.0 + theirs * i.1 * j.1 + i.2 * j.2
            });
        self.rows += other.rows;
    }
}

/// Returns a + b rounded, and the error of that rounding (Knuth).
pub(crate) fn two_sum(a: f64, b: f64) -> [f64; 2] {
    let sum = a + b;
    let absorbed = sum - a;
    [sum, (a - (sum - absorbed)) + (b - absorbed)]
}
