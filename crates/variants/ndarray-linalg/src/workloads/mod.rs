//! A module for each workload that this variant offers.

pub(crate) mod pca;
pub(crate) mod spectral;
pub(crate) mod svd3;
