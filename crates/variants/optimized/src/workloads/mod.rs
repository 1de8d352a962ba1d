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

use cortexbench_core::Variant;

pub(crate) fn offer(variant: Variant) -> Variant {
    variant
        .solves(pca::solve::<f32>, pca::solve::<f64>)
        .solves(svd3::solve::<f32>, svd3::solve::<f64>)
        .solves(kmeans::solve::<f32>, kmeans::solve::<f64>)
        .solves(spectral::solve::<f32>, spectral::solve::<f64>)
        .solves_task(srr::solve::<f32>, srr::solve::<f64>)
        .solves_task(motion::solve::<f32>, motion::solve::<f64>)
        .solves_task_in_f64(lda::solve)
        .solves_task_in_f64(liblinear::solve)
        .solves_task_in_f64(rbm::solve)
        .loads_task(sphinx::load::<f32>, sphinx::load::<f64>)
        .solves_task(cnn::train::solve::<f32>, cnn::train::solve::<f64>)
        .solves_task(cnn::infer::solve::<f32>, cnn::infer::solve::<f64>)
        .solves_task_in_f32(word2vec::train::solve)
        .solves_task_in_f32(word2vec::infer::solve)
        .solves_task_in_f64(disparity::solve)
        .solves_task(tracking::solve::<f32>, tracking::solve::<f64>)
        .solves_task(sift::solve::<f32>, sift::solve::<f64>)
        .solves_task_in_f64(mser::solve)
        .solves_task(stitch::solve::<f32>, stitch::solve::<f64>)
        .solves_task_in_f32(localization::solve)
        .solves_task(svm::solve::<f32>, svm::solve::<f64>)
        .solves_task_in_f64(texture_synthesis::solve)
        .solves_task_in_f32(multi_ncut::solve)
}
