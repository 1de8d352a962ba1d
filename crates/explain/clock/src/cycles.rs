//! Cycles by the clock, with no hardware counters.
//!
//! A chain of dependent integer multiplications takes a known number of cycles. Each short burst of
//! a loop is timed between two such chains, so a change of frequency affects both alike.

use std::hint::black_box;
use std::time::{Duration, Instant};

use cortexbench_probe::HotLoop;

/// A 64-bit `imul` takes so many cycles on Intel's cores since Nehalem and on AMD's since Zen.
const MULTIPLY_CYCLES: f64 = 3.0;
const BURST: Duration = Duration::from_micros(150);
const BURSTS: usize = 600;
/// These working sets take 8 and 24 KiB. The difference between calls on the two leaves out the
/// cost of a call.
const CACHED_CELLS: [usize; 2] = [2 << 10, 6 << 10];

/// Cycles for one source iteration, by the clock.
#[derive(Clone, Copy, Debug)]
pub struct Measured {
    /// The cycles with all its data in the L1 cache.
    pub in_l1: f64,
    /// The cycles at the real size, if the loop can run at that.
    pub at_size: Option<AtSize>,
}

/// Cycles for one source iteration on a case's matrices, calls included.
#[derive(Clone, Copy, Debug)]
pub struct AtSize {
    /// What the calls took.
    pub cycles: f64,
    /// What calls of the same length would take in L1.
    pub cycles_if_cached: f64,
}

impl AtSize {
    /// How many times as long the calls take as they would in L1.
    pub fn slowdown(self) -> f64 {
        self.cycles / self.cycles_if_cached
    }

    /// Whether memory limits the loop, rather than the core.
    pub fn is_memory_limited(self) -> bool {
        self.slowdown() >= 1.5
    }
}

/// Memory for the loops to run on, which starts on a cache line.
pub struct Bench(Vec<f32>);

impl Bench {
    /// Makes room for loops that walk so many numbers.
    pub fn new(cells: usize) -> Self {
        Self(vec![0.0; cells.max(CACHED_CELLS[1]) + 16])
    }

    /// Times a loop in the L1 cache, and at its real size.
    pub fn measure(&mut self, hot: &HotLoop) -> Measured {
        let start = self.0.as_ptr().addr().wrapping_neg() % 64 / size_of::<f32>();
        let cells = &mut self.0[start..];
        // With ones, no loop's values become subnormal or infinite.
        cells.fill(1.0);
        let mut burst_on = |len: usize| burst(|| (hot.cached)(&mut cells[..len]));
        let (short, long): (Vec<_>, Vec<_>) =
            (0..BURSTS).map(|_| (burst_on(CACHED_CELLS[0]), burst_on(CACHED_CELLS[1]))).unzip();
        // Another program on the core only ever adds time, so a low quantile is the loop's own.
        let (short, long) = (quantile(short, 0.1), quantile(long, 0.1));
        let in_l1 = (long.cycles - short.cycles) / (long.iterations - short.iterations);
        let call_cycles = (short.cycles - in_l1 * short.iterations).max(0.0);

        let at_size = hot.at_size.as_ref().map(|call| {
            let mut steps = 0..;
            let bursts = (0..BURSTS).map(|_| burst(|| call(cells, steps.next().unwrap_or(0))));
            let Call { cycles, iterations } = quantile(bursts.collect(), 0.5);
            AtSize {
                cycles: cycles / iterations,
                cycles_if_cached: in_l1 + call_cycles / iterations,
            }
        });
        Measured { in_l1, at_size }
    }
}

/// The cycles from one addition of scalars to the next that waits for it.
pub fn addition_latency() -> f64 {
    latency(|x, y| x + y)
}

/// The cycles from one multiplication of scalars to the next that waits for it.
pub fn multiplication_latency() -> f64 {
    latency(|x, y| x * y)
}

fn latency(operation: impl Fn(f32, f32) -> f32) -> f64 {
    const CHAIN: usize = 20_000;
    let chain = || {
        let operand = black_box(1.0);
        black_box((0..CHAIN / 4).fold(black_box(1.0), |x, _| {
            operation(operation(operation(operation(x, operand), operand), operand), operand)
        }));
        CHAIN
    };
    let Call { cycles, iterations } = quantile((0..100).map(|_| burst(chain)).collect(), 0.25);
    cycles / iterations
}

/// The iterations in a cycle, of a call that returns its iterations. It is from the quickest few bursts, since
/// another program on the core can take half of any rate.
pub(crate) fn rate(call: impl Fn() -> usize) -> f64 {
    let Call { cycles, iterations } =
        quantile((0..2 * BURSTS).map(|_| burst(&call)).collect(), 0.03);
    iterations / cycles
}

/// The mean call of a burst.
#[derive(Clone, Copy)]
struct Call {
    cycles: f64,
    iterations: f64,
}

fn quantile(mut calls: Vec<Call>, share: f64) -> Call {
    let rate = |call: &Call| call.cycles / call.iterations;
    calls.sort_by(|a, b| rate(a).total_cmp(&rate(b)));
    calls[(calls.len() as f64 * share) as usize]
}

/// `call` returns its iterations. The calls double in number, so that the clock is seldom read.
fn burst(mut call: impl FnMut() -> usize) -> Call {
    let before = seconds_per_cycle();
    let (start, mut calls, mut iterations) = (Instant::now(), 0_u32, 0);
    while calls == 0 || start.elapsed() < BURST {
        iterations += (0..=calls).map(|_| call()).sum::<usize>();
        calls = 2 * calls + 1;
    }
    let cycles = start.elapsed().as_secs_f64() / before.min(seconds_per_cycle());
    Call { cycles: cycles / f64::from(calls), iterations: iterations as f64 / f64::from(calls) }
}

fn seconds_per_cycle() -> f64 {
    const MULTIPLICATIONS: u32 = 20_000;
    let start = Instant::now();
    black_box((0..MULTIPLICATIONS).fold(black_box(3_u64), |x, _| x.wrapping_mul(x)));
    start.elapsed().as_secs_f64() / (f64::from(MULTIPLICATIONS) * MULTIPLY_CYCLES)
}
