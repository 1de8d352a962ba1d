//! The ways to fit: from rows in memory, or from an accumulator.

use itertools::Itertools;
use ndarray::{ArrayView2, AsArray, Ix2};

use crate::error::{check_columns, check_finite};
use crate::moments::Moments;
use crate::options::Keep;
use crate::{Accumulator, Engine, Error, Float, Model, Pca, solve};

impl Pca {
    /// Fits rows that are in memory. With more rows than columns they are not copied, and with
    /// fewer no m × m matrix is formed.
    ///
    /// # Errors
    /// If there are under two rows, an element is not finite, the settings do not fit the data, or
    /// the variances do not fit `T`.
    pub fn fit<'a, T: Float>(&self, x: impl AsArray<'a, T, Ix2>) -> Result<Model<T>, Error> {
        let x: ArrayView2<'_, T> = x.into();
        let (engine, names) = (self.chosen_engine()?, self.check(x.nrows(), x.ncols())?);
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
        match rows.moments()? {
            Some(moments) => solve::from_moments(self, self.chosen_engine()?, names, &moments),
            None => self.fit(rows.kept()),
        }
    }

    fn chosen_engine(&self) -> Result<Engine, Error> {
        Ok(self.engine.map_or_else(Engine::new, Ok)?)
    }

    /// The columns' names, if the settings fit the shape.
    fn check(&self, rows: usize, columns: usize) -> Result<Vec<String>, Error> {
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
