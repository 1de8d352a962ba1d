//! One step for each example. A tile of the context's mean h, and of its change v, stays in registers while
//! the rows go by. All of an example's scores are found before any of its rows is changed.

use cortexbench_core::word2vec::{Sigmoid, Word2vecTrain};
use cortexbench_simd::{Buffer, Cpu, Kernel, SharedRows, Simd, Vector};

use super::examples::{Examples, Window};

/// The targets of the example so many on are fetched.
const AHEAD: usize = 2;
/// So is the vector of the word so many on, which no context of the default width has reached.
const WORDS_AHEAD: usize = 8;

/// How a row is cut into tiles.
#[derive(Clone, Copy)]
pub(super) struct Tiling {
    /// The vectors of a tile.
    vectors: usize,
    /// A row is padded with zeros to whole tiles.
    pub(super) stride: usize,
}

impl Tiling {
    /// Takes the tile that needs the least padding.
    pub(super) fn new(cpu: Cpu, size: usize) -> Self {
        let of =
            |vectors| Self { vectors, stride: size.next_multiple_of(vectors * cpu.lanes::<f32>()) };
        [7, 5, 4].map(of).into_iter().min_by_key(|tiling| tiling.stride).expect("there are three")
    }
}

pub(super) struct Learner<'a> {
    tiling: Tiling,
    /// X and Y.
    rows: [SharedRows<'a>; 2],
    sigmoid: &'a Sigmoid,
    mean: Buffer<f32>,
    /// Each target's score, and then its step g.
    steps: Vec<f32>,
}

impl<'a> Learner<'a> {
    pub(super) fn new(
        tiling: Tiling,
        rows: [SharedRows<'a>; 2],
        sigmoid: &'a Sigmoid,
        job: &Word2vecTrain,
    ) -> Self {
        Self {
            tiling,
            rows,
            sigmoid,
            mean: Buffer::zeros(tiling.stride),
            steps: vec![0.0; 1 + job.negative],
        }
    }

    pub(super) fn learn(&mut self, cpu: Cpu, examples: &Examples, rate: f32) {
        match self.tiling.vectors {
            7 => cpu.run(Steps::<7> { learner: self, examples, rate }),
            5 => cpu.run(Steps::<5> { learner: self, examples, rate }),
            _ => cpu.run(Steps::<4> { learner: self, examples, rate }),
        }
    }
}

struct Steps<'a, 'b, const N: usize> {
    learner: &'a mut Learner<'b>,
    examples: &'a Examples,
    rate: f32,
}

impl<const N: usize> Kernel<f32> for Steps<'_, '_, N> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<f32>>(self, simd: S) {
        let Self { learner: Learner { tiling, rows, sigmoid, mean, steps }, examples, rate } = self;
        let ([x, y], mean, steps) = (*rows, &mut **mean, &mut steps[..]);
        let (words, count) = (&examples.words[..], steps.len());
        let columns = (0..tiling.stride).step_by(N * S::LANES);
        let all_targets = examples.targets.chunks_exact(count);
        for (number, (window, targets)) in examples.windows.iter().zip(all_targets).enumerate() {
            let Window { start, middle, end } = *window;
            let context = (start..end - 1)
                .map(|place| words[(place + u32::from(place >= middle)) as usize] as usize);
            let upcoming =
                examples.targets.get((number + AHEAD) * count..(number + AHEAD + 1) * count);
            let entering = words.get(middle as usize + WORDS_AHEAD).copied().unwrap_or(0) as usize;

            steps.fill(0.0);
            for column in columns.clone() {
                x.vectors::<S, N>(simd, entering, column).prefetch();
                let mut h = [simd.splat(0.0); N];
                for word in context.clone() {
                    let row = x.vectors::<S, N>(simd, word, column);
                    for (n, h) in h.iter_mut().enumerate() {
                        *h = *h + row.load(n);
                    }
                }
                let share = simd.splat(1.0 / context.len() as f32);
                for n in 0..N {
                    h[n] = h[n] * share;
                    h[n].store(&mut mean[column + n * S::LANES..]);
                }
                for ((score, &target), &later) in
                    steps.iter_mut().zip(targets).zip(upcoming.unwrap_or(targets))
                {
                    y.vectors::<S, N>(simd, later as usize, column).prefetch();
                    let row = y.vectors::<S, N>(simd, target as usize, column);
                    let mut sums = [h[0] * row.load(0), h[1] * row.load(1)];
                    for n in 2..N {
                        sums[n % 2] = sums[n % 2].add_product(h[n], row.load(n));
                    }
                    *score += (sums[0] + sums[1]).sum();
                }
            }

            steps[0] = (1.0 - sigmoid.at(steps[0])) * rate;
            for (step, &target) in steps[1..].iter_mut().zip(&targets[1..]) {
                *step = if target == targets[0] { 0.0 } else { -sigmoid.at(*step) * rate };
            }

            for column in columns.clone() {
                let (mut h, mut v) = ([simd.splat(0.0); N], [simd.splat(0.0); N]);
                for n in 0..N {
                    h[n] = simd.load(&mean[column + n * S::LANES..]);
                }
                for (&step, &target) in steps.iter().zip(targets) {
                    let (g, row) =
                        (simd.splat(step), y.vectors::<S, N>(simd, target as usize, column));
                    for n in 0..N {
                        let old = row.load(n);
                        v[n] = v[n].add_product(g, old);
                        row.store(n, old.add_product(g, h[n]));
                    }
                }
                for word in context.clone() {
                    let row = x.vectors::<S, N>(simd, word, column);
                    for (n, &v) in v.iter().enumerate() {
                        row.store(n, row.load(n) + v);
                    }
                }
            }
        }
    }
}
