//! What the operating system says of this computer.

use cortexbench_results::Machine;
use sysinfo::{CpuRefreshKind, System};

/// The cores that this process may use.
pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

/// The processor, system and load. The fields that depend on a variant are left empty.
pub fn describe_machine() -> Machine {
    let mut system = System::new();
    system.refresh_cpu_list(CpuRefreshKind::nothing());
    let brand = system.cpus().first().map(|cpu| cpu.brand().trim()).filter(|name| !name.is_empty());
    Machine {
        cpu: brand.unwrap_or(std::env::consts::ARCH).to_owned(),
        cores: cores(),
        os: System::long_os_version().unwrap_or_else(|| std::env::consts::OS.to_owned()),
        load: System::load_average().one,
        ..Machine::default()
    }
}
