//! The most that a table may have.

pub(crate) const MOST_COLUMNS: usize = 1_000_000;
pub(crate) const LONGEST_LINE: usize = 32 << 20;
/// The most cells of a table that is held in memory.
pub(crate) const MOST_CELLS: usize = 250_000_000;
/// The most rows of a sparse matrix.
pub(crate) const MOST_SPARSE_ROWS: usize = 100_000_000;
pub(crate) const MOST_ENTRIES: usize = 2_000_000_000;
/// The most bytes of a workbook, or of a gzipped file that must be unpacked before it can be read.
pub(crate) const LARGEST_UNPACKED: u64 = 2 << 30;
