//! SD-VBS's folders, of which each benchmark has one for each size, and whose names choose its settings.

use std::path::Path;
use std::rc::Rc;

use cortexbench_core::task::Input;
use itertools::Itertools;

use crate::{CaseDefinition, Request, Settings, Upstream};

const SIZES: [&str; 8] = ["test", "sim_fast", "sim", "sqcif", "qcif", "cif", "vga", "fullhd"];

/// Each default case, with the size that `--upstream` takes for it.
const CASES: [(&str, &str); 3] = [("small", "qcif"), ("medium", "cif"), ("large", "vga")];

/// The folders of one benchmark.
#[derive(Clone, Copy)]
pub(crate) struct Folders {
    pub(crate) benchmark: &'static str,
    /// A file that each of them holds.
    pub(crate) first_file: &'static str,
    /// The settings that the original has for a size, where they are not the default.
    pub(crate) settings: fn(&str) -> Settings,
}

impl Folders {
    /// Makes the default cases. `builtin` is given each one's name and its entry of `sizes`.
    pub(crate) fn cases<S>(
        self,
        sizes: [S; 3],
        builtin: impl Fn(&str, S) -> CaseDefinition,
        read: impl Fn(&Request<'_>) -> anyhow::Result<Input> + 'static,
    ) -> Vec<CaseDefinition> {
        let read = Rc::new(read);
        let case = |((name, upstream_size), size)| {
            let path = format!("vision/benchmarks/{}/data/{upstream_size}", self.benchmark);
            let first_file = format!("{path}/{}", self.first_file);
            builtin(name, size).mirroring(Upstream { path, first_file, read: read.clone() })
        };
        CASES.into_iter().zip(sizes).map(case).collect()
    }

    pub(crate) fn size(self, folder: &Path) -> Option<&'static str> {
        size_of_folder(folder, self.first_file)
    }

    /// The original's settings for a folder, if it is one of these.
    pub(crate) fn compiled_in(self, folder: &Path) -> Settings {
        self.size(folder).map(self.settings).unwrap_or_default()
    }

    /// Tells a person which defaults the folder that they named has brought.
    pub(crate) fn announce(self, request: &Request<'_>) {
        let Some(size) = self.size(request.path) else { return };
        let settings = (self.settings)(size);
        let settings = settings.iter().map(|(key, value)| format!("{key}={value}")).join(", ");
        if !settings.is_empty() {
            (request.notify)(format!(
                "this is upstream's size {size}, whose defaults are {settings}"
            ));
        }
    }
}

/// One of upstream's folders has a size's name and holds the first file. It also lies in `data`, or holds the
/// original's result.
pub(crate) fn size_of_folder(folder: &Path, first_file: &str) -> Option<&'static str> {
    let whole = folder.canonicalize().ok().filter(|whole| whole.join(first_file).is_file())?;
    let has_result = whole.join("expected_C.txt").is_file();
    SIZES.into_iter().find(|size| {
        let ending = Path::new(if has_result { "" } else { "data" }).join(size);
        folder.ends_with(&ending) || whole.ends_with(&ending)
    })
}
