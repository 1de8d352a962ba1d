//! The plain labelled loops that several variants share: the QL iteration, the steps of clustering
//! that no linear algebra library has, lda's rounds, and the learners' random stream.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

mod laplacian;
pub mod lda;
mod lloyd;
pub mod ql;
mod twister;

pub use laplacian::laplacian;
pub use lloyd::{SOURCE, lloyd};
pub use twister::Twister;
