//! What a workload is to a variant, and to the harness.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Cost, Input, Shapes};
use crate::{Arrays, Judge, Precision, Real, Refusal};

/// A workload's settings, as they are sent to workers and stored with a run.
pub type Parameters = serde_json::Map<String, serde_json::Value>;

/// A workload. The type's fields are its settings, and serde turns them into its [`Parameters`].
pub trait Task: Serialize + DeserializeOwned + 'static {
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

    /// Reads the settings that [`AnyTask::parameters`] gives.
    ///
    /// # Errors
    /// If they are not this workload's.
    fn from_parameters(parameters: &Parameters) -> Result<Self, Refusal> {
        serde_json::from_value(parameters.clone().into()).map_err(|e| Refusal::new(e.to_string()))
    }

    /// The original's precision, in which it runs unless another is asked for.
    fn precision(&self) -> Precision;

    /// Whether it is defined in a precision. By default it is in all.
    fn has_precision(&self, _: Precision) -> bool {
        true
    }

    /// Whether its threads may race, so that its answer depends on their number and their timing. By default
    /// they may not.
    fn threads_race(&self) -> bool {
        false
    }

    /// What it costs on arrays of these shapes.
    fn cost(&self, shapes: &Shapes) -> Cost;

    /// What it costs on this input, where the numbers say more than the shapes.
    fn cost_of(&self, input: &Input) -> Cost {
        self.cost(&input.shapes())
    }

    /// Tests that this input, which is finite and not yet rounded, has an answer in this precision.
    /// By default every input has one that can be decoded.
    ///
    /// # Errors
    /// If it has none. The refusal gives the reason, and what to do about it.
    fn admit(&self, input: &Input, _: Precision) -> Result<(), Refusal> {
        Self::decode::<f64>(input).map(drop)
    }

    /// Prepares to check answers for an input that was admitted and then rounded.
    ///
    /// # Errors
    /// If the arrays are not this workload's, or a replay shows that they have no answer.
    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal>;
}

/// A [`Task`] whose type is not known, as the harness has it.
#[expect(missing_docs, reason = "the other methods are the task's of the same name")]
pub trait AnyTask {
    /// The task's [`Task::NAME`].
    fn name(&self) -> &'static str;
    /// The task's settings, as serde writes them.
    fn parameters(&self) -> Parameters;
    fn precision(&self) -> Precision;
    fn has_precision(&self, precision: Precision) -> bool;
    fn threads_race(&self) -> bool;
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
        match serde_json::json!(self) {
            serde_json::Value::Object(parameters) => parameters,
            _ => panic!("the settings of {} must be a struct with named fields", W::NAME),
        }
    }

    fn precision(&self) -> Precision {
        Task::precision(self)
    }

    fn has_precision(&self, precision: Precision) -> bool {
        Task::has_precision(self, precision)
    }

    fn threads_race(&self) -> bool {
        Task::threads_race(self)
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
