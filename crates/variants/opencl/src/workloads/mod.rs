//! A module for each workload that this variant offers. Each `.cl` file has the maths of the `.rs` file beside it.

pub(crate) mod cnn;
pub(crate) mod disparity;
pub(crate) mod kmeans;
pub(crate) mod pca;
