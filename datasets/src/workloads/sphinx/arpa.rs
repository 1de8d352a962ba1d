//! A language model as ARPA text.

use std::collections::HashMap;
use std::path::Path;

use anyhow::ensure;
use cortexbench_table::{excerpt, read_lines};
use itertools::Itertools;

use super::parts::Ngrams;

const LONGEST: usize = 3;
/// Tools write this, or less, as the logarithm of zero.
const NEVER: f64 = -99.0;

#[derive(Clone, Copy, Default, PartialEq)]
enum Section {
    #[default]
    Preamble,
    Counts,
    /// The n-grams of this length.
    Grams(usize),
    End,
}

#[derive(Default)]
struct Parser {
    section: Section,
    /// The counts that the header gives.
    counts: [usize; LONGEST],
    numbers: HashMap<String, u32>,
    ngrams: Ngrams,
}

pub(super) fn read(path: &Path) -> anyhow::Result<Ngrams> {
    let mut parser = Parser::default();
    read_lines(path, |_, line| parser.take(line))?;
    let (Parser { section, counts, ngrams, .. }, name) = (parser, path.display());
    ensure!(
        section != Section::Preamble,
        "{name}: it is neither a DMP file nor ARPA text, which has a line \\data\\"
    );
    ensure!(section == Section::End, "{name}: it is cut short, since it has no line \\end\\");
    let found = [ngrams.unigrams.len(), ngrams.bigrams.len(), ngrams.trigrams.len()];
    for (length, (found, count)) in (1..).zip(found.into_iter().zip(counts)) {
        ensure!(
            found == count,
            "{name}: it has {found} {length}-grams, and its header says {count}"
        );
    }
    Ok(ngrams)
}

impl Parser {
    fn take(&mut self, line: &str) -> Result<(), String> {
        let heading = line.strip_prefix('\\').and_then(|rest| rest.strip_suffix("-grams:"));
        match (self.section, line, heading) {
            (Section::Preamble, "\\data\\", _) => self.section = Section::Counts,
            (Section::Preamble | Section::End, ..) | (_, "", _) => {}
            (_, "\\end\\", _) => self.section = Section::End,
            (_, _, Some(length)) => self.section = Section::Grams(gram_length(length)?),
            (Section::Counts, ..) => {
                let sides = line.strip_prefix("ngram").and_then(|rest| rest.split_once('='));
                let sides =
                    sides.and_then(|(length, count)| Some((length, count.trim().parse().ok()?)));
                let (length, count) = sides.ok_or("a count must be like \"ngram 1=91\"")?;
                self.counts[gram_length(length)? - 1] = count;
            }
            (Section::Grams(length), ..) => self.add(length, line)?,
        }
        Ok(())
    }

    fn add(&mut self, length: usize, line: &str) -> Result<(), String> {
        let fields = line.split_ascii_whitespace().collect_vec();
        if !(length + 1..=length + 2).contains(&fields.len()) {
            return Err(format!(
                "a {length}-gram is a logarithm, {length} words and perhaps a back-off"
            ));
        }
        let logs = [log(fields[0])?, log(fields.get(length + 1).unwrap_or(&"0"))?];
        let number = |word: &str| {
            self.numbers
                .get(word)
                .copied()
                .ok_or_else(|| format!("{:?} has no 1-gram", excerpt(word)))
        };
        let ngrams = &mut self.ngrams;
        let is_new = match fields[1..=length] {
            [u, v] => ngrams.bigrams.insert([number(u)?, number(v)?], logs).is_none(),
            [u, v, w] => {
                let (u, v, w) = (number(u)?, number(v)?, number(w)?);
                if !ngrams.bigrams.contains_key(&[u, v]) {
                    return Err("the first two words of this 3-gram have no 2-gram".to_owned());
                }
                ngrams.trigrams.insert([u, v, w], logs[0]).is_none()
            }
            _ => {
                ngrams.spellings.push(fields[1].to_owned());
                ngrams.unigrams.push(logs);
                self.numbers.insert(fields[1].to_owned(), self.numbers.len() as u32).is_none()
            }
        };
        is_new.then_some(()).ok_or_else(|| format!("this {length}-gram is given twice"))
    }
}

fn gram_length(text: &str) -> Result<usize, String> {
    let length = text.trim().parse().ok().filter(|length| (1..=LONGEST).contains(length));
    length.ok_or_else(|| {
        format!("it has {}-grams, and the longest may be 3-grams", excerpt(text.trim()))
    })
}

/// A logarithm is read in `f32`, as a DMP file holds it.
fn log(text: &str) -> Result<f64, String> {
    let log = text.parse::<f32>().ok().map(f64::from).filter(|&log| log <= -NEVER);
    log.map(|log| log.max(NEVER)).ok_or_else(|| format!("{:?} is no logarithm", excerpt(text)))
}
