//! From a case's name or a user's numbers to a [`Case`].

use std::num::NonZeroUsize;
use std::path::Path;

use cortexbench_core::{Case, Origin, Refusal, Shape, Workload};
use ndarray::Array2;

use crate::{Argument, Family, ReadError, Settings, generate, read_headed_stream, read_stream};

/// A case that can be asked for by name.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The workload that it is for.
    pub family: &'static Family,
    /// Its name.
    pub name: String,
    /// The input's size.
    pub shape: Shape,
    /// Its number of clusters, unless the user gives one.
    pub k: Option<NonZeroUsize>,
    /// The series that it belongs to. That name selects every member.
    pub series: Option<&'static str>,
    /// Its built-in data, in words.
    pub description: &'static str,
    /// Its file in a CortexSuite checkout. The cases that have one run by default.
    pub upstream_file: Option<&'static str>,
    pub(crate) generate: fn(Shape) -> Array2<f64>,
}

impl Entry {
    /// A case of any shape, named `ROWSxCOLS`.
    pub fn uniform(family: &'static Family, shape: Shape) -> Self {
        Self {
            family,
            name: format!("{}x{}", shape.rows(), shape.columns()),
            shape,
            k: None,
            series: None,
            description: "seeded uniform numbers",
            upstream_file: None,
            generate: generate::uniform,
        }
    }

    fn workload(&self, settings: Settings) -> Result<Box<dyn Workload>, Refusal> {
        self.family.workload(Settings { k: settings.k.or(self.k), ..settings })
    }

    /// The case with its built-in data.
    pub fn builtin(&self, settings: Settings) -> Result<Case, Refusal> {
        let (shape, generate) = (self.shape, self.generate);
        let mut case =
            Case::new(&self.name, self.workload(settings)?, shape, move || generate(shape))
                .from_source(Origin::Builtin, self.description);
        case.series = self.series.map(str::to_owned);
        Ok(case)
    }

    /// The numbers of its file in a CortexSuite checkout.
    pub fn read_upstream(&self, path: &Path) -> Result<Array2<f64>, ReadError> {
        if self.family.arguments.contains(&Argument::Rows) {
            read_stream(path, self.shape)
        } else {
            read_headed_stream(path, usize::MAX)
        }
    }

    /// The case with those numbers.
    pub fn upstream(&self, values: Array2<f64>, settings: Settings) -> Result<Case, Refusal> {
        let case = loaded(&self.name, self.workload(settings)?, values);
        Ok(case.from_source(Origin::Upstream, self.upstream_file.unwrap_or_default()))
    }
}

/// The case named `input`, for the values that a reader of this crate gave for `path`.
pub fn user_case(path: &Path, workload: Box<dyn Workload>, values: Array2<f64>) -> Case {
    loaded("input", workload, values).from_source(Origin::User, path.display().to_string())
}

fn loaded(name: &str, workload: Box<dyn Workload>, values: Array2<f64>) -> Case {
    let shape = Shape::new(values.nrows(), values.ncols()).expect("readers refuse an empty file");
    Case::new(name, workload, shape, move || values.clone())
}
