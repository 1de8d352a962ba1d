//! The region of interest: functions with fixed names, at which a profiler or a simulator can be aimed.
//!
//! Each marker has a body of its own, or the compiler would merge them into one.

use std::cell::RefCell;
use std::hint::black_box;
use std::time::{Duration, Instant};

use cortexbench_core::{Answer, Call, Failure, Solver};

use crate::m5ops;

thread_local! {
    static MARKS: RefCell<Vec<&'static str>> = const { RefCell::new(Vec::new()) };
}

// SAFETY: the prefix keeps each of these names apart from every other symbol.
#[unsafe(no_mangle)]
#[inline(never)]
fn cortexbench_region(solve: &mut dyn FnMut()) {
    solve();
    // A tail call would take this frame off the stack.
    black_box(0);
}

#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn cortexbench_region_begin() {
    black_box(1);
    m5ops::execute::<{ m5ops::WORK_BEGIN }>();
    m5ops::execute::<{ m5ops::RESET_STATS }>();
}

#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn cortexbench_region_end() {
    m5ops::execute::<{ m5ops::DUMP_STATS }>();
    m5ops::execute::<{ m5ops::WORK_END }>();
    black_box(2);
}

#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn cortexbench_stage_mark() {
    black_box(3);
}

/// One call, and its time.
pub(crate) fn solve(solver: &Solver, call: &mut Call) -> Result<(Answer, Duration), Failure> {
    let (mut answer, start) = (None, Instant::now());
    cortexbench_region_begin();
    cortexbench_region(&mut || answer = Some(solver.solve(call)));
    cortexbench_region_end();
    let elapsed = start.elapsed();
    Ok((answer.expect("the region calls the solver")?, elapsed))
}

/// Marks the border between two stages, with the name of the one that ends.
pub(crate) fn mark(stage: Option<&'static str>) {
    cortexbench_stage_mark();
    MARKS.with_borrow_mut(|marks| marks.push(stage.unwrap_or_default()));
}

/// The stage that each mark since the last call ended, or an empty name.
pub(crate) fn take_marks() -> Vec<String> {
    MARKS.take().into_iter().map(str::to_owned).collect()
}

/// Reads so many bytes of other memory, which empties a simulated cache of that size.
pub(crate) fn evict(bytes: usize) {
    /// The shortest line that a cache may have.
    const STEP: usize = 32;
    let other = black_box(vec![0_u8; bytes]);
    black_box(other.iter().step_by(STEP).fold(0, |all, &byte| all | byte));
}

/// Gives each of the simulated predictor's counters a fixed history, so that the worker's random names and
/// hash keys leave no trace in it. Valgrind picks a counter by the last 7 outcomes and 7 bits of the address.
pub(crate) fn scramble_branches() {
    #[cfg(target_arch = "x86_64")]
    for seed in 0..8192 {
        let outcomes = fastrand::Rng::with_seed(seed).u64(..);
        // SAFETY: it changes one register and the flags. A turn has 7 bytes, so the jumps take every address.
        unsafe {
            std::arch::asm!(".rept 128", "rol rax, 1", "jc 2f", "nop", "2: nop", ".endr", inout("rax") outcomes => _, options(nomem, nostack));
        }
    }
}
