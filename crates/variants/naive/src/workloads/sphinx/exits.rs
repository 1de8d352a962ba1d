//! The table of the entries that have ended, and the choice of one for an entry to follow.

use std::ops::Range;

use cortexbench_core::sphinx::{Language, Meaning, Model, Transcript, word_cost};
use cortexbench_probe::{Scalar, Source};

pub(super) const SOURCE: Source = Source { file: file!(), text: include_str!("exits.rs") };

/// A cost, and the exit from which it came.
#[derive(Clone, Copy)]
pub(super) struct Token {
    pub(super) cost: i32,
    pub(super) exit: u32,
}

impl Token {
    /// What stands for no token. It is dearer than any, and far from overflowing.
    pub(super) const NONE: Self = Self { cost: 1 << 30, exit: 0 };

    pub(super) fn is_real(self) -> bool {
        self.cost < Self::NONE.cost
    }
}

#[derive(Clone, Copy)]
pub(super) struct Exit {
    entry: u32,
    /// The number of frames that had been heard.
    pub(super) time: u32,
    pub(super) cost: i32,
    pub(super) tail: u8,
    allows: u64,
    history: (Option<u32>, u32),
    previous: u32,
}

pub(super) struct Exits<'a> {
    model: &'a Model,
    pub(super) table: Vec<Exit>,
    /// The first exit of each time.
    firsts: Vec<usize>,
    /// Each entry's last choice, after the time for which it was made.
    choices: Vec<(u32, Token)>,
}

impl<'a> Exits<'a> {
    pub(super) fn new(model: &'a Model) -> Self {
        let (tail, history) = (model.lexicon.silence, (None, model.language.start));
        let first =
            Exit { entry: 0, time: 0, cost: 0, tail, allows: u64::MAX, history, previous: 0 };
        let choices = vec![(u32::MAX, Token::NONE); model.lexicon.entries.len()];
        Self { model, table: vec![first], firsts: vec![0], choices }
    }

    /// The number of frames that have been heard.
    pub(super) fn now(&self) -> u32 {
        self.firsts.len() as u32 - 1
    }

    pub(super) fn start_frame(&mut self) {
        self.firsts.push(self.table.len());
    }

    pub(super) fn add(&mut self, entry: u32, allows: u64, Token { cost, exit: previous }: Token) {
        let own = &self.model.lexicon.entries[entry as usize];
        let history = match (own.meaning, self.table[previous as usize].history) {
            (Meaning::Word(word), (_, last)) => (Some(last), word),
            (Meaning::Filler(_), history) => history,
        };
        self.table.push(Exit {
            entry,
            time: self.now(),
            cost,
            tail: own.tail,
            allows,
            history,
            previous,
        });
    }

    fn of_time(&self, time: u32) -> Range<usize> {
        self.firsts[time as usize]..*self.firsts.get(time as usize + 1).unwrap_or(&self.table.len())
    }

    /// A tie goes to the lower entry.
    fn keep_better(&self, best: &mut Token, cost: i32, exit: usize) {
        let is_lower = || self.table[exit].entry < self.table[best.exit as usize].entry;
        if cost < best.cost || (cost == best.cost && is_lower()) {
            *best = Token { cost, exit: exit as u32 };
        }
    }

    /// For each phone, the latest frame's cheapest exit that allows it.
    pub(super) fn cheapest_by_head<T: Scalar>(&self) -> Vec<Token> {
        let _function = T::function("heads");
        let mut best = vec![Token::NONE; self.model.lexicon.phone_count()];
        for exit in T::each("he.L1", self.of_time(self.now())) {
            let mut heads = self.table[exit].allows & self.model.nodes.heads;
            while heads != 0 {
                let own = &mut best[heads.trailing_zeros() as usize];
                self.keep_better(own, self.table[exit].cost, exit);
                heads &= heads - 1;
            }
        }
        best
    }

    /// The exit of a time after which an entry is cheapest, with the entry's own cost added.
    pub(super) fn choose<T: Scalar>(&mut self, entry: u32, time: u32) -> Token {
        if self.choices[entry as usize].0 != time {
            let own = &self.model.lexicon.entries[entry as usize];
            self.choices[entry as usize] =
                (time, self.cheapest_before::<T>(own.meaning, own.head, time));
        }
        self.choices[entry as usize].1
    }

    fn cheapest_before<T: Scalar>(&self, meaning: Meaning, head: u8, time: u32) -> Token {
        let _function = T::function("choose");
        let mut best = Token::NONE;
        for number in T::each("ch.L1", self.of_time(time)) {
            let exit = &self.table[number];
            if exit.allows >> head & 1 == 1 {
                let own = match meaning {
                    Meaning::Word(word) => {
                        word_cost(value(&self.model.language, exit.history, word))
                    }
                    Meaning::Filler(cost) => cost,
                };
                self.keep_better(&mut best, exit.cost + own, number);
            }
        }
        best
    }

    /// Follows the best of the latest frame's exits back to the start.
    pub(super) fn transcript<T: Scalar>(&self) -> Transcript {
        let (end, silence) = (Meaning::Word(self.model.language.end), self.model.lexicon.silence);
        let (mut number, mut segments) =
            (self.cheapest_before::<T>(end, silence, self.now()).exit, Vec::new());
        while number != 0 {
            let exit = &self.table[number as usize];
            segments.push((exit.entry, exit.time - 1));
            number = exit.previous;
        }
        Transcript::from_last(segments)
    }
}

/// The value F of the word w after u and v. Each n-gram is found by binary search.
fn value(language: &Language, (u, v): (Option<u32>, u32), w: u32) -> i32 {
    let Language { unigrams, bigrams, trigrams, .. } = language;
    let bigram = |pair: [u32; 2]| {
        bigrams.binary_search_by(|(own, _)| own.cmp(&pair)).ok().map(|place| bigrams[place].1)
    };
    let mut backoff = 0;
    if let Some((u, [_, own])) = u.and_then(|u| Some((u, bigram([u, v])?))) {
        match trigrams.binary_search_by(|(own, _)| own.cmp(&[u, v, w])) {
            Ok(place) => return trigrams[place].1,
            Err(_) => backoff = own,
        }
    }
    match bigram([v, w]) {
        Some([value, _]) => backoff + value,
        None => backoff + unigrams[v as usize][1] + unigrams[w as usize][0],
    }
}
