//! What each rung of the ladder bought, from the run that timed them.

use cortexbench_results::{Role, Run, Series, Status, TOTAL, median};
use indexmap::IndexMap;

use crate::hot::share;

/// A contestant that adds one idea to the one before.
#[derive(Clone, Copy, Debug)]
pub struct Rung {
    /// What it adds.
    pub idea: &'static str,
    /// The variant.
    pub variant: &'static str,
    /// Its threads.
    pub threads: usize,
}

pub(crate) struct Step {
    pub(crate) rung: Rung,
    pub(crate) status: Status,
    pub(crate) seconds: Option<f64>,
    /// The time of the rung before over this one's, and that of the first. Both follow from the times as
    /// they are shown.
    pub(crate) gain: Option<f64>,
    pub(crate) speedup: Option<f64>,
    /// Median seconds, by the name of the stage whatever path it took.
    pub(crate) stages: IndexMap<String, f64>,
    /// The stages that name a path.
    pub(crate) paths: Vec<String>,
}

impl Step {
    pub(crate) fn all(run: &Run, rungs: &[Rung]) -> Vec<Self> {
        let (mut first, mut before) = (None, None);
        let step = |&rung: &Rung| {
            let mut rows = run.summary.iter();
            let row =
                rows.find(|row| row.variant == rung.variant && row.threads == rung.threads)?;
            let contestant = row.contestant();
            let series = |stage: &str| match row.status {
                status if status.is_timed() => run.series(&contestant, Role::Contestant, stage),
                _ => Series::new(),
            };
            let samples = run.samples.iter().filter(|sample| sample.is(&contestant));
            let names = samples.map(|sample| sample.stage.as_str()).filter(|&name| name != TOTAL);
            let stages: IndexMap<&str, f64> = names
                .filter_map(|name| Some((name, median(series(name).into_values())?)))
                .collect();
            let over = |other: Option<f64>| share(other?, row.median_s?);
            let gain = over(std::mem::replace(&mut before, row.median_s));
            let stem = |name: &str| name.split('.').next().unwrap_or(name).to_owned();
            Some(Self {
                rung,
                status: row.status,
                seconds: row.median_s,
                gain,
                speedup: over(*first.get_or_insert(row.median_s)),
                paths: stages
                    .keys()
                    .filter(|name| name.contains('.'))
                    .map(|&name| name.into())
                    .collect(),
                stages: stages.into_iter().map(|(name, seconds)| (stem(name), seconds)).collect(),
            })
        };
        rungs.iter().filter_map(step).collect()
    }
}
