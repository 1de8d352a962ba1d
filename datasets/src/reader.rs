//! How a workload's input is read from the user's files.

use std::path::Path;

use cortexbench_core::Shape;
use cortexbench_core::task::{Input, Shapes};
use cortexbench_table::Options;

use crate::Settings;

/// A kind of input file. Workloads that share one share what it reads, so it then heeds no setting.
#[derive(Debug)]
pub struct Reader {
    /// Whether it heeds [`Request::shape`] and [`Request::table`].
    pub reads_tables: bool,
    /// Reads. An error names the file and the cause.
    pub read: fn(&Request<'_>) -> anyhow::Result<Input>,
    /// An input as text that reads back to the same numbers, if its files are text.
    pub write: Option<fn(&Input) -> anyhow::Result<String>>,
    /// The settings that the original has compiled in for the data at a path, if it has any.
    pub compiled_in: Option<fn(&Path) -> Settings>,
}

impl Reader {
    /// A reader that takes no options of a table, writes no text and has no settings compiled in.
    pub(crate) const fn plain(read: fn(&Request<'_>) -> anyhow::Result<Input>) -> Self {
        Self { reads_tables: false, read, write: None, compiled_in: None }
    }
}

/// What to read, and all that the user said about it.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// A file or a folder.
    pub path: &'a Path,
    /// The files that were named after it, for a workload that takes several.
    pub more_paths: &'a [&'a Path],
    /// Whether it is laid out as the original program expects.
    pub is_upstream_format: bool,
    /// Whether it is one of CortexSuite's own files, which are read as the original reads them.
    pub is_upstreams: bool,
    /// If given, the file is read as so many numbers, whatever its line ends.
    pub shape: Option<Shape>,
    /// How to read a table.
    pub table: &'a Options,
    /// Whether to keep the cells that are set aside in each row of a table.
    pub keeps_labels: bool,
    /// The workload's settings.
    pub settings: &'a Settings,
    /// The most numbers that fit in memory.
    pub room: usize,
    /// Refuses shapes whose job would not fit in memory, before any work is spent on them.
    pub ensure_fits: &'a dyn Fn(&Shapes) -> anyhow::Result<()>,
    /// Tells the user of something that was assumed.
    pub notify: &'a dyn Fn(String),
}
