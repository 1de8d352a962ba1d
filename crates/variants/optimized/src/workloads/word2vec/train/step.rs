//! One step for each example. A tile of the context's mean h, and of its change v, stays in registers while
//! the rows go by. All of an example's scores are found before any of its rows is changed.

use cortexbench_core::word2vec::{Sigmoid, Word2vecTrain};
use cortexbench_simd::{Buffer, Cpu, Kernel, SharedRows, SharedVectors, Simd, Vector};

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
        let tiles = (0..tiling.stride).step_by(N * S::LANES).map(|column| Tile::<S, N> {
            simd,
            x,
            y,
            column,
        });
        let all_targets = examples.targets.chunks_exact(count);
        let mut upcoming = all_targets.clone().skip(AHEAD);
        for (&Window { start, middle, end }, targets) in examples.windows.iter().zip(all_targets) {
            let context =
                (start..end - 1).map(|place| words[(place + u32::from(place >= middle)) as usize]);
            let upcoming = upcoming.next().unwrap_or(targets);
            let entering = words.get(middle as usize + WORDS_AHEAD).unwrap_or(&0);

            steps.fill(0.0);
            for tile in tiles.clone() {
                tile.of(x, *entering).prefetch();
                let h = tile.average(context.clone(), mean);
                for ((score, &target), &later) in steps.iter_mut().zip(targets).zip(upcoming) {
                    tile.of(y, later).prefetch();
                    *score += tile.score(&h, target);
                }
            }
            steps[0] = (1.0 - sigmoid.at(steps[0])) * rate;
            for (step, &target) in steps[1..].iter_mut().zip(&targets[1..]) {
                *step = if target == targets[0] { 0.0 } else { -sigmoid.at(*step) * rate };
            }
            for tile in tiles.clone() {
                let v = tile.move_targets(mean, targets, steps);
                tile.move_context(context.clone(), &v);
            }
        }
    }
}

/// `N` vectors of every row, from a column on.
#[derive(Clone, Copy)]
struct Tile<'a, S, const N: usize> {
    simd: S,
    x: SharedRows<'a>,
    y: SharedRows<'a>,
    column: usize,
}

impl<'a, S: Simd<f32>, const N: usize> Tile<'a, S, N> {
    #[inline(always)]
    fn of(self, rows: SharedRows<'a>, word: u32) -> SharedVectors<'a, S, N> {
        rows.vectors(self.simd, word as usize, self.column)
    }

    /// Gives h, and keeps it in `mean` too.
    #[inline(always)]
    fn average(
        self,
        context: impl ExactSizeIterator<Item = u32>,
        mean: &mut [f32],
    ) -> [S::Vector; N] {
        let (share, mut h) =
            (self.simd.splat(1.0 / context.len() as f32), [self.simd.splat(0.0); N]);
        for word in context {
            let row = self.of(self.x, word);
            for (n, h) in h.iter_mut().enumerate() {
                *h = *h + row.load(n);
            }
        }
        for (h, mean) in
            h.iter_mut().zip(mean[self.column..][..N * S::LANES].chunks_exact_mut(S::LANES))
        {
            *h = *h * share;
            h.store(mean);
        }
        h
    }

    #[inline(always)]
    fn score(self, h: &[S::Vector; N], target: u32) -> f32 {
        let row = self.of(self.y, target);
        let mut sums = [h[0] * row.load(0), h[1] * row.load(1)];
        for n in 2..N {
            sums[n % 2] = sums[n % 2].add_product(h[n], row.load(n));
        }
        (sums[0] + sums[1]).sum()
    }

    /// Adds g·h to each target's row, and gives v, which sums g times each row as it was.
    #[inline(always)]
    fn move_targets(self, mean: &[f32], targets: &[u32], steps: &[f32]) -> [S::Vector; N] {
        let (mut h, mut v) = ([self.simd.splat(0.0); N], [self.simd.splat(0.0); N]);
        for (h, mean) in
            h.iter_mut().zip(mean[self.column..][..N * S::LANES].chunks_exact(S::LANES))
        {
            *h = self.simd.load(mean);
        }
        for (&step, &target) in steps.iter().zip(targets) {
            let (g, row) = (self.simd.splat(step), self.of(self.y, target));
            for n in 0..N {
                let old = row.load(n);
                v[n] = v[n].add_product(g, old);
                row.store(n, old.add_product(g, h[n]));
            }
        }
        v
    }

    #[inline(always)]
    fn move_context(self, context: impl Iterator<Item = u32>, v: &[S::Vector; N]) {
        for word in context {
            let row = self.of(self.x, word);
            for (n, &v) in v.iter().enumerate() {
                row.store(n, row.load(n) + v);
            }
        }
    }
}
