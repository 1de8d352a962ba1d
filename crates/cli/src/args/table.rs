//! The flags for reading a user's table, which `pca` and `--input` share.

use std::path::Path;

use clap::builder::BoolishValueParser;
use cortexbench_harness::room_for_numbers;
use cortexbench_table::{
    Decimal, Delimiter, LastRow, Missing, Options, ReadError, Table, split_list,
};

use super::values::trimmed;
use crate::output::{Usage, tell};

/// On each flag, since a heading on the group would also take the flags that follow it.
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

    /// What to do about a missing value
    #[arg(long, help_heading = HEADING, value_name = "HOW", default_value = "error")]
    pub(crate) missing: Missing,

    /// Another spelling of a missing value, beside an empty cell, NA, NaN and null. May be repeated
    #[arg(long, help_heading = HEADING, value_name = "TOKEN", allow_hyphen_values = true, value_parser = trimmed)]
    na: Vec<String>,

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

    /// The file has a variable in each row, and an observation in each column
    #[arg(long, help_heading = HEADING)]
    transpose: bool,
}

/// An alias keeps clap from taking the list for repeated values.
type Names = Vec<String>;

fn names(text: &str) -> Result<Names, &'static str> {
    split_list(text).ok_or("expected names with commas between them, and every quote closed")
}

impl TableArgs {
    pub(crate) fn options(&self) -> Options {
        Options {
            columns: Some(self.columns.concat()).filter(|columns| !columns.is_empty()),
            exclude: self.exclude.concat(),
            missing: self.missing,
            na: self.na.clone(),
            delimiter: self.delimiter,
            decimal: self.decimal,
            header: self.header,
            skip: self.skip,
            last_row: self.last_row,
            transpose: self.transpose,
            room: Some(room_for_numbers()),
        }
    }

    /// Whether any of the flags was given a value other than its default.
    pub(crate) fn is_given(&self) -> bool {
        Options { room: None, ..self.options() } != Options::default()
    }

    pub(crate) fn open(&self, path: &Path) -> anyhow::Result<Table> {
        Ok(announced(Table::open(path, &self.options()).map_err(|error| as_usage(error.into()))?))
    }
}

pub(crate) fn announced(table: Table) -> Table {
    table.notices().iter().for_each(|notice| tell(format_args!("note: {notice}")));
    table
}

/// A column that the file lacks is a fault of the flags.
pub(crate) fn as_usage(error: anyhow::Error) -> anyhow::Error {
    match error.downcast_ref::<ReadError>() {
        Some(cause) if cause.is_unknown_column() => Usage(cause.to_string()).into(),
        _ => error,
    }
}
