//! The settings of training, under the original's names.

use cortexbench_core::Refusal;
use cortexbench_core::word2vec::Word2vecTrain;

use crate::settings::{finite, whole_from};
use crate::{Setting, Settings};

/// A word must occur so often, unless the user says otherwise.
pub(super) const LEAST_COUNT: usize = 5;

fn count(text: &str) -> Result<String, Refusal> {
    whole_from(1, text)
}

pub(super) static SIZE: Setting =
    Setting::by_key("size", "N", "The length of a vector [default: 100]", count);
pub(super) static WINDOW: Setting = Setting {
    flag: Some("window"),
    ..Setting::by_key(
        "window",
        "N",
        "The furthest that a word's context reaches [default: 5]",
        count,
    )
};
pub(super) static NEGATIVE: Setting = Setting::by_key(
    "negative",
    "N",
    "The wrong words that are drawn for each right one [default: 5]",
    count,
);
pub(super) static ITER: Setting =
    Setting::by_key("iter", "N", "The passes over the text [default: 5]", count);
pub(super) static ALPHA: Setting =
    Setting::by_key("alpha", "N", "The first rate [default: 0.05]", finite);
pub(super) static SAMPLE: Setting = Setting::by_key(
    "sample",
    "N",
    "Words above about this share are thinned out [default: 0.001]",
    finite,
);
pub(super) static TABLE: Setting = Setting::by_key(
    "table",
    "N",
    "The slots of the table of wrong words [default: 100000000]",
    count,
);
pub(super) static MIN_COUNT: Setting = Setting {
    is_for_files: true,
    ..Setting::by_key("min-count", "N", "Rarer words are left out [default: 5]", |text| {
        whole_from(0, text)
    })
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
