//! Sequential minimal optimisation (Platt, 1998) that keeps no value of the kernel.

mod kernel;
mod mended;
mod original;

use cortexbench_core::svm::{MOST_PASSES, Model, Rows, Svm, SvmOutput};
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Call, Failure, Quirks, Real, Variant};
use cortexbench_probe::{Scalar, Source};
use ndarray::Array2;

use self::kernel::expansion;
use crate::original::{Original, discard};

fn solve<T: Scalar + Real>(
    job: &Svm,
    rows: &Rows<T>,
    call: &mut Call,
) -> Result<SvmOutput<T>, Failure> {
    Ok(classify(job, rows, MOST_PASSES, call))
}

fn classify<T: Scalar>(job: &Svm, rows: &Rows<T>, passes: usize, call: &mut Call) -> SvmOutput<T> {
    let signs = |class| Vec::from_iter(rows.signs(class).map(T::of));
    let train = |class| match job.quirks {
        Quirks::Keep => original::train(&rows.train, signs(class), T::of(job.penalty), passes),
        Quirks::Mend => mended::train(&rows.train, signs(class), T::of(job.penalty)),
    };
    let models: Vec<Model<T>> = call.stage("train", || (0..rows.classes).map(train).collect());
    let scores = call.stage("score", || {
        let _function = T::function("score");
        let mut scores = Array2::from_elem((rows.test.nrows(), rows.classes), T::ZERO);
        for (class, Model { alphas, offset }) in T::each("sc.L1", models.iter().enumerate()) {
            let y = signs(class);
            for t in T::each("sc.L1.1", 0..rows.test.nrows()) {
                scores[[t, class]] = expansion(&rows.train, alphas, &y, (&rows.test, t)) - *offset;
            }
        }
        scores
    });
    SvmOutput::new(models, scores)
}

impl Original for Svm {
    const SOURCES: &[Source] = &[kernel::SOURCE, original::SOURCE];

    fn offer(variant: Variant) -> Variant {
        variant.solves_task(solve::<f32>, solve::<f64>)
    }

    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        is_traced: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        let rows = Self::decode::<f64>(input)?.map(T::of);
        let passes = if is_traced { 1 } else { MOST_PASSES };
        Ok(move || {
            discard(classify(self, &rows, passes, &mut Call::new(1)));
            Ok(())
        })
    }
}
