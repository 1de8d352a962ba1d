//! A file of words: one on each line, each beside its number, as gensim, R and pandas save them, or JSON.

use std::collections::HashMap;
use std::path::Path;

use anyhow::{bail, ensure};
use cortexbench_core::sparse::SparseRows;
use cortexbench_table::{excerpt, read_lines, split_list};
use itertools::Itertools;
use serde_json::Value;

use crate::Setting;

pub(super) static FILE: Setting = Setting::file(
    "vocabulary",
    "The words of an LDA-C file, one on each line from word 0, or each with its number",
);

/// What heads a list of bare words.
const HEADINGS: [&str; 9] =
    ["word", "words", "term", "terms", "token", "vocab", "vocabulary", "x", "0"];

/// The name of each of the corpus's words.
pub(super) fn read(path: &Path, corpus: &SparseRows) -> anyhow::Result<Vec<String>> {
    let (mut lines, words) = (Vec::new(), corpus.shape().columns());
    read_lines(path, |_, line| {
        lines.push(line.to_owned());
        Ok(())
    })?;
    lines.truncate(lines.iter().rposition(|line| !line.is_empty()).map_or(0, |last| last + 1));
    let rows = lines.iter().filter(|line| !line.is_empty()).map(|line| cells(line)).collect_vec();
    let in_rows = || (0..2).find_map(|top| numbered(rows.get(top..)?));
    let Some(names) = from_json(path, &lines)?.or_else(in_rows) else {
        return bare(path, &lines, words);
    };
    // Row numbers from 1 stand for words from 0, if the documents have such a word.
    let first = usize::from(!names.contains_key(&0) && corpus.indices().contains(&0));
    if let Some(word) =
        corpus.indices().iter().find(|&&word| !names.contains_key(&(word as usize + first)))
    {
        bail!(
            "{} gives each word its number, and lacks the documents' word {word}",
            path.display()
        );
    }
    Ok((0..words)
        .map(|word| names.get(&(word + first)).cloned().unwrap_or_else(|| word.to_string()))
        .collect())
}

/// The words by their numbers, if the file is JSON: a list of them, or a map from either to the other.
fn from_json(path: &Path, lines: &[String]) -> anyhow::Result<Option<HashMap<usize, String>>> {
    let names: Option<HashMap<_, _>> = match serde_json::from_str(&lines.join("\n")) {
        Ok(Value::Array(words)) => {
            words.iter().zip(0..).map(|(word, n)| Some((n, word.as_str()?.to_owned()))).collect()
        }
        Ok(Value::Object(pairs)) => {
            let pair = |(key, value): (&String, &Value)| match value {
                Value::String(word) => Some((key.parse().ok()?, word.clone())),
                number => Some((number.as_u64()?.try_into().ok()?, key.clone())),
            };
            let names: Option<HashMap<_, _>> = pairs.iter().map(pair).collect();
            // A counter's numbers repeat, and are not the words' own.
            names.filter(|names| names.len() == pairs.len())
        }
        _ => return Ok(None),
    };
    ensure!(
        names.is_some(),
        "{} is JSON, and must list the words or give each a number of its own",
        path.display()
    );
    Ok(names)
}

fn cells(line: &str) -> Vec<String> {
    match ['\t', ',', ';', ' '].into_iter().find(|&mark| line.contains(mark)) {
        Some(',') => split_list(line).unwrap_or_default(),
        mark => {
            let cells = line.split(mark.unwrap_or(' ')).filter(|cell| !cell.is_empty());
            cells.map(|cell| cell.trim().trim_matches('"').to_owned()).collect()
        }
    }
}

/// The words by their numbers, if every row has several cells, and the first or last is a number. That is
/// the word's own if they all differ and start from 0 or 1. Otherwise it is a count, and the rows are in order.
fn numbered(rows: &[Vec<String>]) -> Option<HashMap<usize, String>> {
    let numbers = |pick: fn(&[String]) -> Option<&String>| -> Option<Vec<usize>> {
        rows.iter().map(|row| pick(row).filter(|_| row.len() > 1)?.parse().ok()).collect()
    };
    let (first, last) = (numbers(<[_]>::first), numbers(<[_]>::last));
    let are_own = |numbers: &&Vec<usize>| {
        let range = numbers.iter().minmax().into_option();
        numbers.iter().all_unique()
            && range.is_some_and(|(&low, &high)| low <= 1 && high <= 2 * rows.len())
    };
    let own = [&first, &last].into_iter().flatten().find(are_own).cloned();
    let words = rows.iter().map(|row| {
        let inner = &row[usize::from(first.is_some())..];
        inner[..inner.len() - usize::from(last.is_some() && inner.len() > 1)].join(" ")
    });
    let is_table = rows.len() > 1 && (first.is_some() || last.is_some());
    is_table
        .then(|| own.unwrap_or_else(|| (0..rows.len()).collect()).into_iter().zip(words).collect())
}

/// A blank line is a word too. The first line is a header if it is one line too many, and is a heading or
/// the number of the others.
fn bare(path: &Path, lines: &[String], words: usize) -> anyhow::Result<Vec<String>> {
    let is_header = |first: &String| {
        HEADINGS.contains(&&*first.trim_matches('"').to_lowercase())
            || first.parse() == Ok(lines.len() - 1)
    };
    let names = &lines[usize::from(lines.len() > words && is_header(&lines[0]))..];
    ensure!(
        names.len() >= words,
        "{} has {} words, and the documents use words from 0 to {}; if they count from 1, put a line at its top",
        path.display(),
        names.len(),
        words - 1
    );
    ensure!(
        names.len() != words + 1 || names.len() < lines.len(),
        "{} has one line more than the documents have words; if line 1 ({:?}) is a header, remove it, and if \
         it is a word, remove the last line",
        path.display(),
        excerpt(&names[0])
    );
    Ok(names[..words].to_vec())
}
