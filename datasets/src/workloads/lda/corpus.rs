//! The LDA-C format: a line for each document, with its number of pairs and then each `word:count`.

use anyhow::ensure;
use cortexbench_core::lda::{LARGEST_COUNT, Lda};
use cortexbench_core::sparse::Builder;
use cortexbench_core::task::{Input, Task};
use cortexbench_table::{excerpt, read_lines};

use super::settings::TOPICS;
use crate::Request;
use crate::pairs::{self, MostColumns};

pub(super) fn read(request: &Request<'_>) -> anyhow::Result<Input> {
    let topics = request.settings.get(&TOPICS).unwrap_or(Lda::default().topics);
    let most = MostColumns::new(request.room, topics.saturating_mul(2));
    let (mut builder, mut document, mut words) = (Builder::default(), Vec::new(), 0);
    let (mut first_blank, mut inner_blank) = (None, None);
    read_lines(request.path, |number, line| {
        if line.is_empty() && builder.rows() > 0 {
            first_blank.get_or_insert(number);
        }
        if !parse(line, most, &mut document)? {
            return Ok(());
        }
        inner_blank = first_blank;
        words = document.iter().fold(words, |words, &(word, _)| words.max(word as usize + 1));
        document.retain(|&(_, count)| count > 0.0);
        pairs::push(&mut builder, &document, request.room)
    })?;
    ensure!(builder.entries() > 0, "{}: there is no document with a word", request.path.display());
    if let Some(line) = inner_blank {
        (request.notify)(format!(
            "skipping blank lines, the first at line {line}; an empty document is written as 0"
        ));
    }
    Ok(builder.finish(words))
}

pub(super) fn write(input: &Input) -> anyhow::Result<String> {
    let corpus = Lda::decode::<f64>(input)?;
    Ok(pairs::write(&corpus, 0, |document| corpus.span(document).len() as i64))
}

/// Returns whether the line is a document.
fn parse(line: &str, most: MostColumns, document: &mut Vec<(u32, f64)>) -> Result<bool, String> {
    let mut words = pairs::words(line);
    let Some(first) = words.next() else { return Ok(false) };
    let stated: usize = first.parse().map_err(|_| {
        format!(
            "a document starts with its number of pairs, and this one with {:?}",
            excerpt(first)
        )
    })?;
    document.clear();
    for pair in words {
        let (word, count) = most.pair(pair, ["word", "count"])?;
        if count.fract() != 0.0 || !(0.0..=LARGEST_COUNT).contains(&count) {
            let pair = excerpt(pair);
            return Err(format!(
                "the count in {pair:?} is not a whole number from 0 to {LARGEST_COUNT}"
            ));
        }
        document.push((word, count));
    }
    match document.len() {
        found if found == stated => Ok(true),
        found => Err(format!("it gives its count of pairs as {stated}, and has {found}")),
    }
}
