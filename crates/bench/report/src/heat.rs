//! A run's rows, regrouped by heat: one case in one precision.

use cortexbench_results::{
    CaseRecord, CheckRow, Ratio, Role, Run, Series, Status, SummaryRow, TOTAL, TRANSFER, median,
};
use itertools::Itertools;

use crate::marks::Marks;
use crate::{kernels, units};

pub(crate) struct Heat<'a> {
    pub(crate) case: &'a CaseRecord,
    pub(crate) precision: &'a str,
    /// The results are ordered by threads, then fastest first, and end with those that have no
    /// time.
    pub(crate) results: Vec<ContestantResult<'a>>,
    /// The factor by which the control differed from its twin.
    pub(crate) noise: Option<f64>,
    /// One core's flops a second.
    pub(crate) peak: Option<f64>,
}

pub(crate) struct ContestantResult<'a> {
    pub(crate) row: &'a SummaryRow,
    pub(crate) checks: Vec<&'a CheckRow>,
    /// Each stage's median seconds.
    pub(crate) stages: Vec<(&'a str, f64)>,
    /// The median seconds of a call less its transfers, if it runs on a device.
    pub(crate) without_transfers: Option<f64>,
    pub(crate) marks: Marks,
    pub(crate) times: Series,
}

/// The fastest variant against the next, each at its best on up to some number of threads.
pub(crate) struct Lead<'a> {
    pub(crate) first: &'a SummaryRow,
    pub(crate) second: &'a SummaryRow,
    pub(crate) ratio: Ratio,
    pub(crate) conclusive: bool,
    pub(crate) marks: Marks,
}

impl<'a> Heat<'a> {
    pub(crate) fn all(run: &'a Run) -> Vec<Self> {
        let of_case = |case: &'a CaseRecord| {
            let rows = run
                .summary
                .iter()
                .filter(|row| row.workload == case.workload && row.case == case.case);
            let precisions = rows.clone().map(|row| row.precision.as_str()).unique();
            precisions.map(move |precision| {
                Self::new(
                    run,
                    case,
                    precision,
                    rows.clone().filter(|row| row.precision == precision),
                )
            })
        };
        run.manifest.cases.iter().flat_map(of_case).collect()
    }

    fn new(
        run: &'a Run,
        case: &'a CaseRecord,
        precision: &'a str,
        rows: impl Iterator<Item = &'a SummaryRow>,
    ) -> Self {
        let mut results = rows.map(|row| ContestantResult::new(run, row)).collect_vec();
        results.sort_by(|a, b| {
            let time = |result: &ContestantResult<'_>| result.seconds().unwrap_or(f64::INFINITY);
            a.row.threads.cmp(&b.row.threads).then(time(a).total_cmp(&time(b)))
        });
        let noise = results.iter().find_map(|twin| {
            let control = run.series(&twin.row.contestant(), Role::Control, TOTAL);
            Ratio::between(&control, &twin.times)?.spread()
        });
        let peak = run.manifest.machine.peak_flops.get(precision).copied();
        Self { case, precision, results, noise, peak }
    }

    pub(crate) fn title(&self) -> String {
        format!("{} {}, {}", self.case.workload, self.case.case, self.precision)
    }

    pub(crate) fn threads(&self) -> impl Iterator<Item = usize> {
        self.results.iter().map(|result| result.row.threads).dedup()
    }

    /// The results that have a time, each with that time.
    pub(crate) fn timed(&self) -> impl Iterator<Item = (&ContestantResult<'a>, f64)> {
        self.results.iter().filter_map(|result| Some((result, result.seconds()?)))
    }

    /// A lead is conclusive if its interval excludes 1 and it is larger than the noise.
    pub(crate) fn lead(&self, threads: usize) -> Option<Lead<'a>> {
        self.timed().find(|(result, _)| result.row.threads == threads)?;
        let allowed = self.timed().filter(|(result, _)| result.row.threads <= threads);
        let fastest_first = allowed.sorted_by(|a, b| a.1.total_cmp(&b.1)).map(|(best, _)| best);
        let bests = fastest_first.unique_by(|result| &result.row.variant).collect_vec();
        // A variant on narrow kernels gives no lead, and on its widest it might have come next.
        let (first, others) = bests.split_first()?;
        let second = others.iter().find(|result| !result.marks.narrow)?;
        let narrow = others.iter().any(|result| result.marks.narrow);
        let marks = Marks { narrow, ..first.marks | second.marks };
        let ratio = Ratio::between(&second.times, &first.times)?;
        let conclusive = ratio.interval.is_some_and(|interval| interval.low > 1.0)
            && self.noise.is_some_and(|noise| ratio.median > noise);
        Some(Lead { first: first.row, second: second.row, ratio, conclusive, marks })
    }

    /// The named variant on its fewest threads.
    pub(crate) fn baseline(&self, name: &str) -> Option<&ContestantResult<'a>> {
        self.results.iter().find(|result| result.row.variant == name)
    }

    pub(crate) fn speedup(&self, baseline: &str, result: &ContestantResult<'_>) -> Option<Ratio> {
        Ratio::between(&self.baseline(baseline)?.times, &result.times)
    }

    /// The marks of a speedup, which rests on the baseline too.
    pub(crate) fn speedup_marks(&self, baseline: &str, result: &ContestantResult<'_>) -> Marks {
        result.marks | self.baseline(baseline).map(|baseline| baseline.marks).unwrap_or_default()
    }

    /// The marks of every contestant that has a time.
    pub(crate) fn marks(&self) -> Marks {
        Marks::of_all(self.timed().map(|(result, _)| result.marks))
    }
}

impl<'a> ContestantResult<'a> {
    fn new(run: &'a Run, row: &'a SummaryRow) -> Self {
        let contestant = row.contestant();
        let series = |stage| match row.status {
            status if status.is_timed() => run.series(&contestant, Role::Contestant, stage),
            _ => Series::new(),
        };
        let samples = run.samples.iter().filter(|sample| sample.is(&contestant));
        let stages =
            samples.map(|sample| sample.stage.as_str()).filter(|&name| name != TOTAL).unique();
        let variant = run.manifest.variants.iter().find(|variant| variant.name == row.variant);
        let narrow =
            variant.and_then(|variant| kernels::shortfall(&run.manifest, variant)).is_some();
        let times = series(TOTAL);
        let rests = series(TRANSFER).into_iter();
        let rests = rests.filter_map(|(round, moving)| Some(times.get(&round)? - moving));
        Self {
            row,
            without_transfers: median(rests),
            marks: Marks { narrow, unverified: row.status == Status::Unverified },
            checks: run.checks.iter().filter(|check| check.is(&contestant)).collect(),
            stages: stages
                .filter_map(|name| Some((name, median(series(name).into_values())?)))
                .collect(),
            times,
        }
    }

    pub(crate) fn seconds(&self) -> Option<f64> {
        self.row.median_s.filter(|&seconds| seconds > 0.0 && self.row.status.is_timed())
    }

    /// The first check that measures an error, where the others before it count faults.
    pub(crate) fn accuracy(&self) -> Option<&'a CheckRow> {
        self.checks.iter().copied().find(|check| check.limit > 0.0)
    }

    pub(crate) fn label(&self) -> String {
        format!("{}{}, {}", self.row.variant, self.marks, units::count(self.row.threads, "thread"))
    }
}
