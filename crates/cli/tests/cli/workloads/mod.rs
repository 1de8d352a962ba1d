//! What is particular to each workload. All that they share is in `contract`.

mod cnn;
mod features;
mod lda;
mod liblinear;
mod localization;
mod matrices;
mod motion;
mod multi_ncut;
mod rbm;
mod sd_vbs;
mod sphinx;
mod srr;
mod svm;
mod texture_synthesis;
mod word2vec;
