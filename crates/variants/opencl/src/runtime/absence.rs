//! Why there is no device. OpenCL's loader is silent on that, so its libraries are tried here.
//! Installing is advised only where something is missing.

use std::path::{Path, PathBuf};
use std::{env, fs};

use dlopen2::raw::Library;

const REMEDY: &str = "Run `cargo xtask bench --install-deps`, or `apt-get install pocl-opencl-icd \
                      ocl-icd-libopencl1`";

pub(crate) fn why_no_loader() -> String {
    fault_of("libOpenCL.so.1", "lacks OpenCL's functions")
        .unwrap_or_else(|| format!("there is no OpenCL runtime. {REMEDY}"))
}

pub(crate) fn why_no_device() -> String {
    let drivers = registered_drivers();
    let faults = drivers.iter().filter_map(|driver| fault_of(driver, "offers no device"));
    match faults.collect::<Vec<_>>().join("; ") {
        faults if faults.is_empty() => format!("the OpenCL runtime has no device. {REMEDY}"),
        faults => faults,
    }
}

/// Says what is wrong with a library, or returns `None` if the library is not installed. A library
/// that it needs may be missing too, and then the error starts with that one's name.
fn fault_of(library: &str, if_it_loads: &str) -> Option<String> {
    match Library::open(library) {
        Ok(_) => Some(format!("{library} is installed, but {if_it_loads}")),
        Err(dlopen2::Error::OpeningLibraryError(error)) => {
            let cause = error.to_string();
            let is_absent = cause
                .contains(&format!("{library}: cannot open shared object file: No such"))
                || cause.contains("(no such file)");
            (!is_absent).then(|| format!("{library} is installed, but failed to load: {cause}"))
        }
        Err(error) => Some(format!("{library} failed to load: {error}")),
    }
}

/// The loader reads each driver's library from an `.icd` file. `OCL_ICD_VENDORS` names one such
/// file, a folder of them, or a library.
fn registered_drivers() -> Vec<String> {
    let vendors = env::var_os("OCL_ICD_VENDORS").filter(|path| !path.is_empty());
    let vendors = PathBuf::from(vendors.unwrap_or("/etc/OpenCL/vendors".into()));
    let is_icd = |path: &Path| path.extension().is_some_and(|extension| extension == "icd");
    let files: Vec<PathBuf> = match vendors.read_dir() {
        Ok(files) => files.flatten().map(|file| file.path()).filter(|path| is_icd(path)).collect(),
        Err(_) if is_icd(&vendors) => vec![vendors],
        Err(_) => return vec![vendors.to_string_lossy().into_owned()],
    };
    files.iter().filter_map(|file| Some(fs::read_to_string(file).ok()?.trim().to_owned())).collect()
}
