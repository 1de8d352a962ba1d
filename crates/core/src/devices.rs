//! Variants that run on a device, through a runtime. This is for the `cortexbench` program, and is
//! not stable.

use serde::{Deserialize, Serialize};

/// Holds part of a device's name, in any case, or its number from 0.
pub const DEVICE_VARIABLE: &str = "CORTEXBENCH_DEVICE";

/// How a variant finds its devices.
#[derive(Clone, Copy, Debug)]
pub struct Runtime {
    /// Its name.
    pub name: &'static str,
    /// The variables that say where its drivers keep compiled kernels.
    pub cache_variables: &'static [&'static str],
    /// Loads the runtime, so it is called in a process of its own.
    pub survey: fn() -> Survey,
}

/// The devices that a runtime finds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Survey {
    /// It has one to run on.
    Found {
        /// Every device.
        all: Vec<String>,
        /// The device that [`DEVICE_VARIABLE`] names, or else the default.
        chosen: String,
        /// Whether that one keeps to the number of threads that it is given.
        is_threaded: bool,
    },
    /// The machine has none, for this reason.
    Absent(String),
    /// No device has the name that was asked for.
    Unknown(String),
}
