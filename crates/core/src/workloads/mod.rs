//! Each workload's input, output and checks. The crate's root exports every module here.

pub mod cnn;
pub mod disparity;
pub mod kmeans;
pub mod lda;
pub mod liblinear;
pub mod localization;
pub mod motion;
pub mod mser;
pub mod multi_ncut;
pub mod pca;
pub mod rbm;
pub mod sift;
pub mod spectral;
pub mod sphinx;
pub mod srr;
pub mod stitch;
pub mod svd3;
pub mod svm;
pub mod texture_synthesis;
pub mod tracking;
pub mod word2vec;
