//! From entries in any order to a compressed matrix. Repeated ones are summed.

use itertools::{Itertools, izip};

use super::SparseMatrix;

/// Each entry's row, column and value. Places count from 0.
#[derive(Default)]
pub(super) struct Entries {
    pub(super) rows: Vec<u32>,
    pub(super) columns: Vec<u32>,
    pub(super) values: Vec<f64>,
}

impl Entries {
    #[inline]
    pub(super) fn push(&mut self, row: u32, column: u32, value: f64) {
        self.rows.push(row);
        self.columns.push(column);
        self.values.push(value);
    }

    pub(super) fn append(&mut self, other: &Self) {
        self.rows.extend(&other.rows);
        self.columns.extend(&other.columns);
        self.values.extend(&other.values);
    }

    /// The entries must lie within the shape. Those that come row by row, or column by column, stay
    /// where they are.
    pub(super) fn compress(self, [height, width]: [usize; 2]) -> SparseMatrix {
        let Self { rows, mut columns, mut values } = self;
        let is_by_rows = rows.is_sorted();
        if !is_by_rows && columns.is_sorted() {
            return by_rows([width, height], starts(&columns, width), rows, values)
                .transpose_into();
        }
        let starts = starts(&rows, height);
        if !is_by_rows {
            let mut places = starts.clone();
            let (mut moved_columns, mut moved_values) =
                (vec![0; rows.len()], vec![0.0; rows.len()]);
            for (row, column, value) in izip!(rows, columns, values) {
                let place = &mut places[row as usize];
                (moved_columns[*place], moved_values[*place]) = (column, value);
                *place += 1;
            }
            (columns, values) = (moved_columns, moved_values);
        }
        by_rows([height, width], starts, columns, values)
    }
}

/// Where each line's entries start once they are in order, and where the last end.
fn starts(lines: &[u32], count: usize) -> Vec<usize> {
    let mut starts = vec![0; count + 1];
    lines.iter().for_each(|&line| starts[line as usize + 1] += 1);
    (0..count).for_each(|line| starts[line + 1] += starts[line]);
    starts
}

/// A CSR matrix from valid arrays, whose rows may be unsorted or have repeats.
pub(super) fn by_rows(
    [height, width]: [usize; 2],
    mut starts: Vec<usize>,
    mut columns: Vec<u32>,
    mut values: Vec<f64>,
) -> SparseMatrix {
    let mut kept = 0;
    for row in 0..height {
        let entries = std::mem::replace(&mut starts[row], kept)..starts[row + 1];
        if entries.start == kept && columns[entries.clone()].is_sorted_by(|a, b| a < b) {
            kept = entries.end;
            continue;
        }
        let sorted =
            entries.map(|at| (columns[at], values[at])).sorted_by_key(|&(column, _)| column);
        for (column, value) in
            sorted.coalesce(|a, b| if a.0 == b.0 { Ok((a.0, a.1 + b.1)) } else { Err((a, b)) })
        {
            (columns[kept], values[kept]) = (column, value);
            kept += 1;
        }
    }
    starts[height] = kept;
    columns.truncate(kept);
    values.truncate(kept);
    SparseMatrix::new((height, width), starts, columns, values)
}
