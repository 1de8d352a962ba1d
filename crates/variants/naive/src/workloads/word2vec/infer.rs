//! Each question takes each word in turn, and inserts it into a sorted list of the best.

use cortexbench_core::task::{Input, Task};
use cortexbench_core::word2vec::{Analogies, Word2vecInfer, Word2vecInferOutput};
use cortexbench_core::{Call, Failure, Variant};
use cortexbench_probe::{Labelled, Scalar, Source};
use ndarray::Array2;

use crate::original::{Original, discard};

const SOURCE: Source = Source { file: file!(), text: include_str!("infer.rs") };

fn solve<T: Scalar>(
    _: &Word2vecInfer,
    analogies: &Analogies<T>,
    call: &mut Call,
) -> Result<Word2vecInferOutput<T>, Failure> {
    let (size, count) = (analogies.vectors.ncols(), analogies.answer_count());
    let rows = call.stage("normalise", || {
        let mut rows = Vec::from_iter(analogies.vectors.iter().copied());
        rows.chunks_mut(size).for_each(normalise);
        rows
    });
    let answers = call.stage("search", || {
        analogies
            .questions
            .iter()
            .flat_map(|&question| search(&rows, size, question, count))
            .collect()
    });
    Ok(Word2vecInferOutput::new(Array2::from_shape_vec(
        (analogies.questions.len(), count),
        answers,
    )?))
}

fn normalise<T: Scalar>(row: &mut [T]) {
    let _function = T::function("normalise");
    let length = T::each("no.L1", row.iter()).map(|&entry| entry * entry).sum::<T>().sqrt();
    T::each("no.L2", row.iter_mut()).for_each(|entry| *entry /= length);
}

fn search<T: Scalar>(rows: &[T], size: usize, question: [u32; 3], count: usize) -> Vec<(u32, T)> {
    let [a, b, c] = question.map(|word| &rows[word as usize * size..][..size]);
    let mut query = Vec::from_iter((0..size).map(|j| b[j] - a[j] + c[j]));
    normalise(&mut query);

    let _function = T::function("search");
    let (q, x) = (Labelled::new("se.m1", &query[..size], size), Labelled::new("se.m2", rows, size));
    let mut best: Vec<(u32, T)> = Vec::with_capacity(count + 1);
    for (word, x) in T::each("se.L1", x.rows_from(0)) {
        if question.contains(&(word as u32)) {
            continue;
        }
        let mut cosine = T::ZERO.named("se.s1");
        for j in T::each("se.L1.1", 0..size) {
            cosine = T::statement("B1", cosine + q.get(0, j) * x.get(word, j));
        }
        let place = best.iter().position(|&(_, known)| cosine > known).unwrap_or(best.len());
        best.insert(place, (word as u32, cosine));
        best.truncate(count);
    }
    best
}

impl Original for Word2vecInfer {
    const SOURCES: &[Source] = &[SOURCE];

    fn offer(variant: Variant) -> Variant {
        variant.solves_task_in_f32(solve::<f32>)
    }

    fn prepare<T: Scalar>(
        &self,
        input: &Input,
        _: bool,
    ) -> Result<impl Fn() -> Result<(), Failure>, Failure> {
        let analogies = Self::decode::<f64>(input)?.map(T::of);
        Ok(move || solve(self, &analogies, &mut Call::new(1)).map(discard))
    }
}
