//! A workload with its input and settings.

use super::{AnyTask, Input, Shapes};
use crate::Origin;

/// A named input for a workload. Its arrays are made on demand, as a run may have many cases.
#[non_exhaustive]
pub struct Case {
    /// Its name on the command line and in result files.
    pub name: String,
    /// The workload and its settings.
    pub workload: Box<dyn AnyTask>,
    /// The input's size. Where chance decides a length, this is its upper bound.
    pub shapes: Shapes,
    /// Where the input comes from.
    pub origin: Origin,
    /// The same in words: a description or a path.
    pub source: String,
    /// The series of growing sizes that it belongs to, if any.
    pub series: Option<String>,
    /// If so, the baseline runs on it only when it is named.
    pub is_too_slow_for_baseline: bool,
    make_input: Box<dyn Fn() -> Input>,
}

impl Case {
    /// A built-in case outside any series. `make_input` gives finite numbers in the stated shapes.
    pub fn new(
        name: impl Into<String>,
        workload: Box<dyn AnyTask>,
        shapes: Shapes,
        make_input: impl Fn() -> Input + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            workload,
            shapes,
            origin: Origin::Builtin,
            source: String::new(),
            series: None,
            is_too_slow_for_baseline: false,
            make_input: Box::new(make_input),
        }
    }

    /// The input, before it is rounded to a precision.
    pub fn input(&self) -> Input {
        (self.make_input)()
    }
}
