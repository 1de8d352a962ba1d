//! Workloads whose input is any set of named arrays.
//!
//! Every [`Solvable`](crate::Solvable) is a [`Task`] on one matrix. The two traits share the names of their methods,
//! so import only the one that you need.

mod case;
mod input;
mod shapes;
mod traits;

pub use case::Case;
pub use input::{Element, Input};
pub use shapes::{ArrayShape, ElementType, MATRIX, Shapes};
pub use traits::{AnyTask, Task};
