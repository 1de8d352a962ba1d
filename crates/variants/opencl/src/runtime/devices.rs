//! Finding the device to run on.

use std::fmt;

use cortexbench_core::devices::{DEVICE_VARIABLE, Survey};
use cortexbench_core::{Failure, Unavailable};
use opencl3::device::{CL_DEVICE_TYPE_ALL, CL_DEVICE_TYPE_CPU, CL_DEVICE_TYPE_GPU};
use opencl3::error_codes::DLOPEN_RUNTIME_LOAD_FAILED;
use opencl3::platform::get_platforms;

use super::absence::{why_no_device, why_no_loader};

/// An OpenCL device.
#[derive(Clone, Debug)]
pub(crate) struct Device {
    pub(crate) handle: opencl3::device::Device,
    platform: String,
    name: String,
    driver: String,
}

/// Why there is no device to run on.
#[derive(Clone, Debug)]
pub(crate) enum NoDevice {
    /// The machine has none.
    Absent(String),
    /// No device has the name that was asked for.
    Unknown(String),
}

impl From<NoDevice> for Failure {
    fn from((NoDevice::Absent(reason) | NoDevice::Unknown(reason)): NoDevice) -> Self {
        Unavailable::new(reason).into()
    }
}

pub(crate) fn survey() -> Survey {
    match Device::all().and_then(|all| Ok((all, Device::chosen()?))) {
        Ok((all, chosen)) => Survey::Found {
            all: all.iter().map(Device::to_string).collect(),
            chosen: chosen.to_string(),
            is_threaded: chosen.is_pocl_cpu(),
        },
        Err(NoDevice::Absent(reason)) => Survey::Absent(reason),
        Err(NoDevice::Unknown(reason)) => Survey::Unknown(reason),
    }
}

impl Device {
    /// The devices of every platform.
    pub(crate) fn all() -> Result<Vec<Self>, NoDevice> {
        let platforms = match get_platforms() {
            Err(error) if error.0 == DLOPEN_RUNTIME_LOAD_FAILED => {
                return Err(NoDevice::Absent(why_no_loader()));
            }
            // A loader with no platform, and a platform with no device, both report an error.
            platforms => platforms.unwrap_or_default(),
        };
        let devices = platforms.into_iter().flat_map(|platform| {
            let handles = platform.get_devices(CL_DEVICE_TYPE_ALL).unwrap_or_default();
            handles.into_iter().map(opencl3::device::Device::new).filter_map(move |handle| {
                let (name, driver) = (handle.name().ok()?, handle.driver_version().ok()?);
                Some(Self { handle, platform: platform.name().ok()?, name, driver })
            })
        });
        let devices: Vec<Self> = devices.collect();
        if devices.is_empty() {
            return Err(NoDevice::Absent(why_no_device()));
        }
        Ok(devices)
    }

    /// The device that [`DEVICE_VARIABLE`] names, or else the first GPU, or else PoCL's processor, or else the first.
    pub(crate) fn chosen() -> Result<Self, NoDevice> {
        let mut all = Self::all()?;
        let wanted = std::env::var(DEVICE_VARIABLE).unwrap_or_default().trim().to_lowercase();
        let index = match wanted.parse::<usize>() {
            _ if wanted.is_empty() => (0..all.len())
                .min_by_key(|&index| (!all[index].is_gpu(), !all[index].is_pocl_cpu())),
            Ok(index) if index < 10 => (index < all.len()).then_some(index),
            _ => all.iter().position(|device| device.to_string().to_lowercase().contains(&wanted)),
        };
        let Some(index) = index else {
            let known = all.iter().enumerate().map(|(index, device)| format!("{index}: {device}"));
            let known = known.collect::<Vec<_>>().join("; ");
            return Err(NoDevice::Unknown(format!(
                "unknown OpenCL device {wanted:?}; the choices are {known}"
            )));
        };
        Ok(all.swap_remove(index))
    }

    /// The same, without asking the runtime again.
    pub(super) fn chosen_once() -> Result<Self, NoDevice> {
        thread_local!(static CHOSEN: Result<Device, NoDevice> = Device::chosen());
        CHOSEN.with(Clone::clone)
    }

    pub(super) fn is_gpu(&self) -> bool {
        self.handle.dev_type().is_ok_and(|kind| kind & CL_DEVICE_TYPE_GPU != 0)
    }

    /// Whether it is this machine's processor under PoCL, whose threads the harness can limit.
    pub(crate) fn is_pocl_cpu(&self) -> bool {
        self.platform == "Portable Computing Language"
            && self.handle.dev_type().is_ok_and(|kind| kind & CL_DEVICE_TYPE_CPU != 0)
    }
}

impl fmt::Display for Device {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let platform = self.platform.replace("Portable Computing Language", "PoCL");
        write!(formatter, "{} ({platform} {})", self.name, self.driver)
    }
}
