//! A text as tokens. It is read once, as a stream, so only the tokens and the distinct words are held.

use std::collections::HashMap;
use std::io::BufRead;

use anyhow::{Context, bail, ensure};
use cortexbench_core::Quirks;
use cortexbench_core::task::Input;
use cortexbench_core::word2vec::{LINE_END, TOKENS};
use cortexbench_table::Content;
use itertools::Itertools;
use ndarray::Array1;

use super::settings::{LEAST_COUNT, MIN_COUNT};
use crate::{QUIRKS, Request};

/// The bytes of a word that count.
const LONGEST_WORD: usize = 98;
/// A distinct word takes about as much memory as so many tokens.
const TOKENS_PER_WORD: usize = 24;

/// Tokens whose words are numbered in the order in which they first appear.
pub(super) struct Tokens {
    numbers: HashMap<Box<[u8]>, u32>,
    tokens: Vec<u32>,
}

impl Tokens {
    pub(super) fn new() -> Self {
        Self { numbers: HashMap::from([(Box::from(&b"</s>"[..]), LINE_END)]), tokens: Vec::new() }
    }

    pub(super) fn push(&mut self, word: &[u8]) {
        let number = self.numbers.get(word).copied().unwrap_or_else(|| {
            let number = self.numbers.len() as u32;
            self.numbers.insert(word.into(), number);
            number
        });
        self.tokens.push(number);
    }

    pub(super) fn end_line(&mut self) {
        self.tokens.push(LINE_END);
    }

    /// Drops the rare words, and numbers the others by falling count. Gives the input, and each word.
    pub(super) fn finish(self, least_count: usize) -> (Input, Vec<Box<[u8]>>) {
        let (Self { numbers, mut tokens }, unranked) = (self, u32::MAX);
        let (mut counts, mut ranks) = (vec![0; numbers.len()], vec![unranked; numbers.len()]);
        tokens.iter().for_each(|&token| counts[token as usize] += 1);
        counts[LINE_END as usize] = usize::MAX;
        let kept =
            numbers.into_iter().filter(|&(_, number)| counts[number as usize] >= least_count);
        let kept = kept.sorted_by_key(|&(_, number)| (!counts[number as usize], number));
        let words = kept.zip(0..).map(|((word, number), rank)| {
            ranks[number as usize] = rank;
            word
        });
        let words = words.collect();
        tokens.retain_mut(|token| {
            *token = ranks[*token as usize];
            *token != unranked
        });
        tokens.shrink_to_fit();
        (Input::default().with(TOKENS, Array1::from(tokens)), words)
    }
}

pub(super) fn read(request: &Request<'_>) -> anyhow::Result<Input> {
    let (content, least_count) =
        (Content::open(request.path)?, request.settings.get(&MIN_COUNT).unwrap_or(LEAST_COUNT));
    let mut splitter = Splitter::new(request.settings.get(&QUIRKS).unwrap_or_default());
    splitter.read(content.text()?, request.room).with_context(|| content.name())?;
    let (input, words) = splitter.tokens.finish(least_count);
    ensure!(
        words.len() > 2,
        "{}: fewer than two words occur {least_count} times or more; give more text, with spaces between its \
         words, or lower -min-count",
        content.name()
    );
    Ok(super::with_spellings(input, words.iter().map(|word| &**word)))
}

struct Splitter {
    quirks: Quirks,
    tokens: Tokens,
    word: Vec<u8>,
    /// Whether the word has lost a letter, so that it takes no later one.
    is_cut: bool,
    /// The first bytes of a letter that has several.
    letter: Vec<u8>,
    last: char,
    line: usize,
}

impl Splitter {
    fn new(quirks: Quirks) -> Self {
        let (word, letter) = (Vec::new(), Vec::new());
        Self { quirks, tokens: Tokens::new(), word, is_cut: false, letter, last: '\n', line: 1 }
    }

    /// `room` is the most numbers that fit in memory, and each of those is two tokens.
    fn read(&mut self, mut text: impl BufRead, room: usize) -> anyhow::Result<()> {
        while let block @ [_, ..] = text.fill_buf()? {
            match self.quirks {
                Quirks::Keep => block.iter().for_each(|&byte| self.take_as_original(byte)),
                Quirks::Mend => block.iter().try_for_each(|&byte| self.take(byte))?,
            }
            let (length, Tokens { numbers, tokens }) = (block.len(), &self.tokens);
            let held = tokens.len() + TOKENS_PER_WORD * numbers.len();
            ensure!(
                held / 2 <= room.min(1 << 31),
                "its first {} words fill the memory",
                tokens.len()
            );
            text.consume(length);
        }
        if self.quirks == Quirks::Mend {
            self.take(b'\n')?;
        }
        Ok(())
    }

    fn take_as_original(&mut self, byte: u8) {
        match byte {
            b'\r' => {}
            b' ' | b'\t' => self.end_word(),
            b'\n' => {
                self.end_word();
                self.tokens.end_line();
            }
            _ => self.extend_word(&[byte]),
        }
    }

    /// Any white space parts two words, any line end ends a line, a blank line counts for nothing, and a word is
    /// cut between two letters.
    fn take(&mut self, byte: u8) -> anyhow::Result<()> {
        let letter = if byte.is_ascii() && self.letter.is_empty() {
            char::from(byte)
        } else {
            self.letter.push(byte);
            match str::from_utf8(&self.letter) {
                Ok(letter) => letter.parse()?,
                Err(error) if error.error_len().is_none() => return Ok(()),
                Err(_) => bail!(
                    "line {} is not UTF-8; convert the file, as iconv -t UTF-8 does",
                    self.line
                ),
            }
        };
        self.letter.clear();
        match letter {
            '\0' => bail!("line {} has a zero byte, so this is not text in UTF-8", self.line),
            '\n' if self.last == '\r' => {}
            '\r' | '\n' | '\u{85}' | '\u{2028}' | '\u{2029}' => {
                self.end_word();
                self.line += 1;
                if self.tokens.tokens.last().is_some_and(|&last| last != LINE_END) {
                    self.tokens.end_line();
                }
            }
            // Texts that were joined have their byte order marks inside.
            _ if letter.is_whitespace() || letter == '\u{feff}' => self.end_word(),
            _ => self.extend_word(letter.encode_utf8(&mut [0; 4]).as_bytes()),
        }
        self.last = letter;
        Ok(())
    }

    fn extend_word(&mut self, letter: &[u8]) {
        self.is_cut |= self.word.len() + letter.len() > LONGEST_WORD;
        if !self.is_cut {
            self.word.extend(letter.iter().copied());
        }
    }

    fn end_word(&mut self) {
        if !self.word.is_empty() {
            self.tokens.push(&self.word);
        }
        self.word.clear();
        self.is_cut = false;
    }
}
