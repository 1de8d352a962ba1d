//! A variant's solver for one workload, whatever that workload's types are.

use std::rc::Rc;

use crate::task::{Input, Task};
use crate::{Arrays, Call, Matrix, Precision, Real};

/// Why a solver gave no answer.
pub type Failure = Box<dyn std::error::Error + Send + Sync>;

/// A function that solves the workload `W` in the precision `T`.
pub(crate) trait Solve<W: Task, T: Real>:
    Fn(&W, &W::Data<T>, &mut Call) -> Result<W::Output<T>, Failure> + Copy + 'static
{
}

impl<W: Task, T: Real, F> Solve<W, T> for F where
    F: Fn(&W, &W::Data<T>, &mut Call) -> Result<W::Output<T>, Failure> + Copy + 'static
{
}

type Load = dyn Fn(&Input) -> Result<LoadedSolver, Failure>;
type SolveLoaded = dyn Fn(&mut Call) -> Result<Answer, Failure>;

/// A variant's solver for one workload and its settings.
pub struct Solver(Box<Load>);

impl Solver {
    pub(crate) fn new<W: Task>(
        workload: W,
        single: impl Solve<W, f32>,
        double: impl Solve<W, f64>,
    ) -> Self {
        let workload = Rc::new(workload);
        Self(Box::new(move |input| match input.precision() {
            Precision::F32 => LoadedSolver::new(Rc::clone(&workload), input, single),
            Precision::F64 => LoadedSolver::new(Rc::clone(&workload), input, double),
        }))
    }

    /// Decodes an input, which benchmarks do not time.
    ///
    /// # Errors
    /// If the input is not the workload's.
    pub fn load(&self, input: &Input) -> Result<LoadedSolver, Failure> {
        self.0(input)
    }

    /// One call on a matrix, which is not copied.
    ///
    /// # Errors
    /// Whatever the variant reports.
    pub fn solve(&self, x: &Matrix, call: &mut Call) -> Result<Answer, Failure> {
        self.load(&x.clone().into())?.solve(call)
    }
}

/// A solver with its input.
pub struct LoadedSolver(Box<SolveLoaded>);

impl LoadedSolver {
    fn new<W: Task, T: Real>(
        workload: Rc<W>,
        input: &Input,
        solve: impl Solve<W, T>,
    ) -> Result<Self, Failure> {
        let data = W::decode::<T>(input)?;
        Ok(Self(Box::new(move |call| solve(&workload, &data, call).map(Answer::new))))
    }

    /// The call that benchmarks time.
    ///
    /// # Errors
    /// Whatever the variant reports.
    pub fn solve(&self, call: &mut Call) -> Result<Answer, Failure> {
        self.0(call)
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
