//! `run.json`: what ran, on what, and how.

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::Contestant;

/// The version of the run folder's format that this program writes.
pub const FORMAT: u32 = 1;

/// The circumstances of a run.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Manifest {
    /// The version of the format, which is [`FORMAT`] in a new run.
    pub format: u32,
    /// The program's version.
    pub version: String,
    /// The commit that it was built from, ending in `-dirty` if there were changes.
    pub commit: Option<String>,
    /// The compiler that built it.
    pub rustc: String,
    /// When the run began, in UTC.
    pub started: String,
    /// The computer.
    #[serde(flatten)]
    pub machine: Machine,
    /// Seeds the order of contestants in each round.
    pub seed: u64,
    /// The most rounds that a contestant ran. Zero for a run that only checks.
    pub rounds: u32,
    /// The limit on one call.
    pub timeout_s: f64,
    /// The variant that speedups are against.
    pub baseline: String,
    /// Whether the run ended without being interrupted.
    pub complete: bool,
    /// The variants that were entered.
    pub variants: Vec<VariantRecord>,
    /// The cases that were begun.
    pub cases: Vec<CaseRecord>,
    /// Why contestants have the status that they have.
    pub notes: Vec<Note>,
}

/// The computer that a run was made on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    /// The processor's name.
    pub cpu: String,
    /// The cores that the run could use.
    pub cores: usize,
    /// The operating system.
    pub os: String,
    /// The one-minute load average as the run began.
    pub load: f64,
    /// The SIMD level that this project's kernels chose.
    pub simd: String,
    /// The widest level that the processor has. Runs without it are taken to have used that.
    #[serde(default)]
    pub widest_simd: Option<String>,
    /// The version and kernel of the BLAS that the first variant to use one reported.
    pub blas: Option<String>,
    /// One core's measured multiply-add rate at that SIMD level, in each precision.
    pub peak_flops: IndexMap<String, f64>,
}

/// A variant that was entered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct VariantRecord {
    /// Its name.
    pub name: String,
    /// What it is.
    pub description: String,
    /// The command of an external program.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub command: Option<String>,
    /// What its workers said of themselves.
    pub details: IndexMap<String, String>,
}

/// A case, with enough to tell whether another run solved the same problem.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CaseRecord {
    /// The workload.
    pub workload: String,
    /// The case's name.
    pub case: String,
    /// The data's origin, which is `builtin`, `upstream` or `user`.
    pub data: String,
    /// A description of the data, or its file.
    pub source: String,
    /// The input's rows if it is one matrix, dense or sparse, and zero if not.
    pub rows: usize,
    /// The input's columns if it is one matrix, dense or sparse, and zero if not.
    pub columns: usize,
    /// The entries of sparse rows.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub entries: Option<usize>,
    /// Its arrays, if it is not one matrix.
    #[serde(default, skip_serializing_if = "IndexMap::is_empty")]
    pub inputs: IndexMap<String, ArrayRecord>,
    /// The workload's settings.
    pub parameters: serde_json::Map<String, serde_json::Value>,
    /// SHA-256 of the input, in hexadecimal, as `docs/results.md` defines it.
    pub input_hash: String,
    /// The series of sizes that it belongs to.
    pub series: Option<String>,
    /// The textbook operation count.
    pub flops: f64,
    /// The textbook operation count of each stage that has one.
    pub stage_flops: IndexMap<String, f64>,
    /// The variants that were too slow to run on it without being named.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub left_out: Vec<String>,
}

/// One array of an input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ArrayRecord {
    /// The type of its elements, such as `f64`, `u8` or `u32`.
    #[serde(rename = "type")]
    pub element: String,
    /// The length of each axis.
    pub shape: Vec<usize>,
}

/// Why a contestant failed, was unavailable or was left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Note {
    /// Whom it is about.
    #[serde(flatten)]
    pub contestant: Contestant,
    /// The reason. It may quote the contestant's own output.
    pub message: String,
}
