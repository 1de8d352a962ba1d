//! Each topic's likeliest words, for a person.

use std::path::{Path, PathBuf};

use anyhow::ensure;
use cortexbench_core::lda::LOG_BETA;
use cortexbench_core::task::Input;
use cortexbench_table::{excerpt, read_lines};
use itertools::Itertools;

use crate::{Describe, Setting, Settings};

const SHOWN: usize = 10;

pub(super) static VOCABULARY: Setting = Setting {
    key: "vocabulary",
    flag: Some("vocabulary"),
    short: None,
    value_name: "FILE",
    help: "The words that `run` shows, one on each line, from word 0",
    is_for_files: true,
    normalise: |path| Ok(path.to_owned()),
};

pub(super) fn describe(settings: &Settings, input: &Input) -> anyhow::Result<Describe> {
    let words = input.shapes().sparse().map_or(0, |(shape, _)| shape.columns());
    let file = settings.get::<PathBuf>(&VOCABULARY);
    let names = file.map(|path| read(&path, words)).transpose()?.unwrap_or_default();
    Ok(Box::new(move |answer| {
        let name = |word: usize| names.get(word).cloned().unwrap_or_else(|| word.to_string());
        let topics = answer.get(LOG_BETA).into_iter().flat_map(|topics| topics.rows()).enumerate();
        let lines = topics.map(|(k, topic)| {
            let likeliest = (0..topic.len())
                .k_smallest_by(SHOWN, |&a, &b| topic[b].total_cmp(&topic[a]).then(a.cmp(&b)));
            format!("Topic {k}: {}", likeliest.map(name).format(", "))
        });
        lines.collect()
    }))
}

/// A blank line is a word too, unless it ends the file.
fn read(path: &Path, words: usize) -> anyhow::Result<Vec<String>> {
    let (mut names, mut filled) = (Vec::new(), 0);
    read_lines(path, |number, line| {
        names.extend((number <= words).then(|| excerpt(line)));
        filled = if line.is_empty() { filled } else { number };
        Ok(())
    })?;
    ensure!(
        filled >= words,
        "{} has {filled} words, and the documents use words from 0 to {}; if they count from 1, \
         put a line at its top",
        path.display(),
        words - 1
    );
    Ok(names)
}
