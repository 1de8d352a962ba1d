//! A small square of one level of one frame, which is filtered when a patch first needs it.

use cortexbench_simd::{Cpu, Float};
use itertools::izip;

use crate::pictures::{Blur, binomial, fill_outside, overlap};

/// The pixels beyond a patch's own, on each side. One is for the Sobel, and the rest spare a small move
/// from filtering again.
const MARGIN: usize = 3;

pub(super) struct Region<T> {
    level: usize,
    window: usize,
    pub(super) side: usize,
    /// The frame that it holds, and the x and y of its top left corner.
    held: Option<(usize, [isize; 2])>,
    /// The square row by row, and a row more, so that flat loops may run past its end.
    values: Vec<T>,
    column_sums: Vec<u16>,
    /// Level 1 is made from these rows of level 0, which are first summed down.
    fine: Vec<T>,
    summed: Vec<T>,
}

impl<T: Float> Region<T> {
    pub(super) fn new(level: usize, window: usize) -> Self {
        let side = (2 * window + 1 + 2 * MARGIN).next_multiple_of(8);
        let (zeros, span) = (|length| vec![T::zero(); length], 2 * side + 8);
        Self {
            level,
            window,
            side,
            held: None,
            values: zeros(side * (side + 1)),
            column_sums: vec![0; span + 4],
            fine: zeros(level * span * span),
            summed: zeros(span),
        }
    }

    /// The level of frame k from the pixel above and to the left of `corner` on, with `side` values a row.
    /// They are right for 2w + 3 rows and columns.
    pub(super) fn around(
        &mut self,
        cpu: Cpu,
        blurs: &[Blur<'_>],
        k: usize,
        corner: [isize; 2],
    ) -> &[T] {
        let room = 1..(self.side - 2 * self.window - 1) as isize;
        let fits = |&(frame, [x, y]): &(usize, [isize; 2])| {
            frame == k && room.contains(&(corner[0] - x)) && room.contains(&(corner[1] - y))
        };
        let (_, [left, top]) = self.held.filter(fits).unwrap_or_else(|| {
            let origin = corner.map(|at| at - MARGIN as isize);
            cpu.vectorize(
                #[inline(always)]
                || self.filter(&blurs[k], origin),
            );
            *self.held.insert((k, origin))
        });
        &self.values[(corner[1] - top - 1) as usize * self.side + (corner[0] - left - 1) as usize..]
    }

    #[inline(always)]
    fn filter(&mut self, blur: &Blur<'_>, [left, top]: [isize; 2]) {
        let (side, span) = (self.side, self.summed.len());
        let (target, length, rows) = match self.level {
            0 => (&mut self.values, side, side),
            _ => (&mut self.fine, span, 2 * side + 3),
        };
        for y in -2..rows as isize + 2 {
            blur.prefetch((top << self.level) + y, (left << self.level) - 2, length + 4);
        }
        for (row, y) in target.chunks_exact_mut(length).take(rows).zip(top << self.level..) {
            blur.row(y, left << self.level, &mut self.column_sums, row);
        }
        if self.level == 0 {
            return self.values.iter_mut().for_each(|value| *value *= T::nearest(1.0 / 256.0));
        }
        // Pixel n of level 1 is the blur at 2n + 2, which is zero on the ring.
        let halved = |range: &std::ops::Range<isize>| 0..(range.end - 1) / 2;
        for (n, row) in self.values.chunks_exact_mut(side).take(side).enumerate() {
            let fine = |i: usize| &self.fine[(2 * n + i) * span..][..span];
            for (sum, &a, &b, &c, &d, &e) in
                izip!(&mut self.summed, fine(0), fine(1), fine(2), fine(3), fine(4))
            {
                *sum = binomial([a, b, c, d, e]);
            }
            let pairs = self.summed.as_chunks().0;
            for (value, &[a, b], &[c, d], &[e, _]) in
                izip!(&mut *row, pairs, &pairs[1..], &pairs[2..])
            {
                *value = binomial([a, b, c, d, e]) * T::nearest(1.0 / 65536.0);
            }
            let is_inside = halved(&blur.rows).contains(&(top + n as isize));
            let kept = if is_inside { overlap(&halved(&blur.columns), left, side) } else { 0..0 };
            fill_outside(row, kept, T::zero());
        }
    }
}
