//! The benchmark cases, their generators and embedded data, and the readers of users' files.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

mod catalogue;
mod error;
mod generate;
mod images;
mod stream;
pub mod table;

pub use catalogue::{Entry, Settings, catalogue, user_case, workloads};
pub use error::{ReadError, listing};
pub use stream::read_stream;
