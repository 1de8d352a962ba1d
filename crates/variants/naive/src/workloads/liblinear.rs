//! Dual coordinate descent with shrinking (Hsieh and others, 2008), on lists of entries.

use cortexbench_core::liblinear::{Examples, Liblinear, LiblinearOutput};
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Call, Failure, Variant};
use cortexbench_probe::{Labelled, Scalar, Source};
use cortexbench_textbook::Twister;
use ndarray::Array2;

use crate::cells::cells_mut;
use crate::original::{Original, discard};

const SOURCE: Source = Source { file: file!(), text: include_str!("liblinear.rs") };
const MOST_PASSES: usize = 1000;
/// So many passes are enough for a trace to show what one pass leaves to the next.
const TRACED_PASSES: usize = 2;
/// The spread of the projected gradients that ends the passes.
const TOLERANCE: f64 = 0.1;

fn solve(
    job: &Liblinear,
    examples: &Examples,
    call: &mut Call,
) -> Result<LiblinearOutput, Failure> {
    let weights =
        call.stage("train", || train(examples, examples.rows.values(), job.penalty, MOST_PASSES));
    Ok(LiblinearOutput::new(examples.classes.clone(), weights))
}

fn train<T: Scalar>(examples: &Examples, values: &[T], penalty: f64, passes: usize) -> Array2<T> {
    let (columns, mut random) = (examples.rows.shape().columns(), Twister::standard());
    let mut weights = Array2::from_elem((examples.models(), columns), T::ZERO);
    for (model, weights) in cells_mut(&mut weights).chunks_mut(columns).enumerate() {
        descend(examples, values, penalty, model, weights, &mut random, passes);
    }
    weights
}

fn descend<T: Scalar>(
    examples: &Examples,
    values: &[T],
    penalty: f64,
    model: usize,
    weights: &mut [T],
    random: &mut Twister,
    passes: usize,
) {
    let _function = T::function("descend");
    let (rows, count) = (&examples.rows, examples.class_of.len());
    let (ridge, infinity) = (T::of(0.5 / penalty), T::of(f64::INFINITY));
    let diagonal = |i| values[rows.span(i)].iter().map(|&x| x * x).sum::<T>() + ridge;
    let diagonals: Vec<T> = T::each("de.L1", 0..count).map(diagonal).collect();
    let mut order: Vec<usize> = (0..count).collect();
    order.sort_by_key(|&i| examples.class_of[i]);
    let (mut duals, mut active, mut threshold) = (vec![T::ZERO; count], count, infinity);

    for _ in T::each("de.L2", 0..passes) {
        for s in T::each("de.L2.1", 0..active) {
            order.swap(s, s + random.draw() as usize % (active - s));
        }
        let (mut s, mut lowest, mut highest) = (0, infinity, -infinity);
        // Each visit either moves on or shrinks the list.
        for _ in T::each("de.L2.2", 0..active) {
            let i = order[s];
            let (columns, x) = (&rows.indices()[rows.span(i)], &values[rows.span(i)]);
            let y = T::of(examples.sign(i, model));
            let gradient = y * dot(weights, columns, x) - T::ONE + duals[i] * ridge;
            let is_at_zero = duals[i] == T::ZERO;
            if is_at_zero && gradient > threshold {
                active -= 1;
                order.swap(s, active);
                continue;
            }
            let projected = if is_at_zero && gradient > T::ZERO { T::ZERO } else { gradient };
            lowest = if projected < lowest { projected } else { lowest };
            highest = if projected > highest { projected } else { highest };
            if projected.abs() > T::of(1e-12) {
                let (old, new) = (duals[i], duals[i] - gradient / diagonals[i]);
                duals[i] = if new > T::ZERO { new } else { T::ZERO };
                update(weights, y * (duals[i] - old), columns, x);
            }
            s += 1;
        }
        if highest - lowest > T::of(TOLERANCE) {
            threshold = if highest > T::ZERO { highest } else { infinity };
        } else if active < count {
            (active, threshold) = (count, infinity);
        } else {
            break;
        }
    }
}

/// Every column is known to exist. Clamping one changes nothing, and spares the branch of a bounds check.
#[inline(never)]
fn dot<T: Scalar>(weights: &[T], columns: &[u32], values: &[T]) -> T {
    let _function = T::function("dot");
    let (count, last) = (columns.len(), weights.len() - 1);
    let w = Labelled::new("do.m1", &weights[..=last], weights.len());
    let x = Labelled::new("do.m2", &values[..count], count);
    let mut sum = T::ZERO.named("do.s1");
    for e in T::each("do.L1", 0..count) {
        let column = last.min(columns[e] as usize);
        sum = T::statement("L1", sum + w.get(0, column) * x.get(0, e));
    }
    sum
}

#[inline(never)]
fn update<T: Scalar>(weights: &mut [T], step: T, columns: &[u32], values: &[T]) {
    let _function = T::function("update");
    let width = weights.len();
    let mut w = Labelled::new("up.m1", weights, width);
    let x = Labelled::new("up.m2", &values[..columns.len()], values.len());
    let step = step.named("up.s1");
    for e in T::each("up.L1", 0..columns.len()) {
        let column = columns[e] as usize;
        w.set(0, column, T::statement("L2", w.get(0, column) + step * x.get(0, e)));
    }
}

impl Original for Liblinear {
    const SOURCES: &[Source] = &[SOURCE];

    fn offer(variant: Variant) -> Variant {
        variant.solves_task_in_f64(solve)
    }

    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        is_traced: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        let examples = Self::decode::<f64>(input)?;
        let values: Vec<T> = examples.rows.values().iter().copied().map(T::of).collect();
        let passes = if is_traced { TRACED_PASSES } else { MOST_PASSES };
        Ok(move || {
            discard(train(&examples, &values, self.penalty, passes));
            Ok(())
        })
    }
}
