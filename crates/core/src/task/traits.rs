//! What a workload is to a variant, and to the harness.

use ndarray::ArcArray2;
use serde::de::DeserializeOwned;

use super::{Input, MATRIX, Shapes};
use crate::{Arrays, Cost, Judge, Parameters, Precision, Real, Refusal, Solvable, Workload};

/// A workload, with its settings. It deserialises from its [`Task::parameters`].
pub trait Task: DeserializeOwned + 'static {
    /// Its name on the command line and in result files.
    const NAME: &'static str;

    /// What a solver is given.
    type Data<T: Real>: 'static;

    /// What a solver returns.
    type Output<T: Real>: Into<Arrays> + 'static;

    /// Turns an input of precision `T` into the solvers' form. This is not timed.
    ///
    /// # Errors
    /// If the arrays are not this workload's.
    fn decode<T: Real>(input: &Input) -> Result<Self::Data<T>, Refusal>;

    /// The inverse of [`Task::parameters`].
    ///
    /// # Errors
    /// If they are not this workload's.
    fn from_parameters(parameters: &Parameters) -> Result<Self, Refusal> {
        serde_json::from_value(parameters.clone().into()).map_err(|e| Refusal::new(e.to_string()))
    }

    /// Its settings. By default it has none.
    fn parameters(&self) -> Parameters {
        Parameters::new()
    }

    /// The original's precision, in which it runs unless another is asked for.
    fn precision(&self) -> Precision;

    /// Whether it is defined in a precision. By default it is in all.
    fn has_precision(&self, _: Precision) -> bool {
        true
    }

    /// What it costs on arrays of these shapes.
    fn cost(&self, shapes: &Shapes) -> Cost;

    /// What it costs on this input, where the numbers say more than the shapes.
    fn cost_of(&self, input: &Input) -> Cost {
        self.cost(&input.shapes())
    }

    /// Whether this input, which is finite and not yet rounded, has an answer in this precision.
    ///
    /// # Errors
    /// With the reason, and what to do about it.
    fn admit(&self, input: &Input, precision: Precision) -> Result<(), Refusal>;

    /// Prepares to check answers for an input that was admitted and then rounded.
    ///
    /// # Errors
    /// As [`Task::decode`].
    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal>;
}

impl<W: Solvable> Task for W {
    const NAME: &'static str = <W as Solvable>::NAME;
    type Data<T: Real> = ArcArray2<T>;
    type Output<T: Real> = <W as Solvable>::Output<T>;

    fn decode<T: Real>(input: &Input) -> Result<ArcArray2<T>, Refusal> {
        input.array(MATRIX)
    }

    fn from_parameters(parameters: &Parameters) -> Result<Self, Refusal> {
        Solvable::from_parameters(parameters)
    }

    fn parameters(&self) -> Parameters {
        Workload::parameters(self)
    }

    fn precision(&self) -> Precision {
        Workload::precision(self)
    }

    fn cost(&self, shapes: &Shapes) -> Cost {
        shapes.matrix().map(|shape| Workload::cost(self, shape)).unwrap_or_default()
    }

    fn admit(&self, input: &Input, precision: Precision) -> Result<(), Refusal> {
        Workload::admit(self, input.array(MATRIX)?.view(), precision)
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        Ok(Workload::judge(self, &input.matrix()?))
    }
}

/// A [`Task`] whose type is not known, as the harness has it.
#[expect(missing_docs, reason = "each method is the task's of the same name")]
pub trait AnyTask {
    fn name(&self) -> &'static str;
    fn parameters(&self) -> Parameters;
    fn precision(&self) -> Precision;
    fn has_precision(&self, precision: Precision) -> bool;
    fn cost(&self, shapes: &Shapes) -> Cost;
    fn cost_of(&self, input: &Input) -> Cost;
    fn admit(&self, input: &Input, precision: Precision) -> Result<(), Refusal>;
    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal>;
}

impl<W: Task> AnyTask for W {
    fn name(&self) -> &'static str {
        W::NAME
    }

    fn parameters(&self) -> Parameters {
        Task::parameters(self)
    }

    fn precision(&self) -> Precision {
        Task::precision(self)
    }

    fn has_precision(&self, precision: Precision) -> bool {
        Task::has_precision(self, precision)
    }

    fn cost(&self, shapes: &Shapes) -> Cost {
        Task::cost(self, shapes)
    }

    fn cost_of(&self, input: &Input) -> Cost {
        Task::cost_of(self, input)
    }

    fn admit(&self, input: &Input, precision: Precision) -> Result<(), Refusal> {
        if !Task::has_precision(self, precision) {
            let (name, own) = (W::NAME, Task::precision(self));
            return Err(Refusal::new(format!("{name} is defined in {own} alone")));
        }
        Task::admit(self, input, precision)
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        Task::judge(self, input)
    }
}
