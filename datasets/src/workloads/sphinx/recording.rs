//! A recording, as 16-bit samples of one channel at 16 kHz.

use std::io::Read;
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use cortexbench_core::sphinx::{MOST_SAMPLES, SAMPLE_RATE, admit_audio};
use cortexbench_table::Content;
use hound::{SampleFormat, WavReader, WavSpec};

use super::resample::resample;

/// Raw samples have no signature, so only a file that is named so is taken for them.
const RAW_EXTENSIONS: [&str; 2] = ["raw", "pcm"];
/// The features need the frequencies up to 4 kHz.
const RATES: std::ops::RangeInclusive<u32> = 8000..=384_000;
const FULL_SCALE: f64 = 32768.0;

pub(super) fn read(path: &Path, notify: &dyn Fn(String)) -> anyhow::Result<Vec<f64>> {
    ensure!(!path.is_dir(), "{} is a folder, and the audio comes first", path.display());
    let content = Content::open(path)?;
    let read = || {
        let mut signature = Vec::new();
        content.bytes()?.take(4).read_to_end(&mut signature)?;
        let bytes = content.bytes()?;
        let extension = path.extension().unwrap_or_default();
        let samples = if signature == b"RIFF" {
            let (spec, samples) =
                wave(bytes).map_err(|cause| anyhow!("{cause}. {}", advice(path)))?;
            converted(spec, samples, notify)?
        } else if RAW_EXTENSIONS.iter().any(|raw| extension.eq_ignore_ascii_case(raw)) {
            raw(bytes)?
        } else {
            bail!("it is no WAV file, and its name does not end in .raw. {}", advice(path))
        };
        admit_audio(&samples)?;
        Ok(samples)
    };
    read().with_context(|| content.name())
}

fn advice(path: &Path) -> String {
    let name = path.to_string_lossy();
    let quoted = shlex::try_quote(&name).unwrap_or("AUDIO".into());
    format!("To convert it: ffmpeg -i {quoted} -ac 1 -ar 16000 converted.wav")
}

fn raw(file: impl Read) -> anyhow::Result<Vec<f64>> {
    let mut bytes = Vec::new();
    file.take(2 * (MOST_SAMPLES as u64 + 1)).read_to_end(&mut bytes)?;
    let (samples, rest) = bytes.as_chunks();
    ensure!(rest.is_empty(), "it has an odd number of bytes, so it is not whole 16-bit samples");
    Ok(samples.iter().map(|&sample| i16::from_le_bytes(sample).into()).collect())
}

/// Gives the mean of the channels, on a scale of ±1. It stops soon after five minutes.
pub(super) fn wave(file: impl Read) -> anyhow::Result<(WavSpec, Vec<f32>)> {
    let unreadable = |cause: hound::Error| match cause {
        hound::Error::IoError(_) => anyhow!("it is shorter than its header says"),
        cause => anyhow!("this kind of WAV file is not read ({cause})"),
    };
    let reader = WavReader::new(file).map_err(unreadable)?;
    let spec @ WavSpec { sample_rate: rate, .. } = reader.spec();
    ensure!(RATES.contains(&rate), "its rate is {rate} Hz, and must be from 8000 to 384000");
    let values: Box<dyn Iterator<Item = hound::Result<f32>>> = match spec.sample_format {
        SampleFormat::Float => Box::new(reader.into_samples()),
        SampleFormat::Int => {
            let scale = 2_f32.powi(1 - i32::from(spec.bits_per_sample));
            Box::new(reader.into_samples::<i32>().map(move |own| Ok(own? as f32 * scale)))
        }
    };
    let channels = usize::from(spec.channels);
    let most = (MOST_SAMPLES / SAMPLE_RATE + 1) * rate as usize;
    let (mut means, mut sum) = (Vec::new(), 0.0);
    for (count, value) in (1..=most.saturating_mul(channels)).zip(values) {
        sum += value.map_err(unreadable)? / channels as f32;
        if count % channels == 0 {
            means.push(std::mem::take(&mut sum));
        }
    }
    Ok((spec, means))
}

fn converted(spec: WavSpec, means: Vec<f32>, notify: &dyn Fn(String)) -> anyhow::Result<Vec<f64>> {
    ensure!(means.iter().all(|own| own.is_finite()), "it has a sample that is not finite");
    let (channels, rate) = (spec.channels, spec.sample_rate as usize);
    if channels > 1 {
        notify(format!("the audio's {channels} channels are mixed into one"));
    }
    if rate != SAMPLE_RATE {
        notify(format!("the audio is converted from {rate} Hz to {SAMPLE_RATE} Hz"));
    }
    let samples = resample(&means, rate, SAMPLE_RATE);
    // Floating-point samples may pass ±1, and loudness does not matter to the features.
    let scale = FULL_SCALE / samples.iter().fold(1.0, |peak, own| own.abs().max(peak));
    Ok(samples.iter().map(|own| (own * scale).round().min(FULL_SCALE - 1.0)).collect())
}
