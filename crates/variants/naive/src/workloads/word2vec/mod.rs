//! Google's word2vec on one thread, and its tool for analogies.

mod infer;
mod train;
