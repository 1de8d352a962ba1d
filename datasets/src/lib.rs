//! The benchmark cases, their generators and embedded data, and the readers of users' files.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

mod cases;
mod entry;
mod error;
mod families;
mod generate;
mod images;
mod stream;

pub use entry::{Entry, user_case};
pub use error::ReadError;
pub use families::{Argument, FAMILIES, Family, PCA, Settings};
pub use stream::{read_headed_stream, read_stream};
