//! Starting the `opencl` variant. PoCL takes its settings from the environment, so this process
//! never loads the runtime: a child does, with a kernel cache of its own.

use std::process::{Command, ExitCode};

use anyhow::{Context, bail};
use cortexbench_harness::{Environment, Launch, PlannedVariant};
use cortexbench_opencl::{DEVICE_VARIABLE, Device, NoDevice};
use serde::{Deserialize, Serialize};

use crate::output::{Usage, print};

pub(crate) const NAME: &str = "opencl";
pub(crate) const CACHE_VARIABLE: &str = "POCL_CACHE_DIR";

#[derive(clap::Args, Default)]
pub(crate) struct DeviceArg {
    /// The OpenCL device, by its number in `list` or a part of its name [default: PoCL's]
    #[arg(long, value_name = "NAME")]
    device: Option<String>,
}

/// What the child finds.
#[derive(Serialize, Deserialize)]
pub(crate) enum Survey {
    Found { all: Vec<String>, chosen: String, is_pocl_cpu: bool },
    Absent(String),
    Unknown(String),
}

/// The child's side.
pub(crate) fn print_survey() -> anyhow::Result<ExitCode> {
    let survey = match Device::all().and_then(|all| Ok((all, Device::chosen()?))) {
        Ok((all, chosen)) => Survey::Found {
            all: all.iter().map(Device::to_string).collect(),
            chosen: chosen.to_string(),
            is_pocl_cpu: chosen.is_pocl_cpu(),
        },
        Err(NoDevice::Absent(reason)) => Survey::Absent(reason),
        Err(NoDevice::Unknown(reason)) => Survey::Unknown(reason),
    };
    print(format_args!("\n{}\n", serde_json::to_string(&survey)?))?;
    Ok(ExitCode::SUCCESS)
}

impl DeviceArg {
    /// Gives the variant's variant its environment, or says why it is unavailable.
    pub(crate) fn prepare(&self, variant: &mut PlannedVariant) -> anyhow::Result<Survey> {
        let Launch::Command { program, environment, .. } = &mut variant.launch else {
            bail!("{NAME} is not compiled in");
        };
        *environment = Environment::default().with_scratch_folder(CACHE_VARIABLE)?;
        if let Some(device) = &self.device {
            environment.set(DEVICE_VARIABLE, device);
            variant.named = true;
        }
        let output = Command::new(program).arg("devices").envs(environment.variables()).output();
        let output = output.context("cannot look for OpenCL devices")?;
        // A runtime may print too.
        let stdout = String::from_utf8_lossy(&output.stdout);
        let survey = stdout.lines().find_map(|line| serde_json::from_str(line).ok());
        let crashed = || Survey::Absent(format!("the OpenCL runtime failed ({})", output.status));
        let survey = survey.unwrap_or_else(crashed);
        match &survey {
            Survey::Found { is_pocl_cpu, .. } => variant.threaded = *is_pocl_cpu,
            Survey::Absent(reason) => variant.launch = Launch::Unavailable(reason.clone()),
            Survey::Unknown(reason) => bail!(Usage(reason.clone())),
        }
        Ok(survey)
    }
}
