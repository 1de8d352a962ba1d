//! The network's training and its use, which share their activation.

mod activation;
pub(super) mod infer;
#[cfg(test)]
mod tests;
pub(super) mod train;
