//! 4·ΣBₖᵀBₖ = Boxᵀ·M·Box, a row at a time.
//!
//! M is a 3 × 3 stencil on the boxes, whose weights depend only on the row and column modulo 4. A
//! vector whose lanes are a multiple of 4 therefore has the same weights all along a row. The
//! sixteen frames cost nine multiply-adds a pixel together.

use std::array::from_fn;
use std::ops::Range;

use cortexbench_core::srr::{SCALE, Srr, Warp};
use cortexbench_simd::{Buffer, Cpu, Float, Kernel, MAX_LANES, Simd, Vector};
use itertools::iproduct;

use super::spread::{Bands, OVERHANG, Spreader, add_rows, boxes};

/// Each neighbour's weights for the first boxes of a row.
type Stencil<T> = [[[T; MAX_LANES]; 3]; 3];

pub(super) struct Operator<T> {
    pub(super) bands: Bands,
    /// The multiple of I that A adds to this product.
    pub(super) damping: f64,
    /// There is a stencil for each row modulo 4.
    stencils: [Stencil<T>; SCALE],
}

fn phase(index: isize) -> usize {
    index.rem_euclid(SCALE as isize) as usize
}

impl<T: Float> Operator<T> {
    pub(super) fn new(srr: &Srr, warps: &[Warp], bands: Bands) -> Self {
        let (damping, data_weight) = srr.weights();
        let mut sums = [[[[0.0; SCALE]; 3]; 3]; SCALE];
        for sample in warps.iter().map(boxes) {
            for ((y, x, weight), (other_y, other_x, other)) in iproduct!(sample, sample) {
                let (i, j) = ((1 + other_y - y) as usize, (1 + other_x - x) as usize);
                sums[phase(y)][i][j][phase(x + OVERHANG as isize)] += data_weight * weight * other;
            }
        }
        let repeated = |period: [f64; SCALE]| from_fn(|lane| T::nearest(period[lane % SCALE]));
        Self { bands, damping, stencils: sums.map(|stencil| stencil.map(|row| row.map(repeated))) }
    }

    /// Calls `finish` with each of the rows, and with numbers whose `window_sums` are that row of the
    /// product. It must be `#[inline(always)]`.
    pub(super) fn for_each_row(
        &self,
        cpu: Cpu,
        image: &[T],
        rows: Range<usize>,
        finish: impl FnMut(usize, &[T]),
    ) {
        cpu.run(Multiply { operator: self, image, rows, finish });
    }
}

struct Multiply<'a, T, F> {
    operator: &'a Operator<T>,
    image: &'a [T],
    rows: Range<usize>,
    finish: F,
}

impl<T: Float, F: FnMut(usize, &[T])> Kernel<T> for Multiply<'_, T, F> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) {
        let Self { operator: Operator { bands, stencils, .. }, image, rows, mut finish } = self;
        let (width, padded) = (bands.width, bands.padded_width());
        let zeros = vec![T::zero(); width];
        // These start four columns before the image, since the stencil looks past the overhang.
        let mut box_rows: [Buffer<T>; 3] = from_fn(|_| Buffer::zeros(padded + MAX_LANES));
        let mut columns = Buffer::zeros(padded + 3 * MAX_LANES);
        let mut spreader = Spreader::new(*bands);

        let first = rows.start as isize;
        for y in first - SCALE as isize..=rows.end as isize {
            let pixel_rows = from_fn(|i| match i.checked_add_signed(y) {
                Some(row) if row < bands.height => &image[row * width..][..width],
                _ => &zeros[..],
            });
            add_rows(&mut columns[MAX_LANES..], pixel_rows);
            box_rows.rotate_left(1);
            add_rows(&mut box_rows[2], from_fn(|j| &columns[MAX_LANES - SCALE + j..]));

            let middle = y - 1;
            if middle >= first - OVERHANG as isize {
                weigh(simd, &stencils[phase(middle)], &box_rows, spreader.next_row());
            }
            if middle >= first {
                finish(middle as usize, spreader.spread_down());
            }
        }
    }
}

/// One row of M·S, from three rows of S.
#[inline(always)]
fn weigh<T: Float, S: Simd<T>>(
    simd: S,
    stencil: &Stencil<T>,
    rows: &[Buffer<T>; 3],
    out: &mut [T],
) {
    let period = S::LANES.max(SCALE);
    for lane in (0..period).step_by(S::LANES) {
        let mut weights = [[simd.splat(T::zero()); 3]; 3];
        for (i, j) in iproduct!(0..3, 0..3) {
            weights[i][j] = simd.load(&stencil[i][j][lane..]);
        }
        let [above, level, below] = [0, 1, 2].map(|i| &rows[i][..out.len() + 2]);
        for (index, out) in out.chunks_exact_mut(period).enumerate() {
            let mut sums = [simd.splat(T::zero()); 3];
            for (i, row) in [above, level, below].into_iter().enumerate() {
                let row = &row[index * period + lane..][..S::LANES + 2];
                sums[i] = (weights[i][0] * simd.load(row))
                    .add_product(weights[i][1], simd.load(&row[1..]))
                    .add_product(weights[i][2], simd.load(&row[2..]));
            }
            (sums[0] + sums[1] + sums[2]).store(&mut out[lane..]);
        }
    }
}
