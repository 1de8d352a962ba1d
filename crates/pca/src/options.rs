//! What to compute.

use std::fmt;

use itertools::Itertools;
use ndarray::{ArrayView2, AsArray, Ix2};
use serde::{Deserialize, Serialize};

use crate::error::{check_columns, check_finite};
use crate::moments::Moments;
use crate::{Accumulator, Engine, Error, Float, Model, solve};

/// The matrix whose eigenvectors are the components.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Mode {
    /// Columns are centred and scaled to unit variance, as by R's `prcomp(x, scale. = TRUE)`.
    #[default]
    Correlation,
    /// Columns are centred, as by scikit-learn's `PCA`.
    Covariance,
    /// XᵀX, neither centred nor divided. Here a constant column counts, unless it is zero.
    Sscp,
}

impl fmt::Display for Mode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.serialize(formatter)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) enum Keep {
    #[default]
    All,
    Count(usize),
    Share(f64),
}

/// The settings of a fit. The default is every component of the correlations, not whitened.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Pca {
    pub(crate) mode: Mode,
    pub(crate) keep: Keep,
    pub(crate) whiten: bool,
    names: Option<Vec<String>>,
    engine: Option<Engine>,
}

impl Pca {
    /// The default settings.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses correlations, covariances or raw cross-products.
    pub fn mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// Computes only the first so many components. This replaces [`Self::variance`].
    pub fn components(self, count: usize) -> Self {
        Self { keep: Keep::Count(count), ..self }
    }

    /// Computes the fewest components that explain this share of the variance, such as 0.95. This
    /// replaces [`Self::components`].
    pub fn variance(self, share: f64) -> Self {
        Self { keep: Keep::Share(share), ..self }
    }

    /// Scales each component's scores so that their squares sum to n − 1. Components that are only
    /// rounding error are then dropped with a warning, or refused if they were asked for by count.
    pub fn whiten(self, whiten: bool) -> Self {
        Self { whiten, ..self }
    }

    /// Names the columns, for messages and for the model. The default is `V1`, `V2` and so on.
    pub fn columns(self, names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { names: Some(names.into_iter().map(Into::into).collect()), ..self }
    }

    /// Sets the SIMD level and the threads, for the model and for [`Self::accumulator`] too.
    pub fn engine(self, engine: Engine) -> Self {
        Self { engine: Some(engine), ..self }
    }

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
