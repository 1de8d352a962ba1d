//! The inner loops. Each is written once and compiled for every SIMD level.

pub(crate) mod distance;
pub(crate) mod multiply;
pub(crate) mod pack;
pub(crate) mod peak;
pub(crate) mod project;
pub(crate) mod secular;
pub(crate) mod sweep;
pub(crate) mod vector;
