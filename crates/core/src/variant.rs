//! How a variant offers workloads.

use indexmap::IndexMap;
use ndarray::ArrayView2;

use crate::matrix::Elements;
use crate::{Arrays, Call, Matrix, Parameters, Precision, Shape, Solvable};

/// Why a solver gave no answer.
pub type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Facts that a reader needs to interpret a variant's times. `blas` is stored with the machine's,
/// and `warning` is shown among a report's notes.
pub type Details = IndexMap<String, String>;

/// A [`Failure`] of [`Variant::start`] that is no fault of the variant: the machine lacks what it needs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unavailable(String);

impl Unavailable {
    /// With what is lacking, and how to get it.
    pub fn new(reason: impl Into<String>) -> Self {
        Self(reason.into())
    }
}

/// What the calls in this process will be like.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Setup {
    /// The most threads that they may use.
    pub threads: usize,
    /// The input's precision.
    pub precision: Precision,
    /// The input's shape.
    pub shape: Shape,
}

impl Setup {
    /// From its parts.
    pub fn new(threads: usize, precision: Precision, shape: Shape) -> Self {
        Self { threads, precision, shape }
    }
}

type Solve<W, T> =
    fn(&W, ArrayView2<'_, T>, &mut Call) -> Result<<W as Solvable>::Output<T>, Failure>;
type Configure = Box<dyn Fn(&Parameters) -> Result<Solver, Failure>>;
type SolveAny = Box<dyn Fn(&Matrix, &mut Call) -> Result<Answer, Failure>>;

/// One implementation of some workloads.
pub struct Variant {
    name: &'static str,
    description: &'static str,
    threaded: bool,
    on_request: bool,
    unavailable: Option<String>,
    start: fn(&Setup) -> Result<Details, Failure>,
    workloads: IndexMap<&'static str, Configure>,
}

impl Variant {
    /// A single-threaded variant that offers nothing yet.
    pub fn new(name: &'static str, description: &'static str) -> Self {
        Self {
            name,
            description,
            threaded: false,
            on_request: false,
            unavailable: None,
            start: |_| Ok(Details::new()),
            workloads: IndexMap::new(),
        }
    }

    /// Offers a workload, with a solver for each precision.
    #[must_use]
    pub fn solves<W: Solvable>(mut self, single: Solve<W, f32>, double: Solve<W, f64>) -> Self {
        let configure = move |parameters: &Parameters| {
            let workload = W::from_parameters(parameters)?;
            Ok(Solver(Box::new(move |x, call| match &x.0 {
                Elements::F32(x) => single(&workload, x.view(), call).map(Answer::new),
                Elements::F64(x) => double(&workload, x.view(), call).map(Answer::new),
            })))
        };
        self.workloads.insert(W::NAME, Box::new(configure));
        self
    }

    /// Says that the solvers use [`Call::threads`]. Other variants run on one thread only.
    #[must_use]
    pub fn threaded(self) -> Self {
        Self { threaded: true, ..self }
    }

    /// Keeps it out of every run that does not name it.
    #[must_use]
    pub fn on_request(self) -> Self {
        Self { on_request: true, ..self }
    }

    /// Sets what runs once, untimed, before the first call.
    #[must_use]
    pub fn on_start(self, start: fn(&Setup) -> Result<Details, Failure>) -> Self {
        Self { start, ..self }
    }

    /// Says that this build cannot run the variant, and how to get one that can.
    #[must_use]
    pub fn unavailable(self, reason: impl Into<String>) -> Self {
        Self { unavailable: Some(reason.into()), ..self }
    }

    /// Its name on the command line and in result files.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What it is, in a line.
    pub fn description(&self) -> &'static str {
        self.description
    }

    /// Whether it can use more than one thread.
    pub fn is_threaded(&self) -> bool {
        self.threaded
    }

    /// Whether it runs only when it is named.
    pub fn is_on_request(&self) -> bool {
        self.on_request
    }

    /// Why this build cannot run it, if so.
    pub fn why_unavailable(&self) -> Option<&str> {
        self.unavailable.as_deref()
    }

    /// The workloads that it offers.
    pub fn workloads(&self) -> impl Iterator<Item = &'static str> {
        self.workloads.keys().copied()
    }

    /// Whether it offers the named workload.
    pub fn offers(&self, workload: &str) -> bool {
        self.workloads.contains_key(workload)
    }

    /// Prepares this process for calls.
    ///
    /// # Errors
    /// If the variant is unavailable, or its own preparation fails.
    pub fn start(&self, setup: &Setup) -> Result<Details, Failure> {
        match &self.unavailable {
            Some(reason) => Err(format!("{} is unavailable: {reason}", self.name).into()),
            None => (self.start)(setup),
        }
    }

    /// Its solver for a workload with these settings.
    ///
    /// # Errors
    /// If it does not offer the workload, or the settings are not that workload's.
    pub fn solver(&self, workload: &str, parameters: &Parameters) -> Result<Solver, Failure> {
        let missing = || format!("{} does not offer {workload}", self.name);
        self.workloads.get(workload).ok_or_else(missing)?(parameters)
    }
}

/// A variant's solver for one workload and its settings.
pub struct Solver(SolveAny);

impl Solver {
    /// The call that benchmarks time.
    ///
    /// # Errors
    /// Whatever the variant reports.
    pub fn solve(&self, x: &Matrix, call: &mut Call) -> Result<Answer, Failure> {
        self.0(x, call)
    }
}

/// A solver's output, still in its own precision, so that widening it is not timed.
pub struct Answer(Box<dyn FnOnce() -> Arrays>);

impl Answer {
    fn new(output: impl Into<Arrays> + 'static) -> Self {
        Self(Box::new(|| output.into()))
    }

    /// The output in the form that judges take.
    pub fn into_arrays(self) -> Arrays {
        self.0()
    }
}
