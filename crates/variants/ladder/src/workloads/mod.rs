//! A module for each workload that this variant offers.

pub(crate) mod pca;
