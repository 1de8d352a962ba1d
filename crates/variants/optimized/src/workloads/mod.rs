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

use cortexbench_core::task::Task;
use cortexbench_core::{self as core, Offer, Variant};

/// Gives each workload a function that is never inlined, so that its solvers are compiled in this crate alone.
macro_rules! offers {
    ($($task:ty => $method:ident $solvers:tt,)*) => {
        &[$((<$task>::NAME, {
            #[inline(never)]
            fn offer(variant: Variant) -> Variant {
                variant.$method::<$task> $solvers
            }
            offer
        }),)*]
    };
}

/// What `optimized` offers. This is for the project's own programs, and is not stable.
pub const OFFERS: &[Offer] = offers! {
    core::pca::Pca => solves(pca::solve::<f32>, pca::solve::<f64>),
    core::svd3::Svd3 => solves(svd3::solve::<f32>, svd3::solve::<f64>),
    core::kmeans::Kmeans => solves(kmeans::solve::<f32>, kmeans::solve::<f64>),
    core::spectral::Spectral => solves(spectral::solve::<f32>, spectral::solve::<f64>),
    core::srr::Srr => solves_task(srr::solve::<f32>, srr::solve::<f64>),
    core::motion::Motion => solves_task(motion::solve::<f32>, motion::solve::<f64>),
    core::lda::Lda => solves_task_in_f64(lda::solve),
    core::liblinear::Liblinear => solves_task_in_f64(liblinear::solve),
    core::rbm::Rbm => solves_task_in_f64(rbm::solve),
    core::sphinx::Sphinx => loads_task(sphinx::load::<f32>, sphinx::load::<f64>),
    core::cnn::CnnTrain => solves_task(cnn::train::solve::<f32>, cnn::train::solve::<f64>),
    core::cnn::CnnInfer => solves_task(cnn::infer::solve::<f32>, cnn::infer::solve::<f64>),
    core::word2vec::Word2vecTrain => solves_task_in_f32(word2vec::train::solve),
    core::word2vec::Word2vecInfer => solves_task_in_f32(word2vec::infer::solve),
    core::disparity::Disparity => solves_task_in_f64(disparity::solve),
    core::tracking::Tracking => solves_task(tracking::solve::<f32>, tracking::solve::<f64>),
    core::sift::Sift => solves_task(sift::solve::<f32>, sift::solve::<f64>),
    core::mser::Mser => solves_task_in_f64(mser::solve),
    core::stitch::Stitch => solves_task(stitch::solve::<f32>, stitch::solve::<f64>),
    core::localization::Localization => solves_task_in_f32(localization::solve),
    core::svm::Svm => solves_task(svm::solve::<f32>, svm::solve::<f64>),
    core::texture_synthesis::TextureSynthesis => solves_task_in_f64(texture_synthesis::solve),
    core::multi_ncut::MultiNcut => solves_task_in_f32(multi_ncut::solve),
};
