//! A case that can be asked for by name.

use std::rc::Rc;

use cortexbench_core::task::{Input, Shapes};

use crate::{Request, Settings};

/// A case, before the user's settings are known.
#[derive(Clone)]
pub struct CaseDefinition {
    /// Its name.
    pub name: String,
    /// The size of its built-in input.
    pub shapes: Shapes,
    /// A description of that input.
    pub description: &'static str,
    /// Its settings, unless the user gives others.
    pub settings: Settings,
    /// Whether it runs when no case is named.
    pub is_default: bool,
    /// Whether `naive` runs on it only when it is named.
    pub is_too_slow_for_baseline: bool,
    /// The series that it belongs to. That name selects every member.
    pub series: Option<&'static str>,
    /// Its counterpart in a CortexSuite checkout.
    pub upstream: Option<Upstream>,
    pub(crate) generate: Rc<dyn Fn() -> Input>,
}

type Read = dyn Fn(&Request<'_>) -> anyhow::Result<Input>;

/// A case's data in a CortexSuite checkout.
#[derive(Clone)]
pub struct Upstream {
    /// Its file or folder.
    pub path: String,
    /// A file that the checkout has if it has the case.
    pub first_file: String,
    pub(crate) read: Rc<Read>,
}

impl Upstream {
    /// Describes data that is one file.
    pub(crate) fn of_file(
        path: impl Into<String>,
        read: impl Fn(&Request<'_>) -> anyhow::Result<Input> + 'static,
    ) -> Self {
        let path = path.into();
        Self { first_file: path.clone(), path, read: Rc::new(read) }
    }
}

impl CaseDefinition {
    /// A case that runs on request.
    pub(crate) fn new(
        name: impl Into<String>,
        shapes: Shapes,
        description: &'static str,
        generate: impl Fn() -> Input + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            shapes,
            description,
            settings: Settings::default(),
            is_default: false,
            is_too_slow_for_baseline: false,
            series: None,
            upstream: None,
            generate: Rc::new(generate),
        }
    }

    /// Makes this one of the sizes that CortexSuite has, which run by default.
    pub(crate) fn mirroring(self, upstream: Upstream) -> Self {
        Self { is_default: true, upstream: Some(upstream), ..self }
    }
}
