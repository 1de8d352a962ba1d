//! The part of a recording that is searched.
//!
//! Editors and speech synthesisers pad with digital silence, which no microphone gives. Its logarithms are far
//! below any sound's, so it moves the cepstra's mean, and the original then hears wrong words throughout. The
//! mended job cuts it out.

use std::borrow::Cow;

use super::{FEWEST_SAMPLES, FRAME_SHIFT, Sphinx, Transcript, frame_count};
use crate::{Quirks, Refusal};

/// The samples that are searched, and where their frames lie in the recording.
#[derive(Debug)]
pub struct Audible<'a, T: Clone> {
    /// The samples.
    pub samples: Cow<'a, [T]>,
    /// For each of their frames, the recording's frame that starts at the same sample.
    pub frames: Vec<u32>,
    /// The recording's last frame.
    pub last_frame: u32,
}

impl Sphinx {
    /// Takes all of a recording or, with the quirks mended, all but its blocks of 160 equal samples.
    ///
    /// # Errors
    /// If too little is left.
    pub fn audible<'a, T: Copy + PartialEq>(
        &self,
        audio: &'a [T],
    ) -> Result<Audible<'a, T>, Refusal> {
        let is_kept = |block: &[T]| {
            self.quirks == Quirks::Keep
                || block.len() < FRAME_SHIFT
                || block.iter().any(|&sample| sample != block[0])
        };
        let (mut frames, blocks): (Vec<u32>, Vec<&[T]>) =
            (0..).zip(audio.chunks(FRAME_SHIFT)).filter(|(_, block)| is_kept(block)).unzip();
        let is_whole = blocks.len() == audio.len().div_ceil(FRAME_SHIFT);
        let samples: Cow<'a, [T]> = if is_whole { audio.into() } else { blocks.concat().into() };
        super::ensure(samples.len() >= FEWEST_SAMPLES, || "the audio has under 35 ms of sound")?;
        frames.truncate(frame_count(samples.len()));
        Ok(Audible { samples, frames, last_frame: frame_count(audio.len()) as u32 - 1 })
    }
}

impl<T: Clone> Audible<'_, T> {
    /// Turns a transcript of these samples into one of the recording. What was cut goes to the entry after it, or
    /// to the last.
    pub fn restore(&self, mut transcript: Transcript) -> Transcript {
        for (_, end) in &mut transcript.segments {
            let is_last = *end as usize + 1 == self.frames.len();
            *end = if is_last { self.last_frame } else { self.frames[*end as usize] };
        }
        transcript
    }
}
