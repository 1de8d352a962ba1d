//! A call's answer and its verdict, as text for a person and as JSON.

use std::cell::RefCell;
use std::io::{self, BufWriter, Write};

use cortexbench_core::task::{Case, Input};
use cortexbench_datasets::to_digits;
use cortexbench_harness::Solved;
use cortexbench_report::document::printable;
use cortexbench_report::units;
use itertools::Itertools;
use serde::{Serialize, Serializer};
use serde_json::json;

use super::verdict::Verdict;
use crate::output::{escape_json, notes};

/// Numbers of each array that the text shows.
const SHOWN: usize = 6;

pub(super) struct Outcome<'a> {
    pub(super) case: &'a Case,
    pub(super) variant: &'a str,
    pub(super) threads: usize,
    pub(super) input: Input,
    pub(super) solved: Solved,
    /// An answer from a file has no time.
    pub(super) is_timed: bool,
    pub(super) verdict: Verdict,
}

impl Outcome<'_> {
    /// The arrays are written as they are read, since their text can be many times their size.
    pub(super) fn write_json(
        &self,
        description: &[String],
        writer: &mut dyn Write,
    ) -> io::Result<()> {
        let Self { case, solved, verdict, .. } = self;
        let head = json!({
            "workload": case.workload.name(),
            "variant": self.variant,
            "status": verdict.status(),
            "reason": verdict.reason(),
            "notes": notes(),
            "description": description,
            "precision": self.input.precision(),
            "threads": self.threads,
            "data": case.origin.name(),
            "rows": case.shapes.rows_and_columns().map(|shape| shape.rows()),
            "columns": case.shapes.rows_and_columns().map(|shape| shape.columns()),
            "inputs": case.shapes,
            "parameters": case.workload.parameters(),
            "seconds": self.is_timed.then_some(solved.seconds),
            "stages": solved.stages,
            "details": solved.details,
        });
        let (mut writer, mut opening) = (BufWriter::new(writer), escape_json(&head.to_string()));
        opening.pop();
        write!(writer, "{opening}")?;
        // A worker names its own arrays, and none may pose as the status.
        let is_shown = |name: &str| !verdict.withholds_answer() && head.get(name).is_none();
        for (name, array) in solved.arrays.iter().filter(|(name, _)| is_shown(name)) {
            write!(writer, ",{}:", escape_json(&json!(name).to_string()))?;
            let values = &RefCell::new(array.values());
            serde_json::to_writer(&mut writer, &Nested { shape: array.shape(), values })?;
        }
        writeln!(writer, "}}").and_then(|()| writer.flush())
    }

    pub(super) fn to_text(&self, description: &[String]) -> String {
        let Self { case, variant, threads, input, solved, is_timed, verdict } = self;
        let stages =
            solved.stages.iter().map(|(name, &time)| format!("{name} {}", units::seconds(time)));
        let time = if *is_timed {
            format!("{} for one cold call: {}", units::seconds(solved.seconds), stages.format(", "))
        } else {
            "The answer is from a file, so it has no time.".to_owned()
        };
        let arrays = solved.arrays.iter().map(|(name, array)| {
            let first = array.values().take(SHOWN).map(|value| to_digits(value, 7));
            let more = if array.values().len() > SHOWN { ", …" } else { "" };
            let shape = array.shape().iter().pad_using(1, |_| &1).format(" × ");
            format!("{name} ({shape}): {}{more}\n", first.format(", "))
        });
        format!(
            "{} on {}, {} data: {}, {}, {}\n{time}\n{}\n{}{}\n--json prints every number.\n",
            case.workload.name(),
            case.shapes,
            case.origin.name(),
            variant,
            input.precision(),
            units::count(*threads, "thread"),
            solved
                .details
                .iter()
                .map(|(key, value)| printable(&format!("{key}: {value}")) + "\n")
                .format(""),
            arrays.format(""),
            paragraph(description),
        ) + &match verdict {
            Verdict::Passed(remarks) => {
                format!("The answer passes the checks.\n{}", paragraph(remarks))
            }
            Verdict::OnAnotherPath(reason, remarks) => format!(
                "The answer passes the checks that apply. It is unverified in this: {reason}.\n{}",
                paragraph(remarks)
            ),
            _ => String::new(),
        }
    }
}

/// Joins the lines after a blank one, or gives nothing if there are none.
fn paragraph(lines: &[String]) -> String {
    let blank = lines.first().map(|_| "");
    blank
        .into_iter()
        .chain(lines.iter().map(String::as_str))
        .map(|line| printable(line) + "\n")
        .collect()
}

/// The next values of an array, as lists within lists of a shape.
struct Nested<'a> {
    shape: &'a [usize],
    values: &'a RefCell<dyn Iterator<Item = f64> + 'a>,
}

impl Serialize for Nested<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let Some((&length, shape)) = self.shape.split_first() {
            return serializer.collect_seq((0..length).map(|_| Self { shape, ..*self }));
        }
        match self.values.borrow_mut().next().expect("the values fill the shape") {
            // Whole numbers, such as labels, have no fraction.
            value if f64::from(value as i32) == value => serializer.serialize_i32(value as i32),
            value => serializer.serialize_f64(value),
        }
    }
}
