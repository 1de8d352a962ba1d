//! Each topic's likeliest words, for a person.

use std::path::PathBuf;

use cortexbench_core::lda::{LOG_BETA, Lda};
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{AnyArray, Parameters};
use itertools::Itertools;

use super::vocabulary;
use crate::{Describe, Setting, Settings};

const SHOWN: usize = 10;

pub(super) static VOCABULARY: Setting = Setting {
    key: "vocabulary",
    flag: Some("vocabulary"),
    short: None,
    value_name: "FILE",
    help: "The words that `run` shows, one on each line from word 0, or each with its number",
    is_for_files: true,
    normalise: |path| Ok(path.to_owned()),
};

pub(super) fn describe(
    settings: &Settings,
    _: &Parameters,
    input: &Input,
) -> anyhow::Result<Describe> {
    let names = match settings.get::<PathBuf>(&VOCABULARY) {
        Some(path) => vocabulary::read(&path, &Lda::decode::<f64>(input)?)?,
        None => Vec::new(),
    };
    Ok(Box::new(move |answer| {
        let name = |word: usize| names.get(word).cloned().unwrap_or_else(|| word.to_string());
        let topics = answer.get(LOG_BETA).map(AnyArray::widened);
        let topics = topics.iter().flat_map(|topics| topics.rows()).enumerate();
        let lines = topics.map(|(k, topic)| {
            let likeliest = (0..topic.len())
                .k_smallest_by(SHOWN, |&a, &b| topic[b].total_cmp(&topic[a]).then(a.cmp(&b)));
            format!("Topic {k}: {}", likeliest.map(name).format(", "))
        });
        lines.collect()
    }))
}
