//! What a person calls an input's rows and columns, for the files and the lines that `run` writes.

use cortexbench_core::task::Input;
use cortexbench_table::Batch;

/// A reader sets this aside in its input. Rows that have no names are known by their numbers.
#[derive(Default)]
pub(crate) struct Names {
    /// What heads each of a row's cells.
    headings: Vec<String>,
    /// Those cells, row after row.
    cells: Vec<String>,
    pub(crate) columns: Vec<String>,
    /// The word for a column, if the file has one.
    pub(crate) column_heading: Option<String>,
}

impl Names {
    /// A cell takes about as much memory as so many numbers, beside its letters.
    const NUMBERS_PER_CELL: usize = 6;

    pub(crate) fn with_headings(headings: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { headings: headings.into_iter().map(Into::into).collect(), ..Self::default() }
    }

    /// For the rows of a table, by the columns that were set aside. They are `numbered` where some may be
    /// left out.
    pub(crate) fn of_table(labels: Vec<&str>, numbered: bool) -> Self {
        Self::with_headings(numbered.then_some("row").into_iter().chain(labels))
    }

    pub(crate) fn of(input: &Input) -> &Self {
        static NONE: Names = Names {
            headings: Vec::new(),
            cells: Vec::new(),
            columns: Vec::new(),
            column_heading: None,
        };
        input.aside().unwrap_or(&NONE)
    }

    /// Adds cells, of which each row has one for each heading.
    pub(crate) fn extend(&mut self, cells: impl IntoIterator<Item = String>) {
        self.cells.extend(cells);
    }

    /// Adds a table's rows, and returns the memory that this took, in numbers.
    pub(crate) fn add(&mut self, batch: &Batch) -> usize {
        let before = self.cells.len();
        for (number, labels) in batch.numbers.iter().zip(&batch.labels) {
            let number = (labels.len() < self.headings.len()).then(|| number.to_string());
            self.extend(number.into_iter().chain(labels.iter().cloned()));
        }
        self.cells[before..].iter().map(|cell| Self::NUMBERS_PER_CELL + cell.len() / 8).sum()
    }

    /// The header of a file that has each row's cells, and then these columns.
    pub(crate) fn header(&self, rest: impl IntoIterator<Item = impl Into<String>>) -> Vec<String> {
        let own =
            if self.headings.is_empty() { vec!["row".to_owned()] } else { self.headings.clone() };
        own.into_iter().chain(rest.into_iter().map(Into::into)).collect()
    }

    pub(crate) fn row(&self, row: usize) -> Vec<String> {
        match self.headings.len() {
            0 => vec![(row + 1).to_string()],
            width => self.cells.iter().skip(row * width).take(width).cloned().collect(),
        }
    }

    /// A matrix's column that has no name is called as a table's would be.
    pub(crate) fn column(&self, column: usize) -> String {
        self.columns.get(column).cloned().unwrap_or_else(|| format!("V{}", column + 1))
    }
}
