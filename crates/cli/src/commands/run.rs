//! `run`: one call of one variant, and its answer.

use std::process::ExitCode;

use anyhow::{Context, bail};
use cortexbench_core::{Case, Matrix, Precision, Shape};
use cortexbench_harness::{Solved, cores, ensure_fits};
use cortexbench_report::units;
use itertools::Itertools;
use ndarray::ArrayViewD;
use serde_json::{Value, json};

use crate::cases::CaseArgs;
use crate::opencl::{self, DeviceArg};
use crate::output::{Usage, print};
use crate::selection::thread_count;
use crate::{entrants, variants};

/// Numbers of each array that the text shows.
const SHOWN: usize = 6;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The workload
    workload: String,

    /// Upstream's arguments. For pca: FILE ROWS COLS R|V|S
    #[arg(value_name = "ARGS", conflicts_with_all = ["case", "input", "shape", "upstream"])]
    upstream_arguments: Vec<String>,

    #[command(flatten)]
    cases: CaseArgs,

    /// The variant
    #[arg(long, value_name = "V", default_value = "optimized")]
    variant: String,

    #[command(flatten)]
    device: DeviceArg,

    /// The precision
    #[arg(long, value_name = "f32|f64", default_value = "f32")]
    precision: Precision,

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

pub(crate) fn run(mut args: Args) -> anyhow::Result<ExitCode> {
    super::engine()?;
    let entrant = entrants::select(&[args.variant.clone()], Vec::new(), &args.device)?.remove(0);
    let threads = if entrant.threaded { args.threads.unwrap_or_else(cores) } else { 1 };
    let case = args.case()?;
    ensure_fits(&*case.workload, case.shape, args.precision, 1)?;
    let input = {
        let values = case.values();
        case.workload.admit(values.view(), args.precision).with_context(|| case.source.clone())?;
        Matrix::rounded(values.view(), args.precision)
    };

    let solved = match variants::all().iter().find(|variant| variant.name() == args.variant) {
        Some(variant) if variant.name() != opencl::NAME => {
            Solved::in_process(variant, &case, &input, threads)
        }
        _ => Solved::in_worker(&entrant.launch, &case, &input, threads),
    };
    let solved = solved.with_context(|| format!("{} failed", args.variant))?;
    print(if args.json {
        args.to_json(&case, threads, &solved)
    } else {
        args.to_text(&case, threads, &solved)
    })?;
    if !args.no_check {
        let judge = case.workload.judge(&input);
        if let Some(reason) = judge.explain(&judge.check(&solved.arrays)) {
            bail!("this answer of {} is wrong: {reason}", args.variant);
        }
        if !args.json {
            print("The answer passes the checks.\n")?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

impl Args {
    fn case(&mut self) -> anyhow::Result<Case> {
        let known = cortexbench_datasets::workloads();
        if !known.contains(&self.workload.as_str()) {
            bail!(Usage::unknown("workload", &self.workload, known));
        }
        if self.cases.case.is_empty() && self.cases.input.is_none() {
            read_upstream_arguments(&self.upstream_arguments, &mut self.cases)?;
        }
        self.cases.resolve_one(&self.workload, "run")
    }

    fn to_json(&self, case: &Case, threads: usize, solved: &Solved) -> String {
        let mut object = json!({
            "workload": self.workload,
            "variant": self.variant,
            "precision": self.precision,
            "threads": threads,
            "data": case.origin.name(),
            "rows": case.shape.rows(),
            "columns": case.shape.columns(),
            "parameters": case.workload.parameters(),
            "seconds": solved.seconds,
            "stages": solved.stages,
            "details": solved.details,
        });
        for (name, array) in &solved.arrays {
            object[name] = nested(array.view());
        }
        format!("{object}\n")
    }

    fn to_text(&self, case: &Case, threads: usize, solved: &Solved) -> String {
        let stages =
            solved.stages.iter().map(|(name, &time)| format!("{name} {}", units::seconds(time)));
        let arrays = solved.arrays.iter().map(|(name, array)| {
            let first = array.iter().take(SHOWN).map(|&value| seven_digits(value));
            let more = if array.len() > SHOWN { ", …" } else { "" };
            format!(
                "{name} ({}): {}{more}\n",
                array.shape().iter().format(" × "),
                first.format(", ")
            )
        });
        format!(
            "{} on {} {} data: {}, {}, {}\n{} for one cold call: {}\n{}\n{}\n--json prints every number.\n",
            self.workload,
            case.shape,
            case.origin.name(),
            self.variant,
            self.precision,
            units::count(threads, "thread"),
            units::seconds(solved.seconds),
            stages.format(", "),
            solved.details.iter().map(|(key, value)| format!("{key}: {value}\n")).format(""),
            arrays.format(""),
        )
    }
}

/// `FILE ROWS COLS R|V|S`, which say the same as `--input`, `--shape` and `--mode`.
fn read_upstream_arguments(arguments: &[String], cases: &mut CaseArgs) -> Result<(), Usage> {
    let ([file, rows, columns] | [file, rows, columns, _]) = arguments else {
        return Err(Usage("run pca takes FILE ROWS COLS R|V|S, or --case, or --input".to_owned()));
    };
    let size = |text: &String, what: &str| {
        text.parse().map_err(|_| {
            Usage(format!("{what} is {text:?}, not a whole number that can be a size"))
        })
    };
    let shape = Shape::new(size(rows, "ROWS")?, size(columns, "COLS")?);
    cases.shape = Some(shape.map_err(|refusal| Usage(refusal.to_string()))?);
    cases.input = Some(file.into());
    if let Some(letter) = arguments.get(3) {
        let mode = letter
            .parse()
            .map_err(|refusal| Usage(format!("unknown mode {letter:?}; {refusal}")))?;
        if cases.mode.replace(mode).is_some_and(|flag| flag != mode) {
            return Err(Usage(format!("--mode contradicts the mode {letter}")));
        }
    }
    Ok(())
}

fn nested(array: ArrayViewD<'_, f64>) -> Value {
    match array.ndim() {
        0 | 1 => array.iter().copied().collect(),
        _ => array.outer_iter().map(nested).collect(),
    }
}

fn seven_digits(value: f64) -> String {
    format!("{:?}", format!("{value:.6e}").parse().unwrap_or(value))
}
