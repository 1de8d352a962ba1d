//! What the user can say about a table. Whatever is left unsaid is worked out from the file.

use crate::LineSet;

/// How to read a table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Options {
    /// The columns to read as numbers, in this order. By default, all that hold numbers.
    pub columns: Option<Vec<String>>,
    /// Columns to set aside.
    pub exclude: Vec<String>,
    /// Columns whose numbers are measurements, whatever they look like.
    pub keep: Vec<String>,
    /// Numbers that are real, though they look like codes for a missing value.
    pub not_na: Vec<f64>,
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
    /// What to do about rows that sum up others. By default, they are refused.
    pub summary_rows: Option<SummaryRows>,
    /// The rows to leave out, by their lines.
    pub drop_rows: LineSet,
    /// What starts a comment. An empty mark means that nothing does.
    pub comment: Option<String>,
    /// How the text is encoded.
    pub encoding: Option<Encoding>,
    /// The name or number of a workbook's sheet.
    pub sheet: Option<String>,
    /// Whether `columns` are a saved model's, which may never have had names.
    pub is_for_model: bool,
    /// Whether the file has a variable in each row.
    pub transpose: bool,
    /// The most numbers that fit in memory at once. By default, any number does.
    pub room: Option<usize>,
}

impl Options {
    /// Whether some of the file's rows may be left out from among the others.
    pub fn may_drop_rows(&self) -> bool {
        self.missing == Missing::Drop
            || self.summary_rows == Some(SummaryRows::Drop)
            || !self.drop_rows.is_empty()
    }
}

/// What the last row is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum LastRow {
    /// A row like the others
    Data,
    /// Totals or means, which are left out
    Summary,
}

/// What to do about rows that sum up others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum SummaryRows {
    /// Leave out those that would be named
    Drop,
    /// Read them as data
    Keep,
}

/// A way of encoding text, by its name on the web.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Encoding(pub(crate) &'static encoding_rs::Encoding);

impl std::str::FromStr for Encoding {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let known = encoding_rs::Encoding::for_label_no_replacement(name.as_bytes());
        known
            .map(Self)
            .ok_or("expected a name such as windows-1252, shift_jis, macintosh or utf-16le")
    }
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
    /// Put in 0, where the workload gives that meaning to a gap
    #[value(skip)]
    Zero,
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
