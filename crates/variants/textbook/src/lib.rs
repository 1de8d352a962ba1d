//! The plain labelled loops that several variants share: the QL iteration, the steps of clustering
//! that no linear algebra library has, lda's rounds, the learners' random stream, and what mends srr and motion.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

// ndarray's `s!` cannot expand under `forbid`.
#![deny(unsafe_code)]

pub mod frames;
mod laplacian;
pub mod lda;
mod lloyd;
pub mod ql;
mod twister;

pub use laplacian::laplacian;
pub use lloyd::{SOURCE, lloyd};
pub use twister::Twister;
