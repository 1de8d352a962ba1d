//! One call of a solver: what it may use, and where its time went.

use std::time::{Duration, Instant};

/// Stage names that variants share, so that reports can set like beside like.
pub mod stage {
    /// Centring and scaling the columns.
    pub const STANDARDISE: &str = "standardise";
    /// The product AᵀA.
    pub const GRAM: &str = "gram";
    /// The product AᵀA in integer arithmetic. What follows a point in a name is the path that was
    /// taken.
    pub const INTEGER_GRAM: &str = "gram.integer";
    /// The same product, of the nonzeros alone.
    pub const SPARSE_GRAM: &str = "gram.sparse";
    /// Reduction to tridiagonal form.
    pub const TRIDIAGONALISE: &str = "tridiagonalise";
    /// Eigenpairs of the tridiagonal matrix, or singular triplets of the bidiagonal one.
    pub const DIAGONALISE: &str = "diagonalise";
    /// Turning those vectors into the full matrix's.
    pub const BACK_TRANSFORM: &str = "back-transform";
    /// The last three together, where a library does them in one call.
    pub const EIGEN: &str = "eigen";
    /// Projections on the vectors, or the vectors times their singular values.
    pub const PROJECT: &str = "project";
    /// Reduction to bidiagonal form.
    pub const BIDIAGONALISE: &str = "bidiagonalise";
    /// A whole singular value decomposition, where a library does it in one call.
    pub const SVD: &str = "svd";
    /// The weights of a graph, and their normalisation.
    pub const LAPLACIAN: &str = "laplacian";
    /// Lloyd's algorithm.
    pub const CLUSTER: &str = "cluster";
    /// Moving the input to a device, and the answer back. A report shows the time without it too.
    pub const TRANSFER: &str = "transfer";
}

/// What a solver is given beside its input: its threads, and a record of its stages' times.
#[derive(Clone, Debug)]
pub struct Call {
    threads: usize,
    stages: Vec<(&'static str, Duration)>,
    mark: fn(Option<&'static str>),
}

impl Call {
    /// A call in which the solver may use this many threads, and at least one.
    pub fn new(threads: usize) -> Self {
        Self { threads: threads.max(1), stages: Vec::new(), mark: |_| {} }
    }

    /// Calls `mark` before each stage, and after it with its name. This is not stable.
    #[doc(hidden)]
    #[must_use]
    pub fn marked(self, mark: fn(Option<&'static str>)) -> Self {
        Self { mark, ..self }
    }

    /// The most threads that the solver may keep busy.
    pub fn threads(&self) -> usize {
        self.threads
    }

    /// Runs `work` and adds its time to the named stage.
    pub fn stage<R>(&mut self, name: &'static str, work: impl FnOnce() -> R) -> R {
        (self.mark)(None);
        let start = Instant::now();
        let result = work();
        self.add_to_stage(name, start.elapsed());
        result
    }

    /// Adds time to a stage whose name was not known before its work was done.
    pub fn add_to_stage(&mut self, name: &'static str, elapsed: Duration) {
        (self.mark)(Some(name));
        match self.stages.iter_mut().find(|(known, _)| *known == name) {
            Some((_, total)) => *total += elapsed,
            None => self.stages.push((name, elapsed)),
        }
    }

    /// Each stage's time so far, in the order of first use.
    pub fn stages(&self) -> impl Iterator<Item = (&'static str, Duration)> {
        self.stages.iter().copied()
    }
}
