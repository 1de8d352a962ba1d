//! The lines that pass between the harness and a worker, as `docs/workers.md` describes them.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::Context;
use cortexbench_core::task::{ArrayShape, Input, MATRIX};
use cortexbench_core::{Details, Failure, Parameters, Precision};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::Fault;

pub(crate) const VERSION: u32 = 1;

/// Starts each reply, so that whatever else a worker prints is harmless.
pub(crate) const REPLY_PREFIX: &str = "cortexbench:";

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
pub(crate) enum Request {
    Load(Box<Load>),
    /// Call the solver once, and again until the calls add up to this long.
    Run {
        min_seconds: f64,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        observe: Option<Observe>,
    },
    /// Write each array of the last answer to a file of its name.
    Save {
        folder: PathBuf,
    },
}

/// A simulator is watching, so the stages are to be marked.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Observe {
    /// The other memory to read first.
    pub(crate) evict_bytes: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Load {
    pub(crate) protocol: u32,
    pub(crate) workload: String,
    pub(crate) parameters: Parameters,
    /// What the checker lets a worker know.
    #[serde(default, skip_serializing_if = "Parameters::is_empty")]
    pub(crate) hints: Parameters,
    pub(crate) precision: Precision,
    pub(crate) threads: usize,
    inputs: IndexMap<String, ArrayFile>,
    /// The input again, if it is one matrix. If not, these are of a placeholder, since a worker may
    /// read them before it declines.
    rows: usize,
    columns: usize,
    input: PathBuf,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct ArrayFile {
    #[serde(flatten)]
    array: ArrayShape,
    path: PathBuf,
}

impl Load {
    /// The request for one thread, and the folder of the input, which must outlive it.
    pub(crate) fn new(
        workload: &str,
        parameters: Parameters,
        input: &Input,
    ) -> anyhow::Result<(Self, TempDir)> {
        let folder = tempfile::tempdir().context("cannot create a temporary folder")?;
        let write = |name: &str, bytes: &[u8]| {
            let path = folder.path().join(name);
            fs::write(&path, bytes)
                .map_err(Fault::from)
                .context("cannot write the input to a temporary file")?;
            Ok(path)
        };
        Ok((Self::with_files(workload, parameters, input, write)?, folder))
    }

    /// `write` stores an array under a name, and gives its path.
    pub(crate) fn with_files(
        workload: &str,
        parameters: Parameters,
        input: &Input,
        write: impl Fn(&str, &[u8]) -> anyhow::Result<PathBuf>,
    ) -> anyhow::Result<Self> {
        let (shapes, precision) = (input.shapes(), input.precision());
        let mut inputs = IndexMap::new();
        for ((name, array), bytes) in shapes.iter().zip(input.bytes()) {
            inputs.insert(
                name.to_owned(),
                ArrayFile { array: array.clone(), path: write(name, bytes)? },
            );
        }
        let ([rows, columns], matrix_file) = match shapes.matrix() {
            Some(shape) => ([shape.rows(), shape.columns()], inputs[MATRIX].path.clone()),
            None => ([1, 1], write("placeholder", &vec![0; precision.bytes()])?),
        };
        Ok(Self {
            protocol: VERSION,
            workload: workload.to_owned(),
            parameters,
            hints: Parameters::new(),
            precision,
            threads: 1,
            inputs,
            rows,
            columns,
            input: matrix_file,
        })
    }

    pub(crate) fn on_threads(&self, threads: usize) -> Self {
        Self { threads, ..self.clone() }
    }

    /// Looks for each file in another folder, by its name.
    pub(crate) fn with_files_in(mut self, folder: &Path) -> Self {
        for path in self.inputs.values_mut().map(|file| &mut file.path).chain([&mut self.input]) {
            *path = folder.join(path.file_name().unwrap_or_default());
        }
        self
    }

    /// Reads the arrays' files, on the worker's side.
    pub(crate) fn read_input(&self) -> Result<Input, Failure> {
        let arrays = self.inputs.iter().map(|(name, ArrayFile { array, path })| {
            let bytes = read_file(path).map_err(|error| format!("{}: {error}", path.display()));
            bytes.map(|bytes| (name.as_str(), array, bytes))
        });
        let input = Input::from_bytes(arrays.collect::<Result<Vec<_>, _>>()?, self.precision);
        Ok(input.ok_or("an input file does not fit its shape")?)
    }
}

/// Reads a file without asking for its size. `fs::read` asks with `statx`, which gem5 does not emulate.
pub(crate) fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(u64::MAX).read_to_end(&mut bytes)?;
    Ok(bytes)
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Loaded {
    pub(crate) details: Details,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) unavailable: Option<String>,
    /// It does not offer the workload, which is no fault.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) declined: bool,
    /// What it offers instead, if it says.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) offers: Option<Vec<String>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Sample {
    pub(crate) calls: u64,
    pub(crate) seconds: f64,
    #[serde(default)]
    pub(crate) stages: IndexMap<String, f64>,
    /// If the call was observed, this has the stage that each mark ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) marks: Option<Vec<String>>,
    /// The seconds from the request to the reply, by the harness's clock.
    #[serde(skip)]
    pub(crate) wall_seconds: f64,
}

impl Sample {
    pub(crate) fn per_call(&self) -> f64 {
        self.seconds / self.calls as f64
    }

    /// The total and each stage's.
    pub(crate) fn times(&self) -> impl Iterator<Item = f64> {
        self.stages.values().copied().chain([self.seconds])
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Saved {
    pub(crate) shapes: IndexMap<String, Vec<usize>>,
}

/// The reply to any request that could not be met.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Failed {
    pub(crate) error: String,
}

/// Whether a name is safe as a file name and as a spreadsheet cell: up to 40 ASCII letters, digits,
/// `-`, `_` and `.`, starting with a letter or digit.
pub fn is_plain_name(name: &str) -> bool {
    name.len() <= 40
        && name.starts_with(|first: char| first.is_ascii_alphanumeric())
        && name.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_.".contains(letter))
}
