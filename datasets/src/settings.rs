//! What the user can choose of a workload, as text under a key.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::str::FromStr;

use cortexbench_core::{Quirks, Refusal};

/// One choice. `--set KEY=VALUE` makes it, and so does its own flag.
#[derive(Debug)]
pub struct Setting {
    /// Its key. Another workload may have another setting under the same key.
    pub key: &'static str,
    /// The name of its flag, if it has one.
    pub flag: Option<&'static str>,
    /// That flag's letter.
    pub short: Option<char>,
    /// What stands for its value in a usage line.
    pub value_name: &'static str,
    /// What it means, with its default.
    pub help: &'static str,
    /// Whether it says how to read files, and so means nothing for built-in data.
    pub is_for_files: bool,
    /// Checks a value, and gives it in a form in which equal values are equal text.
    pub normalise: fn(&str) -> Result<String, Refusal>,
}

impl Setting {
    /// A setting of the job, which has no flag of its own.
    pub(crate) const fn by_key(
        key: &'static str,
        value_name: &'static str,
        help: &'static str,
        normalise: fn(&str) -> Result<String, Refusal>,
    ) -> Self {
        Self { key, flag: None, short: None, value_name, help, is_for_files: false, normalise }
    }

    /// The penalty C of a support vector machine. The workloads that have one share its flag.
    pub(crate) const fn penalty(
        help: &'static str,
        normalise: fn(&str) -> Result<String, Refusal>,
    ) -> Self {
        Self {
            flag: Some("penalty"),
            short: Some('c'),
            ..Self::by_key("penalty", "C", help, normalise)
        }
    }

    /// A further file that a reader takes, under a flag that is named as its key.
    pub(crate) const fn file(key: &'static str, help: &'static str) -> Self {
        Self {
            flag: Some(key),
            is_for_files: true,
            ..Self::by_key(key, "FILE", help, |path| Ok(path.to_owned()))
        }
    }

    /// How a message names it.
    pub fn name(&self) -> String {
        self.flag.map_or_else(|| format!("--set {}", self.key), |flag| format!("--{flag}"))
    }
}

/// Whether a workload does the original's job, or the one that a person's own files need.
pub static QUIRKS: Setting = Setting {
    key: "quirks",
    flag: Some("quirks"),
    short: None,
    value_name: "keep|mend",
    help: "Keep the original's quirks, or mend them [default: mend for `run` on your own files, else keep]",
    is_for_files: false,
    normalise: |text| text.parse::<Quirks>().map(|_| text.trim().to_lowercase()),
};

/// The normal form of a count.
pub(crate) fn whole_from(least: usize, text: &str) -> Result<String, Refusal> {
    let count = text.trim().parse::<usize>().ok().filter(|&count| count >= least);
    let rule = || Refusal::new(format!("it must be a whole number, and at least {least}"));
    Ok(count.ok_or_else(rule)?.to_string())
}

/// The normal form of a real number. Its workload refuses one that is out of range.
pub(crate) fn finite(text: &str) -> Result<String, Refusal> {
    let value = text.trim().parse::<f64>().ok().filter(|value| value.is_finite());
    Ok(value.ok_or_else(|| Refusal::new("it must be a number"))?.to_string())
}

/// The normal form of a real number in a range. A refusal calls it by its `symbol`.
pub(crate) fn real_within(
    range: RangeInclusive<f64>,
    symbol: &str,
    text: &str,
) -> Result<String, Refusal> {
    let value = text.trim().parse::<f64>().ok().filter(|value| range.contains(value));
    let rule = || {
        Refusal::new(format!("{symbol} is a number from {:e} to {:e}", range.start(), range.end()))
    };
    Ok(value.ok_or_else(rule)?.to_string())
}

/// The normal form of a choice between two words.
pub(crate) fn either([first, second]: [&str; 2], text: &str) -> Result<String, Refusal> {
    match text.trim().to_lowercase() {
        word if word == first || word == second => Ok(word),
        _ => Err(Refusal::new(format!("it must be {first} or {second}"))),
    }
}

/// The normal form of a switch.
pub(crate) fn true_or_false(text: &str) -> Result<String, Refusal> {
    either(["true", "false"], text)
}

/// The choices that were made, each in its normal form.
#[derive(Clone, Debug, Default)]
pub struct Settings(BTreeMap<&'static str, String>);

impl Settings {
    /// Makes a choice.
    ///
    /// # Errors
    /// If the value is invalid, or another was chosen before.
    pub fn set(&mut self, setting: &Setting, value: &str) -> Result<(), Refusal> {
        let value = (setting.normalise)(value)?;
        let chosen = self.0.entry(setting.key).or_insert_with(|| value.clone());
        if *chosen != value {
            return Err(Refusal::new(format!("that contradicts {} {chosen}", setting.name())));
        }
        Ok(())
    }

    /// Whether a choice was made.
    pub fn has(&self, setting: &Setting) -> bool {
        self.0.contains_key(setting.key)
    }

    /// Each key with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(&key, value)| (key, value.as_str()))
    }

    pub(crate) fn with(mut self, setting: &Setting, value: impl ToString) -> Self {
        self.0.insert(setting.key, value.to_string());
        self
    }

    /// These choices, and the defaults for the rest.
    pub(crate) fn or(&self, defaults: &Self) -> Self {
        Self(defaults.0.clone().into_iter().chain(self.0.clone()).collect())
    }

    pub(crate) fn get<T: FromStr>(&self, setting: &Setting) -> Option<T> {
        self.0.get(setting.key)?.parse().ok()
    }
}
