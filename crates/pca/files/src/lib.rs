//! PCA of a table in a file. It fits the table in the memory that there is, names its outliers, and
//! writes the scores, the loadings, the correlations, the plots and the page.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![deny(unsafe_code)]

mod biplot;
mod circle;
mod colours;
mod column;
mod correlations;
mod fit;
mod folder;
mod host;
mod outliers;
mod page;
mod plane;
mod rounding;
mod sample;
mod scores;
mod scree;
mod sheets;

pub use biplot::Biplot;
pub use column::{Column, UnknownColumn};
pub use correlations::{Correlations, Supplementary};
pub use fit::Fit;
pub use folder::{FILES, PAGE, write_folder};
pub use host::Host;
pub use page::{brief, summary};
pub use scores::Scoring;

/// A fitted model, in `f64` whatever the precision of its fit.
pub type Model = cortexbench_pca::Model<f64>;
