//! Environment variables for one variant's workers.

use std::collections::BTreeMap;
use std::ffi::{OsStr, OsString};
use std::sync::Arc;

use anyhow::Context;
use tempfile::TempDir;

/// Variables that are set on top of the inherited ones.
#[derive(Clone, Debug, Default)]
pub struct Environment {
    variables: BTreeMap<&'static str, OsString>,
    scratch: Vec<Arc<TempDir>>,
}

impl Environment {
    /// Sets a variable.
    pub fn set(&mut self, name: &'static str, value: impl Into<OsString>) {
        self.variables.insert(name, value.into());
    }

    /// Sets one to a new folder, which goes away with the last copy of this. A worker may be killed
    /// before it can clean up.
    pub fn set_to_scratch_folder(&mut self, name: &'static str) -> anyhow::Result<()> {
        let folder = tempfile::tempdir().context("cannot create a temporary folder")?;
        self.set(name, folder.path());
        self.scratch.push(Arc::new(folder));
        Ok(())
    }

    /// Each name with its value.
    pub fn variables(&self) -> impl Iterator<Item = (&str, &OsStr)> {
        self.variables.iter().map(|(name, value)| (*name, value.as_os_str()))
    }
}
