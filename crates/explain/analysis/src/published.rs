//! The figures of the note "Benchmark分析1: Cortexsuite.pca", for CortexSuite's large input.

use cortexbench_results::CaseRecord;

pub(crate) struct Published {
    counts: &'static [(&'static str, u64)],
    /// Each hot loop's share of its function.
    shares: &'static [(&'static str, f64)],
}

const PCA: Published = Published {
    counts: &[
        ("co.L1", 1058),
        ("co.L1.1", 560_211),
        ("co.L1.1.1", 2_801_055_000),
        ("tq.L1", 1059),
        ("tq.L1.1", 4028),
        ("tq.L1.1.1", 2969),
        ("tq.L1.1.1.1", 1_718_414),
        ("tq.L1.1.1.1.1", 1_819_800_426),
        ("tr.L1", 1059),
        ("tr.L1.1", 1057),
        ("tr.L1.1.1", 560_210),
        ("tr.L1.1.1.1", 395_322_228),
        ("tr.L1.1.1.2", 395_322_228),
    ],
    shares: &[
        ("co.L1.1.1", 0.999),
        ("tq.L1.1.1.1.1", 0.994),
        ("tr.L1.1.1.1", 0.487),
        ("tr.L1.1.1.2", 0.513),
    ],
};

impl Published {
    /// The figures, if they belong to this shape and mode.
    pub(crate) fn of(case: &CaseRecord) -> Option<&'static Self> {
        let mode = case.parameters.get("mode").and_then(|mode| mode.as_str());
        let problem = (case.workload.as_str(), case.rows, case.columns, mode);
        (problem == ("pca", 5000, 1059, Some("R"))).then_some(&PCA)
    }

    pub(crate) fn count(&self, label: &str) -> Option<u64> {
        look_up(self.counts, label)
    }

    pub(crate) fn share(&self, label: &str) -> Option<f64> {
        look_up(self.shares, label)
    }
}

fn look_up<T: Copy>(figures: &[(&str, T)], label: &str) -> Option<T> {
    figures.iter().find(|(known, _)| *known == label).map(|(_, figure)| *figure)
}
