//! How a variant offers workloads.

use indexmap::IndexMap;
use ndarray::{ArcArray2, ArrayView2};

use crate::devices::Runtime;
use crate::solver::Solve;
use crate::task::{Shapes, Task};
use crate::{Call, Failure, Parameters, Precision, Shape, Solvable, Solver};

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
    /// The input's shape if it is one matrix, and 1 × 1 if not.
    pub shape: Shape,
}

impl Setup {
    /// From its parts.
    pub fn new(threads: usize, precision: Precision, shape: Shape) -> Self {
        Self { threads, precision, shape }
    }

    /// For an input of any arrays.
    pub fn for_shapes(threads: usize, precision: Precision, shapes: &Shapes) -> Self {
        Self::new(threads, precision, shapes.matrix().unwrap_or(Shape::SINGLE))
    }
}

type SolveMatrix<W, T> =
    fn(&W, ArrayView2<'_, T>, &mut Call) -> Result<<W as Solvable>::Output<T>, Failure>;
type Configure = Box<dyn Fn(&Parameters) -> Result<Solver, Failure>>;
type SolveTask<W, T> =
    fn(&W, &<W as Task>::Data<T>, &mut Call) -> Result<<W as Task>::Output<T>, Failure>;

/// One implementation of some workloads.
pub struct Variant {
    name: &'static str,
    description: &'static str,
    threaded: bool,
    on_request: bool,
    own_process: bool,
    runtime: Option<Runtime>,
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
            own_process: false,
            runtime: None,
            unavailable: None,
            start: |_| Ok(Details::new()),
            workloads: IndexMap::new(),
        }
    }

    /// Offers a workload on one matrix, with a solver for each precision.
    #[must_use]
    pub fn solves<W: Solvable>(
        self,
        single: SolveMatrix<W, f32>,
        double: SolveMatrix<W, f64>,
    ) -> Self {
        self.offering::<W>(
            move |workload: &W, x: &ArcArray2<f32>, call: &mut Call| {
                single(workload, x.view(), call)
            },
            move |workload: &W, x: &ArcArray2<f64>, call: &mut Call| {
                double(workload, x.view(), call)
            },
        )
    }

    /// Offers a workload on any input, with a solver for each precision.
    #[must_use]
    pub fn solves_task<W: Task>(
        self,
        single: SolveTask<W, f32>,
        double: SolveTask<W, f64>,
    ) -> Self {
        self.offering::<W>(single, double)
    }

    /// The same for a workload that is defined in `f64` alone.
    #[must_use]
    pub fn solves_task_in_f64<W: Task>(self, solve: SolveTask<W, f64>) -> Self {
        self.solves_task(
            |_, _, _| Err(format!("{} is defined in f64 alone", W::NAME).into()),
            solve,
        )
    }

    fn offering<W: Task>(mut self, single: impl Solve<W, f32>, double: impl Solve<W, f64>) -> Self {
        let configure = move |parameters: &Parameters| {
            Ok(Solver::new(W::from_parameters(parameters)?, single, double))
        };
        self.workloads.insert(W::NAME, Box::new(configure));
        self
    }

    /// Says that its calls need a process of their own, as when a library takes its number of threads
    /// from the environment. `run` then starts a worker for it, and `micro` leaves it out.
    #[must_use]
    pub fn in_own_process(self) -> Self {
        Self { own_process: true, ..self }
    }

    /// Says that it runs on a runtime's devices. This is not stable.
    #[doc(hidden)]
    #[must_use]
    pub fn on_devices(self, runtime: Runtime) -> Self {
        Self { runtime: Some(runtime), ..self }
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

    /// Whether its calls need a process of their own.
    pub fn needs_own_process(&self) -> bool {
        self.own_process
    }

    /// The runtime whose devices it runs on, if any. This is not stable.
    #[doc(hidden)]
    pub fn runtime(&self) -> Option<Runtime> {
        self.runtime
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
