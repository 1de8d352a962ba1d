//! The names that stand for several workloads. `cargo xtask` compiles this file too, to know their peers.

/// CortexSuite's own benchmarks, and those of SD-VBS.
pub(crate) const GROUPS: [&str; 2] = ["cortex", "vision"];

const VISION: [&str; 9] = [
    "disparity",
    "tracking",
    "sift",
    "mser",
    "stitch",
    "localization",
    "svm",
    "texture_synthesis",
    "multi_ncut",
];

/// Whether a name is the workload's own, or that of its group.
pub(crate) fn selects(name: &str, workload: &str) -> bool {
    name == workload || name == GROUPS[usize::from(VISION.contains(&workload))]
}
