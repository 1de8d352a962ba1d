//! word2vec's two workloads, and the words that both show.

mod command_line;
mod infer;
mod settings;
mod text;
mod train;
mod vector_files;

use cortexbench_core::task::Input;
use cortexbench_core::word2vec::SPELLINGS;
use ndarray::{Array1, Ix1};

pub(crate) use self::infer::DEFINITION as INFER;
pub(crate) use self::train::DEFINITION as TRAIN;

/// Each word's bytes. A built-in case's words are their numbers.
fn spellings(input: &Input, count: usize) -> Vec<Vec<u8>> {
    match input.array::<u8, Ix1>(SPELLINGS) {
        Ok(bytes) => {
            bytes.to_vec().split(|&byte| byte == b'\n').take(count).map(Vec::from).collect()
        }
        Err(_) => (0..count).map(|word| word.to_string().into_bytes()).collect(),
    }
}

fn with_spellings<'a>(input: Input, words: impl Iterator<Item = &'a [u8]>) -> Input {
    input.with(
        SPELLINGS,
        Array1::from_iter(words.flat_map(|word| word.iter().chain(b"\n")).copied()),
    )
}

/// Words with their cosines, as in "king 0.812, queen 0.790".
fn ranking(spellings: &[Vec<u8>], best: impl Iterator<Item = (usize, f64)>) -> String {
    let shown = best.filter_map(|(word, cosine)| {
        Some(format!("{} {cosine:.3}", String::from_utf8_lossy(spellings.get(word)?)))
    });
    Vec::from_iter(shown).join(", ")
}
