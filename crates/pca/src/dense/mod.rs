//! Leading components of dense rows, by products that centre the rows as they read them.

mod survey;

use cortexbench_linalg::Krylov;
use ndarray::{Array1, Array2, ArrayView2, Axis, CowArray};

use self::survey::Survey;
use crate::moments::is_moderate;
use crate::solve::Fit;
use crate::{Engine, Error, Float, Mode, Model, Pca, narrow, widen};

/// Gives its argument every row, in batches. Each call must give the same batches.
pub(crate) type Passes<'a, T> =
    dyn FnMut(&mut dyn FnMut(ArrayView2<'_, T>) -> Result<(), Error>) -> Result<(), Error> + 'a;

/// The elements of a rescaled copy.
const RESCALED_CELLS: usize = 1 << 22;

pub(crate) fn fit<T: Float>(
    settings: &Pca,
    engine: Engine,
    columns: usize,
    passes: &mut Passes<'_, T>,
    krylov: Krylov,
) -> Result<Model<T>, Error> {
    let mut survey = Survey::new(columns);
    passes(&mut |batch| survey.add(engine, batch))?;
    let (rows, columns, squares) = survey.finish();
    let names = settings.check(rows, columns.len())?;
    let fit = Fit::new::<T>(settings, engine, names, rows, &columns, squares)?;

    let is_rescaled = !fit.scaling.active.iter().all(|&(j, _)| is_moderate::<T>(columns[j].unit));
    let mut standardised = Standardised::zeros(engine, columns.len());
    standardised.units = is_rescaled.then(|| columns.iter().map(|column| column.unit).collect());
    for &(j, factor) in &fit.scaling.active {
        let unit = if is_rescaled { 1.0 } else { columns[j].unit };
        let [high, low] = if settings.mode == Mode::Sscp { [0.0; 2] } else { columns[j].mean };
        let shift = narrow::<T>((high + low) * unit);
        standardised.shifts[j] = shift;
        standardised.remainders[[0, j]] = narrow((high * unit - widen(shift)) + low * unit);
        standardised.weights[[j, 0]] = narrow(factor / unit);
    }
    let active: Vec<usize> = fit.scaling.active.iter().map(|&(j, _)| j).collect();
    let leading = fit.iterate(krylov, |block| {
        let mut spread = Array2::zeros((columns.len(), block.ncols()));
        active.iter().zip(block.rows()).for_each(|(&j, row)| spread.row_mut(j).assign(&row));
        Ok(standardised.gram_times(passes, spread)?.select(Axis(0), &active))
    })?;
    fit.into_model(leading)
}

/// A = (X − 1·(shifts + remainders))·diag(weights). The remainders are small, so their rank-one term
/// is taken off afterwards.
struct Standardised<T> {
    engine: Engine,
    shifts: Array1<T>,
    /// The means' remainders, as a row.
    remainders: Array2<T>,
    /// The columns' weights, as a column.
    weights: Array2<T>,
    /// What X is first divided by, if its products would overflow or underflow.
    units: Option<Array1<f64>>,
}

impl<T: Float> Standardised<T> {
    fn zeros(engine: Engine, columns: usize) -> Self {
        let (remainders, weights) = (Array2::zeros((1, columns)), Array2::zeros((columns, 1)));
        Self { engine, shifts: Array1::zeros(columns), remainders, weights, units: None }
    }

    /// Computes Aᵀ·A·block.
    fn gram_times(
        &self,
        passes: &mut Passes<'_, T>,
        mut block: Array2<T>,
    ) -> Result<Array2<T>, Error> {
        block *= &self.weights;
        let correction = self.engine.multiply(&self.remainders, &block)?;
        let mut product = Array2::zeros(block.dim());
        passes(&mut |batch| {
            let rows = match self.units {
                Some(_) => RESCALED_CELLS.div_ceil(batch.ncols()),
                None => batch.nrows().max(1),
            };
            for x in batch.axis_chunks_iter(Axis(0), rows).map(|x| self.rescaled(x)) {
                let shifts = self.shifts.broadcast(x.dim()).expect("the survey saw the columns");
                let scores =
                    self.engine.multiply_shifted(x.view(), shifts, block.view()) - &correction;
                // The scores of all rows sum to zero, so the remainders add nothing on this side.
                product += &self.engine.multiply_shifted(x.t(), shifts.t(), scores.view());
            }
            Ok(())
        })?;
        Ok(product * &self.weights)
    }

    fn rescaled<'a>(&self, x: ArrayView2<'a, T>) -> CowArray<'a, T, ndarray::Ix2> {
        match &self.units {
            Some(units) => (x.mapv(widen) / units).mapv(narrow).into(),
            None => x.into(),
        }
    }
}
