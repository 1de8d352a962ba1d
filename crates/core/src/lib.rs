//! What the rest of cortexbench agrees on: each workload's input, output and checks, and how a
//! variant offers a workload. There is no solver here, and no I/O.
//!
//! A variant is a name and, for each workload that it offers, a function per precision:
//!
//! ```
//! use cortexbench_core::pca::{Pca, PcaOutput};
//! use cortexbench_core::{Call, Failure, Real, Variant};
//! use ndarray::ArrayView2;
//!
//! fn solve<T: Real>(_: &Pca, _: ArrayView2<T>, _: &mut Call) -> Result<PcaOutput<T>, Failure> {
//!     Err("your solver goes here".into())
//! }
//!
//! let variant = Variant::new("mine", "my own PCA").solves(solve::<f32>, solve::<f64>);
//! assert!(variant.offers("pca"));
//! ```
//!
//! A workload whose input is not one matrix is a [`task::Task`], and is offered by
//! [`Variant::solves_task`].

// ndarray's `s!` cannot expand under `forbid`.
#![deny(unsafe_code)]

mod arrays;
mod call;
mod case;
mod check;
#[doc(hidden)]
pub mod devices;
pub mod frames;
pub mod kmeans;
pub mod lda;
pub mod liblinear;
mod matrix;
pub mod motion;
pub mod pca;
mod quirks;
pub mod rbm;
mod real;
mod reference;
mod refusal;
mod rounding;
mod solver;
pub mod sparse;
pub mod spectral;
pub mod srr;
#[doc(hidden)]
pub mod stopping;
pub mod svd3;
pub mod task;
#[cfg(test)]
mod testing;
mod variant;
mod workload;

pub use arrays::Arrays;
pub use call::{Call, stage};
pub use case::{Case, Origin};
pub use check::{Check, Judge, Verdict};
pub use matrix::{Matrix, Shape};
pub use quirks::Quirks;
pub use real::{Precision, Real};
pub use refusal::Refusal;
pub use solver::{Answer, Failure, LoadedSolver, Solver};
pub use variant::{Details, Setup, Unavailable, Variant};
pub use workload::{Cost, Parameters, Solvable, Workload};
