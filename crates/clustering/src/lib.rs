//! The steps of clustering that are no linear algebra, as plain labelled loops. `naive` and the
//! peers whose libraries lack them share these.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

mod laplacian;
mod lloyd;

pub use laplacian::laplacian;
pub use lloyd::{SOURCE, lloyd};
