//! The program as its users meet it.

mod answers;
mod bad_input;
mod client;
mod compare;
mod faulty_workers;
mod frames;
mod leading;
mod machines;
mod motion;
mod opencl;
mod passes;
mod peers;
mod pipeline;
mod released;
mod runs;
mod saved_files;
mod sparse;
mod spoiled_answers;
mod srr;
mod support;
mod tables;
mod user_tables;
mod verdicts;
mod workloads;
