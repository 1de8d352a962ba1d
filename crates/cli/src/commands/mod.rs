//! A module for each subcommand.

pub(crate) mod bench;
pub(crate) mod check;
pub(crate) mod compare;
pub(crate) mod counts;
pub(crate) mod devices;
pub(crate) mod figures;
pub(crate) mod header;
pub(crate) mod list;
pub(crate) mod passes;
pub(crate) mod pca;
pub(crate) mod pipeline;
pub(crate) mod report;
pub(crate) mod run;
pub(crate) mod tables;
pub(crate) mod worker;
