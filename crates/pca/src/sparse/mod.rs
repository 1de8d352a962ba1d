//! Sparse matrices, which are centred and scaled without being made dense.

pub(crate) mod narrow;
mod product;
mod standardised;
mod survey;

use ndarray::{Array2, Axis};
use sprs::{CsMatViewI, SpIndex};

use self::standardised::{Standardised, Term};
use self::survey::survey;
use crate::error::check_columns;
use crate::options::Keep;
use crate::projection::refuse_overflow;
use crate::routines::routines;
use crate::solve::{Fit, Pairs};
use crate::{Error, Float, Mode, Model, Pca, Projection, narrow, widen};

/// The components that are sought first, where a share of the variance is to be explained.
const FIRST_GUESS: usize = 16;

impl Pca {
    /// Fits a sparse matrix, in CSR or CSC form, whose rows are observations. It is not copied, and
    /// the arithmetic is in `f64` whatever `T` is. Ask for [`Self::components`] or a
    /// [`Self::variance`], since all the components of a wide matrix are as large as a dense copy.
    ///
    /// ```
    /// use cortexbench_pca::{Mode, Pca, sprs::TriMat};
    ///
    /// let mut entries = TriMat::new((4, 3));
    /// entries.add_triplet(0, 0, 4.0_f64);
    /// entries.add_triplet(1, 2, 1.0);
    /// let x = entries.to_csr::<usize>();
    /// let model = Pca::new().mode(Mode::Covariance).components(1).fit_sparse(x.view())?;
    /// assert!(model.transform_sparse(x.view())?[[0, 0]] > 2.9);
    /// # Ok::<(), cortexbench_pca::Error>(())
    /// ```
    ///
    /// # Errors
    /// As [`Self::fit`].
    pub fn fit_sparse<T: Float, I: SpIndex, P: SpIndex>(
        &self,
        x: CsMatViewI<'_, T, I, P>,
    ) -> Result<Model<T>, Error> {
        let ((rows, width), engine) = (x.shape(), self.chosen_engine()?);
        let names = self.check(rows, width)?;
        check_finite(x)?;
        if narrow::is_narrow(rows, width) {
            return (routines().from_moments)(self, engine, names, &narrow::moments(engine, x)?);
        }
        let (columns, squares) = survey(x);
        let fit = Fit::new::<T>(self, engine, names, rows, &columns, squares.clone())?;
        let terms = fit.scaling.active.iter().map(|&(j, factor)| Term {
            column: j,
            unit: columns[j].unit,
            mean: if self.mode == Mode::Sscp { [0.0; 2] } else { columns[j].mean },
            deviation: (squares[j] / rows as f64).sqrt(),
            factor,
        });
        let a = Standardised::new(engine, x, terms.collect());
        let leading = |count: usize| {
            // There is no use in iterating past what `T` can hold.
            let tolerance = self.tolerance.unwrap_or(0.0).max(widen(T::epsilon()));
            let krylov = self.krylov(count).tolerance(tolerance).narrow_blocks();
            fit.iterate(krylov, |block| a.transposed_times(a.times(block)?.view()))
        };
        let most = rows.min(fit.scaling.active.len());
        let pairs = match self.keep {
            Keep::Count(count) if count < rows / 2 || most < rows => leading(count)?,
            Keep::Share(share) => {
                let mut count = FIRST_GUESS;
                loop {
                    let is_all = 2 * count >= most;
                    let pairs =
                        if is_all { all_pairs(&fit, &a, leading)? } else { leading(count)? };
                    let values = pairs.values.mapv(narrow::<T>);
                    let enough = fit.count_for_share(&values, share);
                    if is_all || enough < count {
                        break pairs.first(enough);
                    }
                    count *= 2;
                }
            }
            Keep::Count(count) => all_pairs(&fit, &a, leading)?.first(count),
            Keep::All => all_pairs(&fit, &a, leading)?,
        };
        fit.into_model(pairs.narrowed())
    }
}

/// With few rows, the components take as much memory as Aᵀ, so that is formed.
fn all_pairs<T: Float, I: SpIndex>(
    fit: &Fit<'_>,
    a: &Standardised<'_, T, I>,
    leading: impl Fn(usize) -> Result<Pairs<f64>, Error>,
) -> Result<Pairs<f64>, Error> {
    if fit.scaling.active.len() <= fit.rows {
        return leading(fit.scaling.active.len());
    }
    fit.singular_pairs(a.transposed_times(Array2::eye(fit.rows).view())?)
}

impl<T: Float> Model<T> {
    /// The scores that [`Self::transform`] gives, for a sparse matrix in CSR or CSC form.
    ///
    /// # Errors
    /// As [`Self::transform`].
    pub fn transform_sparse<I: SpIndex, P: SpIndex>(
        &self,
        x: CsMatViewI<'_, T, I, P>,
    ) -> Result<Array2<T>, Error> {
        self.projection().transform_sparse(x)
    }
}

impl<T: Float> Projection<'_, T> {
    pub fn transform_sparse<I: SpIndex, P: SpIndex>(
        &self,
        x: CsMatViewI<'_, T, I, P>,
    ) -> Result<Array2<T>, Error> {
        check_columns(self.scales.len(), x.cols())?;
        check_finite(x)?;
        let ([high, low], (columns, squares)) = (&self.centre, survey(x));
        let terms = columns.iter().enumerate().map(|(j, column)| {
            let unit = column.unit.max(crate::moments::binade(widen(high[j]).abs()));
            Term {
                column: j,
                unit,
                mean: [high[j], low[j]].map(|part| widen(part) / unit),
                // A mean that these rows lack, as where a column is empty, cancels nothing.
                deviation: (squares[j] / x.rows() as f64).sqrt() * (column.unit / unit)
                    + (widen(high[j]) / unit
                        - (column.mean[0] + column.mean[1]) * (column.unit / unit))
                        .abs(),
                factor: unit / widen(self.scales[j]),
            }
        });
        let a = Standardised::new(self.engine, x, terms.collect());
        let spreads = self.spreads.mapv(widen);
        let directions = self.components.mapv(widen) / spreads.insert_axis(Axis(1));
        refuse_overflow(a.times(directions.t())?.mapv(narrow))
    }
}

fn check_finite<T: Float, I: SpIndex, P: SpIndex>(x: CsMatViewI<'_, T, I, P>) -> Result<(), Error> {
    if x.data().iter().fold(true, |finite, value| finite & value.is_finite()) {
        return Ok(());
    }
    let found = x.iter().find(|(value, _)| !value.is_finite());
    found.map_or(Ok(()), |(_, (row, column))| {
        Err(Error::NotFinite { row: row.index(), column: column.index() })
    })
}

/// Calls `visit` with each stored value's row, column and value, in the order of storage.
#[inline]
fn for_each_entry<T: Float, I: SpIndex, P: SpIndex>(
    x: CsMatViewI<'_, T, I, P>,
    mut visit: impl FnMut(usize, usize, f64),
) {
    let is_csr = x.is_csr();
    for (outer, line) in x.outer_iterator().enumerate() {
        for (inner, value) in line.indices().iter().zip(line.data()) {
            let (row, column) =
                if is_csr { (outer, inner.index()) } else { (inner.index(), outer) };
            visit(row, column, value.widened());
        }
    }
}
