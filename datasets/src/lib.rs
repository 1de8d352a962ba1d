//! A module for each workload: its cases and their data, its settings, its original's command line,
//! and the readers of its files.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![deny(unsafe_code)]

mod answer;
mod case;
mod choices;
mod clusters;
mod definition;
mod frames;
mod libsvm;
mod matrix;
mod names;
mod pairs;
mod pictures;
mod random;
mod reader;
mod sd_vbs;
mod settings;
mod workloads;

pub use answer::to_digits;
pub use case::{CaseDefinition, Upstream};
pub use choices::{Choices, Spelling};
use definition::Rendering;
pub use definition::{Argument, Definition, Describe, Export, benchmark_of, user_case};
pub use reader::{Reader, Request};
pub use settings::{QUIRKS, Setting, Settings};
pub use workloads::{PCA, WORKLOADS};
