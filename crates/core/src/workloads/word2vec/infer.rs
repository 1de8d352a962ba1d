//! "a is to b as c is to what?" With rows of length 1, the answers are the words other than these three
//! whose rows have the greatest cosines with row b − row a + row c.

use std::collections::HashSet;

use ndarray::{ArcArray2, Array2, ArrayView1, ArrayView2, Axis, Ix2};
use serde::{Deserialize, Serialize};

use super::{VECTORS, spelling_bytes};
use crate::arrays::named;
use crate::check::{if_well_formed, shaped};
use crate::reference::{length, row_products, worst};
use crate::task::{Input, Shapes, Task};
use crate::{Arrays, Check, Cost, Judge, Precision, Real, Refusal};

/// The name of the input's Q × 3 words, which are each question's a, b and c.
pub const QUESTIONS: &str = "questions";
/// The name of the answer's Q × k words, with the best first.
pub const WORDS: &str = "words";
/// The name of their cosines.
pub const COSINES: &str = "cosines";

/// This is k, unless there are fewer words.
pub const MOST_ANSWERS: usize = 40;
/// A shorter query has no direction that rounding would leave alone.
const SHORTEST_QUERY: f64 = 0.001;
/// A row of a length outside these could not be squared in `f32`.
const ROW_LENGTHS: std::ops::RangeInclusive<f64> = 1e-15..=1e15;
/// The checker holds about so many cosines at once.
const COSINES_AT_ONCE: usize = 1 << 22;

/// The workload, which has no settings.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Word2vecInfer {}

/// The input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Analogies<T> {
    /// A row for each word, in standard layout.
    pub vectors: ArcArray2<T>,
    /// Each question's a, b and c.
    pub questions: Vec<[u32; 3]>,
}

impl<T: Copy> Analogies<T> {
    /// The number k of words that answer each question.
    pub fn answer_count(&self) -> usize {
        MOST_ANSWERS.min(self.vectors.nrows() - 3)
    }

    /// The same input in another number type.
    pub fn map<U: Clone>(&self, convert: impl Fn(T) -> U) -> Analogies<U> {
        Analogies {
            vectors: self.vectors.mapv(convert).into_shared(),
            questions: self.questions.clone(),
        }
    }
}

/// The answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Word2vecInferOutput<T> {
    /// A row for each question, of its best words with their cosines.
    pub answers: Array2<(u32, T)>,
}

impl<T> Word2vecInferOutput<T> {
    /// An answer from its rows.
    pub fn new(answers: Array2<(u32, T)>) -> Self {
        Self { answers }
    }
}

impl<T: Real> From<Word2vecInferOutput<T>> for Arrays {
    fn from(Word2vecInferOutput { answers }: Word2vecInferOutput<T>) -> Self {
        Self::from([
            named(WORDS, answers.mapv(|(word, _)| word)),
            named(COSINES, answers.mapv(|(_, cosine)| cosine)),
        ])
    }
}

impl Task for Word2vecInfer {
    const NAME: &'static str = "word2vec-infer";
    type Data<T: Real> = Analogies<T>;
    type Output<T: Real> = Word2vecInferOutput<T>;

    fn decode<T: Real>(input: &Input) -> Result<Analogies<T>, Refusal> {
        let (vectors, questions) =
            (input.array::<T, Ix2>(VECTORS)?, input.array::<u32, Ix2>(QUESTIONS)?);
        let fault = if vectors.nrows() < 4 {
            "there must be vectors of at least 4 words"
        } else if !matches!(questions.dim(), (1.., 3))
            || questions.iter().any(|&word| word as usize >= vectors.nrows())
        {
            "there must be questions, each of three words that have vectors"
        } else {
            let questions = questions.outer_iter().map(|row| [row[0], row[1], row[2]]).collect();
            return Ok(Analogies { vectors, questions });
        };
        Err(Refusal::new(fault))
    }

    fn precision(&self) -> Precision {
        Precision::F32
    }

    fn has_precision(&self, precision: Precision) -> bool {
        precision == Precision::F32
    }

    fn cost(&self, shapes: &Shapes) -> Cost {
        let size = |name| shapes.axes(name).unwrap_or_default().map(|axis| axis as f64);
        let ([words, size], [questions, _]) = (size(VECTORS), size(QUESTIONS));
        Cost {
            flops: 2.0 * questions * words * size,
            output_elements: 2.0 * questions * MOST_ANSWERS as f64,
            working_elements: (words + questions) * size + COSINES_AT_ONCE as f64,
            unread_bytes: spelling_bytes(shapes),
            ..Cost::default()
        }
    }

    fn admit(&self, input: &Input, _: Precision) -> Result<(), Refusal> {
        let Analogies { vectors, questions } = Self::decode::<f64>(input)?;
        let is_odd = |row| !ROW_LENGTHS.contains(&length(row));
        let is_short = |own| length(query(vectors.view(), own).view()) < SHORTEST_QUERY;
        let fault = if let Some(word) = vectors.outer_iter().position(is_odd) {
            format!("vector {} has no direction: its length must be from 1e-15 to 1e15", word + 1)
        } else if let Some(question) = questions.into_iter().position(is_short) {
            format!("in question {}, the three vectors cancel out", question + 1)
        } else {
            return Ok(());
        };
        Err(Refusal::new(fault))
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        let analogies = Self::decode::<f32>(input)?;
        let (answers, mut rows) = (analogies.answer_count(), analogies.vectors.mapv(f64::from));
        rows.outer_iter_mut().for_each(|mut row| row /= length(row.view()));
        Ok(Box::new(InferJudge { rows, questions: analogies.questions, answers }))
    }
}

/// Computes b − a + c, of rows that are scaled to length 1.
fn query(vectors: ArrayView2<'_, f64>, question: [u32; 3]) -> ndarray::Array1<f64> {
    let [a, b, c] = question.map(|word| vectors.row(word as usize)).map(|row| &row / length(row));
    b - a + c
}

struct InferJudge {
    /// The vectors, at length 1.
    rows: Array2<f64>,
    questions: Vec<[u32; 3]>,
    answers: usize,
}

impl InferJudge {
    /// The worst error of a cosine and the most by which a word that was left out beats the last, both in
    /// units of the error δ that is allowed. `products` are those of the unscaled query with each row.
    fn errors(
        &self,
        question: [u32; 3],
        products: ArrayView1<'_, f64>,
        [words, cosines]: [ArrayView1<'_, f64>; 2],
    ) -> [f64; 2] {
        let query_length = length(query(self.rows.view(), question).view());
        let rounding = 5.0 * (self.rows.ncols() as f64).sqrt() * Precision::F32.epsilon();
        let unit = rounding / query_length.min(1.0);
        let mut exact = &products / query_length;
        let errors =
            words.iter().zip(cosines).map(|(&word, own)| (own - exact[word as usize]).abs());
        let (error, last) = (worst(errors), exact[words[words.len() - 1] as usize]);
        let taken = words.iter().map(|&word| word as u32).chain(question);
        taken.for_each(|word| exact[word as usize] = last);
        [error / unit, worst(exact.iter().map(|cosine| cosine - last)) / unit]
    }

    /// Whether the words are distinct and allowed, and their cosines never rise.
    fn is_a_list(&self, question: [u32; 3], [words, cosines]: [ArrayView1<'_, f64>; 2]) -> bool {
        let mut taken = HashSet::from(question);
        let is_new_word = |&word: &f64| {
            f64::from(word as u32) == word
                && (word as usize) < self.rows.nrows()
                && taken.insert(word as u32)
        };
        words.iter().all(is_new_word) && cosines.iter().is_sorted_by(|a, b| a >= b)
    }
}

impl Judge for InferJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        let shape = (self.questions.len(), self.answers);
        let parts = shaped(answer, WORDS, shape).zip(shaped(answer, COSINES, shape));
        if_well_formed(answer, parts, |(words, cosines)| {
            let list = |number| [words.row(number), cosines.row(number)];
            let is_faulty = |&number: &usize| !self.is_a_list(self.questions[number], list(number));
            let lists = Check::count("lists", (0..shape.0).filter(is_faulty).count());
            if lists.failed() {
                return vec![lists];
            }
            let mut errors = Vec::new();
            for questions in self.questions.chunks(COSINES_AT_ONCE.div_ceil(self.rows.nrows())) {
                let mut queries = Array2::zeros((questions.len(), self.rows.ncols()));
                for (mut row, &question) in queries.outer_iter_mut().zip(questions) {
                    row.assign(&query(self.rows.view(), question));
                }
                let products = row_products(self.rows.view(), queries.view());
                for (&question, products) in questions.iter().zip(products.axis_iter(Axis(1))) {
                    errors.push(self.errors(question, products, list(errors.len())));
                }
            }
            let [cosines, best] = [0, 1].map(|kind| worst(errors.iter().map(|own| own[kind])));
            vec![lists, Check::new(COSINES, cosines, 1.0), Check::new("best", best, 2.0)]
        })
    }
}
