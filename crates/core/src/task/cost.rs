//! The work and the memory of one call.

/// What one call costs, by the textbook count and not by any variant's own.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Cost {
    /// The floating-point operations of the whole job, or zero if it has no textbook count.
    pub flops: f64,
    /// The floating-point operations of each stage that has a textbook count.
    pub stage_flops: Vec<(&'static str, f64)>,
    /// How many numbers the output has. A list that may be empty counts as working memory instead.
    pub output_elements: f64,
    /// How many numbers a solver or the judge may hold beside the input and the output.
    pub working_elements: f64,
    /// How many bytes of the input an honest solver may never read.
    pub unread_bytes: f64,
    /// Whether the original algorithm is so slow at this size that it runs only when it is named.
    pub is_too_slow_for_baseline: bool,
}
