//! The checker finds a transcript of its own, and compares what the two cost. So it needs no rule for ties.

use std::sync::Arc;

use super::{
    Audible, ENDS, ENTRIES, Entry, Meaning, Model, Position, STATES, STREAMS, Shortlist, Speech,
    Sphinx, Transcript, features, search, shortlists,
};
use crate::check::if_well_formed;
use crate::{Arrays, Check, Judge, Refusal, stopping};

/// An answer may cost so much more than the checker's, and one more for every four frames.
const ALLOWANCE: f64 = 500.0;

/// An entry with its last frame.
type Segment = (u32, u32);

/// Gives the checker's own transcript of the original's job, and its cost. Tests hold the variants to it.
///
/// # Errors
/// If the recording is too short.
#[doc(hidden)]
pub fn replay(speech: &Speech<f64>) -> Result<(Transcript, i64), Refusal> {
    let (judge, transcript) =
        SphinxJudge::new(speech, Sphinx::default().audible(speech.samples())?);
    Ok((transcript, judge.own_cost))
}

pub(super) struct SphinxJudge {
    model: Arc<Model>,
    /// The frames that are searched.
    frames: Vec<[Shortlist; STREAMS]>,
    /// The number of each in the recording.
    places: Vec<u32>,
    last_frame: u32,
    /// The cost of the checker's own transcript.
    own_cost: i64,
}

impl SphinxJudge {
    /// Searches, and gives the transcript that it found too.
    pub(super) fn new(speech: &Speech<f64>, audible: Audible<'_, f64>) -> (Self, Transcript) {
        let mut judge = Self {
            model: speech.model.clone(),
            frames: shortlists(&speech.gaussians, &features(&audible.samples)),
            places: audible.frames,
            last_frame: audible.last_frame,
            own_cost: 0,
        };
        let transcript = search::search(&judge.model, &judge.frames);
        judge.own_cost = judge.cost(&transcript.segments);
        (judge, transcript)
    }

    /// The number of searched frames up to a frame of the recording.
    fn searched_through(&self, end: f64) -> usize {
        self.places.partition_point(|&place| f64::from(place) <= end)
    }

    /// Counts the entries that are unknown or too short, and a last end that is not the last frame.
    fn count_faults(&self, entries: &[f64], ends: &[f64]) -> usize {
        let is_index = |number: f64| f64::from(number as u32) == number;
        let previous_ends = std::iter::once(&-1.0).chain(ends);
        let is_faulty = |&((&entry, &end), &before): &((&f64, &f64), &f64)| {
            let length = self.searched_through(end).saturating_sub(self.searched_through(before));
            let known = self.model.lexicon.entries.get(entry as usize);
            let fits = known.is_some_and(|entry| length >= STATES * entry.phones.len());
            !(is_index(entry) && is_index(end) && fits)
        };
        let faults = entries.iter().zip(ends).zip(previous_ends).filter(is_faulty).count();
        faults + usize::from(ends.last() != Some(&self.last_frame.into()))
    }

    /// The cost of a transcript that covers the frames.
    fn cost(&self, segments: &[Segment]) -> i64 {
        let Model { lexicon, language, .. } = &*self.model;
        let entry_of = |&(entry, _): &Segment| &lexicon.entries[entry as usize];
        let (mut total, mut history) = (0, (None, language.start));
        let (mut first, mut left) = (0, lexicon.silence);
        for (place, segment) in segments.iter().enumerate() {
            let (entry, end) = (entry_of(segment), segment.1 as usize + 1);
            let right = segments.get(place + 1).map_or(lexicon.silence, |next| entry_of(next).head);
            total += self.cheapest_passage(entry, [left, right], &self.frames[first..end]);
            total += i64::from(match entry.meaning {
                Meaning::Word(word) => {
                    let before = history;
                    history = (Some(before.1), word);
                    language.cost(before, word)
                }
                Meaning::Filler(cost) => cost,
            });
            (first, left) = (end, entry.tail);
        }
        total + i64::from(language.cost(history, language.end))
    }

    /// The least cost of passing through an entry's states in exactly these frames, by Viterbi's recurrence.
    fn cheapest_passage(
        &self,
        entry: &Entry,
        [left, right]: [u8; 2],
        frames: &[[Shortlist; STREAMS]],
    ) -> i64 {
        const UNREACHED: i64 = i64::MAX / 2;
        let Model { mixtures, lexicon, .. } = &*self.model;
        let (last, mut states) = (entry.phones.len() - 1, Vec::new());
        let right = if last == 0 { lexicon.silence } else { right };
        let phones = [&[left], &entry.phones[..], &[right]].concat();
        for place in 0..=last {
            let context = [0, 1, 2].map(|offset| phones[place + offset]);
            let position = match (place == 0, place == last) {
                (false, false) => Position::Inside,
                (true, false) => Position::First,
                (false, true) => Position::Last,
                (true, true) => Position::Alone,
            };
            let transitions = lexicon.transitions[usize::from(context[1])];
            states.extend(lexicon.senones(position, context).into_iter().zip(transitions));
        }
        let mut costs = vec![UNREACHED; states.len()];
        let mut arriving = UNREACHED;
        costs[0] = 0;
        for frame in frames {
            stopping::heed();
            arriving = UNREACHED;
            for (cost, &(senone, transition)) in costs.iter_mut().zip(&states) {
                let heard = *cost + i64::from(mixtures.cost(frame, senone));
                *cost = arriving.min(heard + i64::from(transition.stay));
                arriving = heard + i64::from(transition.leave);
            }
        }
        arriving
    }
}

impl Judge for SphinxJudge {
    fn check(&self, answer: &Arrays) -> Vec<Check> {
        let list = |name| {
            answer
                .get(name)
                .filter(|own| own.shape().len() == 1)
                .map(|own| Vec::from_iter(own.values()))
        };
        let parts =
            list(ENTRIES).zip(list(ENDS)).filter(|(entries, ends)| entries.len() == ends.len());
        if_well_formed(answer, parts, |(entries, ends)| {
            let covers = Check::count("covers", self.count_faults(&entries, &ends));
            if covers.failed() {
                return vec![covers];
            }
            let ends = ends.into_iter().map(|end| self.searched_through(end) as u32 - 1);
            let segments = Vec::from_iter(entries.into_iter().map(|entry| entry as u32).zip(ends));
            let excess = (self.cost(&segments) - self.own_cost).max(0) as f64;
            let allowed = ALLOWANCE + self.frames.len() as f64 / 4.0;
            vec![covers, Check::new("excess", excess / allowed, 1.0)]
        })
    }
}
