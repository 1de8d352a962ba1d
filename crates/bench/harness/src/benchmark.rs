//! Runs a plan, heat by heat.

use std::sync::atomic::{AtomicBool, Ordering};

use cortexbench_core::task::{Case, Input};
use cortexbench_core::{Judge, Precision};
use cortexbench_results::{Contestant, FORMAT, Folder, Manifest, Note, Run, VariantRecord};

use crate::contestant::ContestantState;
use crate::heat::Heat;
use crate::launcher::{Launcher, dismiss};
use crate::plausibility::Floor;
use crate::progress::Progress;
use crate::protocol::Load;
use crate::{Checker, Fault, Plan, record};

/// A contestant this many times behind the fastest leaves a series of sizes.
const HOPELESS: f64 = 4.0;
/// It does so only once a call takes this long.
const HOPELESS_SECONDS: f64 = 0.5;

/// Carries out a validated plan, and saves to `folder` after every heat. `manifest` describes the
/// build and the machine; the rest of it is filled in here.
///
/// Once `interrupted` is set it ends every worker, and returns what it has as an incomplete run.
pub fn run_benchmark(
    plan: &Plan,
    manifest: Manifest,
    folder: Option<&Folder>,
    interrupted: &AtomicBool,
) -> anyhow::Result<Run> {
    let run = Run { manifest: open_manifest(plan, manifest), ..Run::default() };
    let random = fastrand::Rng::with_seed(plan.seed);
    let heats =
        plan.cases.iter().flat_map(|case| vec![&*case.name; plan.precisions_of(case).len()]);
    let progress = Progress::new(heats.collect());
    let mut benchmark = Benchmark { plan, interrupted, run, random, progress, dropped: Vec::new() };
    let save = |run: &Run| folder.map_or(Ok(()), |folder| folder.save(run));
    save(&benchmark.run)?;
    for case in &plan.cases {
        let input = case.input();
        benchmark.run.manifest.cases.push(record::case_record(plan, case, &input));
        for precision in plan.precisions_of(case) {
            benchmark.heat(case, input.rounded(precision))?;
            save(&benchmark.run)?;
            if interrupted.load(Ordering::Relaxed) {
                return Ok(benchmark.run);
            }
        }
    }
    benchmark.run.manifest.complete = true;
    save(&benchmark.run)?;
    Ok(benchmark.run)
}

fn open_manifest(plan: &Plan, build: Manifest) -> Manifest {
    let variants = plan.variants.iter().map(|variant| VariantRecord {
        name: variant.name.clone(),
        description: variant.description.clone(),
        command: variant.command.clone(),
        details: Default::default(),
    });
    Manifest {
        format: FORMAT,
        started: format!("{:.0}", jiff::Timestamp::now()),
        seed: plan.seed,
        rounds: plan.schedule.map_or(0, |schedule| schedule.rounds),
        timeout_s: plan.timeout.as_secs_f64(),
        baseline: plan.baseline.clone(),
        variants: variants.collect(),
        ..build
    }
}

struct Benchmark<'a> {
    plan: &'a Plan,
    interrupted: &'a AtomicBool,
    run: Run,
    random: fastrand::Rng,
    progress: Progress<'a>,
    /// The contestants that have left a series as too slow. Each has that series' name in place of
    /// a case's.
    dropped: Vec<Contestant>,
}

impl Benchmark<'_> {
    fn heat(&mut self, case: &Case, input: Input) -> anyhow::Result<()> {
        let precision = input.precision();
        self.progress.start_heat(format!("{} {} {precision}", case.workload.name(), case.name));
        let (mut load, _folder) =
            Load::new(case.workload.name(), case.workload.parameters(), &input)?;
        let judge = Checker::new(case, &input, self.plan.timeout, self.interrupted)?;
        load.hints = judge.hints();
        let floor = self.plan.schedule.map(|_| Floor::measure(least_bytes(case, &input)));
        drop(input);

        let (plan, interrupted) = (self.plan, self.interrupted);
        let lineup = plan
            .contestants(case)
            .map(|(variant, threads)| (variant, identify(case, precision, threads, &variant.name)));
        let lineup = lineup.filter(|(_, contestant)| !self.has_left(case, contestant)).collect();
        let mut heat = Heat {
            plan,
            launcher: Launcher { load, timeout: plan.timeout, interrupted },
            judge: &judge,
            floor: floor.unwrap_or_default(),
            progress: &self.progress,
            contestants: Vec::new(),
        };
        heat.run(lineup, &mut self.random);
        let mut contestants = heat.contestants;
        dismiss(contestants.iter_mut());
        self.progress.end_heat();
        if contestants.iter().any(|contestant| contestant.met_full_disk) {
            return Err(Fault::FullDisk.into());
        }
        record::heat(&mut self.run, case, &contestants);
        self.drop_the_hopeless(case, &contestants);
        Ok(())
    }

    fn has_left(&self, case: &Case, id: &Contestant) -> bool {
        let in_series = |series: &String| Contestant { case: series.clone(), ..id.clone() };
        case.series.as_ref().is_some_and(|series| self.dropped.contains(&in_series(series)))
    }

    fn drop_the_hopeless(&mut self, case: &Case, contestants: &[ContestantState<'_>]) {
        let Some(series) = &case.series else { return };
        let passed = || contestants.iter().filter(|contestant| contestant.status.is_timed());
        for contestant in passed().filter(|contestant| {
            !contestant.variant.named && contestant.estimate > HOPELESS_SECONDS
        }) {
            let mut others = passed().filter(|other| other.id.threads == contestant.id.threads);
            if others.any(|other| HOPELESS * other.estimate < contestant.estimate) {
                let id = contestant.id.clone();
                self.dropped.push(Contestant { case: series.clone(), ..id.clone() });
                let message = "too slow for any larger size; name it with --variant to keep it in";
                self.run.manifest.notes.push(Note { contestant: id, message: message.to_owned() });
            }
        }
    }
}

/// What any call must read and write.
fn least_bytes(case: &Case, input: &Input) -> f64 {
    let (shapes, precision) = (input.shapes(), input.precision());
    let cost = case.workload.cost(&shapes);
    shapes.bytes(precision) - cost.unread_bytes + cost.output_elements * precision.bytes() as f64
}

fn identify(case: &Case, precision: Precision, threads: usize, variant: &str) -> Contestant {
    Contestant {
        workload: case.workload.name().to_owned(),
        case: case.name.clone(),
        precision: precision.to_string(),
        threads,
        variant: variant.to_owned(),
    }
}
