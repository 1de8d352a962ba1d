//! Each topic's words and each document's topics, for a person.

use std::io::Write;

use cortexbench_core::lda::{GAMMA, LOG_BETA};
use cortexbench_core::task::Input;
use cortexbench_core::{Arrays, Parameters};
use cortexbench_sheet::Sheet;
use cortexbench_table::excerpt;
use itertools::Itertools;
use ndarray::ArrayView1;

use crate::answer::matrix;
use crate::names::Names;
use crate::{Describe, Export, Settings};

const SHOWN: usize = 10;
/// A word that is less likely than this is in a topic only because no probability is quite 0.
const LEAST_SHOWN: f64 = 1e-9;

pub(super) const WORDS: Export = Export::sheet(
    "topic-words",
    "List each topic's words with their probabilities, from the likeliest",
    write_words,
);
pub(super) const SHARES: Export =
    Export::sheet("shares", "List each document's share of each topic", write_shares);

/// Without a vocabulary, a word is its number.
fn spelling(input: &Input, word: usize) -> String {
    Names::of(input).columns.get(word).cloned().unwrap_or_else(|| word.to_string())
}

fn likeliest(topic: ArrayView1<'_, f64>, most: usize) -> impl Iterator<Item = usize> + use<> {
    (0..topic.len()).k_smallest_by(most.min(topic.len()), |&a, &b| {
        topic[b].total_cmp(&topic[a]).then(a.cmp(&b))
    })
}

pub(super) fn describe(_: &Settings, _: &Parameters, input: &Input) -> anyhow::Result<Describe> {
    let input = input.clone();
    Ok(Box::new(move |answer| {
        let Ok(topics) = matrix(answer, LOG_BETA) else { return Vec::new() };
        let line = |(k, topic): (usize, ArrayView1<'_, f64>)| {
            let words = likeliest(topic, SHOWN).filter(|&word| topic[word].exp() > LEAST_SHOWN);
            let words = words.map(|word| excerpt(&spelling(&input, word)));
            format!("Topic {k}: {}", words.format(", "))
        };
        topics.outer_iter().enumerate().map(line).collect()
    }))
}

fn write_words(
    input: &Input,
    answer: &Arrays,
    _: &str,
    file: &mut dyn Write,
) -> anyhow::Result<()> {
    let mut sheet = Sheet::begin(file, ["topic", "word", "probability"])?;
    for (k, topic) in matrix(answer, LOG_BETA)?.outer_iter().enumerate() {
        for word in likeliest(topic, usize::MAX) {
            sheet.row([k.to_string(), spelling(input, word)], topic[word].exp())?;
        }
    }
    Ok(sheet.finish()?)
}

/// A share is the mean of the document's Dirichlet, γₖ/Σγ.
fn write_shares(
    input: &Input,
    answer: &Arrays,
    _: &str,
    file: &mut dyn Write,
) -> anyhow::Result<()> {
    let (gamma, names) = (matrix(answer, GAMMA)?, Names::of(input));
    let mut sheet =
        Sheet::begin(file, names.header((0..gamma.ncols()).map(|k| format!("topic_{k}"))))?;
    for (document, gamma) in gamma.outer_iter().enumerate() {
        sheet.row(names.row(document), (&gamma / gamma.sum()).to_vec())?;
    }
    Ok(sheet.finish()?)
}
