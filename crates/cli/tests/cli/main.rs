//! The program as its users meet it.

mod answers;
mod bad_input;
mod compare;
mod faulty_workers;
mod opencl;
mod passes;
mod pipeline;
mod runs;
mod support;
mod tables;
mod user_tables;
mod workloads;
