//! The named cases of each workload.

use std::path::Path;

use cortexbench_core::pca::{Mode, Pca};
use cortexbench_core::{Case, Origin, Shape};
use ndarray::Array2;

use crate::{ReadError, generate, images, read_stream};

const SWEEP: &str = "sweep";

/// The workloads' settings that the user can choose.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// PCA's mode.
    pub mode: Mode,
}

/// A case that can be asked for by name.
#[derive(Clone, Debug)]
pub struct Entry {
    /// The workload that it is for.
    pub workload: &'static str,
    /// Its name.
    pub name: String,
    /// The input's size.
    pub shape: Shape,
    /// Whether it runs when no case is named.
    pub by_default: bool,
    /// The series that it belongs to. That name selects every member.
    pub series: Option<&'static str>,
    /// Its built-in data, in words.
    pub description: &'static str,
    /// Its file in a CortexSuite checkout.
    pub upstream_file: Option<&'static str>,
    generate: fn(Shape) -> Array2<f64>,
}

/// The workloads' names.
pub fn workloads() -> Vec<&'static str> {
    vec!["pca"]
}

/// Every named case.
pub fn catalogue() -> Vec<Entry> {
    let shape = |rows, columns| Shape::new(rows, columns).expect("no case is empty");
    let pca = |name: &str, shape, upstream_file: Option<_>, description, generate| Entry {
        workload: "pca",
        name: name.to_owned(),
        shape,
        by_default: upstream_file.is_some(),
        series: None,
        description,
        upstream_file,
        generate,
    };
    let mut entries = vec![
        pca(
            "small",
            shape(1593, 256),
            Some("cortex/pca/small.data"),
            "the central 16 × 16 pixels of Fashion-MNIST images",
            images::central_squares,
        ),
        pca(
            "medium",
            shape(722, 800),
            Some("cortex/pca/medium.data"),
            "Fashion-MNIST pixels, as a stream",
            images::pixel_stream,
        ),
        pca(
            "large",
            shape(5000, 1059),
            Some("cortex/pca/large.data"),
            "seeded counts, 13% dense",
            generate::sparse_counts,
        ),
        pca(
            "images",
            shape(10_000, 784),
            None,
            "Fashion-MNIST's test images",
            images::pixel_stream,
        ),
    ];
    entries.extend((5..=12).map(|power| 1 << power).map(|m| Entry {
        name: format!("{SWEEP}-{m}"),
        series: Some(SWEEP),
        ..Entry::uniform("pca", shape(4 * m, m))
    }));
    entries
}

impl Entry {
    /// A case of any shape, named `ROWSxCOLS`.
    pub fn uniform(workload: &'static str, shape: Shape) -> Self {
        Self {
            workload,
            name: format!("{}x{}", shape.rows(), shape.columns()),
            shape,
            by_default: false,
            series: None,
            description: "seeded uniform numbers",
            upstream_file: None,
            generate: generate::uniform,
        }
    }

    /// The case with its built-in data.
    pub fn builtin(&self, settings: Settings) -> Case {
        let (shape, generate) = (self.shape, self.generate);
        let mut case =
            Case::new(&self.name, Pca::new(settings.mode), shape, move || generate(shape))
                .from_source(Origin::Builtin, self.description);
        case.series = self.series.map(str::to_owned);
        case
    }

    /// The case with its data from a CortexSuite checkout, or `None` if that has no file for it.
    pub fn upstream(&self, checkout: &Path, settings: Settings) -> Result<Option<Case>, ReadError> {
        let Some(file) = self.upstream_file.filter(|file| checkout.join(file).exists()) else {
            return Ok(None);
        };
        let values = read_stream(&checkout.join(file), self.shape)?;
        Ok(Some(loaded(&self.name, values, settings).from_source(Origin::Upstream, file)))
    }
}

/// The case named `input`, for the values that a reader of this crate gave for `path`.
pub fn user_case(path: &Path, values: Array2<f64>, settings: Settings) -> Case {
    loaded("input", values, settings).from_source(Origin::User, path.display().to_string())
}

fn loaded(name: &str, values: Array2<f64>, settings: Settings) -> Case {
    let shape = Shape::new(values.nrows(), values.ncols()).expect("readers refuse an empty file");
    Case::new(name, Pca::new(settings.mode), shape, move || values.clone())
}
