//! A run's rows, regrouped by heat: one case in one precision.

use cortexbench_results::{
    CaseRecord, CheckRow, Ratio, Role, Run, Series, Status, SummaryRow, TOTAL, median,
};
use itertools::Itertools;

use crate::units;

pub(crate) struct Heat<'a> {
    pub(crate) case: &'a CaseRecord,
    pub(crate) precision: &'a str,
    /// By threads, then fastest first, then those with no time.
    pub(crate) standings: Vec<Standing<'a>>,
    /// The factor by which the control differed from its twin.
    pub(crate) noise: Option<f64>,
    /// One core's flops a second.
    pub(crate) peak: Option<f64>,
}

pub(crate) struct Standing<'a> {
    pub(crate) row: &'a SummaryRow,
    pub(crate) checks: Vec<&'a CheckRow>,
    /// Each stage's median seconds.
    pub(crate) stages: Vec<(&'a str, f64)>,
    times: Series,
}

/// The fastest contestant on some number of threads, against the next.
pub(crate) struct Lead<'a> {
    pub(crate) first: &'a SummaryRow,
    pub(crate) second: &'a SummaryRow,
    pub(crate) ratio: Ratio,
    pub(crate) conclusive: bool,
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
        let mut standings = rows.map(|row| Standing::new(run, row)).collect_vec();
        standings.sort_by(|a, b| {
            let time = |standing: &Standing<'_>| standing.seconds().unwrap_or(f64::INFINITY);
            a.row.threads.cmp(&b.row.threads).then(time(a).total_cmp(&time(b)))
        });
        let noise = standings.iter().find_map(|twin| {
            let control = run.series(&twin.row.contestant(), Role::Control, TOTAL);
            Ratio::between(&control, &twin.times)?.spread()
        });
        let peak = run.manifest.machine.peak_flops.get(precision).copied();
        Self { case, precision, standings, noise, peak }
    }

    pub(crate) fn title(&self) -> String {
        format!("{} {}, {}", self.case.workload, self.case.case, self.precision)
    }

    pub(crate) fn threads(&self) -> impl Iterator<Item = usize> {
        self.standings.iter().map(|standing| standing.row.threads).dedup()
    }

    /// Those with a time, and that time.
    pub(crate) fn timed(&self) -> impl Iterator<Item = (&Standing<'a>, f64)> {
        self.standings.iter().filter_map(|standing| Some((standing, standing.seconds()?)))
    }

    /// A lead is conclusive if its interval excludes 1 and it is larger than the noise.
    pub(crate) fn lead(&self, threads: usize) -> Option<Lead<'a>> {
        let rivals =
            self.timed().map(|(standing, _)| standing).filter(|s| s.row.threads == threads);
        let (first, second) = rivals.take(2).collect_tuple()?;
        let ratio = Ratio::between(&second.times, &first.times)?;
        let conclusive = ratio.interval.is_some_and(|interval| interval.low > 1.0)
            && self.noise.is_some_and(|noise| ratio.median > noise);
        Some(Lead { first: first.row, second: second.row, ratio, conclusive })
    }

    /// A contestant's speedup over the baseline, which is the first of that variant's standings.
    pub(crate) fn speedup(&self, baseline: &str, standing: &Standing<'_>) -> Option<Ratio> {
        let baseline = self.standings.iter().find(|other| other.row.variant == baseline)?;
        Ratio::between(&baseline.times, &standing.times)
    }
}

impl<'a> Standing<'a> {
    fn new(run: &'a Run, row: &'a SummaryRow) -> Self {
        let contestant = row.contestant();
        let series = |stage| match row.status {
            Status::Ok => run.series(&contestant, Role::Contestant, stage),
            _ => Series::new(),
        };
        let samples = run.samples.iter().filter(|sample| sample.is(&contestant));
        let stages =
            samples.map(|sample| sample.stage.as_str()).filter(|&name| name != TOTAL).unique();
        Self {
            row,
            checks: run.checks.iter().filter(|check| check.is(&contestant)).collect(),
            stages: stages
                .filter_map(|name| Some((name, median(series(name).into_values())?)))
                .collect(),
            times: series(TOTAL),
        }
    }

    pub(crate) fn seconds(&self) -> Option<f64> {
        self.row.median_s.filter(|&seconds| seconds > 0.0 && self.row.status == Status::Ok)
    }

    /// The first check that measures an error, where the others before it count faults.
    pub(crate) fn accuracy(&self) -> Option<&'a CheckRow> {
        self.checks.iter().copied().find(|check| check.limit > 0.0)
    }

    pub(crate) fn label(&self) -> String {
        format!("{}, {}", self.row.variant, units::count(self.row.threads, "thread"))
    }
}
