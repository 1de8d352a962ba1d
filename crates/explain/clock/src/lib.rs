//! Times a hot loop in cycles. This is the part of a pipeline report that must be optimised.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![forbid(unsafe_code)]

pub mod aliasing;
mod cycles;

pub use cycles::{AtSize, Bench, Measured, addition_latency, multiplication_latency};
