//! The cases of training, and what `run` shows of its vectors.

use cortexbench_core::task::{Input, Shapes, Task};
use cortexbench_core::word2vec::{TOKENS, VECTORS, Word2vecTrain};
use cortexbench_core::{Arrays, ElementType};
use itertools::Itertools;
use ndarray::{ArcArray2, ArrayView1};

use super::settings::{
    ALPHA, ITER, LEAST_COUNT, MIN_COUNT, NEGATIVE, SAMPLE, SIZE, TABLE, WINDOW, job,
};
use super::text::{self, Tokens};
use super::vector_files::{self, Form};
use super::{command_line, ranking, spellings};
use crate::random::{Lottery, SplitMix64};
use crate::{Argument, CaseDefinition, Definition, Export, QUIRKS, Reader, Rendering, Settings};

const TOPICS: usize = 20;
/// The built-in words below this belong to every topic.
const COMMON_WORDS: usize = 60;
/// `run` shows the five nearest to each of these words.
const SHOWN_WORDS: [usize; 3] = [100, 200, 300];

pub(crate) static DEFINITION: Definition = Definition {
    name: Word2vecTrain::NAME,
    description: "learning word vectors",
    settings: &[&SIZE, &WINDOW, &NEGATIVE, &ITER, &ALPHA, &SAMPLE, &TABLE, &MIN_COUNT, &QUIRKS],
    arguments: &[
        Argument::Path("-train FILE"),
        Argument::Options("-output FILE -binary 0|1 -size N …", command_line::translate),
    ],
    reader: &Reader::plain(text::read),
    exports: &[
        Export {
            flag: "save",
            help: "Keep the vectors in word2vec's text format",
            extensions: &[],
            rendering: Rendering::Streamed(|input, answer, extension, file| {
                vector_files::write(input, answer, Form::Text, extension, file)
            }),
        },
        Export {
            flag: "save-binary",
            help: "Keep the vectors in word2vec's binary format",
            extensions: &[],
            rendering: Rendering::Streamed(|input, answer, extension, file| {
                vector_files::write(input, answer, Form::Binary, extension, file)
            }),
        },
    ],
    describe: Some(|_, _, input| {
        let input = input.clone();
        Ok(Box::new(move |answer| describe(&input, answer).unwrap_or_default()))
    }),
    remark: None,
    cases: || {
        let sizes = [
            ("small", 20_000, 12_542, 1_000_000),
            ("medium", 80_000, 60_561, 10_000_000),
            ("large", 500_000, 469_912, 100_000_000),
        ];
        let default = |(name, words, tokens, table)| CaseDefinition {
            is_default: true,
            settings: Settings::default().with(&TABLE, table),
            ..seeded(name, words, tokens)
        };
        sizes.map(default).into()
    },
    of_shape: None,
    tiny: || CaseDefinition {
        settings: Settings::default().with(&ITER, 1).with(&TABLE, 100_000),
        ..seeded("tiny", 10_000, 5_500)
    },
    traced: || CaseDefinition {
        settings: Settings::default().with(&SIZE, 19).with(&ITER, 3).with(&TABLE, 10_000),
        ..seeded("traced", 10_000, 5_500)
    },
    configure: |settings| Ok(Box::new(job(settings))),
};

/// So many `tokens` are left of the `words` once the rare ones are gone.
fn seeded(name: &str, words: usize, tokens: usize) -> CaseDefinition {
    let shapes = Shapes::default().with(TOKENS, ElementType::U32, &[tokens]);
    CaseDefinition::new(name, shapes, "a seeded text on twenty topics", move || seeded_text(words))
}

/// Words follow Zipf's law. Each line has a topic, to which most of its rarer words are moved.
fn seeded_text(mut words: usize) -> Input {
    let (mut random, mut tokens) = (SplitMix64::new(), Tokens::new());
    let lottery = Lottery::new((0..30_000).map(|word| 1.0 / f64::from(word + 2)));
    while words > 0 {
        let (topic, length) = (random.below(TOPICS), words.min(10 + random.below(100)));
        for _ in 0..length {
            let word = lottery.pick(&mut random);
            let is_moved = random.uniform() < 0.8 && word >= COMMON_WORDS;
            tokens.push(&if is_moved { word - word % TOPICS + topic } else { word }.to_le_bytes());
        }
        tokens.end_line();
        words -= length;
    }
    tokens.finish(LEAST_COUNT).0
}

fn describe(input: &Input, answer: &Arrays) -> Option<Vec<String>> {
    let vectors: ArcArray2<f32> = answer.get(VECTORS)?.narrowed()?;
    let spellings = spellings(input, vectors.nrows());
    let cosine = |a: ArrayView1<'_, f32>, b: ArrayView1<'_, f32>| {
        let dot =
            |a: ArrayView1<'_, f32>, b| a.iter().zip(b).map(|(a, b): (_, &f32)| a * b).sum::<f32>();
        f64::from(dot(a, b) / (dot(a, a) * dot(b, b)).sqrt())
    };
    let nearest = |word: usize| {
        let others = vectors.outer_iter().enumerate().skip(1).filter(|&(other, _)| other != word);
        let cosines = others.map(|(other, row)| (other, cosine(row, vectors.row(word))));
        let best = ranking(&spellings, cosines.k_largest_by(5, |a, b| a.1.total_cmp(&b.1)));
        format!("Nearest to {}: {best}", String::from_utf8_lossy(&spellings[word]))
    };
    let shown = SHOWN_WORDS.into_iter().filter(|&word| word < spellings.len()).map(nearest);
    Some([format!("Words: {}", spellings.len())].into_iter().chain(shown).collect())
}
