//! What every workload has: the trait [`Task`], an [`Input`] of named arrays, and its [`Case`]s.

mod case;
mod cost;
mod input;
mod shapes;
mod traits;

pub use case::{Case, Origin};
pub use cost::Cost;
pub use input::Input;
pub use shapes::{ArrayShape, MATRIX, Shapes};
pub use traits::{AnyTask, Parameters, Task};
