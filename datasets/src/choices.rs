//! The settings that the user typed, which each workload looks up among its own.

use std::fmt;

use cortexbench_core::Refusal;

use crate::{Setting, Settings};

/// How the user named a setting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spelling {
    /// They used this flag.
    Flag(&'static str),
    /// They gave this key to `--set`.
    Key(String),
}

impl Spelling {
    /// Finds the setting that it names among a workload's.
    pub fn find(&self, own: &[&'static Setting]) -> Option<&'static Setting> {
        own.iter().copied().find(|setting| match self {
            Self::Flag(flag) => setting.flag == Some(flag),
            Self::Key(key) => setting.key == key,
        })
    }
}

impl fmt::Display for Spelling {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => write!(formatter, "--{flag}"),
            Self::Key(key) => formatter.write_str(key),
        }
    }
}

/// Each setting that the user named, with its value as they typed it.
#[derive(Clone, Debug, Default)]
pub struct Choices(pub Vec<(Spelling, String)>);

impl Choices {
    /// Reads the choices that name one of a workload's settings, by that workload's rules.
    ///
    /// # Errors
    /// If a value breaks those rules, or contradicts another.
    pub fn among(&self, own: &[&'static Setting]) -> Result<Settings, Refusal> {
        let mut settings = Settings::default();
        for (spelling, value) in &self.0 {
            if let Some(setting) = spelling.find(own) {
                let invalid = |cause| Refusal::new(format!("{spelling} is {value:?}; {cause}"));
                settings.set(setting, value).map_err(invalid)?;
            }
        }
        Ok(settings)
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;
    use crate::WORKLOADS;
    use crate::settings::whole_from;

    /// It has the key of one of lda's settings and the flag of another, with rules of its own.
    static OTHER: Setting = Setting {
        key: "alpha",
        flag: Some("topics"),
        short: None,
        value_name: "N",
        help: "",
        is_for_files: false,
        normalise: |text| whole_from(0, text),
    };

    #[test]
    fn each_workload_reads_a_key_or_a_flag_by_its_own_rules() {
        let lda = WORKLOADS.iter().find(|workload| workload.name == "lda").unwrap().settings;
        let read = |spelling: Spelling, value: &str| {
            let choices = Choices(vec![(spelling, value.to_owned())]);
            [lda, &[&OTHER], &[]].map(|own| match choices.among(own) {
                Ok(settings) => {
                    settings.iter().map(|(key, value)| format!("{key}={value}")).join("")
                }
                Err(_) => "refused".to_owned(),
            })
        };
        let alpha = || Spelling::Key("alpha".to_owned());
        assert_eq!(read(alpha(), "0.5"), ["alpha=0.5", "refused", ""]);
        assert_eq!(read(alpha(), "0"), ["refused", "alpha=0", ""]);
        assert_eq!(read(Spelling::Flag("topics"), "4"), ["topics=4", "alpha=4", ""]);
    }
}
