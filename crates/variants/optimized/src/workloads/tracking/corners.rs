//! The corners. Only a λ that reaches the Nth largest so far is taken out of its vector.
//!
//! No filter is scaled, so λ is 2²² times the job's.

use std::ops::Range;
use std::sync::Mutex;

use cortexbench_core::tracking::{SPACING, TRACE_FLOOR, Tracking};
use cortexbench_simd::{Cpu, Float, Kernel, Simd, Team, Vector, even_blocks};
use itertools::iproduct;

use crate::bits::set_bits;
use crate::pictures::{Blur, Discs, Operator, Responses};

/// The most rows and columns of a tile.
const TILE: [usize; 2] = [270, 500];
/// The side of the grid's cells.
const CELL: usize = 64;

/// Sobel's gradients, summed over a square of this side.
#[derive(Clone, Copy)]
struct Sobel(usize);

impl Operator for Sobel {
    #[inline(always)]
    fn taps(self) -> impl ExactSizeIterator<Item = f64> {
        (0..self.0).map(|_| 1.0)
    }

    #[inline(always)]
    fn floor(self) -> f64 {
        TRACE_FLOOR * f64::from(1 << 22)
    }

    #[inline(always)]
    fn gradients<T, V: Vector<T>>(at: impl Fn(usize, usize) -> V) -> [V; 2] {
        let (falling, rising) = (at(0, 0) - at(2, 2), at(2, 0) - at(0, 2));
        let (across, down) = (at(1, 0) - at(1, 2), at(0, 1) - at(2, 1));
        [(falling + rising) + (across + across), (falling - rising) + (down + down)]
    }
}

/// The N strongest pixels so far, and some more that have not been weeded out yet.
struct Strongest<T> {
    count: usize,
    /// Each has the inverted bits of its λ and then its y and x, so the least comes first.
    pixels: Vec<(u64, [u32; 2])>,
    /// No pixel below this is among the N strongest.
    threshold: T,
}

impl<T: Float> Strongest<T> {
    fn new(count: usize) -> Self {
        Self { count, pixels: Vec::new(), threshold: T::min_positive_value() }
    }

    fn weed(&mut self) {
        if self.pixels.len() >= self.count {
            let (_, &mut (bits, _), _) = self.pixels.select_nth_unstable(self.count - 1);
            self.threshold = self.threshold.max(T::nearest(f64::from_bits(!bits)));
            self.pixels.truncate(self.count);
        }
    }

    #[inline(always)]
    fn weed_if_crowded(&mut self) {
        if self.pixels.len() >= 2 * self.count {
            self.weed();
        }
    }
}

/// The corners' x and y, from the strongest down.
pub(super) fn choose<T: Float>(
    cpu: Cpu,
    team: &mut Team<'_>,
    job: &Tracking,
    blur: &Blur<'_>,
    size: [usize; 2],
) -> Vec<[u32; 2]> {
    let [rows, columns] = [0, 1].map(|axis| {
        Vec::from_iter(even_blocks(job.window..size[axis].saturating_sub(job.window), TILE[axis]))
    });
    let all = Mutex::new(Strongest::<T>::new(job.candidates));
    let lock = || all.lock().expect("no thread panics with the lock");
    let scratch = || Responses::new(Sobel(job.window), blur, size, TILE[1]);
    team.for_each_with(iproduct!(rows, columns), scratch, |responses, (rows, columns)| {
        let mut own = Strongest { threshold: lock().threshold, ..Strongest::new(job.candidates) };
        cpu.run(Scan { responses, rows, columns, strongest: &mut own });
        let mut all = lock();
        all.pixels.append(&mut own.pixels);
        all.weed_if_crowded();
    });
    let mut all = lock();
    all.weed();
    all.pixels.sort_unstable();
    cpu.run::<T, _>(Thin { pixels: &all.pixels, size })
}

struct Scan<'a, 'b, T> {
    responses: &'a mut Responses<'b, T, Sobel>,
    rows: Range<usize>,
    columns: Range<usize>,
    strongest: &'a mut Strongest<T>,
}

impl<T: Float> Kernel<T> for Scan<'_, '_, T> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) {
        let Self { responses, rows, columns, strongest } = self;
        responses.start(simd, rows.start as isize, columns.start as isize..columns.end as isize);
        for y in rows {
            responses.advance(simd);
            let (row, threshold) = (responses.row(y as isize), simd.splat(strongest.threshold));
            for (strengths, x) in row.chunks_exact(S::LANES).zip(columns.clone().step_by(S::LANES))
            {
                for lane in set_bits(simd.load(strengths).at_least(threshold).into()) {
                    let bits = strengths[lane].widened().to_bits();
                    strongest.pixels.push((!bits, [y as u32, (x + lane) as u32]));
                }
            }
            strongest.weed_if_crowded();
        }
    }
}

/// Keeps each pixel that is far enough from those kept before it.
struct Thin<'a> {
    pixels: &'a [(u64, [u32; 2])],
    size: [usize; 2],
}

impl<T: Float> Kernel<T> for Thin<'_> {
    type Output = Vec<[u32; 2]>;

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) -> Vec<[u32; 2]> {
        let (mut discs, mut corners) = (Discs::new(self.size, SPACING, CELL), Vec::new());
        for &(_, [y, x]) in self.pixels {
            if !discs.cover(simd, [x, y], T::zero()) {
                discs.add([x, y], T::one());
                corners.push([x, y]);
            }
        }
        corners
    }
}
