//! Training by continuous bags of words, with negative sampling (Mikolov and others, 2013).

mod judge;
mod replay;
pub(super) mod rules;

use ndarray::{ArcArray1, Array2};
use serde::{Deserialize, Serialize};

use super::{VECTORS, spelling_bytes};
use crate::arrays::named;
use crate::refusal::ensure_within;
use crate::task::{Input, Shapes, Task};
use crate::{Arrays, Cost, Judge, Precision, Real, Refusal};

/// The name of the input's text, in which each word is its number and a line's end is 0.
pub const TOKENS: &str = "tokens";
/// The name of the answer's second V × D matrix, against which a context's mean vector is scored.
pub const TARGETS: &str = "targets";

/// The workload, with its settings. They have the original's names.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Word2vecTrain {
    /// The length D of a vector.
    pub size: usize,
    /// The furthest that a word's context reaches to either side.
    pub window: usize,
    /// The wrong words that are drawn for each right one.
    pub negative: usize,
    /// The passes over the text.
    pub iter: usize,
    /// The first rate of learning.
    pub alpha: f64,
    /// Words that make up more than about this share of the text are thinned out. At 0, none are.
    pub sample: f64,
    /// The slots of the table from which wrong words are drawn.
    pub table: usize,
}

impl Default for Word2vecTrain {
    fn default() -> Self {
        let table = 100_000_000;
        Self { size: 100, window: 5, negative: 5, iter: 5, alpha: 0.05, sample: 0.001, table }
    }
}

/// The input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Text {
    tokens: ArcArray1<u32>,
    /// How often each of the V words occurs. Counting them is part of reading, and so is not timed.
    pub counts: Vec<usize>,
}

impl Text {
    /// The text.
    pub fn tokens(&self) -> &[u32] {
        self.tokens.as_slice().expect("an input is in standard layout")
    }
}

/// The answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Word2vecTrainOutput<T> {
    /// Each word's vector, which is X.
    pub vectors: Array2<T>,
    /// Each word's vector as a target, which is Y.
    pub targets: Array2<T>,
}

impl<T> Word2vecTrainOutput<T> {
    /// An answer from its parts.
    pub fn new(vectors: Array2<T>, targets: Array2<T>) -> Self {
        Self { vectors, targets }
    }
}

impl<T: Real> From<Word2vecTrainOutput<T>> for Arrays {
    fn from(output: Word2vecTrainOutput<T>) -> Self {
        Self::from([named(VECTORS, output.vectors), named(TARGETS, output.targets)])
    }
}

impl Word2vecTrain {
    /// Any order and any generator may race, so there is no textbook count.
    fn cost_with(&self, words: usize, shapes: &Shapes) -> Cost {
        let output_elements = 2.0 * words as f64 * self.size as f64;
        let unread_bytes = spelling_bytes(shapes);
        Cost { output_elements, working_elements: output_elements, unread_bytes, ..Cost::default() }
    }
}

impl Task for Word2vecTrain {
    const NAME: &'static str = "word2vec-train";
    type Data<T: Real> = Text;
    type Output<T: Real> = Word2vecTrainOutput<T>;

    fn decode<T: Real>(input: &Input) -> Result<Text, Refusal> {
        let tokens: ArcArray1<u32> = input.array(TOKENS)?;
        let last = tokens.iter().max().map_or(0, |&last| last as usize);
        if !(2..=tokens.len()).contains(&last) {
            return Err(Refusal::new("the text must have at least two words, numbered from 1"));
        }
        let mut counts = vec![0; last + 1];
        tokens.iter().for_each(|&token| counts[token as usize] += 1);
        Ok(Text { tokens, counts })
    }

    fn precision(&self) -> Precision {
        Precision::F32
    }

    fn has_precision(&self, precision: Precision) -> bool {
        precision == Precision::F32
    }

    fn threads_race(&self) -> bool {
        true
    }

    /// The shapes do not show how many words there are.
    fn cost(&self, shapes: &Shapes) -> Cost {
        self.cost_with(3, shapes)
    }

    fn cost_of(&self, input: &Input) -> Cost {
        let words = Self::decode::<f32>(input).map_or(0, |text| text.counts.len());
        self.cost_with(words, &input.shapes())
    }

    fn admit(&self, input: &Input, _: Precision) -> Result<(), Refusal> {
        ensure_within("size", self.size, 1..=10_000)?;
        ensure_within("window", self.window, 1..=rules::LONGEST_SENTENCE)?;
        ensure_within("negative", self.negative, 1..=100)?;
        ensure_within("iter", self.iter, 1..=10_000)?;
        ensure_within("alpha", self.alpha, 0.0001..=0.5)?;
        ensure_within("sample", self.sample, 0.0..=1.0)?;
        ensure_within("table", self.table, 1000..=Self::default().table)?;
        let text = Self::decode::<f32>(input)?;
        let has_pair = text.tokens().windows(2).any(|pair| !pair.contains(&rules::LINE_END));
        let fault = "no line has two words, and a word is learnt from its neighbours on its line";
        has_pair.then_some(()).ok_or_else(|| Refusal::new(fault))
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        Ok(Box::new(judge::TrainJudge::new(*self, Self::decode::<f32>(input)?)?))
    }
}
