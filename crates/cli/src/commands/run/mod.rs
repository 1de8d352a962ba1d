//! `run`: one call of one variant, and its answer.

mod outcome;
mod verdict;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, bail, ensure};
use cortexbench_core::task::{Case, Input};
use cortexbench_core::{Judge, Origin, Precision};
use cortexbench_datasets::{Definition, QUIRKS};
use cortexbench_harness::{AnswerFile, PlannedVariant, Solved, cores, fitting_input};
use itertools::Itertools;

use self::outcome::Outcome;
use self::verdict::Verdict;
use crate::args::cases::CaseArgs;
use crate::args::exports::ExportArgs;
use crate::args::values::thread_count;
use crate::args::variants::{ensure_offers, external, select};
use crate::args::{input_export, upstream};
use crate::devices::DeviceArg;
use crate::engine::engine;
use crate::output::{Usage, note, print, to_stdout};
use crate::{catalogue, interruption, progress, variants};

/// The variants that can do either job of a workload that has quirks.
const MENDERS: [&str; 2] = ["naive", "optimized"];
const OTHER_JOB: &str = "--answer is for another job";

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

    /// Solve nothing, and check this answer that a solo program wrote
    #[arg(long, value_name = "FILE", conflicts_with_all = ["export_input", "variant", "external", "precision", "threads"])]
    answer: Option<PathBuf>,

    /// The variant [default: optimized, or the external one]
    #[arg(long, value_name = "V")]
    variant: Option<String>,

    /// Solve with a program that speaks the worker protocol
    #[arg(long, value_name = "NAME=COMMAND", value_parser = external)]
    external: Option<PlannedVariant>,

    #[command(flatten)]
    device: DeviceArg,

    /// The precision [default: the original's, or f64 if your own data needs it]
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

/// Where the answer comes from.
enum Source {
    Variant(PlannedVariant),
    File(AnswerFile),
}

pub(crate) fn run(mut args: Args) -> anyhow::Result<ExitCode> {
    engine()?;
    let source = args.source()?;
    let workload = catalogue::workload(&args.workload)?;
    args.choose_quirks(workload);
    args.cases.keeps_labels = !args.exports.is_empty();
    let mut case = args.case(workload)?;
    let settings = args.cases.settings.of(workload)?;
    let named = args
        .upstream_arguments
        .iter()
        .map(Path::new)
        .chain(args.cases.input.as_deref())
        .chain(args.answer.as_deref())
        .chain(settings.iter().map(|(_, value)| Path::new(value)));
    let exports = args.exports.plan(workload, &named.collect_vec())?;
    let (precision, threads) = match &source {
        Source::Variant(planned) => {
            ensure_offers(planned, &[workload.name])?;
            let threads = if planned.threaded { args.threads.unwrap_or_else(cores) } else { 1 };
            (args.precision.unwrap_or(case.workload.precision()), threads)
        }
        Source::File(answer) => {
            answer.ensure_is_of(workload.name).context(OTHER_JOB)?;
            (answer.precision(), 1)
        }
    };
    let input = admitted(&case, precision)?;
    case.shapes = input.shapes();
    let parameters = case.workload.parameters();
    let describe = workload.describe.map(|prepare| prepare(&settings, &parameters, &input));
    let describe = describe.transpose()?;
    if let Some(folder) = &args.export_input {
        input_export::write(folder, workload, &case, &input, threads)?;
    }

    let outcome = match &source {
        Source::Variant(planned) => args.solve_until_verified(planned, &case, input, threads)?,
        Source::File(answer) => args.check_file(answer, &case, input)?,
    };
    let Outcome { variant, input, solved, verdict, .. } = &outcome;
    if let Some(remark) = workload.remark.filter(|_| !args.no_check && !verdict.withholds_answer())
    {
        remark(&parameters, input, &solved.arrays).into_iter().for_each(note);
    }
    let describe = describe.filter(|_| !verdict.withholds_answer());
    let description = describe.map(|describe| describe(&solved.arrays)).unwrap_or_default();
    if args.json {
        to_stdout(|stdout| outcome.write_json(&description, stdout))?;
    }
    if let Some(reason) = verdict.reason().filter(|_| verdict.withholds_answer()) {
        bail!(
            "this answer of {variant} is {}: {reason}. --no-check prints it all the same",
            verdict.status()
        );
    }
    if !args.json {
        print(outcome.to_text(&description))?;
    }
    exports.iter().try_for_each(|export| export.write(&case, input, &solved.arrays))?;
    Ok(ExitCode::SUCCESS)
}

/// The case's input in this precision, if the workload takes it and the memory allows.
pub(crate) fn admitted(case: &Case, precision: Precision) -> anyhow::Result<Input> {
    let unrounded = fitting_input(case, precision, 1)?;
    case.workload.admit(&unrounded, precision).with_context(|| case.source.clone())?;
    Ok(unrounded.rounded(precision))
}

fn judge_of(case: &Case, input: &Input) -> anyhow::Result<Box<dyn Judge>> {
    progress::showing("replaying", || case.workload.judge(input))
        .with_context(|| case.source.clone())
}

impl Args {
    fn source(&self) -> anyhow::Result<Source> {
        if let Some(path) = &self.answer {
            return AnswerFile::read(path).map(Source::File);
        }
        let externals = Vec::from_iter(self.external.clone());
        let selected = select(&[self.variant().to_owned()], externals, &self.device)?.into_iter();
        let several = || Usage("run takes one variant, so drop --variant or --external".to_owned());
        Ok(Source::Variant(selected.exactly_one().map_err(|_| several())?))
    }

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

    /// A person's own files get the mended job, unless they are for a program that knows only the original's.
    fn choose_quirks(&mut self, workload: &Definition) {
        if !workload.takes(&QUIRKS)
            || self.cases.settings.has(&QUIRKS)
            || !self.cases.case.is_empty()
        {
            return;
        }
        if MENDERS.contains(&self.variant()) && self.export_input.is_none() && self.answer.is_none()
        {
            self.cases.settings.add(&QUIRKS, "mend");
        } else {
            note(
                "this is the original's job, which every variant knows; --quirks mend asks for the mended one",
            );
        }
    }

    /// Where the defaults give a person's own data no verified answer, it tries safer ones.
    fn solve_until_verified<'a>(
        &self,
        planned: &'a PlannedVariant,
        case: &'a Case,
        input: Input,
        threads: usize,
    ) -> anyhow::Result<Outcome<'a>> {
        let precision = input.precision();
        let mut outcome = self.solve(planned, case, input, threads)?;
        if matches!(outcome.verdict, Verdict::Doubtful(_))
            && case.origin == Origin::User
            && (self.precision, precision) == (None, Precision::F32)
            && case.workload.has_precision(Precision::F64)
        {
            note("the answer in f32 could not be verified, so it is solved in f64");
            drop(outcome);
            outcome = self.solve(planned, case, admitted(case, Precision::F64)?, threads)?;
        }
        if matches!(outcome.verdict, Verdict::Wrong(_))
            && case.origin == Origin::User
            && (self.threads.is_none() && threads > 1)
            && case.workload.threads_race()
        {
            note("the answer of racing threads failed a check, so it is solved again on one");
            let input = outcome.input.clone();
            drop(outcome);
            outcome = self.solve(planned, case, input, 1)?;
        }
        Ok(outcome)
    }

    fn check_file<'a>(
        &self,
        answer: &'a AnswerFile,
        case: &'a Case,
        input: Input,
    ) -> anyhow::Result<Outcome<'a>> {
        answer.ensure_fits(case, &input).context(OTHER_JOB)?;
        let verdict = if self.no_check {
            Verdict::Unchecked
        } else {
            let judge = judge_of(case, &input)?;
            progress::showing("checking", || Verdict::of(&answer.arrays, &*judge))
        };
        let solved = Solved { arrays: answer.arrays.clone(), ..Solved::default() };
        Ok(Outcome {
            case,
            variant: answer.variant(),
            threads: 1,
            input,
            solved,
            is_timed: false,
            verdict,
        })
    }

    fn solve<'a>(
        &self,
        planned: &'a PlannedVariant,
        case: &'a Case,
        input: Input,
        threads: usize,
    ) -> anyhow::Result<Outcome<'a>> {
        let name = &planned.name;
        let judge = || judge_of(case, &input);
        // A racing answer is held to a few figures of a replay, which is as large as the answer. If that
        // comes first, the two are never in memory together.
        let early_judge =
            (!self.no_check && case.workload.threads_race()).then(judge).transpose()?;
        let solved = match variants::all().iter().find(|variant| variant.name() == name) {
            Some(variant) if !variant.needs_own_process() => {
                progress::showing("solving", || Solved::in_process(variant, case, &input, threads))
            }
            _ => interruption::deferred(|interrupted| {
                Solved::in_worker(&planned.launch, case, &input, threads, interrupted)
            })?,
        };
        ensure!(!interruption::has_come(), "{name} was interrupted");
        let solved = solved.with_context(|| format!("{name} failed"))?;
        let verdict = if self.no_check {
            Verdict::Unchecked
        } else {
            let judge = early_judge.map_or_else(judge, Ok)?;
            progress::showing("checking", || Verdict::of(&solved.arrays, &*judge))
        };
        Ok(Outcome { case, variant: name, threads, input, solved, is_timed: true, verdict })
    }
}
