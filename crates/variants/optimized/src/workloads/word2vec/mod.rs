//! The training of word vectors, and the search among them.

pub(super) mod infer;
#[cfg(test)]
mod tests;
pub(super) mod train;
