//! A module for each workload: its cases and their data, its settings, its original's command line,
//! and the readers of its files.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![deny(unsafe_code)]

mod case;
mod definition;
mod frames;
mod kmeans;
mod lda;
mod liblinear;
mod matrix;
mod motion;
mod pairs;
mod pca;
mod random;
mod rbm;
mod reader;
mod settings;
mod spectral;
mod srr;
mod svd3;

pub use case::{CaseDefinition, Upstream};
pub use definition::{Argument, Definition, Describe, Export, user_case};
pub use reader::{Reader, Request};
pub use settings::{QUIRKS, Setting, Settings};

/// The workload that a user's data or shape is for, where they name none.
pub static PCA: &Definition = &pca::DEFINITION;

/// The one list of workloads.
pub static WORKLOADS: &[&Definition] = &[
    &pca::DEFINITION,
    &svd3::DEFINITION,
    &kmeans::DEFINITION,
    &spectral::DEFINITION,
    &srr::DEFINITION,
    &motion::DEFINITION,
    &lda::DEFINITION,
    &liblinear::DEFINITION,
    &rbm::DEFINITION,
];
