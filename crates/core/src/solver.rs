//! A variant's solver with its input, whatever the workload's types are.

use crate::task::{Input, Task};
use crate::{Arrays, Call, Real};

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

type SolveLoaded = dyn Fn(&mut Call) -> Result<Answer, Failure>;

/// A solver with its settings and its input, from [`Variant::load`](crate::Variant::load).
pub struct Solver(Box<SolveLoaded>);

impl Solver {
    pub(crate) fn new<W: Task, T: Real>(
        workload: W,
        input: &Input,
        solve: impl Solve<W, T>,
    ) -> Result<Self, Failure> {
        let data = W::decode::<T>(input)?;
        Ok(Self::of(move |call| solve(&workload, &data, call)))
    }

    /// Makes a solver of a function that holds its own input. This is not stable.
    #[doc(hidden)]
    pub fn of<A: Into<Arrays> + 'static>(
        solve: impl Fn(&mut Call) -> Result<A, Failure> + 'static,
    ) -> Self {
        Self(Box::new(move |call| solve(call).map(Answer::new)))
    }

    /// Makes the call that benchmarks time.
    ///
    /// # Errors
    /// Whatever the variant reports.
    pub fn solve(&self, call: &mut Call) -> Result<Answer, Failure> {
        self.0(call)
    }
}

/// A solver's output, which is kept as it was returned so that no conversion is timed.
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
