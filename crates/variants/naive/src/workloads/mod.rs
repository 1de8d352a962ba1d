//! A module for each workload that this variant offers.

mod cnn;
mod disparity;
mod kmeans;
mod lda;
mod liblinear;
mod localization;
mod motion;
mod mser;
mod multi_ncut;
pub(crate) mod pca;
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

use cortexbench_core as core;

use crate::original::Original;

/// Something that is done with each workload, whatever its type.
pub(crate) trait Visitor {
    fn visit<W: Original>(&mut self);
}

/// This is the one list, which serves both the variant and the analyses.
pub(crate) fn visit_all(visitor: &mut impl Visitor) {
    visitor.visit::<core::pca::Pca>();
    visitor.visit::<core::svd3::Svd3>();
    visitor.visit::<core::kmeans::Kmeans>();
    visitor.visit::<core::spectral::Spectral>();
    visitor.visit::<core::srr::Srr>();
    visitor.visit::<core::motion::Motion>();
    visitor.visit::<core::lda::Lda>();
    visitor.visit::<core::liblinear::Liblinear>();
    visitor.visit::<core::rbm::Rbm>();
    visitor.visit::<core::sphinx::Sphinx>();
    visitor.visit::<core::cnn::CnnTrain>();
    visitor.visit::<core::cnn::CnnInfer>();
    visitor.visit::<core::word2vec::Word2vecTrain>();
    visitor.visit::<core::word2vec::Word2vecInfer>();
    visitor.visit::<core::disparity::Disparity>();
    visitor.visit::<core::tracking::Tracking>();
    visitor.visit::<core::sift::Sift>();
    visitor.visit::<core::mser::Mser>();
    visitor.visit::<core::stitch::Stitch>();
    visitor.visit::<core::localization::Localization>();
    visitor.visit::<core::svm::Svm>();
    visitor.visit::<core::texture_synthesis::TextureSynthesis>();
    visitor.visit::<core::multi_ncut::MultiNcut>();
}
