//! What to compute.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Engine;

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
    pub(crate) tolerance: Option<f64>,
    pub(crate) whiten: bool,
    pub(crate) has_strict_signs: bool,
    pub(crate) names: Option<Vec<String>>,
    pub(crate) engine: Option<Engine>,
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

    /// Lets a fit stop once ‖C·v − λ·v‖ ≤ `tolerance`·λ for every component, which can save most of
    /// the time of a few components of a large table. The default is as accurate as rounding allows.
    /// [`Model::residual`](crate::Model::residual) says what was reached.
    pub fn tolerance(self, tolerance: f64) -> Self {
        Self { tolerance: Some(tolerance), ..self }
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

    /// Lets only loadings within a few roundings of the largest tie with it, which gives scikit-learn's
    /// signs. This is for the Python package, and is not stable.
    #[doc(hidden)]
    pub fn strict_signs(self) -> Self {
        Self { has_strict_signs: true, ..self }
    }

    /// Whether the fit measures its residual. For all the components that takes as long as the fit,
    /// so there it needs a tolerance.
    pub(crate) fn reports_residual(&self) -> bool {
        !matches!(self.keep, Keep::All) || self.tolerance.is_some()
    }
}
