//! A corpus in the LDA-C format, which has a line for each document: its number of pairs, and then each
//! `word:count`. Plain text is handed on.

use std::io::Read;
use std::path::PathBuf;

use anyhow::{Context, ensure};
use cortexbench_core::lda::{LARGEST_COUNT, Lda};
use cortexbench_core::sparse::Builder;
use cortexbench_core::task::{Input, Task};
use cortexbench_table::{Content, excerpt};

use super::settings::TOPICS;
use super::{text, vocabulary};
use crate::names::Names;
use crate::pairs::{self, MostColumns};
use crate::settings::either;
use crate::{Request, Setting};

/// So many bytes at a file's start show whether it is text.
const SAMPLE: u64 = 1 << 16;

pub(super) static FORMAT: Setting = Setting {
    is_for_files: true,
    ..Setting::by_key(
        "format",
        "text|lda-c",
        "Plain text, or counts [default: from the file]",
        |text| either(["text", "lda-c"], text),
    )
};

pub(super) fn read(request: &Request<'_>) -> anyhow::Result<Input> {
    let (path, format) = (request.path, request.settings.get::<String>(&FORMAT));
    let content = (!path.is_dir()).then(|| Content::open(path)).transpose()?;
    let is_text = match (&content, &format) {
        (_, Some(format)) => format == "text",
        (Some(content), None) => holds_words(content)?,
        (None, None) => true,
    };
    let (needless, kind) = if is_text {
        (&vocabulary::FILE, "plain text")
    } else {
        (&text::STOP_WORDS, "an LDA-C file")
    };
    ensure!(
        !request.settings.has(needless),
        "{} is read as {kind}, so drop {}",
        path.display(),
        needless.name()
    );
    match content {
        Some(content) if !is_text => read_counts(&content, request),
        Some(content) => {
            ensure!(
                format.is_some() || !text::is_table(path),
                "{}: a table's header and its other columns would be taken for words; save the texts alone, one \
                 on each line, or give --set format=text to read the lines as they are",
                path.display()
            );
            text::read_lines(&content, request)
        }
        None if is_text => text::read_folder(request),
        None => anyhow::bail!("{} is a folder, and no LDA-C file", path.display()),
    }
}

/// Whether words outnumber the numbers and the pairs at a file's start. So a damaged file of counts is
/// refused as one, and is not read as text.
fn holds_words(content: &Content) -> anyhow::Result<bool> {
    let mut start = Vec::new();
    content.text()?.take(SAMPLE).read_to_end(&mut start).with_context(|| content.name())?;
    let is_number = |text: &str| text.parse::<f64>().is_ok();
    let vote = |word: &str| match word.split_once(':').map_or(word, |(_, count)| count) {
        count if is_number(count) => -1,
        _ => i32::from(word.contains(char::is_alphabetic)),
    };
    let start = String::from_utf8_lossy(&start);
    let words = start.split(['\n', '\r']).flat_map(pairs::words);
    Ok(words.map(vote).sum::<i32>() > 0)
}

fn read_counts(content: &Content, request: &Request<'_>) -> anyhow::Result<Input> {
    let mut names = Names::with_headings(["line"]);
    let topics = request.settings.get(&TOPICS).unwrap_or(Lda::default().topics);
    let most = MostColumns::new(request.room, topics.saturating_mul(2));
    let (mut builder, mut document, mut words) = (Builder::default(), Vec::new(), 0);
    let (mut first_blank, mut inner_blank) = (None, None);
    content.read_lines(|number, line| {
        if line.is_empty() && builder.rows() > 0 {
            first_blank.get_or_insert(number);
        }
        if !parse(line, most, &mut document)? {
            return Ok(());
        }
        inner_blank = first_blank;
        names.extend([number.to_string()]);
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
    let input = builder.finish(words);
    if let Some(path) = request.settings.get::<PathBuf>(&vocabulary::FILE) {
        names.columns = vocabulary::read(&path, &Lda::decode::<f64>(&input)?)?;
    }
    Ok(input.with_aside(names))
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
