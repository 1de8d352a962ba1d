//! The workloads' settings: `--set`, and the flags that the workloads declare.

use clap::{Arg, ArgAction, ArgMatches, Command};
use cortexbench_datasets::{Choices, Definition, Setting, Settings, Spelling, WORKLOADS};
use itertools::Itertools;

use crate::output::Usage;

const SET: &str = "set";

/// The settings that were given, which are not yet checked against the selected workloads.
pub(crate) struct SettingArgs(Choices);

fn all_settings() -> impl Iterator<Item = &'static Setting> {
    WORKLOADS.iter().flat_map(|workload| workload.settings.iter().copied())
}

fn all_flags() -> impl Iterator<Item = &'static str> {
    all_settings().filter_map(|setting| setting.flag).unique()
}

fn all_keys() -> impl Iterator<Item = &'static str> {
    all_settings().map(|setting| setting.key).unique()
}

/// Each workload's name with its setting of this spelling.
fn meanings(spelling: &Spelling) -> Vec<(&'static str, &'static Setting)> {
    let own = |workload: &&Definition| Some((workload.name, spelling.find(workload.settings)?));
    WORKLOADS.iter().filter_map(own).collect()
}

/// The help says what the flag means in each workload that has it.
fn flag_arg(flag: &'static str) -> Arg {
    let meanings = meanings(&Spelling::Flag(flag));
    let help = meanings.iter().map(|(_, setting)| setting.help).unique().map(|help| {
        let alike = meanings.iter().filter(|(_, setting)| setting.help == help);
        format!("For {}. {help}", alike.map(|(name, _)| name).format(" and "))
    });
    let Setting { short, value_name, .. } = *meanings[0].1;
    let arg = Arg::new(flag).long(flag).short(short).value_name(value_name);
    arg.help(help.format(". ").to_string())
}

fn key_and_value(text: &str) -> Result<(Spelling, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("the form is KEY=VALUE")?;
    Ok((Spelling::Key(key.trim().to_owned()), value.trim().to_owned()))
}

impl clap::Args for SettingArgs {
    fn augment_args(command: Command) -> Command {
        let set = Arg::new(SET).long(SET).value_name("KEY=VALUE").value_parser(key_and_value);
        let help =
            format!("Any setting of a workload: {}. May be repeated", all_keys().format(", "));
        command.args(all_flags().map(flag_arg)).arg(set.action(ArgAction::Append).help(help))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for SettingArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let flagged = all_flags().filter_map(|flag| {
            Some((Spelling::Flag(flag), matches.get_one::<String>(flag)?.clone()))
        });
        let keyed = matches.get_many(SET).into_iter().flatten().cloned();
        Ok(Self(Choices(flagged.chain(keyed).collect())))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|parsed| *self = parsed)
    }
}

impl SettingArgs {
    pub(crate) fn has(&self, setting: &'static Setting) -> bool {
        self.0.0.iter().any(|(spelling, _)| spelling.find(&[setting]).is_some())
    }

    pub(crate) fn add(&mut self, setting: &Setting, value: &str) {
        self.0.0.push((Spelling::Key(setting.key.to_owned()), value.to_owned()));
    }

    /// The settings of one workload, which ignores those of any other.
    pub(crate) fn of(&self, workload: &Definition) -> Result<Settings, Usage> {
        Ok(self.0.among(workload.settings)?)
    }

    /// Refuses a setting that none of the workloads would heed, or that one of them cannot read.
    pub(crate) fn validate(&self, workloads: &[&Definition], has_files: bool) -> Result<(), Usage> {
        for (spelling, _) in &self.0.0 {
            let meanings = meanings(spelling);
            if meanings.is_empty() {
                return Err(Usage::unknown("setting", &spelling.to_string(), all_keys()));
            }
            let own = workloads.iter().filter_map(|w| spelling.find(w.settings)).collect_vec();
            if own.is_empty() {
                let takers = meanings.iter().map(|(workload, _)| workload).format(" and ");
                let remedy = "choose that workload, or drop the flag";
                let set = if matches!(spelling, Spelling::Key(_)) { "--set " } else { "" };
                return Err(Usage(format!("{set}{spelling} is for {takers}; {remedy}")));
            }
            if !has_files && own.iter().all(|setting| setting.is_for_files) {
                let name = own[0].name();
                return Err(Usage(format!("{name} is for files, and these cases are built in")));
            }
        }
        workloads.iter().try_for_each(|workload| self.of(workload).map(drop))
    }
}
