//! A model as JSON. Numbers are written so that they load back to the same bits.

use std::io::{BufWriter, Read, Write};

use itertools::Itertools;
use ndarray::{Array1, Array2, ArrayView1};
use serde::{Deserialize, Serialize};

use crate::{Engine, Error, Float, Mode, Model, narrow, widen};

const KIND: &str = "cortexbench-pca model";
const FORMAT: u32 = 1;

/// What every version starts with.
#[derive(Deserialize)]
struct Heading {
    kind: Option<String>,
    format: Option<u64>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    kind: String,
    format: u32,
    precision: String,
    mode: Mode,
    whiten: bool,
    rows: usize,
    columns: Vec<String>,
    constant_columns: Vec<usize>,
    dropped_components: usize,
    means: Vec<f64>,
    mean_remainders: Vec<f64>,
    scales: Vec<f64>,
    total_variance: f64,
    eigenvalues: Vec<f64>,
    components: Vec<Vec<f64>>,
}

fn precision<T>() -> String {
    format!("f{}", 8 * size_of::<T>())
}

impl<T: Float> Model<T> {
    /// Writes the model as JSON, in a format that every later version will load.
    ///
    /// ```
    /// # use {cortexbench_pca::{Model, Pca}, ndarray::array};
    /// let model = Pca::new().fit(&array![[1.0_f64, 2.0], [2.0, 3.9], [3.0, 6.2]])?;
    /// let mut file = Vec::new();
    /// model.save(&mut file)?;
    /// assert_eq!(Model::<f64>::load(&file[..])?.components(), model.components());
    /// # Ok::<(), cortexbench_pca::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::Io`].
    pub fn save(&self, writer: impl Write) -> Result<(), Error> {
        let list = |values: ArrayView1<'_, T>| values.iter().copied().map(widen).collect_vec();
        let stored = Stored {
            kind: KIND.to_owned(),
            format: FORMAT,
            precision: if self.is_single { precision::<f32>() } else { precision::<T>() },
            mode: self.mode,
            whiten: self.whiten,
            rows: self.rows,
            columns: self.columns.clone(),
            constant_columns: self.constant_columns.clone(),
            dropped_components: self.dropped_components,
            means: list(self.means.view()),
            mean_remainders: list(self.mean_remainders.view()),
            scales: list(self.scales.view()),
            total_variance: widen(self.total_variance),
            eigenvalues: list(self.eigenvalues.view()),
            components: self.components.rows().into_iter().map(list).collect(),
        };
        let mut writer = BufWriter::new(writer);
        serde_json::to_writer(&mut writer, &stored).map_err(std::io::Error::from)?;
        writeln!(writer)?;
        Ok(writer.flush()?)
    }

    /// Reads what [`Self::save`] wrote. A model of `f32` also loads as `f64`.
    ///
    /// # Errors
    /// [`Error::Io`], or [`Error::BadModel`] if the file is damaged, newer or more precise than `T`.
    pub fn load(reader: impl Read) -> Result<Self, Error> {
        let text = std::io::read_to_string(reader)?;
        let stored = Stored::parse(text.trim_start_matches('\u{feff}')).map_err(Error::BadModel)?;
        stored.check::<T>().map_err(|reason| Error::BadModel(reason.to_owned()))?;
        let array = |values: Vec<f64>| values.into_iter().map(narrow).collect::<Array1<T>>();
        let shape = (stored.eigenvalues.len(), stored.columns.len());
        Ok(Self {
            engine: Engine::new()?,
            mode: stored.mode,
            whiten: stored.whiten,
            rows: stored.rows,
            columns: stored.columns,
            constant_columns: stored.constant_columns,
            dropped_components: stored.dropped_components,
            residual: None,
            is_single: stored.precision == precision::<f32>(),
            means: array(stored.means),
            mean_remainders: array(stored.mean_remainders),
            scales: array(stored.scales),
            total_variance: narrow(stored.total_variance),
            eigenvalues: array(stored.eigenvalues),
            components: Array2::from_shape_fn(shape, |(k, j)| narrow(stored.components[k][j])),
        })
    }
}

impl Stored {
    fn parse(text: &str) -> Result<Self, String> {
        let heading: Heading = serde_json::from_str(text).map_err(|error| error.to_string())?;
        match (heading.kind.as_deref(), heading.format) {
            (Some(KIND), Some(format)) if format == u64::from(FORMAT) => {
                serde_json::from_str(text).map_err(|error| error.to_string())
            }
            (Some(KIND), Some(format)) => {
                Err(format!("its format is {format}, and this version reads {FORMAT}"))
            }
            _ => Err(format!("it lacks the kind {KIND:?} or a format number")),
        }
    }

    fn check<T>(&self) -> Result<(), &'static str> {
        let (k, m) = (self.eigenvalues.len(), self.columns.len());
        let mut by_column =
            [&self.means, &self.mean_remainders, &self.scales].into_iter().chain(&self.components);
        let usable = |&value: &f64| value > 0.0 || (value == 0.0 && !self.whiten);
        let faults = [
            (
                self.precision != "f32" && self.precision != precision::<T>(),
                "it is in a wider precision than was asked for",
            ),
            (k == 0 || m == 0 || self.rows < 2, "it is empty"),
            (
                self.components.len() != k || by_column.any(|list| list.len() != m),
                "its lists disagree in length",
            ),
            (
                self.constant_columns.iter().any(|&j| j >= m),
                "a constant column is not among its columns",
            ),
            (!self.columns.iter().all_unique(), "two of its columns have one name"),
            (self.scales.iter().any(|&scale| scale <= 0.0), "a scale is not positive"),
            (
                !self.eigenvalues.iter().chain([&self.total_variance]).all(usable),
                "a variance is out of range",
            ),
        ];
        faults.into_iter().find(|(found, _)| *found).map_or(Ok(()), |(_, reason)| Err(reason))
    }
}
