//! The workloads' settings: `--set`, and the flags that the workloads declare.

use clap::{Arg, ArgAction, ArgMatches, Command};
use cortexbench_datasets::{Definition, Setting, Settings, WORKLOADS};
use itertools::Itertools;

use crate::output::Usage;

const SET: &str = "set";

/// The keys and values that were given, not yet checked against the selected workloads.
pub(crate) struct SettingArgs(Vec<(String, String)>);

fn all_settings() -> impl Iterator<Item = &'static Setting> {
    let declared = WORKLOADS.iter().flat_map(|workload| workload.settings.iter().copied());
    declared.unique_by(|setting| setting.key)
}

fn workloads_of(setting: &Setting) -> String {
    let taking = WORKLOADS.iter().filter(|workload| workload.takes(setting));
    taking.map(|workload| workload.name).join(" and ")
}

fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("the form is KEY=VALUE")?;
    Ok((key.trim().to_owned(), value.trim().to_owned()))
}

impl clap::Args for SettingArgs {
    fn augment_args(command: Command) -> Command {
        let flags = all_settings().filter_map(|setting| {
            let arg = Arg::new(setting.key).long(setting.flag?).short(setting.short);
            let help = format!("For {}. {}", workloads_of(setting), setting.help);
            Some(arg.value_name(setting.value_name).value_parser(setting.normalise).help(help))
        });
        let keys = all_settings().map(|setting| setting.key).format(", ");
        let set = Arg::new(SET).long(SET).value_name("KEY=VALUE").value_parser(key_and_value);
        let help = format!("Any setting of a workload: {keys}. May be repeated");
        command.args(flags).arg(set.action(ArgAction::Append).help(help))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for SettingArgs {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let flagged = all_settings().filter(|setting| setting.flag.is_some());
        let flagged = flagged.filter_map(|setting| {
            Some((setting.key.to_owned(), matches.get_one::<String>(setting.key)?.clone()))
        });
        Ok(Self(flagged.chain(matches.get_many(SET).into_iter().flatten().cloned()).collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|parsed| *self = parsed)
    }
}

impl SettingArgs {
    pub(crate) fn has(&self, setting: &Setting) -> bool {
        self.0.iter().any(|(key, _)| key == setting.key)
    }

    pub(crate) fn add(&mut self, setting: &Setting, value: &str) {
        self.0.push((setting.key.to_owned(), value.to_owned()));
    }

    /// Refuses a setting that none of the workloads would heed.
    pub(crate) fn resolve(
        &self,
        workloads: &[&Definition],
        has_files: bool,
    ) -> Result<Settings, Usage> {
        let mut settings = Settings::default();
        for (key, value) in &self.0 {
            let unknown =
                || Usage::unknown("setting", key, all_settings().map(|setting| setting.key));
            let setting = all_settings().find(|setting| setting.key == key).ok_or_else(unknown)?;
            let name = setting.name();
            if !workloads.iter().any(|workload| workload.takes(setting)) {
                let takers = workloads_of(setting);
                let remedy = "select that with --workload, or drop the flag";
                return Err(Usage(format!("{name} is for {takers}; {remedy}")));
            }
            if setting.is_for_files && !has_files {
                return Err(Usage(format!("{name} is for files, and these cases are built in")));
            }
            let invalid = |cause| Usage(format!("{key} is {value:?}; {cause}"));
            settings.set(setting, value).map_err(invalid)?;
        }
        Ok(settings)
    }
}
