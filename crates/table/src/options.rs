//! What the user can say about a table. Whatever is left unsaid is worked out from the file.

/// How to read a table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// The columns to read as numbers, in this order. By default, all that hold numbers.
    pub columns: Option<Vec<String>>,
    /// Columns to set aside.
    pub exclude: Vec<String>,
    /// What to do about missing values.
    pub missing: Missing,
    /// Further spellings of a missing value.
    pub na: Vec<String>,
    /// What separates cells.
    pub delimiter: Option<Delimiter>,
    /// The decimal mark.
    pub decimal: Option<Decimal>,
    /// Whether the first line holds names.
    pub header: Option<bool>,
    /// Lines to ignore at the top.
    pub skip: usize,
    /// What the last row is.
    pub last_row: Option<LastRow>,
    /// Whether the file has a variable in each row.
    pub transpose: bool,
    /// The most numbers that fit in memory at once. By default, any number does.
    pub room: Option<usize>,
}

/// What the last row is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum LastRow {
    /// A row like the others
    Data,
    /// Totals or means, which are left out
    Summary,
}

/// What to do about missing values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Missing {
    /// Refuse the file
    #[default]
    Error,
    /// Leave the row out
    Drop,
    /// Put in the column's mean
    Mean,
}

/// What separates cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[repr(u8)]
#[expect(missing_docs, reason = "a doc comment would become help text that repeats the name")]
pub enum Delimiter {
    #[value(alias = ",")]
    Comma = b',',
    #[value(alias = ";")]
    Semicolon = b';',
    #[value(alias = "\t", alias = "\\t")]
    Tab = b'\t',
    #[value(alias = "|")]
    Pipe = b'|',
    #[value(alias = " ")]
    Space = b' ',
}

/// The decimal mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[expect(missing_docs, reason = "a doc comment would become help text that repeats the name")]
pub enum Decimal {
    #[value(alias = ".")]
    Point,
    #[value(alias = ",")]
    Comma,
}
