//! Turns what a heat found into the rows of a run.

use cortexbench_core::task::{ArrayShape, Case, Input};
use cortexbench_core::{Check, Verdict};
use cortexbench_results::{
    ArrayRecord, CaseRecord, CheckRow, CheckStatus, Contestant, Note, Ratio, Role, Run, SampleRow,
    Series, SummaryRow, TOTAL, median,
};

use crate::Plan;
use crate::contestant::ContestantState;
use crate::hash::input_hash;

/// What the result files say of a case.
pub fn case_record(plan: &Plan, case: &Case, input: &Input) -> CaseRecord {
    let shapes = input.shapes();
    let (cost, shape) = (case.workload.cost(&shapes), shapes.rows_and_columns());
    let arrays = shapes.iter().filter(|_| shapes.matrix().is_none());
    let arrays = arrays.map(|(name, ArrayShape { element, shape, .. })| {
        (name.to_owned(), ArrayRecord { element: element.name().to_owned(), shape: shape.clone() })
    });
    CaseRecord {
        workload: case.workload.name().to_owned(),
        case: case.name.clone(),
        data: case.origin.name().to_owned(),
        source: case.source.clone(),
        rows: shape.map_or(0, |shape| shape.rows()),
        columns: shape.map_or(0, |shape| shape.columns()),
        entries: shapes.sparse().map(|(_, entries)| entries),
        inputs: arrays.collect(),
        left_out: plan.left_out(case).map(|variant| variant.name.clone()).into_iter().collect(),
        parameters: case.workload.parameters(),
        input_hash: input_hash(input),
        series: case.series.clone(),
        flops: cost.flops,
        stage_flops: cost
            .stage_flops
            .into_iter()
            .map(|(name, flops)| (name.into(), flops))
            .collect(),
    }
}

pub(crate) fn heat(run: &mut Run, case: &Case, contestants: &[ContestantState<'_>]) {
    let baseline =
        contestants.iter().find(|contestant| contestant.id.variant == run.manifest.baseline);
    let baseline = baseline.map(trusted_times).unwrap_or_default();
    for contestant in contestants {
        run.samples.extend(sample_rows(contestant));
        if let Some(note) = &contestant.note {
            let whose = if contestant.role == Role::Control { "its control: " } else { "" };
            let message = format!("{whose}{note}");
            run.manifest.notes.push(Note { contestant: contestant.id.clone(), message });
        }
        if contestant.role == Role::Contestant {
            run.checks.extend(contestant.checks.iter().map(|check| check_row(contestant, check)));
            run.summary.push(summary_row(contestant, case, &baseline));
            add_details(run, contestant);
        }
    }
}

fn add_details(run: &mut Run, contestant: &ContestantState<'_>) {
    let manifest = &mut run.manifest;
    if let Some(record) =
        manifest.variants.iter_mut().find(|known| known.name == contestant.variant.name)
    {
        // The first worker's details are kept, since later ones may find what it compiled.
        for (key, value) in &contestant.details {
            record.details.entry(key.clone()).or_insert_with(|| value.clone());
        }
    }
    if manifest.machine.blas.is_none() {
        manifest.machine.blas = contestant.details.get("blas").cloned();
    }
}

/// A contestant that failed at any point has no times, whatever samples it gave.
fn trusted_times(contestant: &ContestantState<'_>) -> Series {
    let samples = if contestant.status.is_timed() { &contestant.samples[..] } else { &[] };
    (1..).zip(samples.iter().map(|sample| sample.per_call())).collect()
}

fn sample_rows<'a>(contestant: &'a ContestantState<'_>) -> impl Iterator<Item = SampleRow> + 'a {
    (1..).zip(&contestant.samples).flat_map(move |(round, sample)| {
        let stages = sample.stages.iter().map(|(name, &seconds)| (name.as_str(), seconds));
        [(TOTAL, sample.seconds)].into_iter().chain(stages).map(move |(stage, seconds)| {
            let Contestant { workload, case, precision, threads, variant } = contestant.id.clone();
            let (role, stage, calls) = (contestant.role, stage.to_owned(), sample.calls);
            SampleRow {
                workload,
                case,
                precision,
                threads,
                variant,
                role,
                round,
                stage,
                calls,
                seconds,
            }
        })
    })
}

fn check_row(contestant: &ContestantState<'_>, check: &Check) -> CheckRow {
    let Contestant { workload, case, precision, threads, variant } = contestant.id.clone();
    let status = match check.verdict() {
        Verdict::Passed => CheckStatus::Ok,
        Verdict::Skipped => CheckStatus::Skipped,
        Verdict::Unverified => CheckStatus::Unverified,
        _ => CheckStatus::Wrong,
    };
    let (check, value, limit) = (check.name.to_owned(), check.value, check.limit);
    CheckRow { workload, case, precision, threads, variant, check, value, limit, status }
}

fn summary_row(contestant: &ContestantState<'_>, source: &Case, baseline: &Series) -> SummaryRow {
    let Contestant { workload, case, precision, threads, variant } = contestant.id.clone();
    let times = trusted_times(contestant);
    let speedup = Ratio::between(baseline, &times);
    let interval = speedup.and_then(|speedup| speedup.interval);
    SummaryRow {
        workload,
        case,
        data: source.origin.name().to_owned(),
        precision,
        threads,
        variant,
        status: contestant.status,
        samples: times.len(),
        median_s: median(times.values().copied()),
        min_s: times.values().copied().reduce(f64::min),
        speedup: speedup.map(|speedup| speedup.median),
        speedup_low: interval.map(|interval| interval.low),
        speedup_high: interval.map(|interval| interval.high),
        peak_bytes: contestant.peak_bytes,
    }
}
