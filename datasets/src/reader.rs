//! How a workload's input is read from the user's files.

use std::path::Path;

use cortexbench_core::Shape;
use cortexbench_core::task::Input;
use cortexbench_table::{Notice, Options};

use crate::Settings;

/// A kind of input file. Workloads that share one share what it reads.
#[derive(Debug)]
pub struct Reader {
    /// Whether it heeds [`Request::shape`] and [`Request::table`].
    pub reads_tables: bool,
    /// Reads. An error names the file and the cause.
    pub read: fn(&Request<'_>) -> anyhow::Result<Input>,
    /// An input as text that reads back to the same numbers, if its files are text.
    pub write: Option<fn(&Input) -> anyhow::Result<String>>,
}

/// What to read, and all that the user said about it.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// A file or a folder.
    pub path: &'a Path,
    /// Whether it is laid out as the original program expects.
    pub is_upstream_format: bool,
    /// So many numbers, whatever the line ends.
    pub shape: Option<Shape>,
    /// How to read a table.
    pub table: &'a Options,
    /// The workload's settings.
    pub settings: &'a Settings,
    /// The most numbers that fit in memory.
    pub room: usize,
    /// Tells the user of something that was assumed.
    pub notify: &'a dyn Fn(Notice),
}
