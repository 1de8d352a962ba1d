//! The flags for reading a user's table, which `pca` and `--input` share.

use std::path::Path;

use clap::builder::BoolishValueParser;
use cortexbench_harness::room_for_numbers;
use cortexbench_table::{
    Decimal, Delimiter, Encoding, LastRow, LineSet, Missing, Options, ReadError, SummaryRows,
    Table, split_list,
};

use super::values::trimmed;
use crate::output::{Usage, note};

/// Each flag has this heading, since a heading on the group would also take the flags that follow
/// it.
const HEADING: &str = "Reading a table";

#[derive(clap::Args)]
#[group(id = "table", multiple = true)]
pub(crate) struct TableArgs {
    /// Use only these columns. Quote a name that holds a comma [default: all that hold numbers]
    #[arg(long, help_heading = HEADING, value_name = "A,B", value_parser = names, conflicts_with = "exclude")]
    columns: Vec<Names>,

    /// Set these columns aside
    #[arg(long, help_heading = HEADING, value_name = "A,B", value_parser = names)]
    exclude: Vec<Names>,

    /// Use these columns too, though they look like IDs, dates or row numbers
    #[arg(long, help_heading = HEADING, value_name = "A,B", value_parser = names)]
    keep: Vec<Names>,

    /// What to do about a missing value
    #[arg(long, help_heading = HEADING, value_name = "HOW", default_value = "error")]
    missing: Missing,

    /// Another spelling of a missing value, beside an empty cell, NA, NaN and null. May be repeated
    #[arg(long, help_heading = HEADING, value_name = "TOKEN", allow_hyphen_values = true, value_parser = trimmed)]
    na: Vec<String>,

    /// A number that is real, though it looks like a code for a missing value. May be repeated
    #[arg(long, help_heading = HEADING, value_name = "NUMBER", allow_hyphen_values = true)]
    not_na: Vec<f64>,

    /// What separates cells [default: from the file]
    #[arg(long, help_heading = HEADING, value_name = "NAME")]
    delimiter: Option<Delimiter>,

    /// The decimal mark [default: from the file]
    #[arg(long, help_heading = HEADING, value_name = "MARK")]
    decimal: Option<Decimal>,

    /// Whether the first line names the columns [default: from the file]
    #[arg(long, help_heading = HEADING, value_name = "yes|no", value_parser = BoolishValueParser::new(), hide_possible_values = true)]
    header: Option<bool>,

    /// Ignore so many lines at the top
    #[arg(long, help_heading = HEADING, value_name = "LINES", default_value_t = 0)]
    skip: usize,

    /// What the last row is [default: data, but refused if it looks like totals]
    #[arg(long, help_heading = HEADING, value_name = "WHAT")]
    last_row: Option<LastRow>,

    /// What to do about rows of totals, means or tallies, wherever they are [default: refuse them]
    #[arg(long, help_heading = HEADING, value_name = "HOW")]
    summary_rows: Option<SummaryRows>,

    /// Leave out the rows on these lines of a text, or with these numbers in another format
    #[arg(long, help_heading = HEADING, value_name = "3,7-9")]
    drop_rows: Vec<LineSet>,

    /// What starts a comment, or none [default: from the file]
    #[arg(long, help_heading = HEADING, value_name = "MARK", allow_hyphen_values = true, value_parser = trimmed)]
    comment: Option<String>,

    /// How the text is encoded, such as windows-1252 [default: from the file]
    #[arg(long, help_heading = HEADING, value_name = "NAME")]
    encoding: Option<Encoding>,

    /// A workbook's sheet, by name or number [default: the first that is visible and has numbers]
    #[arg(long, help_heading = HEADING, value_name = "NAME", value_parser = trimmed)]
    sheet: Option<String>,

    /// The file has a variable in each row, and an observation in each column
    #[arg(long, help_heading = HEADING)]
    transpose: bool,
}

/// An alias keeps clap from taking the list for repeated values.
pub(crate) type Names = Vec<String>;

pub(crate) fn names(text: &str) -> Result<Names, &'static str> {
    split_list(text).ok_or("expected names with commas between them, and every quote closed")
}

impl TableArgs {
    pub(crate) fn options(&self) -> Options {
        Options {
            columns: Some(self.columns.concat()).filter(|columns| !columns.is_empty()),
            exclude: self.exclude.concat(),
            keep: self.keep.concat(),
            not_na: self.not_na.clone(),
            missing: self.missing,
            na: self.na.clone(),
            delimiter: self.delimiter,
            decimal: self.decimal,
            header: self.header,
            skip: self.skip,
            last_row: self.last_row,
            summary_rows: self.summary_rows,
            drop_rows: self.drop_rows.iter().cloned().fold(LineSet::default(), LineSet::union),
            comment: self
                .comment
                .clone()
                .map(|mark| if mark == "none" { String::new() } else { mark }),
            encoding: self.encoding,
            sheet: self.sheet.clone(),
            is_for_model: false,
            transpose: self.transpose,
            room: Some(room_for_numbers()),
        }
    }

    /// Whether any of the flags was given a value other than its default.
    pub(crate) fn is_given(&self) -> bool {
        Options { room: None, ..self.options() } != Options::default()
    }
}

pub(crate) fn open(path: &Path, options: &Options) -> anyhow::Result<Table> {
    Table::open(path, options).map_err(|error| as_usage(error.into()))
}

pub(crate) fn tell_notes(table: &mut Table) {
    table.take_notes().into_iter().for_each(note);
}

/// A column that the file lacks is a fault of the flags.
pub(crate) fn as_usage(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref::<ReadError>() {
        Some(cause) if cause.is_unknown_column() => Usage(cause.to_string()).into(),
        _ => error,
    }
}
