//! lda's cases, in upstream's shapes, and its files.

mod corpus;
mod settings;
mod text;
mod topics;
mod vocabulary;

use std::collections::BTreeMap;

use cortexbench_core::lda::Lda;
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Shape, sparse};

use self::settings::{
    ALPHA, ALPHA_MODE, ROUNDS, SETTINGS_FILE, SWEEP_TOLERANCE, SWEEPS, TOLERANCE, TOPICS,
};
use crate::matrix::shape;
use crate::random::{Lottery, SplitMix64};
use crate::{Argument, CaseDefinition, Definition, Reader, Settings, Upstream};

const DESCRIPTION: &str = "seeded documents on four topics";

pub(crate) static DEFINITION: Definition = Definition {
    name: Lda::NAME,
    description: "topic model",
    settings: &[
        &TOPICS,
        &ALPHA,
        &ALPHA_MODE,
        &SWEEPS,
        &SWEEP_TOLERANCE,
        &ROUNDS,
        &TOLERANCE,
        &SETTINGS_FILE,
        &vocabulary::FILE,
        &corpus::FORMAT,
        &text::STOP_WORDS,
    ],
    arguments: &[
        Argument::Word("est"),
        Argument::Required(&ALPHA),
        Argument::Required(&TOPICS),
        Argument::Required(&SETTINGS_FILE),
        Argument::Path("FILE"),
        Argument::Word("random"),
        Argument::Unwritten("DIR"),
    ],
    reader: &Reader {
        reads_tables: false,
        read: corpus::read,
        write: Some(corpus::write),
        compiled_in: None,
    },
    exports: &[topics::WORDS, topics::SHARES],
    describe: Some(topics::describe),
    remark: None,
    cases,
    of_shape: Some(|shape| {
        seeded(format!("{}x{}", shape.rows(), shape.columns()), shape, 116, None)
    }),
    tiny: || CaseDefinition {
        settings: Settings::default().with(&ROUNDS, 3),
        ..seeded("tiny".to_owned(), shape(20, 300), 40, Some(509))
    },
    traced: || CaseDefinition {
        settings: Settings::default().with(&TOPICS, 3).with(&ROUNDS, 3).with(&ALPHA_MODE, "fixed"),
        ..seeded("traced".to_owned(), shape(5, 13), 8, None)
    },
    configure: |settings| Ok(Box::new(settings::configure(settings)?)),
};

fn cases() -> Vec<CaseDefinition> {
    let case = |name: &str, shape, length, pairs| {
        let upstream =
            Upstream::of_file(format!("cortex/lda/{name}/{name}_data.dat"), corpus::read);
        seeded(name.to_owned(), shape, length, Some(pairs)).mirroring(upstream)
    };
    vec![
        case("small", shape(500, 6907), 116, 46_994),
        case("medium", shape(251, 12_420), 750, 119_293),
        case("large", shape(2246, 10_473), 160, 294_850),
    ]
}

/// `length` is a document's mean number of draws. Where the pairs are not known, a bound stands for them.
fn seeded(name: String, shape: Shape, length: usize, pairs: Option<usize>) -> CaseDefinition {
    let most = shape.rows().saturating_mul(shape.columns().min(2 * length));
    let shapes = sparse::shapes(shape, pairs.unwrap_or(most));
    CaseDefinition::new(name, shapes, DESCRIPTION, move || documents(shape, length))
}

/// Each mixes two of four topics, in which a word's weight falls with its number.
fn documents(shape: Shape, length: usize) -> Input {
    let (mut random, words) = (SplitMix64::new(), shape.columns());
    let eighth_power = |x: f64| (0..3).fold(x, |x, _| x * x);
    let topics = [(); 4].map(|()| {
        Lottery::new((0..words).map(|word| eighth_power(random.uniform()) / (word + 30) as f64))
    });
    let mut builder = sparse::Builder::default();
    for document in 1..=shape.rows() {
        let (draws, mut counts) = (length / 4 + random.below(3 * length / 2), BTreeMap::new());
        let [first, second] = [(); 2].map(|()| &topics[random.below(4)]);
        for _ in 0..draws {
            let word = if random.uniform() < 0.7 { first } else { second }.pick(&mut random);
            *counts.entry(word as u32).or_insert(0) += 1 + random.draw().trailing_zeros() / 2;
        }
        if document == shape.rows() {
            *counts.entry(words as u32 - 1).or_insert(0) += 1;
        }
        builder.push(counts.into_iter().map(|(word, count)| (word, count.into())));
    }
    builder.finish(words)
}
