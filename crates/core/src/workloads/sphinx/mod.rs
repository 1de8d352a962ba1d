//! Speech recognition, as PocketSphinx's first pass does it.
//!
//! The audio becomes a frame of features every 10 ms. Each frame gives a cost to each *senone*, which models
//! how one state of a phone sounds. A beam search then seeks the words whose states and whose order cost
//! least. A *cost* is −ln(probability)/U, in whole numbers.

mod acoustics;
mod audible;
mod front_end;
mod judge;
mod language;
mod lexicon;
mod nodes;
mod search;

use std::sync::Arc;

use ndarray::{ArcArray1, Array1, Ix1};
use serde::{Deserialize, Serialize};

pub use self::acoustics::{
    GAUSSIANS, Gaussian, HEAVIEST_WEIGHT, KEPT, Mixtures, SAVINGS, STREAMS, Shortlist, shortlists,
};
pub use self::audible::Audible;
pub use self::front_end::{
    CEPSTRA, EMPHASIS, EMPTY_FILTER_LOG, FILTERS, FRAME_LENGTH, FRAME_SHIFT, Features, Filter,
    FrontEnd, SAMPLE_RATE, TRANSFORM_LENGTH, features, frame_count,
};
pub use self::judge::replay;
pub use self::language::{END, Language, START, word_cost};
pub use self::lexicon::{Entry, Lexicon, MOST_PHONES, Meaning, Position, STATES, Transition};
pub use self::nodes::{Node, Nodes, Senones};
use crate::arrays::named;
use crate::task::{Input, Shapes, Task};
use crate::{Arrays, Cost, Judge, Precision, Quirks, Real, Refusal};

/// The names of the input's arrays, which the workload's page describes.
#[expect(missing_docs, reason = "each is the name that it spells")]
pub mod array {
    pub const AUDIO: &str = "audio";
    pub const MEANS: &str = "means";
    pub const VARIANCES: &str = "variances";
    pub const WEIGHTS: &str = "weights";
    pub const SENONES: &str = "senones";
    pub const STAY: &str = "stay";
    pub const STARTS: &str = "starts";
    pub const PHONES: &str = "phones";
    pub const WORDS: &str = "words";
    pub const SPELLINGS: &str = "spellings";
    pub const UNIGRAMS: &str = "unigrams";
    pub const BIGRAMS: &str = "bigrams";
    pub const BIGRAM_LOGS: &str = "bigram_logs";
    pub const TRIGRAMS: &str = "trigrams";
    pub const TRIGRAM_LOGS: &str = "trigram_logs";
}

/// The name of the answer's entries, in the order in which they are spoken.
pub const ENTRIES: &str = "entries";
/// The name of the last frame of each.
pub const ENDS: &str = "ends";

/// The fewest samples. They make three frames, which a phone needs.
pub const FEWEST_SAMPLES: usize = FRAME_LENGTH + FRAME_SHIFT;
/// The most samples, which last five minutes.
pub const MOST_SAMPLES: usize = 300 * SAMPLE_RATE;

/// A node that is not final lives while its best is below the least best of all nodes plus this.
pub const BEAM: i32 = 1080;
/// An output enters the last phone of a word if it is below the least best of all nodes plus this.
pub const LAST_PHONE_BEAM: i32 = 900;
/// A final node lives while its best is below the least best of the final nodes plus this.
pub const WORD_BEAM: i32 = 634;

/// The original's logarithms are to the base 1.0001, in which one nat is this much, K.
const LOG_SCALE: f64 = 9998.840874;
/// A cost of 1 is so many of those.
const COST_SCALE: i32 = 1024;
/// A cost of 1 is so many nats, U.
const COST_UNIT: f64 = COST_SCALE as f64 / LOG_SCALE;

/// The workload.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sphinx {
    /// Whether digital silence is searched, or cut out.
    #[serde(default, skip_serializing_if = "Quirks::are_kept")]
    pub quirks: Quirks,
}

impl Sphinx {
    /// The workload with the original's quirks, or without them.
    pub fn new(quirks: Quirks) -> Self {
        Self { quirks }
    }
}

/// The input, with every constant, table and node that the original makes as it loads its files.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Speech<T> {
    /// The samples, at 16 kHz.
    pub audio: ArcArray1<T>,
    /// The constants that turn samples into features.
    pub front_end: FrontEnd<T>,
    /// Each stream's Gaussians.
    pub gaussians: [Vec<Gaussian<T>>; STREAMS],
    /// All that is in whole numbers.
    pub model: Arc<Model>,
}

impl<T: Copy> Speech<T> {
    /// The samples, as a slice.
    pub fn samples(&self) -> &[T] {
        self.audio.as_slice().expect("an input is in standard layout")
    }

    /// The same input in another number type.
    pub fn map<U: Clone>(&self, convert: impl Fn(T) -> U) -> Speech<U> {
        let stream = |own: &Vec<Gaussian<T>>| own.iter().map(|one| one.map(&convert)).collect();
        Speech {
            audio: self.audio.mapv(&convert).into_shared(),
            front_end: self.front_end.map(&convert),
            gaussians: self.gaussians.each_ref().map(stream),
            model: self.model.clone(),
        }
    }
}

/// What the search knows of sounds and words.
#[derive(Debug)]
#[non_exhaustive]
pub struct Model {
    /// The senones.
    pub mixtures: Mixtures,
    /// The phones and the entries.
    pub lexicon: Lexicon,
    /// The costs of words after words.
    pub language: Language,
    /// The nodes of the search.
    pub nodes: Nodes,
}

/// The answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Transcript {
    /// Each entry with its last frame, in the order in which they are spoken.
    pub segments: Vec<(u32, u32)>,
}

impl Transcript {
    /// Makes a transcript from each entry with its last frame, from the last to the first.
    pub fn from_last(segments: impl IntoIterator<Item = (u32, u32)>) -> Self {
        let mut segments = Vec::from_iter(segments);
        segments.reverse();
        Self { segments }
    }
}

impl From<Transcript> for Arrays {
    fn from(transcript: Transcript) -> Self {
        let (entries, ends): (Vec<u32>, Vec<u32>) = transcript.segments.into_iter().unzip();
        Self::from([named(ENTRIES, Array1::from(entries)), named(ENDS, Array1::from(ends))])
    }
}

impl Task for Sphinx {
    const NAME: &'static str = "sphinx";
    type Data<T: Real> = Speech<T>;
    type Output<T: Real> = Transcript;

    fn decode<T: Real>(input: &Input) -> Result<Speech<T>, Refusal> {
        let audio = input.array::<T, Ix1>(array::AUDIO)?;
        let wide = input.rounded(Precision::F64);
        Ok(Speech { audio, ..decode_in_f64(&wide)?.map(T::of) })
    }

    fn precision(&self) -> Precision {
        Precision::F32
    }

    fn cost(&self, shapes: &Shapes) -> Cost {
        let length = |name| shapes.axes(name).map_or(0.0, |[length]| length as f64);
        let frames = length(array::AUDIO) / FRAME_SHIFT as f64;
        let nodes = length(array::PHONES) + length(array::WORDS) * MOST_PHONES as f64;
        Cost {
            // A node with its tokens is about 12 numbers, and a frame's exits are seldom 4000.
            working_elements: 12.0 * nodes + 4000.0 * frames,
            // The model is read as it is loaded, and a call needs little of it.
            unread_bytes: shapes.bytes(Precision::F32) - 4.0 * length(array::AUDIO),
            ..Cost::default()
        }
    }

    fn admit(&self, input: &Input, _: Precision) -> Result<(), Refusal> {
        self.audible(decode_in_f64(input)?.samples()).map(drop)
    }

    fn judge(&self, input: &Input) -> Result<Box<dyn Judge>, Refusal> {
        let speech = decode_in_f64(&input.rounded(Precision::F64))?;
        Ok(Box::new(judge::SphinxJudge::new(&speech, self.audible(speech.samples())?).0))
    }
}

fn decode_in_f64(input: &Input) -> Result<Speech<f64>, Refusal> {
    let audio = input.array::<f64, Ix1>(array::AUDIO)?;
    admit_audio(audio.as_slice().expect("an input is in standard layout"))?;
    let gaussians = Gaussian::streams(
        input.array(array::MEANS)?.view(),
        input.array(array::VARIANCES)?.view(),
    )?;
    let (mixtures, language) = (Mixtures::decode(input)?, Language::decode(input)?);
    let lexicon = Lexicon::decode(input, mixtures.senone_count(), &language)?;
    let model = Model { nodes: Nodes::new(&lexicon), mixtures, lexicon, language };
    Ok(Speech { audio, front_end: FrontEnd::new(), gaussians, model: Arc::new(model) })
}

/// Tests that samples can be searched.
///
/// # Errors
/// If they are too few, too many, too large or all equal.
pub fn admit_audio(samples: &[f64]) -> Result<(), Refusal> {
    let count = samples.len();
    ensure(count >= FEWEST_SAMPLES, || {
        format!(
            "the audio has {count} samples, and needs at least {FEWEST_SAMPLES}, which last 35 ms"
        )
    })?;
    ensure(count <= MOST_SAMPLES, || "the audio is longer than five minutes; cut it at pauses")?;
    ensure(
        samples.iter().all(|sample| sample.abs() <= 32768.0),
        || "the audio's samples must be from -32768 to 32768",
    )?;
    ensure(
        samples.iter().any(|&sample| sample != samples[0]),
        || "the audio is silent, since its samples are all equal",
    )
}

fn ensure<S: Into<String>>(holds: bool, fault: impl FnOnce() -> S) -> Result<(), Refusal> {
    holds.then_some(()).ok_or_else(|| Refusal::new(fault()))
}
