//! The phones, and the entries that are made of them.

use std::array::from_fn;

use ndarray::{Ix1, Ix2, Ix5};

use super::{COST_UNIT, Language, array, ensure};
use crate::Refusal;
use crate::task::Input;

/// The states of a phone.
pub const STATES: usize = 3;
/// A set of phones is the bits of a `u64`.
pub const MOST_PHONES: usize = 64;

const SILENCE_COST: i32 = 52;
const NOISE_COST: i32 = 180;
const LEAST_CHANCE: f64 = 1e-4;

/// Where a phone stands in its entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Position {
    /// It is neither first nor last.
    Inside,
    /// It is the first of several.
    First,
    /// It is the last of several.
    Last,
    /// It is the only one.
    Alone,
}

/// What a state costs beside its senone.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Transition {
    /// The cost of a frame after which the state repeats.
    pub stay: u8,
    /// The cost of its last frame.
    pub leave: u8,
}

/// What an entry stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// It is a pronunciation of this word.
    Word(u32),
    /// It is silence or a noise, which has this cost and leaves the history alone.
    Filler(i32),
}

/// A pronunciation of a word, or a filler.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// What it stands for.
    pub meaning: Meaning,
    /// Its phones. A filler has one.
    pub phones: Vec<u8>,
    /// The phone that the entry before it has on its right: its first, or silence's for a filler.
    pub head: u8,
    /// The phone that the entry after it has on its left: its last, or silence's for a filler.
    pub tail: u8,
}

/// The phones and the entries.
#[derive(Debug)]
#[non_exhaustive]
pub struct Lexicon {
    /// The phone of silence, SIL.
    pub silence: u8,
    /// The costs of each phone's states.
    pub transitions: Vec<[Transition; STATES]>,
    /// The entries. The first is silence.
    pub entries: Vec<Entry>,
    senones: Vec<[u16; STATES]>,
}

impl Lexicon {
    pub(super) fn decode(
        input: &Input,
        senone_count: usize,
        language: &Language,
    ) -> Result<Self, Refusal> {
        let stay = input.array::<f64, Ix2>(array::STAY)?;
        let are_chances = stay.iter().all(|chance| (0.0..=1.0).contains(chance));
        ensure(
            matches!(stay.dim(), (1..=MOST_PHONES, STATES)) && are_chances,
            || "there must be up to 64 phones, each with three chances from 0 to 1 that a state repeats",
        )?;
        let cost = |chance: f64| (-libm::log(chance.max(LEAST_CHANCE)) / COST_UNIT) as u8;
        let transition = |chance| Transition { stay: cost(chance), leave: cost(1.0 - chance) };
        let transitions = stay.outer_iter().map(|own| from_fn(|state| transition(own[state])));

        let (senones, phones) = (input.array::<u32, Ix5>(array::SENONES)?, stay.nrows());
        let are_known = senones.iter().all(|&senone| (senone as usize) < senone_count);
        ensure(
            senones.dim() == (4, phones, phones, phones, STATES) && are_known,
            || "each phone must have three known senones, at each position and between any two phones",
        )?;
        let senones = Vec::from_iter(senones.iter().map(|&senone| senone as u16));

        let entries = decode_entries(input, phones, language)?;
        Ok(Self {
            silence: entries[0].head,
            transitions: transitions.collect(),
            entries,
            senones: senones.as_chunks().0.to_vec(),
        })
    }

    /// The number P of phones.
    #[inline]
    pub fn phone_count(&self) -> usize {
        self.transitions.len()
    }

    /// The senones of a phone's states, between two other phones.
    #[inline]
    pub fn senones(&self, position: Position, [left, phone, right]: [u8; 3]) -> [u16; STATES] {
        let extend = |index, own: u8| index * self.phone_count() + usize::from(own);
        self.senones[[phone, left, right].into_iter().fold(position as usize, extend)]
    }
}

fn decode_entries(
    input: &Input,
    phone_count: usize,
    language: &Language,
) -> Result<Vec<Entry>, Refusal> {
    let list = |name| input.array::<u32, Ix1>(name).map(|array| array.to_vec());
    let (starts, phones, words) = (list(array::STARTS)?, list(array::PHONES)?, list(array::WORDS)?);
    let are_rows = starts.len() == words.len() + 1
        && (starts[0], starts[words.len()] as usize) == (0, phones.len())
        && starts.is_sorted_by(|a, b| a < b);
    ensure(
        are_rows && phones.iter().all(|&phone| (phone as usize) < phone_count),
        || "each entry must have one or more known phones",
    )?;
    let word_count = language.unigrams.len() as u32;
    ensure(words.first() == Some(&word_count), || "the first entry must be silence")?;
    let silence = phones[0] as u8;
    let entry = |(&word, ends): (&u32, &[u32])| {
        let own = &phones[ends[0] as usize..ends[1] as usize];
        let phones = Vec::from_iter(own.iter().map(|&phone| phone as u8));
        let (meaning, head, tail) = match (word.checked_sub(word_count), phones.len()) {
            (None, length) if word != language.start && word != language.end => {
                (Meaning::Word(word), phones[0], phones[length - 1])
            }
            (Some(0), 1) => (Meaning::Filler(SILENCE_COST), silence, silence),
            (Some(1), 1) => (Meaning::Filler(NOISE_COST), silence, silence),
            _ => {
                let rule =
                    "each entry must be a word other than <s> and </s>, or a filler of one phone";
                return Err(Refusal::new(rule));
            }
        };
        Ok(Entry { meaning, phones, head, tail })
    };
    words.iter().zip(starts.windows(2)).map(entry).collect()
}
