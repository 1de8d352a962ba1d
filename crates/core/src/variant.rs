//! How a variant offers workloads.

use indexmap::IndexMap;
use ndarray::{ArcArray2, ArrayView2};

use crate::devices::Runtime;
use crate::solver::Solve;
use crate::task::{Input, Shapes, Task};
use crate::{Call, Failure, Parameters, Precision, Solver};

/// Facts that a reader needs to interpret a variant's times. `blas` is stored with the machine's,
/// and `warning` is shown among a report's notes.
pub type Details = IndexMap<String, String>;

/// A [`Failure`] of an untimed step that is no fault of the variant: the machine lacks what it needs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unavailable(String);

impl Unavailable {
    /// The reason says what is lacking, and how to get it.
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
}

type SolveMatrix<W, T> =
    fn(&W, ArrayView2<'_, T>, &mut Call) -> Result<<W as Task>::Output<T>, Failure>;
type SolveTask<W, T> =
    fn(&W, &<W as Task>::Data<T>, &mut Call) -> Result<<W as Task>::Output<T>, Failure>;
type Prepare = dyn Fn(&Parameters, &Shapes, &Setup) -> Result<Details, Failure>;
type Load = dyn Fn(&Parameters, &Input) -> Result<Solver, Failure>;

/// A workload's name, and the function that adds its solvers to a variant. A program that picks one from a
/// constant list links no other workload's code. This is not stable.
#[doc(hidden)]
pub type Offer = (&'static str, fn(Variant) -> Variant);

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
    preparations: IndexMap<&'static str, Box<Prepare>>,
    workloads: IndexMap<&'static str, Box<Load>>,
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
            preparations: IndexMap::new(),
            workloads: IndexMap::new(),
        }
    }

    /// Offers a workload whose data is one matrix. This is the short form of [`Self::solves_task`],
    /// in which the solvers take a view.
    #[must_use]
    pub fn solves<W>(self, single: SolveMatrix<W, f32>, double: SolveMatrix<W, f64>) -> Self
    where
        W: Task<Data<f32> = ArcArray2<f32>, Data<f64> = ArcArray2<f64>>,
    {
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

    /// Offers a workload that is defined in `f32` alone.
    #[must_use]
    pub fn solves_task_in_f32<W: Task>(self, solve: SolveTask<W, f32>) -> Self {
        self.solves_task(
            solve,
            |_, _, _| Err(format!("{} is defined in f32 alone", W::NAME).into()),
        )
    }

    /// Offers a workload that is defined in `f64` alone.
    #[must_use]
    pub fn solves_task_in_f64<W: Task>(self, solve: SolveTask<W, f64>) -> Self {
        self.solves_task(
            |_, _, _| Err(format!("{} is defined in f64 alone", W::NAME).into()),
            solve,
        )
    }

    /// Offers a workload whose original builds tables from a model before its clock starts. The functions lay
    /// those out in the variant's own way, untimed. This is not stable.
    #[doc(hidden)]
    #[must_use]
    pub fn loads_task<W: Task>(
        mut self,
        single: fn(W, W::Data<f32>) -> Solver,
        double: fn(W, W::Data<f64>) -> Solver,
    ) -> Self {
        let load = move |parameters: &Parameters, input: &Input| {
            let workload = W::from_parameters(parameters)?;
            Ok(match input.precision() {
                Precision::F32 => single(workload, W::decode(input)?),
                Precision::F64 => double(workload, W::decode(input)?),
            })
        };
        self.workloads.insert(W::NAME, Box::new(load));
        self
    }

    fn offering<W: Task>(mut self, single: impl Solve<W, f32>, double: impl Solve<W, f64>) -> Self {
        let load = move |parameters: &Parameters, input: &Input| {
            let workload = W::from_parameters(parameters)?;
            match input.precision() {
                Precision::F32 => Solver::new(workload, input, single),
                Precision::F64 => Solver::new(workload, input, double),
            }
        };
        self.workloads.insert(W::NAME, Box::new(load));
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

    /// Sets what runs once, untimed, before the first call on any workload.
    #[must_use]
    pub fn on_start(self, start: fn(&Setup) -> Result<Details, Failure>) -> Self {
        Self { start, ..self }
    }

    /// Sets what runs once, untimed, before the first call on the workload `W`, such as compiling
    /// its kernels. It sees the settings and the input's shapes, but none of the input's numbers.
    #[must_use]
    pub fn prepares<W: Task>(
        mut self,
        prepare: fn(&W, &Shapes, &Setup) -> Result<Details, Failure>,
    ) -> Self {
        let prepare = move |parameters: &Parameters, shapes: &Shapes, setup: &Setup| {
            prepare(&W::from_parameters(parameters)?, shapes, setup)
        };
        self.preparations.insert(W::NAME, Box::new(prepare));
        self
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

    /// Does all that comes before the calls on one input, none of which is timed: it runs
    /// [`Self::on_start`] and the workload's step from [`Self::prepares`], and decodes the input.
    ///
    /// # Errors
    /// If the variant is unavailable or does not offer the workload, if the settings or the input
    /// are not that workload's, or if one of those steps fails.
    pub fn load(
        &self,
        workload: &str,
        parameters: &Parameters,
        input: &Input,
        threads: usize,
    ) -> Result<(Solver, Details), Failure> {
        if let Some(reason) = &self.unavailable {
            return Err(format!("{} is unavailable: {reason}", self.name).into());
        }
        let missing = || format!("{} does not offer {workload}", self.name);
        let load = self.workloads.get(workload).ok_or_else(missing)?;
        let setup = Setup { threads, precision: input.precision() };
        let mut details = (self.start)(&setup)?;
        if let Some(prepare) = self.preparations.get(workload) {
            details.extend(prepare(parameters, &input.shapes(), &setup)?);
        }
        Ok((load(parameters, input)?, details))
    }
}

#[cfg(test)]
mod tests {
    use ndarray::Array2;

    use super::*;
    use crate::pca::{Mode, Pca};
    use crate::svd3::Svd3;
    use crate::task::{AnyTask, MATRIX};

    #[test]
    fn a_preparation_gets_the_settings_and_shapes_of_its_own_workload_alone() {
        let variant = Variant::new("mine", "")
            .solves::<Pca>(|_, _, _| Err("".into()), |_, _, _| Err("".into()))
            .solves::<Svd3>(|_, _, _| Err("".into()), |_, _, _| Err("".into()))
            .prepares(|pca: &Pca, shapes, setup| {
                let kernel = format!("{} on {shapes}, {} threads", pca.mode, setup.threads);
                Ok(Details::from([("compiled".to_owned(), kernel)]))
            });
        let input = Input::default().with(MATRIX, Array2::<f64>::zeros((3, 2)));
        let details = |workload: &dyn AnyTask| {
            variant.load(workload.name(), &workload.parameters(), &input, 4).unwrap().1
        };
        assert_eq!(details(&Pca::new(Mode::Covariance))["compiled"], "V on 3 × 2, 4 threads");
        assert!(details(&Svd3::default()).is_empty());
    }
}
