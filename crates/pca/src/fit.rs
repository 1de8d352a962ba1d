//! The ways to fit dense rows: from memory, from an accumulator, or from several passes.

use itertools::Itertools;
use ndarray::{ArrayView2, AsArray, Ix2};

use crate::dense::{self, Passes};
use crate::error::{check_columns, check_finite};
use crate::method::{Fallback, Iteration};
use crate::moments::Moments;
use crate::options::Keep;
use crate::routines::routines;
use crate::{Accumulator, Engine, Error, Float, Model, Pca, solve};

impl Pca {
    /// Fits rows that are in memory. With more rows than columns they are not copied, and with
    /// fewer no m × m matrix is formed. A few [components](Self::components) of a large table are found by
    /// iteration, which copies nothing. If that is slow, it forms the Gram matrix of the shorter side.
    ///
    /// # Errors
    /// If there are under two rows, an element is not finite, the settings do not fit the data, or
    /// the variances do not fit `T`.
    pub fn fit<'a, T: Float>(&self, x: impl AsArray<'a, T, Ix2>) -> Result<Model<T>, Error> {
        (routines().fit)(self, x.into())
    }

    pub(crate) fn fit_view<T: Float>(&self, x: ArrayView2<'_, T>) -> Result<Model<T>, Error> {
        let (engine, names) = (self.chosen_engine()?, self.check(x.nrows(), x.ncols())?);
        if let Some(Iteration { krylov, fallback }) = self.iteration::<T>(x.nrows(), x.ncols()) {
            let whole = (fallback == Some(Fallback::Gram)).then_some(x);
            match dense::fit(self, engine, x.ncols(), &mut |visit| visit(x), krylov, whole) {
                Err(Error::NoConvergence) if fallback == Some(Fallback::Direct) => {}
                outcome => return outcome,
            }
        }
        if x.nrows() > x.ncols() {
            return solve::from_moments(self, engine, names, &Moments::of(engine, x)?);
        }
        check_finite(x)?;
        solve::from_few_rows(self, engine, names, x)
    }

    /// An empty accumulator for rows of so many columns.
    ///
    /// # Errors
    /// If `CORTEXBENCH_SIMD` names a level that cannot run.
    pub fn accumulator<T: Float>(&self, columns: usize) -> Result<Accumulator<T>, Error> {
        Ok(Accumulator::new(self.chosen_engine()?, columns))
    }

    /// Fits the rows that an accumulator has had so far. It can then take more, or serve another fit.
    ///
    /// # Errors
    /// As [`Self::fit`].
    pub fn fit_accumulated<T: Float>(&self, rows: &Accumulator<T>) -> Result<Model<T>, Error> {
        let names = self.check(rows.rows(), rows.columns())?;
        let engine = self.chosen_engine()?;
        match rows.moments(engine)? {
            Some(moments) => (routines().from_moments)(self, engine, names, &moments),
            None => self.fit(rows.kept()),
        }
    }

    /// Fits so many components of rows that are too many to hold. `passes` gives its argument every
    /// row, in the same batches each time. This is for the `cortexbench` program, and is not
    /// stable.
    ///
    /// # Errors
    /// Those of `passes` and of [`Self::fit`].
    #[doc(hidden)]
    pub fn fit_in_passes<T: Float>(
        &self,
        columns: usize,
        count: usize,
        passes: &mut Passes<'_, T>,
    ) -> Result<Model<T>, Error> {
        let settings = self.clone().components(count);
        (routines().fit_in_passes)(
            &settings,
            self.chosen_engine()?,
            columns,
            passes,
            self.krylov(count),
        )
    }

    pub(crate) fn chosen_engine(&self) -> Result<Engine, Error> {
        Ok(self.engine.map_or_else(Engine::new, Ok)?)
    }

    /// The columns' names, if the settings fit the shape.
    pub(crate) fn check(&self, rows: usize, columns: usize) -> Result<Vec<String>, Error> {
        let most = rows.min(columns);
        match self.keep {
            _ if columns == 0 => return Err(Error::NoColumns),
            _ if rows < 2 => return Err(Error::TooFewRows(rows)),
            Keep::Count(wanted) if !(1..=most).contains(&wanted) => {
                return Err(Error::ComponentCount { wanted, most });
            }
            Keep::Share(share) if !(share > 0.0 && share <= 1.0) => {
                return Err(Error::VarianceShare(share));
            }
            _ => {}
        }
        if let Some(tolerance) = self.tolerance.filter(|&bound| !(bound > 0.0 && bound.is_finite()))
        {
            return Err(Error::Tolerance(tolerance));
        }
        let Some(names) = &self.names else {
            return Ok((1..=columns).map(|number| format!("V{number}")).collect());
        };
        check_columns(columns, names.len())?;
        match names.iter().duplicates().next() {
            Some(name) => Err(Error::DuplicateName(name.clone())),
            None => Ok(names.clone()),
        }
    }
}
