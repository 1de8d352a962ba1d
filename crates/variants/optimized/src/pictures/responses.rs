//! The corner response (ac − b²) / (a + c + floor), one row of a tile at a time. a, b and c are the sums
//! of Gx², Gx·Gy and Gy² over a window.

use std::ops::Range;

use cortexbench_simd::{Buffer, Float, MAX_LANES, Simd, Vector, padded_stride};

use super::{Blur, fill_outside, overlap};

/// The vectors whose sums are taken together.
const VECTORS: usize = 2;
/// Rows are worked on in whole multiples of this.
const CHUNK: usize = VECTORS * MAX_LANES;

/// What tells one corner detector from another.
pub(crate) trait Operator: Copy {
    /// The window's weights along one axis. The one at half their number is the pixel's own.
    fn taps(self) -> impl ExactSizeIterator<Item = f64>;

    /// What is added to the trace.
    fn floor(self) -> f64;

    /// Gx and Gy, from the blur of the 3 × 3 pixels around a pixel, by row and column.
    fn gradients<T, V: Vector<T>>(at: impl Fn(usize, usize) -> V) -> [V; 2];
}

/// The last few rows of a tile, under their rows in the picture.
struct Ring<T> {
    cells: Buffer<T>,
    stride: usize,
    mask: isize,
}

impl<T: Float> Ring<T> {
    fn new(rows: usize, length: usize) -> Self {
        let (rows, stride) = (rows.next_power_of_two(), padded_stride::<T>(length));
        Self { cells: Buffer::zeros(rows * stride), stride, mask: rows as isize - 1 }
    }

    #[inline(always)]
    fn start(&self, y: isize) -> usize {
        (y & self.mask) as usize * self.stride
    }

    #[inline(always)]
    fn row(&self, y: isize) -> &[T] {
        &self.cells[self.start(y)..][..self.stride]
    }

    #[inline(always)]
    fn row_mut(&mut self, y: isize) -> &mut [T] {
        let start = self.start(y);
        &mut self.cells[start..][..self.stride]
    }
}

/// The working memory of one thread, and its place in a tile.
pub(crate) struct Responses<'a, T, O> {
    operator: O,
    blur: &'a Blur<'a>,
    size: [isize; 2],
    /// The tile's first column, its number of columns, and the next row of responses.
    left: isize,
    count: usize,
    next: isize,
    column_sums: Vec<u16>,
    blurred: Ring<T>,
    /// Each row has a chunk of Gx and a chunk of Gy in turn.
    gradients: Ring<T>,
    /// These are a, b and c, summed down but not yet across.
    partial: [Buffer<T>; 3],
    responses: Ring<T>,
}

impl<'a, T: Float, O: Operator> Responses<'a, T, O> {
    /// Prepares for tiles of up to `widest` columns, in a picture of this height and width.
    pub(crate) fn new(operator: O, blur: &'a Blur<'a>, size: [usize; 2], widest: usize) -> Self {
        let (window, size) = (operator.taps().len(), size.map(|side| side as isize));
        let length = widest + window + 3 * CHUNK;
        Self {
            operator,
            blur,
            size,
            left: 0,
            count: 0,
            next: 0,
            column_sums: vec![0; length],
            blurred: Ring::new(8, length),
            gradients: Ring::new(window, 2 * length),
            partial: [(); 3].map(|()| Buffer::zeros(length)),
            responses: Ring::new(3, length),
        }
    }

    /// The offsets of the window's first and last pixels.
    #[inline(always)]
    fn reach(&self) -> [isize; 2] {
        let window = self.operator.taps().len() as isize;
        [-(window / 2), window - 1 - window / 2]
    }

    /// The columns of gradients that a row of responses needs.
    #[inline(always)]
    fn span(&self) -> usize {
        self.count + self.operator.taps().len() - 1
    }

    /// Begins a tile, whose first responses will be those of row `top`.
    #[inline(always)]
    pub(crate) fn start<S: Simd<T>>(&mut self, simd: S, top: isize, columns: Range<isize>) {
        (self.left, self.count, self.next) = (columns.start, columns.len(), top);
        let [first, last] = self.reach();
        for y in top + first - 2..top + last {
            self.blur_row(y + 1);
            if y >= top + first {
                self.differentiate(simd, y);
            }
        }
    }

    /// Makes the next row of responses, which are zero outside the picture.
    #[inline(always)]
    pub(crate) fn advance<S: Simd<T>>(&mut self, simd: S) {
        let (y, [_, last]) = (self.next, self.reach());
        self.blur_row(y + last + 1);
        self.differentiate(simd, y + last);
        self.sum_down(simd, y);
        self.sum_across(simd, y);
        self.next += 1;
    }

    /// One of the last three rows of responses. At least a vector of zeros follows the tile's columns.
    #[inline(always)]
    pub(crate) fn row(&self, y: isize) -> &[T] {
        self.responses.row(y)
    }

    /// One of the last eight rows of the blur, with the column that it starts at.
    #[inline(always)]
    pub(crate) fn blurred(&self, y: isize) -> (&[T], isize) {
        (self.blurred.row(y), self.left + self.reach()[0] - 1)
    }

    #[inline(always)]
    fn blur_row(&mut self, y: isize) {
        let (left, length) = (self.blurred(y).1, (self.span() + 2).next_multiple_of(MAX_LANES));
        self.blur.prefetch(y + 4, left, length);
        self.blur.row(y, left, &mut self.column_sums, &mut self.blurred.row_mut(y)[..length]);
    }

    #[inline(always)]
    fn differentiate<S: Simd<T>>(&mut self, simd: S, y: isize) {
        let (chunk, left) = (VECTORS * S::LANES, self.left + self.reach()[0]);
        let length = self.span().next_multiple_of(chunk);
        let (blurred, row) = (&self.blurred, &mut self.gradients.row_mut(y)[..2 * length]);
        let rows = [blurred.row(y - 1), blurred.row(y), blurred.row(y + 1)];
        for (pair, x) in row.chunks_exact_mut(2 * chunk).zip((0..).step_by(chunk)) {
            let near = [
                &rows[0][x..x + chunk + 2],
                &rows[1][x..x + chunk + 2],
                &rows[2][x..x + chunk + 2],
            ];
            for v in 0..VECTORS {
                let [gx, gy] = O::gradients(
                    #[inline(always)]
                    |i, j| simd.load(&near[i][v * S::LANES + j..]),
                );
                gx.store(&mut pair[v * S::LANES..]);
                gy.store(&mut pair[chunk + v * S::LANES..]);
            }
        }
        let inside = self.size[1] * isize::from((0..self.size[0]).contains(&y));
        let inside = overlap(&(0..inside), left, length);
        for x in (0..inside.start).chain(inside.end..length) {
            let place = x / chunk * chunk + x;
            (row[place], row[place + chunk]) = (T::zero(), T::zero());
        }
    }

    #[inline(always)]
    fn sum_down<S: Simd<T>>(&mut self, simd: S, y: isize) {
        let (chunk, top, span) = (VECTORS * S::LANES, y + self.reach()[0], self.span());
        let ([a, b, c], cells) = (&mut self.partial, &*self.gradients.cells);
        let targets =
            a.chunks_exact_mut(chunk).zip(b.chunks_exact_mut(chunk)).zip(c.chunks_exact_mut(chunk));
        for (((a, b), c), x) in targets.zip((0..span).step_by(chunk)) {
            let mut sums = [[simd.splat(T::zero()); 3]; VECTORS];
            for (tap, y) in self.operator.taps().zip(top..) {
                let pair = &cells[self.gradients.start(y) + 2 * x..][..2 * chunk];
                for (v, [a, b, c]) in sums.iter_mut().enumerate() {
                    let (gx, gy) = (
                        simd.load(&pair[v * S::LANES..]),
                        simd.load(&pair[chunk + v * S::LANES..]),
                    );
                    let tap = simd.splat(T::nearest(tap));
                    (*a, *b, *c) = (
                        a.add_product(tap * gx, gx),
                        b.add_product(tap * gx, gy),
                        c.add_product(tap * gy, gy),
                    );
                }
            }
            for (v, sums) in sums.into_iter().enumerate() {
                sums[0].store(&mut a[v * S::LANES..]);
                sums[1].store(&mut b[v * S::LANES..]);
                sums[2].store(&mut c[v * S::LANES..]);
            }
        }
    }

    #[inline(always)]
    fn sum_across<S: Simd<T>>(&mut self, simd: S, y: isize) {
        let (chunk, floor) = (VECTORS * S::LANES, simd.splat(T::nearest(self.operator.floor())));
        let row = &mut self.responses.row_mut(y)[..self.count + CHUNK];
        let length = self.partial[0].len();
        let partial =
            [&self.partial[0][..], &self.partial[1][..length], &self.partial[2][..length]];
        for (responses, x) in row.chunks_exact_mut(chunk).zip((0..self.count).step_by(chunk)) {
            let mut sums = [[simd.splat(T::zero()); 3]; VECTORS];
            for (tap, x) in self.operator.taps().zip(x..) {
                for (n, terms) in partial.into_iter().enumerate() {
                    let (terms, tap) = (&terms[x..x + chunk], simd.splat(T::nearest(tap)));
                    for (v, sums) in sums.iter_mut().enumerate() {
                        sums[n] = sums[n].add_product(tap, simd.load(&terms[v * S::LANES..]));
                    }
                }
            }
            for (v, [a, b, c]) in sums.into_iter().enumerate() {
                ((a * c).sub_product(b, b) / (a + c + floor)).store(&mut responses[v * S::LANES..]);
            }
        }
        let inside = self.size[1] * isize::from((0..self.size[0]).contains(&y));
        fill_outside(row, overlap(&(0..inside), self.left, self.count), T::zero());
    }
}
