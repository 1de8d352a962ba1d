//! What a call executes, by valgrind's simulation of the region of interest. `docs/counts.md` says how to
//! read the result.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

mod cache;
mod callgrind;
mod class;
mod code;
mod comparison;
mod likeness;
mod measure;
mod page;
mod plot;
mod simulation;
mod stored;
mod twins;

pub use crate::cache::{Cache, Settings, Size};
pub use crate::comparison::Comparison;
pub use crate::stored::{Counts, MANIFEST};
pub use crate::twins::twins_table;

/// Every file that [`Counts`] may put in a folder.
pub const FILES: [&str; 14] = [
    MANIFEST,
    stored::COUNTS,
    stored::CURVE,
    likeness::FILE,
    "counts.html",
    "counts.md",
    plot::Kind::Mix.file(),
    plot::Kind::Misses.file(),
    plot::Kind::Mispredictions.file(),
    plot::Kind::WorkingSet.file(),
    plot::Kind::MissRates.file(),
    plot::CURVE,
    likeness::SCATTER,
    likeness::DENDROGRAM,
];
