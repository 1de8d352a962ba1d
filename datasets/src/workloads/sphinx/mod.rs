//! sphinx's cases, and the folders that it reads.

mod acoustic_files;
mod arpa;
mod binary;
mod definitions;
mod dictionary;
mod dump;
mod parts;
mod recording;
mod resample;
mod seeded;
#[cfg(test)]
mod tests;
mod transcript;
mod voice;

use std::path::Path;

use anyhow::{Context, bail, ensure};
use cortexbench_core::sphinx::{Language, Sphinx};
use cortexbench_core::task::{Input, Task};

use self::parts::Ngrams;
use crate::{Argument, Definition, QUIRKS, Reader, Request, Upstream};

/// The names of the recording in a folder that holds it beside its model.
const RECORDINGS: [&str; 2] = ["audio.wav", "audio.raw"];

pub(crate) static DEFINITION: Definition = Definition {
    name: Sphinx::NAME,
    description: "speech recognition",
    settings: &[&QUIRKS],
    arguments: &[Argument::Path("AUDIO"), Argument::SecondPath("FOLDER")],
    reader: &Reader::plain(read),
    exports: &[],
    describe: Some(transcript::describe),
    remark: None,
    cases: || {
        let mirror = |size: seeded::Seeded| {
            let path = format!("cortex/sphinx/{}/audio.raw", size.name);
            let read = move |request: &Request<'_>| read_upstream(request, size.name);
            size.case().mirroring(Upstream::of_file(path, read))
        };
        seeded::SIZES.map(mirror).into()
    },
    of_shape: None,
    tiny: || seeded::TINY.case(),
    traced: || seeded::TINY.case(),
    configure: |settings| Ok(Box::new(Sphinx::new(settings.get(&QUIRKS).unwrap_or_default()))),
};

fn read(request: &Request<'_>) -> anyhow::Result<Input> {
    if let [folder] = request.more_paths {
        return read_speech(request.path, folder, request);
    }
    let mut recordings = RECORDINGS.iter().map(|name| request.path.join(name));
    let audio = recordings.find(|path| path.exists()).with_context(|| {
        let (name, own) = (request.path.display(), RECORDINGS.join(" or "));
        format!("{name} must be a model's folder that also holds {own}")
    })?;
    read_speech(&audio, request.path, request)
}

/// Upstream's small case has the model turtle, and the others have HUB4.
fn read_upstream(request: &Request<'_>, size: &str) -> anyhow::Result<Input> {
    let models = request.path.ancestors().nth(2).unwrap_or(request.path).join("language_model");
    let hub4 = models.join("HUB4");
    if size != "small" {
        match read_speech(request.path, &hub4, request) {
            Ok(input) => return Ok(input),
            Err(cause) => {
                (request.notify)(format!("sphinx {size} takes the model turtle, since {cause:#}"))
            }
        }
    }
    read_speech(request.path, &models.join("turtle"), request)
}

fn read_speech(audio: &Path, folder: &Path, request: &Request<'_>) -> anyhow::Result<Input> {
    let audio = recording::read(audio, request.notify)?;
    ensure!(folder.is_dir(), "there is no folder {}", folder.display());
    let (sounds, phones) = acoustic_files::read(&folder.join("model"))?;
    let language_file = folder.join("model.DMP");
    let ngrams = read_ngrams(&language_file)?;
    let dictionaries = [&*folder.join("model/noisedict"), &folder.join("model.dict")];
    let entries = dictionary::read(dictionaries, &phones, &ngrams, request.notify)?;
    let input = parts::input(audio, sounds, ngrams, &entries);
    (request.ensure_fits)(&input.shapes())?;
    Language::decode(&input).with_context(|| language_file.display().to_string())?;
    Ok(input)
}

fn read_ngrams(path: &Path) -> anyhow::Result<Ngrams> {
    let dumped = binary::read(path, |file| match file.0 {
        bytes if bytes.starts_with(dump::SIGNATURE) => dump::parse(file).map(Some),
        bytes if bytes.starts_with(b"Trie Language Model") => {
            bail!(
                "it is in PocketSphinx's trie form; pocketsphinx_lm_convert writes it as ARPA text"
            )
        }
        _ => Ok(None),
    })?;
    dumped.map_or_else(|| arpa::read(path), Ok)
}
