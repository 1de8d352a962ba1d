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

use cortexbench_core::task::Task;
use cortexbench_core::{self as core, Offer};

use crate::original::Original;

/// Something that is done with each workload, whatever its type.
pub(crate) trait Visitor {
    fn visit<W: Original>(&mut self);
}

/// Makes the variant's offers and the analyses' visit from one list.
macro_rules! originals {
    ($($task:ty,)*) => {
        /// What `naive` offers. This is for the project's own programs, and is not stable.
        pub const OFFERS: &[Offer] = &[$((<$task>::NAME, <$task>::offer),)*];

        pub(crate) fn visit_all(visitor: &mut impl Visitor) {
            $(visitor.visit::<$task>();)*
        }
    };
}

originals! {
    core::pca::Pca,
    core::svd3::Svd3,
    core::kmeans::Kmeans,
    core::spectral::Spectral,
    core::srr::Srr,
    core::motion::Motion,
    core::lda::Lda,
    core::liblinear::Liblinear,
    core::rbm::Rbm,
    core::sphinx::Sphinx,
    core::cnn::CnnTrain,
    core::cnn::CnnInfer,
    core::word2vec::Word2vecTrain,
    core::word2vec::Word2vecInfer,
    core::disparity::Disparity,
    core::tracking::Tracking,
    core::sift::Sift,
    core::mser::Mser,
    core::stitch::Stitch,
    core::localization::Localization,
    core::svm::Svm,
    core::texture_synthesis::TextureSynthesis,
    core::multi_ncut::MultiNcut,
}
