//! Each workload's input, output and checks. The crate's root exports every module here.

pub mod kmeans;
pub mod lda;
pub mod liblinear;
pub mod motion;
pub mod pca;
pub mod rbm;
pub mod spectral;
pub mod srr;
pub mod svd3;
