//! The lines that pass between the harness and a worker, as `docs/workers.md` describes them.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Context;
use cortexbench_core::{Case, Details, Matrix, Parameters, Precision};
use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use tempfile::NamedTempFile;

const VERSION: u32 = 1;

/// Starts each reply, so that whatever else a worker prints is harmless.
pub(crate) const REPLY_PREFIX: &str = "cortexbench:";

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
pub(crate) enum Request {
    Load(Load),
    /// Call the solver once, and again until the calls add up to this long.
    Run {
        min_seconds: f64,
    },
    /// Write each array of the last answer to a file of its name.
    Save {
        folder: PathBuf,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Load {
    pub(crate) protocol: u32,
    pub(crate) workload: String,
    pub(crate) parameters: Parameters,
    pub(crate) precision: Precision,
    pub(crate) threads: usize,
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) input: PathBuf,
}

impl Load {
    /// The request for one thread, and the file of the input, which must outlive it.
    pub(crate) fn new(case: &Case, input: &Matrix) -> anyhow::Result<(Self, NamedTempFile)> {
        let mut file = NamedTempFile::new().context("cannot create a temporary file")?;
        file.write_all(input.bytes()).context("cannot write the input to a temporary file")?;
        let load = Self {
            protocol: VERSION,
            workload: case.workload.name().to_owned(),
            parameters: case.workload.parameters(),
            precision: input.precision(),
            threads: 1,
            rows: case.shape.rows(),
            columns: case.shape.columns(),
            input: file.path().to_owned(),
        };
        Ok((load, file))
    }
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
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Sample {
    pub(crate) calls: u64,
    pub(crate) seconds: f64,
    #[serde(default)]
    pub(crate) stages: IndexMap<String, f64>,
    /// From the request to the reply, by the harness's clock.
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
