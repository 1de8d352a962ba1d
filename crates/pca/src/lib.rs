//! Principal component analysis in pure Rust, for `f32` and `f64`, with no BLAS to link.
//!
//! Rows are observations and columns are variables. Arrays may have any layout.
//!
//! ```
//! use cortexbench_pca::{Mode, Pca};
//! use ndarray::array;
//!
//! let x = array![[1.0_f64, 2.1], [2.0, 3.9], [3.0, 6.2], [4.0, 7.8]];
//! let model = Pca::new().mode(Mode::Covariance).components(1).fit(&x)?;
//! assert!(model.explained_ratio()[0] > 0.99);
//!
//! let scores = model.transform(&x)?;
//! let nearly_x = model.inverse_transform(&scores)?;
//! assert!((nearly_x - x).iter().all(|error| error.abs() < 0.1));
//! # Ok::<(), cortexbench_pca::Error>(())
//! ```
//!
//! An [`Accumulator`] takes rows in batches, [`Pca::fit_sparse`] takes a sparse matrix, and [`Model::save`] keeps the result.
//!
//! # Conventions
//!
//! - Variances divide by n − 1, and shares are of the total variance of all columns.
//! - No eigenvalue is negative. Each is right to about ε times the largest, however large the means
//!   and whatever the units.
//! - A constant column is found exactly. It adds no variance, and has a zero loading on every
//!   component that has any.
//! - In each component, the first of the largest loadings is positive. Magnitudes within a factor
//!   of 1 − √ε count as tied, so rounding and the order of the rows do not decide.

// ndarray's `s!` cannot expand under `forbid`.
#![deny(unsafe_code)]

mod accumulator;
mod dense;
mod error;
mod file;
mod fit;
mod method;
mod model;
mod moments;
mod options;
mod projection;
mod rank;
mod routines;
mod scaling;
mod solve;
mod sparse;

pub use accumulator::Accumulator;
#[doc(hidden)]
pub use accumulator::Sums;
pub use cortexbench_linalg::{Engine, Float};
pub use error::Error;
pub use model::{Model, Warning};
pub use options::{Mode, Pca};
#[doc(hidden)]
pub use projection::Projection;
/// The crate whose matrices [`Pca::fit_sparse`] takes.
pub use sprs;

fn widen<T: Float>(value: T) -> f64 {
    value.to_f64().expect("every float has an f64")
}

/// The nearest value, which is infinite if it is too large.
fn narrow<T: Float>(value: f64) -> T {
    T::from(value).expect("a cast between floats always succeeds")
}
