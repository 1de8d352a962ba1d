//! A start that reads nothing from `/proc`, which a simulator may not have.

use std::ffi::{CStr, OsStr, c_char, c_int};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

/// Rust's own entry would look up the stack's bounds in `/proc/self/maps`.
// SAFETY: the crate has `no_main`, so nothing else has this name.
#[unsafe(no_mangle)]
unsafe extern "C" fn main(count: c_int, words: *const *const c_char) -> c_int {
    // SAFETY: the C library passes so many strings, which last as long as the process.
    let word = |place| unsafe { CStr::from_ptr(*words.add(place)) };
    let arguments =
        (1..count as usize).map(|place| Path::new(OsStr::from_bytes(word(place).to_bytes())));
    crate::run(&Vec::from_iter(arguments)).into()
}

/// A static glibc calls this as it starts, and its own version reads the link `/proc/self/exe`. The answer is only
/// for loading libraries, and −1 means that the program's folder is unknown.
// SAFETY: this is all that glibc's object file defines, so the linker leaves that out.
#[cfg(all(target_env = "gnu", target_feature = "crt-static"))]
#[unsafe(no_mangle)]
extern "C" fn _dl_get_origin() -> *const c_char {
    std::ptr::without_provenance(usize::MAX)
}
