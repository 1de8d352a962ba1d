//! The benchmark cases, their generators and embedded data, and the readers of users' files.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

mod catalogue;
mod error;
mod generate;
mod images;
mod stream;
mod table;

pub use catalogue::{Entry, Settings, catalogue, user_case, workloads};
pub use error::ReadError;
pub use stream::read_stream;
pub use table::read_table;
