//! Checks and times contestants in worker processes. It names no variant and no workload. The
//! method is described in `docs/method.md`.
//!
//! An internal part of the `cortexbench` program, with no stable interface of its own.

#![deny(unsafe_code)]

mod answer_file;
mod benchmark;
mod blame;
mod checker;
mod contestant;
mod control_group;
mod environment;
mod exported;
mod gauge;
mod hash;
mod heap;
mod heat;
mod launcher;
#[expect(unsafe_code, reason = "instructions that only gem5 knows")]
mod m5ops;
mod machine;
mod memory;
mod once;
mod plan;
mod plausibility;
mod process;
mod progress;
mod protocol;
mod record;
#[expect(unsafe_code, reason = "symbols with fixed names, and jumps at known addresses")]
mod region;
mod rounds;
mod schedule;
mod serve;
mod worker;

pub use answer_file::AnswerFile;
pub use benchmark::run_benchmark;
pub use checker::Checker;
pub use environment::Environment;
pub use exported::{export_input, solve_exported};
pub use machine::{cores, describe_machine};
pub use memory::{ensure_fits, ensure_memory, fitting_input, limits_of_process, room_for_numbers};
pub use once::{Observation, Problem, Solved};
pub use plan::{Launch, Plan, PlannedVariant};
pub use protocol::is_plain_name;
pub use record::case_record;
pub use rounds::run_rounds;
pub use schedule::Schedule;
pub use serve::serve;
pub use worker::Fault;
