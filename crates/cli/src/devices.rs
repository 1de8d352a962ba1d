//! Starting a variant that runs on a device. A runtime takes its settings from the environment, so
//! this process never loads one: a child does, with a kernel cache of its own.

use std::process::Command;

use anyhow::{Context, bail};
use cortexbench_core::devices::{DEVICE_VARIABLE, Runtime, Survey};
use cortexbench_harness::{Environment, Launch, PlannedVariant};

use crate::output::Usage;
use crate::variants;

/// Names a folder in which compiled kernels are kept from one command to the next.
const CACHE_VARIABLE: &str = "CORTEXBENCH_KERNEL_CACHE";

#[derive(clap::Args, Default)]
pub(crate) struct DeviceArg {
    /// The OpenCL device, by its number in `list` or a part of its name [default: a GPU, or else PoCL's]
    #[arg(long, value_name = "NAME")]
    device: Option<String>,
}

pub(crate) fn runtime_of(name: &str) -> Option<Runtime> {
    variants::all().iter().find(|variant| variant.name() == name)?.runtime()
}

impl DeviceArg {
    pub(crate) fn numbered(number: usize) -> Self {
        Self { device: Some(number.to_string()) }
    }

    /// Gives a variant that runs on devices its environment, or marks it as unavailable. Any other
    /// has no survey.
    pub(crate) fn prepare(&self, variant: &mut PlannedVariant) -> anyhow::Result<Option<Survey>> {
        let (Some(runtime), Launch::Command { program, environment, .. }) =
            (runtime_of(&variant.name), &mut variant.launch)
        else {
            return Ok(None);
        };
        *environment = Environment::default();
        for &name in runtime.cache_variables {
            match std::env::var_os(CACHE_VARIABLE).filter(|folder| !folder.is_empty()) {
                Some(folder) => environment.set(name, folder),
                None => environment.set_to_scratch_folder(name)?,
            }
        }
        if let Some(device) = &self.device {
            environment.set(DEVICE_VARIABLE, device);
            variant.named = true;
        }
        let mut child = Command::new(program);
        let output = child.args(["devices", &variant.name]).envs(environment.variables()).output();
        let output = output.with_context(|| format!("cannot look for {} devices", runtime.name))?;
        // A runtime may print too.
        let stdout = String::from_utf8_lossy(&output.stdout);
        let survey = stdout.lines().find_map(|line| serde_json::from_str(line).ok());
        let crashed = || format!("the {} runtime failed ({})", runtime.name, output.status);
        let survey = survey.unwrap_or_else(|| Survey::Absent(crashed()));
        match &survey {
            Survey::Found { is_threaded, .. } => variant.threaded = *is_threaded,
            Survey::Absent(reason) => variant.launch = Launch::Unavailable(reason.clone()),
            Survey::Unknown(reason) => bail!(Usage(reason.clone())),
        }
        Ok(Some(survey))
    }
}
