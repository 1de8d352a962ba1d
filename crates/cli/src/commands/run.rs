//! `run`: one call of one variant, and its answer.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, bail};
use cortexbench_core::Precision;
use cortexbench_core::task::Case;
use cortexbench_datasets::Definition;
use cortexbench_harness::{PlannedVariant, Solved, cores, ensure_fits};
use cortexbench_report::document::printable;
use cortexbench_report::units;
use itertools::Itertools;
use ndarray::ArrayViewD;
use serde_json::{Value, json};

use crate::args::cases::CaseArgs;
use crate::args::exports::ExportArgs;
use crate::args::values::thread_count;
use crate::args::variants::{ensure_offers, external, select};
use crate::args::{input_export, upstream};
use crate::devices::DeviceArg;
use crate::engine::engine;
use crate::output::{Usage, escape_json, print, tell};
use crate::{catalogue, variants};

/// Numbers of each array that the text shows.
const SHOWN: usize = 6;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The workload
    workload: String,

    #[arg(help = upstream::help(), value_name = "ARGS", allow_negative_numbers = true, conflicts_with_all = ["case", "input", "shape", "upstream"])]
    upstream_arguments: Vec<String>,

    #[command(flatten)]
    cases: CaseArgs,

    #[command(flatten)]
    exports: ExportArgs,

    /// Write the input to a new folder: its arrays, a worker's requests, and its text
    #[arg(long, value_name = "DIR")]
    export_input: Option<PathBuf>,

    /// The variant [default: optimized, or the external one]
    #[arg(long, value_name = "V")]
    variant: Option<String>,

    /// Solve with a program that speaks the worker protocol
    #[arg(long, value_name = "NAME=COMMAND", value_parser = external)]
    external: Option<PlannedVariant>,

    #[command(flatten)]
    device: DeviceArg,

    /// The precision [default: the original's]
    #[arg(long, value_name = "f32|f64")]
    precision: Option<Precision>,

    /// The number of threads [default: all cores]
    #[arg(long, value_name = "N", value_parser = thread_count)]
    threads: Option<usize>,

    /// Print the whole answer as one JSON object
    #[arg(long)]
    json: bool,

    /// Do not check the answer, as when a profiler is watching
    #[arg(long)]
    no_check: bool,
}

pub(crate) fn run(args: Args) -> anyhow::Result<ExitCode> {
    engine()?;
    let name = args.variant().to_owned();
    let selected =
        select(std::slice::from_ref(&name), Vec::from_iter(args.external.clone()), &args.device)?;
    let planned = selected
        .into_iter()
        .exactly_one()
        .map_err(|_| Usage("run takes one variant, so drop --variant or --external".to_owned()))?;
    let threads = if planned.threaded { args.threads.unwrap_or_else(cores) } else { 1 };
    let workload = catalogue::workload(&args.workload)?;
    let mut case = args.case(workload)?;
    let exports = args.exports.plan(workload, &case)?;
    ensure_offers(&planned, &[workload.name])?;
    let precision = args.precision(&case);
    ensure_fits(&*case.workload, &case.shapes, precision, 1)?;
    let input = {
        let unrounded = case.input();
        case.workload.admit(&unrounded, precision).with_context(|| case.source.clone())?;
        unrounded.rounded(precision)
    };
    case.shapes = input.shapes();
    let settings = args.cases.settings.resolve(&[workload], true)?;
    let describe = workload.describe.map(|prepare| prepare(&settings, &input)).transpose()?;
    if let Some(folder) = &args.export_input {
        input_export::write(folder, workload, &case, &input, threads)?;
    }

    let solved = match variants::all().iter().find(|variant| variant.name() == name) {
        Some(variant) if !variant.needs_own_process() => {
            Solved::in_process(variant, &case, &input, threads)
        }
        _ => Solved::in_worker(&planned.launch, &case, &input, threads),
    };
    let solved = solved.with_context(|| format!("{name} failed"))?;
    print(if args.json {
        args.to_json(&case, threads, &solved)
    } else {
        let description = describe.map(|describe| describe(&solved.arrays)).unwrap_or_default();
        args.to_text(&case, threads, &solved, &description)
    })?;
    if !args.no_check {
        let judge = case.workload.judge(&input)?;
        let checks = judge.check(&solved.arrays);
        if let Some(reason) = judge.explain(&checks) {
            bail!("this answer of {name} is wrong: {reason}");
        }
        if let Some(reason) = judge.explain_doubt(&checks) {
            tell(format_args!("warning: this answer of {name} is unverified: {reason}"));
        } else if !args.json {
            print("The answer passes the checks.\n")?;
            print(paragraph(&judge.remarks(&solved.arrays)))?;
        }
    }
    if let Some(warn) = workload.warn.filter(|_| !args.no_check) {
        for warning in warn(&case.workload.parameters(), &input, &solved.arrays) {
            tell(format_args!("warning: {warning}"));
        }
    }
    exports.iter().try_for_each(|export| export.write(&input, &solved.arrays))?;
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn variant(&self) -> &str {
        let external = self.external.as_ref().map(|external| external.name.as_str());
        self.variant.as_deref().or(external).unwrap_or("optimized")
    }

    fn case(&self, workload: &'static Definition) -> anyhow::Result<Case> {
        if self.cases.case.is_empty() && self.cases.input.is_none() {
            upstream::read(workload, &self.upstream_arguments, &self.cases.settings)
        } else {
            self.cases.resolve_one(workload, "run")
        }
    }

    fn precision(&self, case: &Case) -> Precision {
        self.precision.unwrap_or(case.workload.precision())
    }

    fn to_json(&self, case: &Case, threads: usize, solved: &Solved) -> String {
        let mut object = json!({
            "workload": self.workload,
            "variant": self.variant(),
            "precision": self.precision(case),
            "threads": threads,
            "data": case.origin.name(),
            "rows": case.shapes.rows_and_columns().map(|shape| shape.rows()),
            "columns": case.shapes.rows_and_columns().map(|shape| shape.columns()),
            "inputs": case.shapes,
            "parameters": case.workload.parameters(),
            "seconds": solved.seconds,
            "stages": solved.stages,
            "details": solved.details,
        });
        for (name, array) in &solved.arrays {
            object[name] = nested(array.view());
        }
        escape_json(&format!("{object}\n"))
    }

    fn to_text(
        &self,
        case: &Case,
        threads: usize,
        solved: &Solved,
        description: &[String],
    ) -> String {
        let stages =
            solved.stages.iter().map(|(name, &time)| format!("{name} {}", units::seconds(time)));
        let arrays = solved.arrays.iter().map(|(name, array)| {
            let first = array.iter().take(SHOWN).map(|&value| seven_digits(value));
            let more = if array.len() > SHOWN { ", …" } else { "" };
            let shape = array.shape().iter().pad_using(1, |_| &1).format(" × ");
            format!("{name} ({shape}): {}{more}\n", first.format(", "))
        });
        format!(
            "{} on {}, {} data: {}, {}, {}\n{} for one cold call: {}\n{}\n{}{}\n--json prints every number.\n",
            self.workload,
            case.shapes,
            case.origin.name(),
            self.variant(),
            self.precision(case),
            units::count(threads, "thread"),
            units::seconds(solved.seconds),
            stages.format(", "),
            solved
                .details
                .iter()
                .map(|(key, value)| printable(&format!("{key}: {value}")) + "\n")
                .format(""),
            arrays.format(""),
            paragraph(description),
        )
    }
}

/// After a blank line, if there are any lines.
fn paragraph(lines: &[String]) -> String {
    let blank = lines.first().map(|_| "");
    blank
        .into_iter()
        .chain(lines.iter().map(String::as_str))
        .map(|line| printable(line) + "\n")
        .collect()
}

/// Whole numbers, such as labels, have no fraction.
fn nested(array: ArrayViewD<'_, f64>) -> Value {
    match array.first() {
        Some(&value) if array.ndim() == 0 && f64::from(value as i32) == value => {
            json!(value as i32)
        }
        Some(&value) if array.ndim() == 0 => json!(value),
        _ => array.outer_iter().map(nested).collect(),
    }
}

fn seven_digits(value: f64) -> String {
    let text = format!("{:?}", format!("{value:.6e}").parse().unwrap_or(value));
    text.trim_end_matches(".0").to_owned()
}
