//! Times a hot loop in cycles. This is the part of a pipeline report that must be optimised.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![deny(unsafe_code)]

pub mod aliasing;
mod cycles;
#[expect(unsafe_code, reason = "runs of instructions that a compiler would not leave as they are")]
mod rates;

pub use cycles::{AtSize, Bench, Measured, addition_latency, multiplication_latency};
pub use rates::{dispatch_width, wide_multiply_adds};
