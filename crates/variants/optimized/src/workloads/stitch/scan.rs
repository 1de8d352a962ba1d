//! The candidates of a band of rows, and its samples of the twice-blurred picture.
//!
//! No filter is scaled, so the responses are 2²² times the job's and the samples 2¹⁶ times. Neither scale
//! changes the answer.

use std::ops::Range;

use cortexbench_core::stitch::{STEP, TRACE_FLOOR};
use cortexbench_simd::{Float, Kernel, Simd, Vector, blocks};

use super::spread::Candidate;
use crate::bits::set_bits;
use crate::pictures::{Operator, Responses, binomial};

/// The columns of a tile.
pub(super) const TILE: usize = 330;
/// The columns whose peaks are gathered in one word.
const WORD: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Harris;

impl Operator for Harris {
    #[inline(always)]
    fn taps(self) -> impl ExactSizeIterator<Item = f64> {
        [1.0, 2.0, 1.0].into_iter()
    }

    #[inline(always)]
    fn floor(self) -> f64 {
        TRACE_FLOOR * f64::from(1 << 22)
    }

    #[inline(always)]
    fn gradients<T, V: Vector<T>>(at: impl Fn(usize, usize) -> V) -> [V; 2] {
        [at(1, 0) - at(1, 2), at(0, 1) - at(2, 1)]
    }
}

pub(super) struct Scan<'a, 'b, T> {
    pub(super) responses: &'a mut Responses<'b, T, Harris>,
    /// The band's rows, of which the first is a multiple of the samples' step.
    pub(super) rows: Range<usize>,
    pub(super) width: usize,
    pub(super) candidates: &'a mut Vec<Candidate<T>>,
    pub(super) samples: &'a mut [T],
}

impl<T: Float> Kernel<T> for Scan<'_, '_, T> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) {
        let Self { responses, rows, width, candidates, samples } = self;
        let top = rows.start as isize;
        for columns in blocks(0..width, TILE) {
            responses.start(simd, top - 1, columns.start as isize - 1..columns.end as isize + 1);
            for y in top - 2..rows.end as isize {
                responses.advance(simd);
                let Ok(row) = usize::try_from(y - top) else { continue };
                find_peaks(simd, responses, y, columns.clone(), candidates);
                if row.is_multiple_of(STEP) {
                    let samples = &mut samples[row / STEP * width.div_ceil(STEP)..];
                    sample(
                        responses,
                        y,
                        columns.start,
                        &mut samples[columns.start / STEP..columns.end.div_ceil(STEP)],
                    );
                }
            }
        }
    }
}

#[inline(always)]
fn find_peaks<T: Float, S: Simd<T>>(
    simd: S,
    responses: &Responses<'_, T, Harris>,
    y: isize,
    columns: Range<usize>,
    candidates: &mut Vec<Candidate<T>>,
) {
    let rows = [responses.row(y - 1), responses.row(y), responses.row(y + 1)];
    for word in blocks(0..columns.len(), WORD) {
        let near = [
            &rows[0][word.start..][..WORD + 2],
            &rows[1][word.start..][..WORD + 2],
            &rows[2][word.start..][..WORD + 2],
        ];
        let mut peaks = 0;
        for x in (0..word.len().min(WORD)).step_by(S::LANES) {
            let mut largest = simd.splat(T::min_positive_value());
            for n in [0, 1, 2, 3, 5, 6, 7, 8] {
                largest = largest.max(simd.load(&near[n / 3][x + n % 3..]));
            }
            peaks |= u64::from(simd.load(&near[1][x + 1..]).at_least(largest)) << x;
        }
        for x in set_bits(peaks & u64::MAX >> (WORD - word.len())) {
            let place = [(columns.start + word.start + x) as u32, y as u32];
            candidates.push(Candidate { response: near[1][x + 1], place });
        }
    }
}

/// Blurs the blur again, at every fifth column of row y from `left` on.
#[inline(always)]
fn sample<T: Float>(
    responses: &Responses<'_, T, Harris>,
    y: isize,
    left: usize,
    samples: &mut [T],
) {
    let row = |y: isize| {
        let (row, first) = responses.blurred(y);
        &row[(left as isize - 2 - first) as usize..][..TILE]
    };
    let (rows, mut sums) =
        ([row(y - 2), row(y - 1), row(y), row(y + 1), row(y + 2)], [T::zero(); TILE]);
    for (x, sum) in sums.iter_mut().enumerate() {
        *sum = binomial([rows[0][x], rows[1][x], rows[2][x], rows[3][x], rows[4][x]]);
    }
    for (sample, &sums) in samples.iter_mut().zip(sums.as_chunks().0) {
        *sample = binomial(sums);
    }
}
