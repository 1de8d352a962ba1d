//! lda's settings, and upstream's file of them.

use std::path::{Path, PathBuf};

use cortexbench_core::Refusal;
use cortexbench_core::lda::{ALPHAS, Lda, MOST_SWEEPS};
use cortexbench_table::{excerpt, read_lines};
use itertools::Itertools;

use crate::settings::{either, real_within, whole_from};
use crate::{Setting, Settings, pairs};

pub(super) static TOPICS: Setting = Setting {
    flag: Some("topics"),
    ..Setting::by_key("topics", "K", "The number of topics [default: 3]", |text| {
        whole_from(2, text)
    })
};

pub(super) static ALPHA: Setting =
    Setting::by_key("alpha", "ALPHA", "The first α [default: 0.1]", |text| {
        real_within(ALPHAS, "α", text)
    });

pub(super) static ALPHA_MODE: Setting = Setting::by_key(
    "alpha-mode",
    "MODE",
    "Whether each round fits α [default: estimate]",
    |text| either(["estimate", "fixed"], text),
);

pub(super) static SWEEPS: Setting =
    Setting::by_key("sweeps", "N", "The first cap on a document's sweeps [default: 20]", |text| {
        if text.trim() == "-1" { Ok(MOST_SWEEPS.to_string()) } else { whole_from(1, text) }
    });

pub(super) static SWEEP_TOLERANCE: Setting = Setting::by_key(
    "sweep-tolerance",
    "GAIN",
    "The gain that ends a document's sweeps [default: 1e-6]",
    gain,
);

pub(super) static ROUNDS: Setting =
    Setting::by_key("rounds", "N", "The most rounds [default: 101]", |text| whole_from(1, text));

pub(super) static TOLERANCE: Setting =
    Setting::by_key("tolerance", "GAIN", "The gain that ends the rounds [default: 1e-4]", gain);

pub(super) static SETTINGS_FILE: Setting =
    Setting::by_key("settings", "SETTINGS", "Upstream's file of settings", |path| {
        Ok(path.to_owned())
    });

/// What starts each line of that file.
static LINES: [(&str, &Setting); 5] = [
    ("var max iter", &SWEEPS),
    ("var convergence", &SWEEP_TOLERANCE),
    ("em max iter", &ROUNDS),
    ("em convergence", &TOLERANCE),
    ("alpha", &ALPHA_MODE),
];

fn gain(text: &str) -> Result<String, Refusal> {
    let gain = text.trim().parse::<f64>().ok().filter(|gain| (0.0..=1.0).contains(gain));
    Ok(gain.ok_or_else(|| Refusal::new("a relative gain is a number from 0 to 1"))?.to_string())
}

/// A setting of its own overrides the file's.
pub(super) fn configure(settings: &Settings) -> Result<Lda, Refusal> {
    let file = settings.get::<PathBuf>(&SETTINGS_FILE).map(|path| read(&path)).transpose()?;
    let (settings, mut lda) = (settings.or(&file.unwrap_or_default()), Lda::default());
    lda.topics = settings.get(&TOPICS).unwrap_or(lda.topics);
    lda.alpha = settings.get(&ALPHA).unwrap_or(lda.alpha);
    lda.estimates_alpha = settings.get::<String>(&ALPHA_MODE).is_none_or(|mode| mode == "estimate");
    lda.sweeps = settings.get(&SWEEPS).unwrap_or(lda.sweeps);
    lda.sweep_tolerance = settings.get(&SWEEP_TOLERANCE).unwrap_or(lda.sweep_tolerance);
    lda.rounds = settings.get(&ROUNDS).unwrap_or(lda.rounds);
    lda.tolerance = settings.get(&TOLERANCE).unwrap_or(lda.tolerance);
    Ok(lda)
}

fn read(path: &Path) -> Result<Settings, Refusal> {
    let mut settings = Settings::default();
    let read = read_lines(path, |_, line| {
        let mut words = pairs::words(line).collect_vec();
        let Some(value) = words.pop() else { return Ok(()) };
        let start = words.join(" ").to_lowercase();
        let (_, setting) = LINES.iter().find(|(known, _)| *known == start).ok_or_else(|| {
            let known = LINES.iter().map(|(known, _)| known).format(", ");
            format!("{:?} is not a setting with its value; the settings are {known}", excerpt(line))
        })?;
        let invalid = |cause| format!("{start} is {:?}; {cause}", excerpt(value));
        // Upstream counts its rounds from 0.
        let value = if setting.key == ROUNDS.key {
            let last: usize = whole_from(0, value).map_err(invalid)?.parse().unwrap_or_default();
            last.saturating_add(1).to_string()
        } else {
            value.to_owned()
        };
        settings.set(setting, &value).map_err(invalid)
    });
    read.map(|()| settings).map_err(|error| Refusal::new(error.to_string()))
}
