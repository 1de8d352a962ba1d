//! Text in chunks of whole lines, and their parsing on all cores.

use std::borrow::Cow;
use std::io::Read;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;
use itertools::Itertools;

use crate::ahead::map_ahead;
use crate::error::Problem;
use crate::limits::LONGEST_LINE;
use crate::records::{count_lines, line_ends};
use crate::source::Source;

pub(crate) const CHUNK: usize = 1 << 20;
/// Bounds the memory, whatever the number of cores.
const CHUNKS_AT_ONCE: usize = 8;
const DETECTED_BYTES: usize = 1 << 16;

/// A piece of a text that holds whole lines.
pub(crate) struct Chunk {
    pub(crate) bytes: Vec<u8>,
    /// The number of its first.
    pub(crate) line: usize,
    pub(crate) lines: usize,
}

impl Chunk {
    /// The chunk's text, with the encoding that was guessed if it is not UTF-8.
    pub(crate) fn text(&self) -> Result<(Cow<'_, str>, Option<&'static Encoding>), Problem> {
        // A zero byte now and then is only a letter.
        if let Some(at) = memchr::memchr(0, &self.bytes)
            && memchr::memchr_iter(0, &self.bytes).count() > (self.bytes.len() / 10).max(3)
        {
            return Err(Problem::NotText { line: self.line + count_lines(&self.bytes[..at]) });
        }
        if let Ok(text) = str::from_utf8(&self.bytes) {
            return Ok((text.into(), None));
        }
        // The detector is slow, and learns nothing from lines of ASCII.
        let lines = self
            .bytes
            .split_inclusive(|byte| matches!(byte, b'\n' | b'\r'))
            .filter(|line| !line.is_ascii());
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&lines.flatten().copied().take(DETECTED_BYTES).collect_vec(), false);
        let encoding = detector.guess(None, Utf8Detection::Deny);
        Ok((encoding.decode_without_bom_handling(&self.bytes).0, Some(encoding)))
    }
}

/// Reads the text without its byte order mark. It is UTF-8 if it has such a mark, or if the source
/// knows its encoding.
pub(crate) fn decoded(source: &Source) -> std::io::Result<impl Read> {
    let mut decoder = DecodeReaderBytesBuilder::new();
    Ok(decoder.encoding(source.encoding).utf8_passthru(true).strip_bom(true).build(source.bytes()?))
}

pub(crate) fn whole_lines(bytes: &[u8]) -> usize {
    // A last CR may be half of a line end.
    line_ends(bytes.strip_suffix(b"\r").unwrap_or(bytes)).last().unwrap_or(0)
}

pub(crate) struct Lines<'a> {
    reader: Box<dyn Read + 'a>,
    /// What was read and not yet given out.
    pending: Vec<u8>,
    /// The line that it starts on.
    pub(crate) line: usize,
    ended: bool,
}

impl<'a> Lines<'a> {
    pub(crate) fn starting_at(source: &'a Source, line: usize) -> Result<Self, Problem> {
        let mut lines =
            Self { reader: Box::new(decoded(source)?), pending: Vec::new(), line: 1, ended: false };
        while lines.line < line {
            let count = line - lines.line;
            let cut = |bytes: &[u8]| {
                line_ends(&bytes[..whole_lines(bytes)]).take(count).last().unwrap_or(0)
            };
            if lines.next_chunk(cut)?.is_none() {
                break;
            }
        }
        Ok(lines)
    }

    pub(crate) fn is_done(&self) -> bool {
        self.ended && self.pending.is_empty()
    }

    /// What `parse` makes of each of the remaining chunks, in order. `first_alone` suits a caller that may
    /// need no more than the first.
    pub(crate) fn parsed<T: Send + 'static>(
        mut self,
        first_alone: bool,
        cut: impl Fn(&[u8]) -> usize,
        parse: impl Fn(&Chunk) -> Result<T, Problem> + Send + Sync + 'static,
    ) -> impl Iterator<Item = Result<T, Problem>> {
        let chunks = std::iter::from_fn(move || self.next_chunk(&cut).transpose());
        let first = if first_alone { 1 } else { CHUNKS_AT_ONCE };
        map_ahead(
            chunks.take_while_inclusive(Result::is_ok),
            [first, CHUNKS_AT_ONCE],
            move |chunk| parse(&chunk?),
        )
    }

    /// `cut` gives the length of the part that may be taken, or 0 if it needs more.
    pub(crate) fn next_chunk(
        &mut self,
        cut: impl Fn(&[u8]) -> usize,
    ) -> Result<Option<Chunk>, Problem> {
        let length = loop {
            if !self.ended {
                let wanted = CHUNK.max(self.pending.len() / 2);
                self.pending.reserve(wanted);
                self.ended =
                    self.reader.by_ref().take(wanted as u64).read_to_end(&mut self.pending)?
                        < wanted;
            }
            if self.ended && self.pending.last().is_some_and(|&last| last != b'\n') {
                self.pending.push(b'\n');
            }
            match cut(&self.pending) {
                0 if self.pending.len() > LONGEST_LINE => {
                    return Err(Problem::LongLine { line: self.line });
                }
                0 if self.ended => break self.pending.len(),
                0 => {}
                length => break length,
            }
        };
        let rest = self.pending.split_off(length);
        let bytes = std::mem::replace(&mut self.pending, rest);
        let chunk = Chunk { line: self.line, lines: count_lines(&bytes), bytes };
        self.line += chunk.lines;
        Ok((length > 0).then_some(chunk))
    }
}
