//! Folders of results: reading a saved one, naming a new one, and writing one whole or not at all.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use cortexbench_results::{Folder, Run};
use tempfile::TempDir;

use crate::interruption;

/// A hidden folder in `parent`, which goes away if it is dropped or Ctrl-C is pressed.
pub(crate) fn hidden_in(parent: &Path) -> anyhow::Result<TempDir> {
    let hidden = tempfile::Builder::new().prefix(".cortexbench-").tempdir_in(parent)?;
    interruption::removes(hidden.path())?;
    Ok(hidden)
}

/// Files are written to a hidden folder on the same file system.
pub(crate) struct Draft {
    hidden: TempDir,
    target: PathBuf,
    files: &'static [&'static str],
}

impl Draft {
    /// The target may exist, but must hold none of `files`.
    pub(crate) fn begin(target: &Path, files: &'static [&'static str]) -> anyhow::Result<Self> {
        let create = || {
            let target = std::path::absolute(target)?;
            let nearest = target.ancestors().find(|path| path.exists()).unwrap_or(&target);
            hidden_in(nearest)
        };
        let hidden = create().with_context(|| format!("cannot write to {}", target.display()))?;
        let draft = Self { hidden, target: target.to_owned(), files };
        draft.ensure_free()?;
        Ok(draft)
    }

    pub(crate) fn folder(&self) -> Folder {
        Folder::existing(self.hidden.path())
    }

    /// Where the files will be.
    pub(crate) fn target(&self) -> &Path {
        &self.target
    }

    pub(crate) fn publish(self) -> anyhow::Result<()> {
        self.ensure_free()?;
        let publish = || -> std::io::Result<()> {
            fs::create_dir_all(&self.target)?;
            let written = self.files.iter().filter(|name| self.hidden.path().join(name).exists());
            written.into_iter().try_for_each(|name| {
                fs::rename(self.hidden.path().join(name), self.target.join(name))
            })
        };
        publish().with_context(|| format!("cannot write to {}", self.target.display()))
    }

    fn ensure_free(&self) -> anyhow::Result<()> {
        if let Some(name) =
            self.files.iter().find(|name| self.target.join(name).symlink_metadata().is_ok())
        {
            bail!("{} already holds {name}; choose another folder", self.target.display());
        }
        Ok(())
    }
}

/// A folder of another command is refused as that.
pub(crate) fn load_run(path: &Path) -> anyhow::Result<Run> {
    let others = [
        ("counts", cortexbench_counts::MANIFEST),
        ("pipeline", "pipeline.json"),
        ("passes", "passes.csv"),
        ("pca", "model.json"),
    ];
    let folder = Folder::existing(path);
    match others.into_iter().find(|(_, file)| folder.has(file) && !folder.has("run.json")) {
        Some((command, _)) => bail!(
            "{} holds the results of {command}, and this needs a run of bench or tables",
            path.display()
        ),
        None => Ok(folder.load()?),
    }
}

/// A new folder's path, named for the time in UTC. `cargo xtask` sets the parent, so that any
/// directory will do.
pub(crate) fn fresh_folder(prefix: &str) -> PathBuf {
    let parent =
        PathBuf::from(std::env::var_os("CORTEXBENCH_RESULTS").unwrap_or("bench-results".into()));
    let time = format!("{prefix}{}", jiff::Timestamp::now().strftime("%Y-%m-%d-%H%M%S"));
    let names = [time.clone()].into_iter().chain((2..).map(|count| format!("{time}-{count}")));
    names.map(|name| parent.join(name)).find(|path| !path.exists()).expect("the names never end")
}
