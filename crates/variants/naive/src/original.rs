//! What `naive` has for each workload: a solver to time, and the same solver for an analysis.

use cortexbench_core::task::{Input, MATRIX, Task};
use cortexbench_core::{Call, Failure, Variant};
use cortexbench_probe::{Scalar, Source};
use ndarray::{ArrayView2, Ix2};

/// A workload whose original algorithm is here, with its labels.
pub(crate) trait Original: Task {
    /// The files that hold its labelled statements.
    const SOURCES: &[Source];

    /// Adds the solver to the variant.
    fn offer(variant: Variant) -> Variant;

    /// Converts an input in `f64` to an analysis's number type, and returns a function that solves
    /// it. A call that `is_traced` keeps every value, so it may cut a fixed number of repetitions short.
    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        is_traced: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure>;
}

/// Implements [`Original::prepare`] for a workload on one matrix.
pub(crate) fn on_matrix<W, T: Scalar, A>(
    workload: &W,
    input: &Input,
    solve: fn(&W, ArrayView2<'_, T>, &mut Call) -> Result<A, Failure>,
) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
    let x = input.array::<f64, Ix2>(MATRIX)?.mapv(T::of);
    Ok(move || solve(workload, x.view(), &mut Call::new(1)).map(discard))
}

/// Drops an answer, but keeps the compiler from dropping the work.
pub(crate) fn discard<A>(answer: A) {
    std::hint::black_box(answer);
}

/// Implements [`Original::prepare`] for a workload on pictures, whose bytes serve any number type.
pub(crate) fn on_pictures<W: Task, A>(
    workload: &W,
    input: &Input,
    solve: impl Fn(&W, &W::Data<f64>, &mut Call) -> Result<A, Failure>,
) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
    let pictures = W::decode::<f64>(input)?;
    Ok(move || solve(workload, &pictures, &mut Call::new(1)).map(discard))
}
