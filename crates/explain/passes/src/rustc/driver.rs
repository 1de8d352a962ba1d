//! The program that runs one build of the loops. It is compiled on its own, with nothing but `std`.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// The iterations of each loop.
pub(super) const N: usize = 1024;
/// The columns of the strided loops' matrix, which then fits the L1 cache.
pub(super) const M: usize = 4;
pub(super) const SINE: f32 = 0.6;
pub(super) const COSINE: f32 = 0.8;

/// Takes the cells, `N`, `M`, `SINE` and `COSINE`.
type Loop = fn(&mut [f32], usize, usize, f32, f32);

/// The cells are spread over [0.5, 1.5), so that no sum cancels.
pub(super) fn input() -> Vec<f32> {
    (0..(M + 1) * N + M * M).map(|k| 0.5 + (k as f64 * 0.618_033_988_75).fract() as f32).collect()
}

/// `K check` prints the cells after one call of loop K, and `K time` the seconds of one call.
#[expect(dead_code, reason = "the generated main calls it")]
pub(super) fn serve(loops: &[Loop]) {
    let arguments: Vec<String> = std::env::args().collect();
    let run = loops[arguments[1].parse::<usize>().expect("the first argument is an index")];
    let mut cells = input();
    let call = |cells: &mut [f32]| run(black_box(cells), N, M, SINE, COSINE);
    call(&mut cells);
    if arguments[2] == "check" {
        cells.iter().for_each(|cell| println!("{cell}"));
        return;
    }
    let mut calls = 1;
    loop {
        let start = Instant::now();
        (0..calls).for_each(|_| call(&mut cells));
        if start.elapsed() >= Duration::from_millis(10) {
            return println!("{}", start.elapsed().as_secs_f64() / f64::from(calls));
        }
        calls *= 2;
    }
}
