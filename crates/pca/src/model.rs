//! A fitted model.

use std::fmt;

use itertools::Itertools;
use ndarray::{Array1, Array2, ArrayView1, ArrayView2, AsArray, Ix2, s};

use crate::{Engine, Error, Float, Mode, Projection, narrow, widen};

/// A fit of k components of m columns, from [`Pca::fit`](crate::Pca::fit) or [`Model::load`].
#[derive(Clone, Debug)]
pub struct Model<T> {
    pub(crate) engine: Engine,
    pub(crate) mode: Mode,
    pub(crate) whiten: bool,
    pub(crate) rows: usize,
    pub(crate) columns: Vec<String>,
    pub(crate) means: Array1<T>,
    /// What rounding left out of each mean.
    pub(crate) mean_remainders: Array1<T>,
    pub(crate) scales: Array1<T>,
    pub(crate) eigenvalues: Array1<T>,
    pub(crate) total_variance: T,
    pub(crate) components: Array2<T>,
    pub(crate) constant_columns: Vec<usize>,
    pub(crate) dropped_components: usize,
    pub(crate) residual: Option<f64>,
    /// Whether it was fitted in `f32`, whatever `T` is now.
    pub(crate) is_single: bool,
}

/// Something about a fit that its user should hear.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Warning {
    /// The columns with these names are constant, and contribute nothing.
    ConstantColumns(Vec<String>),
    /// So many components were only rounding error, and were dropped instead of being whitened.
    DroppedComponents(usize),
}

impl fmt::Display for Warning {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ConstantColumns(names) => {
                write!(
                    formatter,
                    "constant columns, which contribute nothing: {}",
                    names.iter().format(", ")
                )
            }
            Self::DroppedComponents(count) => write!(
                formatter,
                "components dropped, as whitening would only magnify their rounding error: {count}"
            ),
        }
    }
}

impl<T: Float> Model<T> {
    /// The variance along each component, descending. For [`Mode::Sscp`], the sum of squares.
    pub fn eigenvalues(&self) -> ArrayView1<'_, T> {
        self.eigenvalues.view()
    }

    /// The sum of all m eigenvalues, whether or not they were computed.
    pub fn total_variance(&self) -> T {
        self.total_variance
    }

    /// Each eigenvalue's share of [`Self::total_variance`], or zeros if there is no variance.
    pub fn explained_ratio(&self) -> Array1<T> {
        let total = if self.total_variance.is_zero() { T::one() } else { self.total_variance };
        self.eigenvalues.mapv(|value| (value / total).min(T::one()))
    }

    /// The singular values of the rows, as the mode centres and scales them.
    pub fn singular_values(&self) -> Array1<T> {
        let rows = if self.mode == Mode::Sscp { 1.0 } else { self.rows as f64 - 1.0 };
        self.eigenvalues.mapv(|value| narrow(widen(value).sqrt() * rows.sqrt()))
    }

    /// The mean of the eigenvalues that were left out, of the min(n, m) that there are, or 0.
    pub fn noise_variance(&self) -> T {
        let kept: f64 = self.eigenvalues.iter().copied().map(widen).sum();
        match self.rows.min(self.columns.len()).saturating_sub(self.eigenvalues.len()) {
            0 => T::zero(),
            left_out => narrow((widen(self.total_variance) - kept).max(0.0) / left_out as f64),
        }
    }

    /// Keeps no more than so many components, and at least one.
    #[must_use]
    pub fn truncated(self, count: usize) -> Self {
        let count = count.clamp(1, self.eigenvalues.len());
        let eigenvalues = self.eigenvalues.slice(s![..count]).to_owned();
        Self { eigenvalues, components: self.components.slice(s![..count, ..]).to_owned(), ..self }
    }

    /// The k × m components, with the loadings of a component in each row. The rows are
    /// orthonormal.
    pub fn components(&self) -> ArrayView2<'_, T> {
        self.components.view()
    }

    /// The largest ‖C·v − λ·v‖ / λ of any component, with C the matrix that was decomposed. A
    /// component whose λ is only rounding error is set against the largest λ instead.
    ///
    /// It is `None` for a model that was loaded, and for a fit of all the components without a
    /// [tolerance](crate::Pca::tolerance).
    pub fn residual(&self) -> Option<f64> {
        self.residual
    }

    /// The columns' means. [`Mode::Sscp`] does not subtract them.
    pub fn means(&self) -> ArrayView1<'_, T> {
        self.means.view()
    }

    /// What each column is divided by: its standard deviation for [`Mode::Correlation`], and 1 for
    /// the other modes and for a constant column.
    pub fn scales(&self) -> ArrayView1<'_, T> {
        self.scales.view()
    }

    /// The columns' names.
    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    /// The number of rows that were fitted.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The matrix that was decomposed.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// Whether the scores are whitened.
    pub fn whitens(&self) -> bool {
        self.whiten
    }

    /// What the fit found that its user should hear.
    pub fn warnings(&self) -> Vec<Warning> {
        let names = self.constant_columns.iter().map(|&j| self.columns[j].clone()).collect_vec();
        let constant = (!names.is_empty()).then_some(Warning::ConstantColumns(names));
        let dropped = Some(self.dropped_components).filter(|&count| count > 0);
        constant.into_iter().chain(dropped.map(Warning::DroppedComponents)).collect()
    }

    /// Moves the model to another SIMD level or number of threads.
    #[must_use]
    pub fn with_engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// The n × k scores of n rows.
    ///
    /// # Errors
    /// [`Error::WrongColumns`], [`Error::NotFinite`] or [`Error::RowOverflow`].
    pub fn transform<'a>(&self, x: impl AsArray<'a, T, Ix2>) -> Result<Array2<T>, Error> {
        self.projection().transform(x.into())
    }

    /// The n × m rows that have these scores. With every component kept, it undoes
    /// [`Self::transform`].
    ///
    /// # Errors
    /// As [`Self::transform`].
    pub fn inverse_transform<'a>(
        &self,
        scores: impl AsArray<'a, T, Ix2>,
    ) -> Result<Array2<T>, Error> {
        self.projection().inverse_transform(scores.into())
    }

    /// This is for the project's own crates, and is not stable.
    #[doc(hidden)]
    pub fn projection(&self) -> Projection<'_, T> {
        let centre = [&self.means, &self.mean_remainders].map(|part| match self.mode {
            Mode::Sscp => Array1::zeros(part.len()),
            _ => part.clone(),
        });
        let divisor = if self.mode == Mode::Sscp { (self.rows as f64 - 1.0).sqrt() } else { 1.0 };
        let spread = |value: T| if self.whiten { value.sqrt() / narrow(divisor) } else { T::one() };
        let (scales, components) = (self.scales.view(), self.components.view());
        Projection {
            engine: self.engine,
            centre,
            scales,
            components,
            spreads: self.eigenvalues.mapv(spread),
        }
    }
}

impl From<Model<f32>> for Model<f64> {
    /// Widens the model's numbers, so that it can take rows in `f64`.
    fn from(model: Model<f32>) -> Self {
        Self {
            engine: model.engine,
            mode: model.mode,
            whiten: model.whiten,
            rows: model.rows,
            columns: model.columns,
            means: model.means.mapv(f64::from),
            mean_remainders: model.mean_remainders.mapv(f64::from),
            scales: model.scales.mapv(f64::from),
            eigenvalues: model.eigenvalues.mapv(f64::from),
            total_variance: model.total_variance.into(),
            components: model.components.mapv(f64::from),
            constant_columns: model.constant_columns,
            dropped_components: model.dropped_components,
            residual: model.residual,
            is_single: true,
        }
    }
}
