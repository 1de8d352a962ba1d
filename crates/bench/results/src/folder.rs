//! A run's folder on disk.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::consistency::{Damage, find_damage};
use crate::files::{CHECKS, MANIFEST, SAMPLES, SUMMARY};
use crate::{CheckRow, FORMAT, Run, SampleRow, SummaryRow};

type Cause = Box<dyn std::error::Error + Send + Sync>;

/// A file or folder that could not be read or written.
#[derive(Debug, thiserror::Error)]
#[error("cannot {action} {}: {cause}", path.display())]
pub struct FolderError {
    action: &'static str,
    path: PathBuf,
    cause: Cause,
}

fn attempt<T>(
    action: &'static str,
    path: &Path,
    work: impl FnOnce(&Path) -> Result<T, Cause>,
) -> Result<T, FolderError> {
    work(path).map_err(|cause| FolderError { action, path: path.to_owned(), cause })
}

/// The folder of one run.
#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

impl Folder {
    /// The folder of a run that was saved.
    pub fn existing(path: &Path) -> Self {
        Self(path.to_owned())
    }

    /// Takes a folder for a new run, creating it if need be. It must hold none of a run's own
    /// files, nor any of `reserved`.
    pub fn claim(path: &Path, reserved: &[&str]) -> Result<Self, FolderError> {
        attempt("write a run to", path, |path| {
            fs::create_dir_all(path)?;
            let mut names =
                [MANIFEST, SAMPLES, CHECKS, SUMMARY].into_iter().chain(reserved.iter().copied());
            if let Some(name) = names.find(|name| path.join(name).exists()) {
                return Err(format!("it already holds {name}; choose another folder").into());
            }
            // Of two runs that start together, only one can create the file.
            File::create_new(path.join(MANIFEST))?;
            Ok(Self(path.to_owned()))
        })
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Writes a run, or the part of it that is done, over the last version. If that fails, as on a full
    /// disk, the last version stays whole, and a folder that had none is given up.
    pub fn save(&self, run: &Run) -> Result<(), FolderError> {
        let saved = self.write_all([
            (SAMPLES, to_csv(SampleRow::COLUMNS, &run.samples)),
            (CHECKS, to_csv(CheckRow::COLUMNS, &run.checks)),
            (SUMMARY, to_csv(SummaryRow::COLUMNS, &run.summary)),
            (MANIFEST, to_json(&run.manifest)),
        ]);
        let manifest = self.0.join(MANIFEST);
        if saved.is_err() && manifest.metadata().is_ok_and(|claim| claim.len() == 0) {
            fs::remove_file(manifest).ok();
        }
        saved
    }

    /// Writes a file of JSON.
    pub fn write_json(&self, name: &str, value: &impl Serialize) -> Result<(), FolderError> {
        self.write_all([(name, to_json(value))])
    }

    /// Whether it holds a file.
    pub fn has(&self, name: &str) -> bool {
        self.0.join(name).exists()
    }

    /// A folder within it, which is created if need be.
    pub fn inner(&self, name: &str) -> Result<Self, FolderError> {
        attempt("create", &self.0.join(name), |path| {
            Ok(fs::create_dir_all(path).map(|()| Self::existing(path))?)
        })
    }

    /// Writes another file of the run, such as a plot.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> Result<(), FolderError> {
        self.write_all([(name, Ok(content.as_ref().into()))])
    }

    /// Writes another table, under a header.
    pub fn write_csv(
        &self,
        name: &str,
        columns: &[&str],
        rows: impl IntoIterator<Item = impl Serialize>,
    ) -> Result<(), FolderError> {
        self.write_all([(name, to_csv(columns, rows))])
    }

    /// No file is replaced until all are written, so a reader never sees a part of one.
    fn write_all<const N: usize>(
        &self,
        files: [(&str, Result<Vec<u8>, Cause>); N],
    ) -> Result<(), FolderError> {
        let partial = |name: &str| self.0.join(format!(".{name}.partial"));
        let names = files.each_ref().map(|&(name, _)| name);
        let written = files.into_iter().try_for_each(|(name, content)| {
            attempt("write", &self.0.join(name), |_| Ok(fs::write(partial(name), content?)?))
        });
        written
            .inspect_err(|_| names.iter().for_each(|name| drop(fs::remove_file(partial(name)))))?;
        let rename = |name| {
            attempt("write", &self.0.join(name), |path| Ok(fs::rename(partial(name), path)?))
        };
        names.into_iter().try_for_each(rename)
    }

    /// Reads a file of JSON whose `format` is the known one.
    pub fn read_json<V: DeserializeOwned>(&self, name: &str, known: u32) -> Result<V, FolderError> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        attempt("read", &self.0.join(name), |path| {
            let text = fs::read_to_string(path)?;
            let text = text.trim_start_matches('\u{feff}');
            match serde_json::from_str(text)? {
                Version { format } if format == known => Ok(serde_json::from_str(text)?),
                Version { format } => {
                    Err(format!("its format is {format}, and this program reads {known}").into())
                }
            }
        })
    }

    /// Reads the run.
    pub fn load(&self) -> Result<Run, FolderError> {
        let run = Run {
            manifest: self.read_json(MANIFEST, FORMAT)?,
            samples: self.read_csv(SAMPLES, SampleRow::COLUMNS)?,
            checks: self.read_csv(CHECKS, CheckRow::COLUMNS)?,
            summary: self.read_csv(SUMMARY, SummaryRow::COLUMNS)?,
        };
        match find_damage(&run) {
            Some(Damage { file, cause }) => {
                attempt("read", &self.0.join(file), |_| Err(cause.into()))
            }
            None => Ok(run),
        }
    }

    /// Reads a table that has at least these columns.
    pub fn read_csv<R: DeserializeOwned>(
        &self,
        name: &str,
        columns: &[&str],
    ) -> Result<Vec<R>, FolderError> {
        attempt("read", &self.0.join(name), |path| {
            let mut reader = csv::ReaderBuilder::new().trim(csv::Trim::All).from_path(path)?;
            let header = reader.headers()?;
            if let Some(missing) =
                columns.iter().find(|&column| !header.iter().any(|name| name == *column))
            {
                return Err(
                    format!("its first line, split at commas, has no column {missing}").into()
                );
            }
            Ok(reader.deserialize().collect::<Result<_, _>>()?)
        })
    }
}

fn to_json(value: &impl Serialize) -> Result<Vec<u8>, Cause> {
    Ok((serde_json::to_string_pretty(value)? + "\n").into())
}

/// The header is written even where there are no rows.
fn to_csv(
    columns: &[&str],
    rows: impl IntoIterator<Item = impl Serialize>,
) -> Result<Vec<u8>, Cause> {
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(Vec::new());
    writer.write_record(columns)?;
    rows.into_iter().try_for_each(|row| writer.serialize(row))?;
    Ok(writer.into_inner()?)
}
