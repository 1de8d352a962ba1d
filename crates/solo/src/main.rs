//! One workload as a small static program, which `cargo xtask solo` builds. `docs/solo.md` says how to use it.

#![no_main]

#[expect(unsafe_code, reason = "the program's entry, as the C library calls it")]
mod entry;

use std::io::{Write, stderr};
use std::path::Path;

use cortexbench_core::Variant;
use cortexbench_harness::solve_exported;
#[cfg(not(feature = "optimized"))]
use cortexbench_naive::{OFFERS, without_offers};
#[cfg(feature = "optimized")]
use cortexbench_optimized::{OFFERS, without_offers};

const WORKLOAD: &str = match option_env!("CORTEXBENCH_SOLO") {
    Some(name) => name,
    None => "pca",
};

/// The choice is made as this is compiled, so that the linker drops every other workload.
const OFFER: fn(Variant) -> Variant = {
    let mut place = 0;
    while !OFFERS[place].0.eq_ignore_ascii_case(WORKLOAD) {
        place += 1;
        assert!(place < OFFERS.len(), "there is no such workload; `cargo xtask list` shows them");
    }
    OFFERS[place].1
};

/// Returns the exit code.
fn run(arguments: &[&Path]) -> u8 {
    let variant = OFFER(without_offers());
    let is_flag = |argument: &&Path| argument.as_os_str().as_encoded_bytes().starts_with(b"-");
    let (message, code) = match arguments {
        [input, answer @ ..] if answer.len() <= 1 && !arguments.iter().any(is_flag) => {
            match solve_exported(&variant, input, answer.first().copied()) {
                Ok(()) => return 0,
                Err(error) => (format!("error: {error:#}"), 1),
            }
        }
        _ => (usage(variant.name()), 2),
    };
    writeln!(stderr(), "{message}").ok();
    code
}

fn usage(variant: &str) -> String {
    format!(
        "Usage: PROGRAM INPUT [ANSWER]

Solves {WORKLOAD} once with {variant}, on one thread.

  INPUT   A folder from: cortexbench run {WORKLOAD} --case tiny --export-input INPUT
  ANSWER  A file for:    cortexbench run {WORKLOAD} --case tiny --answer ANSWER"
    )
}
