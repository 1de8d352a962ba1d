//! The plain labelled loops that several variants share: the QL iteration, and the steps of
//! clustering that no linear algebra library has.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

mod laplacian;
mod lloyd;
pub mod ql;

pub use laplacian::laplacian;
pub use lloyd::{SOURCE, lloyd};
