//! A vector for each word of a text, which is learnt by predicting the word from its neighbours, and the
//! analogies that such vectors answer. `docs/workloads/word2vec.md` defines both jobs.

mod infer;
mod train;

pub use self::infer::{
    Analogies, COSINES, MOST_ANSWERS, QUESTIONS, WORDS, Word2vecInfer, Word2vecInferOutput,
};
pub use self::train::rules::*;
pub use self::train::{TARGETS, TOKENS, Text, Word2vecTrain, Word2vecTrainOutput};

/// The name of the V × D vectors, in the answer of training and in the input of inference.
pub const VECTORS: &str = "vectors";
/// The name of an input's bytes that spell each word, with a line feed after it. Only `run` reads them.
pub const SPELLINGS: &str = "spellings";

fn spelling_bytes(shapes: &crate::task::Shapes) -> f64 {
    shapes.axes::<1>(SPELLINGS).unwrap_or_default()[0] as f64
}
