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
//! Every workload is a [`task::Task`]. One whose input is not one matrix is offered by
//! [`Variant::solves_task`].

// ndarray's `s!` cannot expand under `forbid`.
#![deny(unsafe_code)]

mod arrays;
mod call;
mod check;
#[doc(hidden)]
pub mod devices;
pub mod frames;
mod magnitudes;
pub mod pictures;
#[doc(hidden)]
pub mod progress;
mod quirks;
mod real;
mod reference;
mod refusal;
mod rounding;
mod shape;
mod solver;
pub mod sparse;
#[doc(hidden)]
pub mod stopping;
pub mod task;
#[cfg(test)]
mod testing;
mod variant;
mod workloads;

pub use arrays::{AnyArray, Arrays, Element, ElementType};
pub use call::{Call, stage};
pub use check::{Check, Judge, Verdict};
pub use quirks::Quirks;
pub use real::{Precision, Real};
pub use refusal::Refusal;
pub use shape::Shape;
pub use solver::{Answer, Failure, Solver};
pub use task::{Cost, Origin, Parameters};
pub use variant::{Details, Offer, Setup, Unavailable, Variant};
pub use workloads::*;
