//! `tables`: the hot-spot analysis of `naive`, and the ladder from it to `optimized`.

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use cortexbench_analysis::{Measurements, Roofs, Rung};
use cortexbench_core::Precision;
use cortexbench_datasets::QUIRKS;
use cortexbench_harness::{Plan, Schedule, cores, ensure_memory};
use cortexbench_results::{Folder, Status};
use itertools::Itertools;

use crate::args::cases::CaseArgs;
use crate::args::selection::BASELINE;
use crate::args::values::{rounds, seconds};
use crate::args::variants::select;
use crate::benchmark::{exit_code, run_benchmark};
use crate::engine::engine;
use crate::folders::fresh_folder;
use crate::output::{Usage, print, print_report_path, tell};
use crate::{catalogue, variants};

/// Working sets that fit the L1, L2 and L3 caches of current processors, and one that fits none.
const WORKING_SETS: [usize; 4] = [16 << 10, 256 << 10, 4 << 20, 512 << 20];

#[derive(clap::Args)]
#[command(mut_arg("case", |case| case.value_name("C").help(
    "A case that `list` shows, or ROWSxCOLS for seeded data [default: the largest that naive runs by default]"
)))]
pub(crate) struct Args {
    /// The workload
    #[arg(long, value_name = "W", default_value = "pca")]
    workload: String,

    #[command(flatten)]
    cases: CaseArgs,

    /// The precision [default: the original's]
    #[arg(long, value_name = "f32|f64")]
    precision: Option<Precision>,

    /// Rounds of the ladder; rungs that take seconds get fewer
    #[arg(long, value_name = "N", default_value_t = 9, value_parser = rounds())]
    rounds: u32,

    /// The limit on one call of a rung
    #[arg(long, value_name = "SECONDS", default_value = "300", value_parser = seconds)]
    timeout: Duration,

    /// The folder to write, which must not hold a run [default: a new one in bench-results]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

/// The rungs whose variants offer the workload.
fn ladder(workload: &str) -> Vec<Rung> {
    let rungs = [
        ("the original", BASELINE, 1),
        ("unit stride", "unit-stride", 1),
        ("SIMD", "simd", 1),
        ("blocking", "blocked", 1),
        ("better algorithms", "optimized", 1),
        ("threads", "optimized", cores()),
    ];
    let variants = variants::all();
    let offers = |name: &str| variants.iter().any(|v| v.name() == name && v.offers(workload));
    let rungs = rungs.into_iter().map(|(idea, variant, threads)| Rung { idea, variant, threads });
    rungs.filter(|rung| offers(rung.variant)).unique_by(|r| (r.variant, r.threads)).collect()
}

pub(crate) fn run(mut args: Args) -> anyhow::Result<ExitCode> {
    let engine = engine()?;
    let workload = catalogue::workload(&args.workload)?;
    if args.cases.case.is_empty() {
        let mut defaults = (workload.cases)().into_iter().filter(|case| case.is_default);
        let largest = defaults.rfind(|case| !case.is_too_slow_for_baseline);
        args.cases.case.extend(largest.map(|case| case.name));
    }
    let case = args.cases.resolve_one(workload, "tables")?;
    if case.workload.parameters().contains_key(QUIRKS.key) {
        return Err(Usage("tables explains the original's job, so drop --quirks".to_owned()).into());
    }
    let traced = workload.traced(&args.cases.settings.of(workload)?)?;
    let precision = args.precision.unwrap_or(case.workload.precision());
    let rungs = ladder(&args.workload);
    let names = rungs.iter().map(|rung| rung.variant.to_owned()).collect_vec();
    let plan = Plan {
        cases: vec![case],
        variants: select(&names, Vec::new(), &Default::default())?,
        precisions: vec![precision],
        threads: rungs.iter().map(|rung| rung.threads).dedup().collect(),
        baseline: BASELINE.to_owned(),
        schedule: Some(Schedule { rounds: args.rounds, quick: false }),
        timeout: args.timeout,
        seed: 1,
    };
    plan.validate()?;
    ensure_memory("the roofline's largest working set", WORKING_SETS[3] as f64)?;
    let out = args.out.unwrap_or_else(|| fresh_folder("tables-"));
    let files = [&cortexbench_report::FILES[..], &cortexbench_analysis::FILES].concat();
    let folder = Folder::claim(&out, &files)?;

    let run = run_benchmark(&plan, engine, Some(&folder))?;
    cortexbench_report::write(&run, &folder)?;
    let mut baseline = run.summary.iter().filter(|row| row.variant == BASELINE);
    if !run.manifest.complete
        || !baseline.any(|row| row.status.is_timed() || row.status == Status::Wrong)
    {
        print(cortexbench_report::summary(&run).to_terminal())?;
        tell(format_args!("{BASELINE} did not finish, so there is nothing to analyse"));
        return Ok(exit_code(&plan, &run));
    }

    tell(format_args!("counting and sampling the loops of {BASELINE}"));
    let roofs = Roofs {
        peak: run.manifest.machine.peak_flops[precision.name()],
        bandwidths: WORKING_SETS.map(|bytes| (bytes, engine.measure_read_bandwidth(bytes))).into(),
    };
    let is_single = precision == Precision::F32;
    let measurements = Measurements { run: &run, rungs: &rungs, roofs, is_single };
    let tables = cortexbench_tables::of_naive(&plan.cases[0], &traced, measurements)?;
    tables.write(&folder)?;
    print(tables.summary().to_terminal())?;
    print_report_path(&folder.path().join("tables.html"))?;
    Ok(exit_code(&plan, &run))
}
