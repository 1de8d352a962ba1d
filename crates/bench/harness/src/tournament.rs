//! Runs a plan, heat by heat.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use cortexbench_core::{Case, Matrix, Precision};
use cortexbench_results::{Contestant, FORMAT, Folder, Manifest, Note, Run, VariantRecord};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::entry::Entry;
use crate::heat::Heat;
use crate::plausibility::Floor;
use crate::protocol::Load;
use crate::schedule::SLOW_SECONDS;
use crate::{Plan, record};

/// A slow contestant this many times behind the fastest leaves a series of sizes.
const HOPELESS: f64 = 4.0;

/// Carries out a validated plan, and saves to `folder` after every heat. `manifest` describes the
/// build and the machine; the rest of it is filled in here.
///
/// Once `interrupted` is set it ends every worker, and returns what it has as an incomplete run.
pub fn hold(
    plan: &Plan,
    manifest: Manifest,
    folder: Option<&Folder>,
    interrupted: &AtomicBool,
) -> anyhow::Result<Run> {
    let run = Run { manifest: open_manifest(plan, manifest), ..Run::default() };
    let random = fastrand::Rng::with_seed(plan.seed);
    let mut tournament = Tournament { plan, interrupted, run, random, dropped: Vec::new() };
    let save = |run: &Run| folder.map_or(Ok(()), |folder| folder.save(run));
    save(&tournament.run)?;
    for case in &plan.cases {
        let values = case.values();
        tournament.run.manifest.cases.push(record::case(case, &values));
        for precision in plan.precisions_of(case) {
            tournament.heat(case, Matrix::rounded(values.view(), precision))?;
            save(&tournament.run)?;
            if interrupted.load(Ordering::Relaxed) {
                return Ok(tournament.run);
            }
        }
    }
    tournament.run.manifest.complete = true;
    save(&tournament.run)?;
    Ok(tournament.run)
}

fn open_manifest(plan: &Plan, build: Manifest) -> Manifest {
    let variants = plan.entrants.iter().map(|entrant| VariantRecord {
        name: entrant.name.clone(),
        description: entrant.description.clone(),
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

struct Tournament<'a> {
    plan: &'a Plan,
    interrupted: &'a AtomicBool,
    run: Run,
    random: fastrand::Rng,
    /// Each with the name of the series that it left in place of a case's.
    dropped: Vec<Contestant>,
}

impl Tournament<'_> {
    fn heat(&mut self, case: &Case, input: Matrix) -> anyhow::Result<()> {
        let precision = input.precision();
        let progress = progress_bar(format!("{} {} {precision}", case.workload.name(), case.name));
        let (load, _file) = Load::new(case, &input)?;
        let judge = case.workload.judge(&input);
        drop(input);
        let numbers = case.shape.cells() + case.workload.cost(case.shape).output_elements;
        let floor = self.plan.schedule.map(|_| Floor::measure(numbers * precision.bytes() as f64));

        let (plan, interrupted) = (self.plan, self.interrupted);
        let field = plan.field(case).map(|(entrant, threads)| {
            (entrant, contestant(case, precision, threads, &entrant.name))
        });
        let field = field.filter(|(_, contestant)| !self.has_left(case, contestant)).collect();
        let mut heat = Heat {
            plan,
            load,
            judge: &*judge,
            floor: floor.unwrap_or_default(),
            interrupted,
            progress: &progress,
            entries: Vec::new(),
        };
        heat.run(field, &mut self.random);
        record::heat(&mut self.run, case, &heat.entries);
        self.drop_the_hopeless(case, &heat.entries);
        Ok(())
    }

    fn has_left(&self, case: &Case, contestant: &Contestant) -> bool {
        let in_series = |series: &String| Contestant { case: series.clone(), ..contestant.clone() };
        case.series.as_ref().is_some_and(|series| self.dropped.contains(&in_series(series)))
    }

    fn drop_the_hopeless(&mut self, case: &Case, entries: &[Entry<'_>]) {
        let Some(series) = &case.series else { return };
        let passed = || entries.iter().filter(|entry| entry.status.is_timed());
        for entry in passed().filter(|entry| !entry.entrant.named && entry.estimate > SLOW_SECONDS)
        {
            let mut rivals =
                passed().filter(|rival| rival.contestant.threads == entry.contestant.threads);
            if rivals.any(|rival| HOPELESS * rival.estimate < entry.estimate) {
                let contestant = entry.contestant.clone();
                self.dropped.push(Contestant { case: series.clone(), ..contestant.clone() });
                let message = "too slow for any larger size; name it with --variant to keep it in";
                self.run.manifest.notes.push(Note { contestant, message: message.to_owned() });
            }
        }
    }
}

fn contestant(case: &Case, precision: Precision, threads: usize, variant: &str) -> Contestant {
    Contestant {
        workload: case.workload.name().to_owned(),
        case: case.name.clone(),
        precision: precision.to_string(),
        threads,
        variant: variant.to_owned(),
    }
}

/// A bar on a terminal, and one line elsewhere. It is never drawn while a worker runs.
fn progress_bar(title: String) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix:.bold} {bar:30} {pos}/{len} {wide_msg}");
    let bar = ProgressBar::new(0).with_style(style.expect("the template is valid"));
    if bar.is_hidden() {
        writeln!(io::stderr(), "{title}").ok();
    }
    bar.with_prefix(title).with_finish(ProgressFinish::AndClear)
}
