//! A transcript as words with their times.

use cortexbench_core::sphinx::{ENDS, ENTRIES, FRAME_SHIFT, SAMPLE_RATE, Sphinx, array};
use cortexbench_core::task::{Input, Task};
use cortexbench_core::{Arrays, Parameters, Precision};
use itertools::Itertools;
use ndarray::Ix1;

use crate::{Describe, Settings};

pub(super) fn describe(
    _: &Settings,
    parameters: &Parameters,
    input: &Input,
) -> anyhow::Result<Describe> {
    let words = input.array::<u32, Ix1>(array::WORDS)?;
    let spellings = String::from_utf8(input.array::<u8, Ix1>(array::SPELLINGS)?.to_vec())?;
    let audio = input.rounded(Precision::F32).array::<f32, Ix1>(array::AUDIO)?.to_vec();
    let searched = Sphinx::from_parameters(parameters)?.audible(&audio)?.frames;
    // A word's times leave out any digital silence at its ends.
    let times = move |before: f64, end: f64| {
        let [first, after] =
            [before, end].map(|frame| searched.partition_point(|&own| f64::from(own) <= frame));
        let own = searched.get(first..after)?;
        let frames = [*own.first()?, own.last()? + 1];
        Some(frames.map(|frame| f64::from(frame) * FRAME_SHIFT as f64 / SAMPLE_RATE as f64))
    };
    Ok(Box::new(move |answer: &Arrays| {
        let Some((entries, ends)) = answer.get(ENTRIES).zip(answer.get(ENDS)) else {
            return Vec::new();
        };
        let spellings = spellings.split_terminator('\n').collect_vec();
        let spans = std::iter::once(-1.0).chain(ends.values()).tuple_windows();
        let heard = entries.values().zip(spans).filter_map(|(entry, (before, end))| {
            Some((*spellings.get(*words.get(entry as usize)? as usize)?, times(before, end)?))
        });
        let heard = heard.collect_vec();
        if heard.is_empty() {
            return vec!["No word was heard.".to_owned()];
        }
        let timed =
            heard.iter().map(|(word, [start, end])| format!("{start:6.2} to {end:6.2} s  {word}"));
        std::iter::once(heard.iter().map(|(word, _)| word).join(" ")).chain(timed).collect()
    }))
}
