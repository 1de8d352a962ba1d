//! The settings of training, under the original's names.

use cortexbench_core::Refusal;
use cortexbench_core::word2vec::Word2vecTrain;

use crate::settings::{finite, whole_from};
use crate::{Setting, Settings};

/// A word must occur so often, unless the user says otherwise.
pub(super) const LEAST_COUNT: usize = 5;

const fn setting(
    key: &'static str,
    help: &'static str,
    normalise: fn(&str) -> Result<String, Refusal>,
) -> Setting {
    Setting { key, flag: None, short: None, value_name: "N", help, is_for_files: false, normalise }
}

fn count(text: &str) -> Result<String, Refusal> {
    whole_from(1, text)
}

pub(super) static SIZE: Setting = setting("size", "The length of a vector [default: 100]", count);
pub(super) static WINDOW: Setting = Setting {
    flag: Some("window"),
    ..setting("window", "The furthest that a word's context reaches [default: 5]", count)
};
pub(super) static NEGATIVE: Setting =
    setting("negative", "The wrong words that are drawn for each right one [default: 5]", count);
pub(super) static ITER: Setting = setting("iter", "The passes over the text [default: 5]", count);
pub(super) static ALPHA: Setting = setting("alpha", "The first rate [default: 0.05]", finite);
pub(super) static SAMPLE: Setting =
    setting("sample", "Words above about this share are thinned out [default: 0.001]", finite);
pub(super) static TABLE: Setting =
    setting("table", "The slots of the table of wrong words [default: 100000000]", count);
pub(super) static MIN_COUNT: Setting = Setting {
    is_for_files: true,
    ..setting("min-count", "Rarer words are left out [default: 5]", |text| whole_from(0, text))
};

pub(super) fn job(settings: &Settings) -> Word2vecTrain {
    let mut job = Word2vecTrain::default();
    job.size = settings.get(&SIZE).unwrap_or(job.size);
    job.window = settings.get(&WINDOW).unwrap_or(job.window);
    job.negative = settings.get(&NEGATIVE).unwrap_or(job.negative);
    job.iter = settings.get(&ITER).unwrap_or(job.iter);
    job.alpha = settings.get(&ALPHA).unwrap_or(job.alpha);
    job.sample = settings.get(&SAMPLE).unwrap_or(job.sample);
    job.table = settings.get(&TABLE).unwrap_or(job.table);
    job
}
