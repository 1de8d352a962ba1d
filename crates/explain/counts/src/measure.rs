//! Counts each contestant of a plan, and checks its answer. No time is taken, so every core is used.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use anyhow::ensure;
use cortexbench_core::Judge;
use cortexbench_harness::{Checker, Fault, Launch, Plan, PlannedVariant, Problem, case_record};
use cortexbench_results::{Contestant, Note, Status, TOTAL, VariantRecord};
use indexmap::IndexMap;
use itertools::{Itertools, iproduct};
use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::callgrind::{self, Tally};
use crate::simulation::{Conditions, Counted, Simulation};
use crate::stored::{FORMAT, Manifest, Point, Row};
use crate::{Counts, Settings};

impl Counts {
    /// `build` describes the program. Valgrind writes into `scratch`, and `tell` shows the progress. Once
    /// `interrupted` is set it ends the simulations, and returns those that were finished.
    pub fn measure(
        plan: &Plan,
        settings: &Settings,
        build: cortexbench_results::Manifest,
        scratch: &Path,
        tell: &(dyn Fn(&str) + Sync),
        interrupted: &AtomicBool,
    ) -> anyhow::Result<Self> {
        let mut counts = Self::new(plan, settings, build)?;
        let (mut problems, mut judges, mut simulations) = (Vec::new(), Vec::new(), Vec::new());
        for case in plan.cases.iter().take_while(|_| !interrupted.load(Relaxed)) {
            let input = case.input();
            counts.manifest.cases.push(case_record(plan, case, &input));
            let can_start = |(variant, _): &(&PlannedVariant, _)| {
                matches!(variant.launch, Launch::Command { .. })
            };
            for precision in plan.precisions_of(case) {
                for ((variant, threads), (run, &caches)) in iproduct!(
                    plan.contestants(case).filter(can_start),
                    settings.runs.iter().enumerate()
                ) {
                    let contestant = Contestant {
                        workload: case.workload.name().to_owned(),
                        case: case.name.clone(),
                        precision: precision.to_string(),
                        threads,
                        variant: variant.name.clone(),
                    };
                    simulations.push(Simulation {
                        problem: problems.len(),
                        variant,
                        contestant,
                        caches,
                        is_first: run == 0,
                    });
                }
                let rounded = input.rounded(precision);
                problems.push(Problem::new(case, &rounded)?);
                judges.push(Checker::new(case, &rounded, plan.timeout, interrupted)?);
            }
        }

        let conditions =
            Conditions { is_warm: settings.is_warm, timeout: plan.timeout, scratch, interrupted };
        let total = simulations.len();
        let simulate = |(place, simulation): (usize, &Simulation<'_>)| {
            let [l1, ll] = simulation.caches.map(|cache| cache.size);
            tell(&format!(
                "{} of {total}: {}, with caches of {l1} and {ll}",
                place + 1,
                simulation.contestant
            ));
            let problem = &problems[simulation.problem];
            (place, simulation.run(problem, &conditions))
        };
        // A bridge hands them out one at a time, so no core waits behind a slow one.
        let waiting = simulations.iter().enumerate().take_while(|_| !interrupted.load(Relaxed));
        let mut outcomes: Vec<_> = waiting.par_bridge().map(simulate).collect();
        outcomes.sort_by_key(|&(place, _)| place);
        for (simulation, (_, outcome)) in simulations.iter().zip(outcomes) {
            let judge = &judges[simulation.problem];
            let (status, message) = match &outcome {
                Ok(Counted { solved, .. }) => match judge.check(&solved.arrays) {
                    checks if checks.iter().any(|check| check.failed()) => {
                        (Status::Wrong, judge.explain(&checks))
                    }
                    checks => judge
                        .explain_doubt(&checks)
                        .map_or((Status::Ok, None), |doubt| (Status::Unverified, Some(doubt))),
                },
                Err(Fault::Declined | Fault::Interrupted) => continue,
                Err(Fault::FullDisk) => return Err(Fault::FullDisk.into()),
                Err(fault @ Fault::Timeout(_)) => (Status::Timeout, Some(fault.to_string())),
                Err(fault @ Fault::Unavailable(_)) => {
                    (Status::Unavailable, Some(fault.to_string()))
                }
                Err(fault) => (Status::Crashed, Some(callgrind::explain_crash(fault.to_string()))),
            };
            counts.record(simulation, status, message, outcome.ok().filter(|_| status.is_timed()));
        }
        counts.manifest.interrupted = interrupted.load(Relaxed);
        for variant in
            plan.variants.iter().filter(|variant| variant.named && !counts.manifest.interrupted)
        {
            let has_rows = counts.rows.iter().any(|row| row.variant == variant.name);
            ensure!(has_rows, "{} offers none of these workloads", variant.name);
        }
        counts.manifest.rows = [counts.rows.len(), counts.curve.len()];
        Ok(counts)
    }

    fn new(
        plan: &Plan,
        settings: &Settings,
        build: cortexbench_results::Manifest,
    ) -> anyhow::Result<Self> {
        let variants = plan.variants.iter().map(|variant| VariantRecord {
            name: variant.name.clone(),
            description: variant.description.clone(),
            command: variant.command.clone(),
            details: IndexMap::new(),
        });
        let [l1, ll] = settings.runs[0];
        let manifest = Manifest {
            format: FORMAT,
            version: build.version,
            commit: build.commit,
            rustc: build.rustc,
            valgrind: callgrind::version()?,
            // Valgrind hides AVX-512 from the programs that it runs.
            simd: build.machine.simd.replace("avx512", "avx2"),
            l1,
            ll,
            warm: settings.is_warm,
            baseline: plan.baseline.clone(),
            variants: variants.collect(),
            cases: Vec::new(),
            notes: Vec::new(),
            interrupted: false,
            rows: [0; 2],
        };
        Ok(Self { manifest, rows: Vec::new(), curve: Vec::new(), groups: None })
    }

    /// A contestant's first simulation gives its rows, and each gives two points of its curve.
    fn record(
        &mut self,
        simulation: &Simulation<'_>,
        status: Status,
        message: Option<String>,
        found: Option<Counted>,
    ) {
        let Simulation { contestant, caches, .. } = simulation;
        let notes = &mut self.manifest.notes;
        let note = message.map(|message| Note { contestant: contestant.clone(), message });
        notes.extend(note.filter(|note| !notes.contains(note)));
        let is_first = simulation.is_first;
        let Some(Counted { solved, stages, working_set }) = found else {
            return self
                .rows
                .extend(is_first.then(|| row(&self.manifest, contestant, TOTAL, status, None)));
        };
        if is_first {
            let rows = stages.iter().map(|(stage, tally)| Row {
                working_set_bytes: working_set.filter(|_| stage == TOTAL),
                ..row(&self.manifest, contestant, stage, status, Some(tally))
            });
            self.rows.extend(rows);
            let records = self
                .manifest
                .variants
                .iter_mut()
                .filter(|record| record.name == contestant.variant);
            records.for_each(|record| record.details.extend(solved.details.clone()));
        }
        let [instructions, _, _, l1_misses, ll_misses, ..] = stages[TOTAL].events;
        for (cache, misses) in
            caches.iter().zip([l1_misses, ll_misses]).unique_by(|(cache, _)| cache.size)
        {
            let Contestant { workload, case, precision, threads, variant } = contestant.clone();
            let (bytes, ways) = (cache.size, cache.ways);
            self.curve.push(Point {
                workload,
                case,
                precision,
                threads,
                variant,
                bytes,
                ways,
                instructions,
                misses,
            });
        }
    }
}

fn row(
    manifest: &Manifest,
    contestant: &Contestant,
    stage: &str,
    status: Status,
    tally: Option<&Tally>,
) -> Row {
    let Contestant { workload, case, precision, threads, variant } = contestant.clone();
    let [instructions, loads, stores, l1_misses, ll_misses, branches, mispredictions] =
        tally.map_or([None; 7], |tally| tally.events.map(Some));
    let [mix_integer, mix_floating_point, mix_vector, mix_load, mix_store, mix_branch] =
        tally.and_then(Tally::mix).map_or([None; 6], |mix| mix.map(Some));
    let (stage, simd) = (stage.to_owned(), manifest.simd.clone());
    let (l1, ll) = (manifest.l1.argument(), manifest.ll.argument());
    Row {
        workload,
        case,
        precision,
        threads,
        variant,
        stage,
        status,
        instructions,
        loads,
        stores,
        l1_misses,
        ll_misses,
        branches,
        mispredictions,
        l1,
        ll,
        simd,
        mix_integer,
        mix_floating_point,
        mix_vector,
        mix_load,
        mix_store,
        mix_branch,
        working_set_bytes: None,
    }
}
