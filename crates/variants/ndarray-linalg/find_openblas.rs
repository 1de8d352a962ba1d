//! Finds an OpenBLAS that pkg-config does not know, as on Fedora. The build script and xtask share this.

use std::path::Path;
use std::process::Command;

/// Fedora's plain `openblas` has one thread, and its `openblasp` has the usual POSIX threads.
const NAMES: [&str; 2] = ["openblasp", "openblas"];

/// The name to link, if this C compiler has the library on its own search path.
pub(crate) fn known_to(compiler: impl AsRef<Path>) -> Option<&'static str> {
    NAMES.into_iter().find(|name| {
        let asked =
            Command::new(compiler.as_ref()).arg(format!("-print-file-name=lib{name}.so")).output();
        // A compiler that lacks the file prints its bare name.
        asked.is_ok_and(|answer| answer.stdout.starts_with(b"/"))
    })
}
