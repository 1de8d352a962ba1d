//! The inner loops. Each is written once and compiled for every SIMD level.

pub(crate) mod multiply;
pub(crate) mod pack;
pub(crate) mod peak;
pub(crate) mod project;
pub(crate) mod rotate;
pub(crate) mod secular;
pub(crate) mod sparse;
pub(crate) mod sweep;
