//! What a call executes, by valgrind's simulation of the region of interest. `docs/counts.md` says how to
//! read the result.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

mod cache;
mod callgrind;
mod measure;
mod page;
mod plot;
mod stored;

pub use crate::cache::{Cache, Settings, Size};
pub use crate::stored::{Counts, MANIFEST};

/// Every file that [`Counts`] may put in a folder.
pub const FILES: [&str; 8] = [
    MANIFEST,
    stored::COUNTS,
    stored::CURVE,
    "counts.html",
    "counts.md",
    plot::MIX,
    plot::MISSES,
    plot::CURVE,
];
