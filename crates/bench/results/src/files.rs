//! The names of a run's files.

pub(crate) const MANIFEST: &str = "run.json";
pub(crate) const SAMPLES: &str = "samples.csv";
pub(crate) const CHECKS: &str = "checks.csv";
pub(crate) const SUMMARY: &str = "summary.csv";
