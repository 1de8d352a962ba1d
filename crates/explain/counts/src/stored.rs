//! A folder of counts, as `docs/counts.md` describes it.

use anyhow::ensure;
use cortexbench_results::{CaseRecord, Contestant, Folder, Note, Status, TOTAL, VariantRecord};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{Cache, Size};

/// The file by which such a folder is known.
pub const MANIFEST: &str = "counts.json";
pub(crate) const COUNTS: &str = "counts.csv";
pub(crate) const CURVE: &str = "curve.csv";
pub(crate) const FORMAT: u32 = 1;

/// A folder may lack the columns after so many.
const REQUIRED_COLUMNS: usize = 17;
const COUNT_COLUMNS: [&str; 24] = [
    "workload",
    "case",
    "precision",
    "threads",
    "variant",
    "stage",
    "status",
    "instructions",
    "loads",
    "stores",
    "l1_misses",
    "ll_misses",
    "branches",
    "mispredictions",
    "l1",
    "ll",
    "simd",
    "mix_integer",
    "mix_floating_point",
    "mix_vector",
    "mix_load",
    "mix_store",
    "mix_branch",
    "working_set_bytes",
];
const CURVE_COLUMNS: [&str; 9] = [
    "workload",
    "case",
    "precision",
    "threads",
    "variant",
    "bytes",
    "ways",
    "instructions",
    "misses",
];

/// What was counted, and how.
pub struct Counts {
    pub(crate) manifest: Manifest,
    pub(crate) rows: Vec<Row>,
    pub(crate) curve: Vec<Point>,
    /// The number of groups of like cases that the pages show, if not the default. It is not stored.
    pub groups: Option<usize>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Manifest {
    pub(crate) format: u32,
    pub(crate) version: String,
    pub(crate) commit: Option<String>,
    pub(crate) rustc: String,
    pub(crate) valgrind: String,
    pub(crate) simd: String,
    pub(crate) l1: Cache,
    pub(crate) ll: Cache,
    pub(crate) warm: bool,
    pub(crate) baseline: String,
    pub(crate) variants: Vec<VariantRecord>,
    pub(crate) cases: Vec<CaseRecord>,
    pub(crate) notes: Vec<Note>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) interrupted: bool,
    /// The rows of the two tables, by which a file that is cut short is known.
    pub(crate) rows: [usize; 2],
}

/// A contestant's counts in one stage. One that failed has a single row, with none.
#[derive(Serialize, Deserialize)]
pub(crate) struct Row {
    pub(crate) workload: String,
    pub(crate) case: String,
    pub(crate) precision: String,
    pub(crate) threads: usize,
    pub(crate) variant: String,
    pub(crate) stage: String,
    pub(crate) status: Status,
    pub(crate) instructions: Option<u64>,
    pub(crate) loads: Option<u64>,
    pub(crate) stores: Option<u64>,
    pub(crate) l1_misses: Option<u64>,
    pub(crate) ll_misses: Option<u64>,
    pub(crate) branches: Option<u64>,
    pub(crate) mispredictions: Option<u64>,
    pub(crate) l1: String,
    pub(crate) ll: String,
    pub(crate) simd: String,
    pub(crate) mix_integer: Option<u64>,
    pub(crate) mix_floating_point: Option<u64>,
    pub(crate) mix_vector: Option<u64>,
    pub(crate) mix_load: Option<u64>,
    pub(crate) mix_store: Option<u64>,
    pub(crate) mix_branch: Option<u64>,
    pub(crate) working_set_bytes: Option<u64>,
}

/// A contestant's misses in a cache of one size.
#[derive(Serialize, Deserialize)]
pub(crate) struct Point {
    pub(crate) workload: String,
    pub(crate) case: String,
    pub(crate) precision: String,
    pub(crate) threads: usize,
    pub(crate) variant: String,
    pub(crate) bytes: Size,
    pub(crate) ways: usize,
    pub(crate) instructions: u64,
    pub(crate) misses: u64,
}

/// A workload, a case, a precision and a number of threads.
pub(crate) type Heat<'a> = (&'a str, &'a str, &'a str, usize);

impl Row {
    pub(crate) fn heat(&self) -> Heat<'_> {
        (&self.workload, &self.case, &self.precision, self.threads)
    }

    pub(crate) fn contestant(&self) -> Contestant {
        let [workload, case, precision, variant] =
            [&self.workload, &self.case, &self.precision, &self.variant].map(String::clone);
        Contestant { workload, case, precision, threads: self.threads, variant }
    }

    /// Each class's percentage of its instructions, if they are known.
    pub(crate) fn mix(&self) -> Option<Vec<f64>> {
        let classes = [
            self.mix_integer,
            self.mix_floating_point,
            self.mix_vector,
            self.mix_load,
            self.mix_store,
            self.mix_branch,
        ];
        classes.into_iter().map(|count| Some(100.0 * self.per_instruction(count)?)).collect()
    }

    /// One of its counts, for each thousand instructions.
    pub(crate) fn per_thousand(&self, count: Option<u64>) -> Option<f64> {
        Some(1e3 * self.per_instruction(count)?)
    }

    /// One of its counts over its instructions.
    pub(crate) fn per_instruction(&self, count: Option<u64>) -> Option<f64> {
        Some(count? as f64 / self.instructions.filter(|&all| all > 0)? as f64)
    }
}

impl Point {
    pub(crate) fn heat(&self) -> Heat<'_> {
        (&self.workload, &self.case, &self.precision, self.threads)
    }
}

impl Counts {
    /// Reads a folder.
    pub fn load(folder: &Folder) -> anyhow::Result<Self> {
        let manifest: Manifest = folder.read_json(MANIFEST, FORMAT)?;
        let (rows, curve) = (
            folder.read_csv(COUNTS, &COUNT_COLUMNS[..REQUIRED_COLUMNS])?,
            folder.read_csv(CURVE, &CURVE_COLUMNS)?,
        );
        for (file, found, stated) in
            itertools::izip!([COUNTS, CURVE], [rows.len(), curve.len()], manifest.rows)
        {
            ensure!(
                found == stated,
                "{} has {found} rows, and {MANIFEST} says {stated}",
                folder.path().join(file).display()
            );
        }
        Ok(Self { manifest, rows, curve, groups: None })
    }

    /// Writes all that [`Self::load`] reads.
    pub fn save(&self, folder: &Folder) -> anyhow::Result<()> {
        folder.write_csv(COUNTS, &COUNT_COLUMNS, &self.rows)?;
        folder.write_csv(CURVE, &CURVE_COLUMNS, &self.curve)?;
        Ok(folder.write_json(MANIFEST, &self.manifest)?)
    }

    /// Whether a contestant was wrong, or could not be counted.
    pub fn has_failures(&self) -> bool {
        self.rows.iter().any(|row| !row.status.is_timed())
    }

    /// Whether it was stopped before all was counted.
    pub fn was_interrupted(&self) -> bool {
        self.manifest.interrupted
    }

    /// The variants that have any counts.
    pub fn counted_variants(&self) -> Vec<String> {
        self.totals().map(|row| row.variant.clone()).unique().collect()
    }

    /// The variant that the others' instructions are set against.
    pub fn baseline_mut(&mut self) -> &mut String {
        &mut self.manifest.baseline
    }

    /// The whole job of each contestant that has counts.
    pub(crate) fn totals(&self) -> impl Iterator<Item = &Row> + Clone {
        self.rows.iter().filter(|row| row.stage == TOTAL && row.instructions.is_some())
    }
}
