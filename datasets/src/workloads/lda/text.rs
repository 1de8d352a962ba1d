//! Plain text as counts of words. A document is a line of a file, or a file of a folder.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use cortexbench_core::sparse::Builder;
use cortexbench_core::task::Input;
use cortexbench_table::{Content, listing};
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;
use walkdir::WalkDir;

use crate::names::Names;
use crate::{Request, Setting, pairs};

/// A distinct word takes about as much memory as so many numbers, beside its letters.
const NUMBERS_PER_WORD: usize = 16;
/// Unicode's rules part every character of Chinese or Thai. Up to so many that stand together are one word.
const LONGEST_RUN: usize = 6;

pub(super) static STOP_WORDS: Setting = Setting {
    flag: Some("stop-words"),
    is_for_files: true,
    ..Setting::by_key(
        "stop-words",
        "LANGUAGE|FILE|none",
        "The common words to leave out of plain text: those of a language such as de, or of a file [default: en]",
        |text| Ok(text.to_owned()),
    )
};

/// Whether a file's name says that it has columns or fields.
pub(super) fn is_table(path: &Path) -> bool {
    let name = path.to_string_lossy().to_lowercase();
    [".csv", ".tsv", ".json", ".jsonl"]
        .iter()
        .any(|ending| name.trim_end_matches(".gz").ends_with(ending))
}

pub(super) fn read_lines(content: &Content, request: &Request<'_>) -> anyhow::Result<Input> {
    let mut corpus = Corpus::new("line", request)?;
    content.read_lines(|number, line| {
        if line.is_empty() {
            return Ok(());
        }
        corpus.count(line).and_then(|()| corpus.end_document(number.to_string()))
    })?;
    corpus.finish()
}

/// The files come in the order of their names, with those of any folders within.
pub(super) fn read_folder(request: &Request<'_>) -> anyhow::Result<Input> {
    let (mut corpus, mut tables) = (Corpus::new("file", request)?, Vec::new());
    let entries = WalkDir::new(request.path).follow_links(true).sort_by_file_name().into_iter();
    let is_hidden =
        |entry: &walkdir::DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    for entry in entries.filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry)) {
        let entry = entry.map_err(|error| anyhow!("{error}"))?;
        let (path, name) =
            (entry.path(), entry.path().strip_prefix(request.path)?.display().to_string());
        if !entry.file_type().is_file() {
            continue;
        } else if is_table(path) && !request.settings.has(&super::corpus::FORMAT) {
            tables.push(name);
            continue;
        }
        cortexbench_table::read_lines(path, |_, line| corpus.count(line))?;
        corpus.end_document(name).map_err(|cause| anyhow!("{}: {cause}", path.display()))?;
    }
    if !tables.is_empty() {
        (request.notify)(format!(
            "left out, as they are tables (--set format=text reads them): {}",
            listing(tables)
        ));
    }
    corpus.finish()
}

/// The words of a text in lower case, by Unicode's rules for their boundaries. Numbers are no words.
fn words_of(text: &str) -> Vec<String> {
    let plain = text.nfc().filter(|&letter| letter != '\u{ad}').collect::<String>();
    let plain = plain.to_lowercase().replace('’', "'").replace(['_', ':'], " ");
    let spans =
        plain.unicode_word_indices().map(|(start, word)| start..start + word.len()).collect_vec();
    let words = spans
        .chunk_by(|left, right| left.end == right.start)
        .flat_map(|run| run.chunks(if run.len() <= LONGEST_RUN { LONGEST_RUN } else { 1 }))
        .map(|run| &plain[run[0].start..run[run.len() - 1].end])
        .map(|word| word.strip_suffix("'s").unwrap_or(word));
    words.filter(|word| word.contains(char::is_alphabetic)).map(String::from).collect()
}

/// The word, unless it is a stop word or a single ASCII letter. A stop word that an apostrophe joins to it
/// falls away, as in l'état.
fn telling<'a>(word: &'a str, stop_words: &HashSet<String>) -> Option<&'a str> {
    let elided = word.split_once('\'').filter(|(head, _)| stop_words.contains(*head));
    let rest = elided.map_or(word, |(_, rest)| rest);
    (rest.len() > 1 && !stop_words.contains(word) && !stop_words.contains(rest)).then_some(rest)
}

/// These control characters are 8% of the bytes of a picture or an archive, and text has no use for them.
fn is_binary(line: &str) -> bool {
    let controls = line.bytes().filter(|byte| matches!(byte, 1..=7 | 14..=26)).count();
    controls >= 4 && 40 * controls > line.len()
}

fn stop_words(choice: &str) -> anyhow::Result<HashSet<String>> {
    if let Some(words) = stop_words::lookup(choice).or((choice == "none").then_some(&[])) {
        return Ok(words.iter().copied().flat_map(words_of).collect());
    }
    let mut words = HashSet::new();
    let read = cortexbench_table::read_lines(choice.as_ref(), |_, line| {
        words.extend(words_of(line));
        Ok(())
    });
    let languages = stop_words::available_languages().join(", ");
    read.with_context(|| format!("--stop-words takes none, a file, or one of {languages}"))?;
    Ok(words)
}

/// The documents so far. Words are numbered in the order in which they first appear.
struct Corpus<'a> {
    request: &'a Request<'a>,
    stop_words: HashSet<String>,
    numbers: HashMap<String, u32>,
    /// The numbers that still fit in memory, beside the distinct words.
    room: usize,
    /// The counts of the document that is being read.
    counts: BTreeMap<u32, f64>,
    documents: Builder,
    names: Names,
    empty: usize,
}

impl<'a> Corpus<'a> {
    /// `heading` is the word for a document.
    fn new(heading: &str, request: &'a Request<'a>) -> anyhow::Result<Self> {
        let choice = request.settings.get::<String>(&STOP_WORDS);
        Ok(Self {
            request,
            stop_words: stop_words(choice.as_deref().unwrap_or("en"))?,
            numbers: HashMap::new(),
            room: request.room,
            counts: BTreeMap::new(),
            documents: Builder::default(),
            names: Names::with_headings([heading]),
            empty: 0,
        })
    }

    fn count(&mut self, text: &str) -> Result<(), String> {
        if is_binary(text) {
            return Err("it is not text; save a document as plain text, and move other files away"
                .to_owned());
        }
        for word in words_of(text).iter().filter_map(|word| telling(word, &self.stop_words)) {
            let (next, size) = (self.numbers.len() as u32, NUMBERS_PER_WORD + word.len() / 8);
            let number = *self.numbers.entry(word.to_owned()).or_insert(next);
            if number == next {
                self.room =
                    self.room.checked_sub(size).ok_or("the distinct words fill the memory")?;
            }
            *self.counts.entry(number).or_default() += 1.0;
        }
        Ok(())
    }

    fn end_document(&mut self, name: String) -> Result<(), String> {
        let counts = std::mem::take(&mut self.counts).into_iter().collect_vec();
        self.empty += usize::from(counts.is_empty());
        self.names.extend([name]);
        pairs::push(&mut self.documents, &counts, self.room)
    }

    fn finish(mut self) -> anyhow::Result<Input> {
        let (documents, words, request) = (self.documents.rows(), self.numbers.len(), self.request);
        ensure!(
            documents - self.empty > 1,
            "{}: fewer than two documents have a word; give a file with a document on each line, or a folder \
             with a file for each",
            request.path.display()
        );
        let common = match request.settings.has(&STOP_WORDS) {
            true => "",
            false => ", less the common words of English (--stop-words chooses others)",
        };
        (request.notify)(format!(
            "read as plain text: {documents} documents of {words} different words{common}"
        ));
        if self.empty > 0 {
            (request.notify)(format!(
                "documents that have no word left get even shares: {}",
                self.empty
            ));
        }
        self.names.columns = self
            .numbers
            .into_iter()
            .sorted_by_key(|&(_, number)| number)
            .map(|(word, _)| word)
            .collect();
        Ok(self.documents.finish(words).with_aside(self.names))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_found_in_any_script() {
        for (text, words) in [
            ("Don’t e-mail Zoë's 2 B12_tests, ПРИВЕТ!", "don't e mail zoë b12 tests привет"),
            ("北京 大学。猫", "北京 大学 猫"),
            ("我们今天去北京大学", "我 们 今 天 去 北 京 大 学"),
        ] {
            assert_eq!(words_of(text).join(" "), words);
        }
        let french = stop_words("fr").unwrap();
        let words = words_of("Qu'il aime l’État d'aujourd'hui");
        assert_eq!(
            words.iter().filter_map(|word| telling(word, &french)).join(" "),
            "aime état aujourd'hui"
        );
    }
}
