//! The one list of workloads: each with its original's command line, its settings and its cases.

use std::num::NonZeroUsize;

use cortexbench_core::kmeans::Kmeans;
use cortexbench_core::pca::{Mode, Pca};
use cortexbench_core::spectral::Spectral;
use cortexbench_core::svd3::Svd3;
use cortexbench_core::{Refusal, Solvable, Workload};

use crate::{Entry, cases};

/// The workloads' settings that the user can choose.
#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    /// PCA's mode.
    pub mode: Option<Mode>,
    /// The number of clusters.
    pub k: Option<NonZeroUsize>,
}

impl Settings {
    fn k(self) -> Result<NonZeroUsize, Refusal> {
        self.k.ok_or_else(|| Refusal::new("give the number of clusters, with --clusters K"))
    }
}

/// What an original program takes after the name of its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// The file's rows. Without this, the file opens with its shape.
    Rows,
    /// Its columns.
    Columns,
    /// [`Settings::mode`].
    Mode,
    /// [`Settings::k`].
    K,
    /// A number of this name, which the original never uses.
    Ignored(&'static str),
}

impl Argument {
    /// Its name in a usage line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Rows => "ROWS",
            Self::Columns => "COLS",
            Self::Mode => "R|V|S",
            Self::K => "K",
            Self::Ignored(name) => name,
        }
    }
}

/// A workload, before it has settings.
#[derive(Debug)]
pub struct Family {
    /// Its name.
    pub name: &'static str,
    /// Its original's command line.
    pub arguments: &'static [Argument],
    configure: fn(Settings) -> Result<Box<dyn Workload>, Refusal>,
    entries: fn(&'static Self) -> Vec<Entry>,
}

impl Family {
    /// The workload with these settings.
    pub fn workload(&self, settings: Settings) -> Result<Box<dyn Workload>, Refusal> {
        (self.configure)(settings).map_err(|cause| Refusal::new(format!("{}: {cause}", self.name)))
    }

    /// Its named cases. The first is the quickest of the default ones.
    pub fn entries(&'static self) -> Vec<Entry> {
        (self.entries)(self)
    }
}

/// The workload that data is for, where the user names none.
pub const PCA: &Family = &Family {
    name: Pca::NAME,
    arguments: &[Argument::Rows, Argument::Columns, Argument::Mode],
    configure: |settings| Ok(Box::new(Pca::new(settings.mode.unwrap_or_default()))),
    entries: cases::pca,
};

/// Every workload.
pub const FAMILIES: [&Family; 4] = [
    PCA,
    &Family {
        name: Svd3::NAME,
        arguments: &[],
        configure: |_| Ok(Box::new(Svd3::default())),
        entries: cases::svd3,
    },
    &Family {
        name: Kmeans::NAME,
        arguments: &[Argument::Rows, Argument::Columns, Argument::K],
        configure: |settings| Ok(Box::new(Kmeans::new(settings.k()?))),
        entries: cases::kmeans,
    },
    &Family {
        name: Spectral::NAME,
        arguments: &[
            Argument::Rows,
            Argument::Columns,
            Argument::K,
            Argument::Ignored("SIGMA"),
            Argument::Ignored("DIV"),
        ],
        configure: |settings| Ok(Box::new(Spectral::new(settings.k()?))),
        entries: cases::spectral,
    },
];
