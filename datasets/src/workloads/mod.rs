//! A module for each workload, and the one list of them.

mod cnn;
mod disparity;
mod kmeans;
mod lda;
mod liblinear;
mod localization;
mod motion;
mod mser;
mod multi_ncut;
mod pca;
mod rbm;
mod sift;
mod spectral;
mod sphinx;
mod srr;
mod stitch;
mod svd3;
mod svm;
mod texture_synthesis;
mod tracking;
mod word2vec;

use crate::Definition;

/// The workload that a user's data or shape is for, where they name none.
pub static PCA: &Definition = &pca::DEFINITION;

/// The one list of workloads.
pub static WORKLOADS: &[&Definition] = &[
    &pca::DEFINITION,
    &svd3::DEFINITION,
    &kmeans::DEFINITION,
    &spectral::DEFINITION,
    &srr::DEFINITION,
    &motion::DEFINITION,
    &lda::DEFINITION,
    &liblinear::DEFINITION,
    &rbm::DEFINITION,
    &sphinx::DEFINITION,
    &cnn::TRAIN,
    &cnn::INFER,
    &word2vec::TRAIN,
    &word2vec::INFER,
    &disparity::DEFINITION,
    &tracking::DEFINITION,
    &sift::DEFINITION,
    &mser::DEFINITION,
    &stitch::DEFINITION,
    &localization::DEFINITION,
    &svm::DEFINITION,
    &texture_synthesis::DEFINITION,
    &multi_ncut::DEFINITION,
];
