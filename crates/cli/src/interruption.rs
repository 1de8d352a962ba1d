//! What Ctrl-C, a termination or a hang-up does.
//!
//! It usually ends the program at once. Work that has processes to end, or results to save, defers that.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Mutex, PoisonError};
use std::{fs, io};

/// What a shell reports for a program that Ctrl-C ended.
pub(crate) const EXIT_CODE: u8 = 130;

static IS_WATCHING: AtomicBool = AtomicBool::new(false);
static IS_DEFERRED: AtomicBool = AtomicBool::new(false);
static HAS_COME: AtomicBool = AtomicBool::new(false);
static SCRATCH_FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// Runs `work`, which must end soon after its flag is set. From then on no signal ends the program, so
/// the caller can save what there is, and must then return [`EXIT_CODE`].
pub(crate) fn deferred<R>(work: impl FnOnce(&AtomicBool) -> R) -> io::Result<R> {
    let was_deferred = IS_DEFERRED.swap(true, SeqCst);
    watch()?;
    let result = work(&HAS_COME);
    IS_DEFERRED.store(was_deferred || has_come(), SeqCst);
    Ok(result)
}

pub(crate) fn has_come() -> bool {
    HAS_COME.load(SeqCst)
}

/// The folder is removed if an interruption ends the program.
pub(crate) fn removes(folder: &Path) -> io::Result<()> {
    SCRATCH_FOLDERS.lock().unwrap_or_else(PoisonError::into_inner).push(folder.to_owned());
    watch()
}

fn watch() -> io::Result<()> {
    if IS_WATCHING.swap(true, SeqCst) {
        return Ok(());
    }
    crate::os::on_interruption(|| {
        HAS_COME.store(true, SeqCst);
        if !IS_DEFERRED.load(SeqCst) {
            for folder in SCRATCH_FOLDERS.lock().unwrap_or_else(PoisonError::into_inner).iter() {
                fs::remove_dir_all(folder).ok();
            }
            std::process::exit(EXIT_CODE.into());
        }
    })
}
