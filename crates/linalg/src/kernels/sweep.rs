//! The pass over the triangle that the reduction makes for each reflector.
//!
//! It applies the last reflector's update, A ← A − u·wᵀ − w·uᵀ, and multiplies the result by the
//! next reflector, y ← y + A·v, so each element is loaded and stored once. An element below the
//! diagonal serves twice: in its row's dot product with v, and for its mirror image, in a multiple
//! of the row that is added to y.

use std::ops::Range;

use cortexbench_simd::{Kernel, Simd, Vector, prefetch};

use crate::Float;

/// The rows that are swept together.
pub(crate) const BAND: usize = 4;

/// The lower triangle of a symmetric matrix, row after row. The blocks on the diagonal are stored
/// whole, so that every row is whole vectors and no lane needs a mask.
#[derive(Clone, Copy)]
pub(crate) struct Staircase {
    /// The order of a diagonal block: a power of two.
    step: usize,
}

impl Staircase {
    #[inline(always)]
    pub(crate) fn new(lanes: usize) -> Self {
        Self { step: lanes.max(BAND) }
    }

    #[inline(always)]
    pub(crate) fn width(self, row: usize) -> usize {
        (row | (self.step - 1)) + 1
    }

    /// The elements before `row`.
    #[inline(always)]
    pub(crate) fn start(self, row: usize) -> usize {
        let width = self.width(row);
        let above = width - self.step;
        above * width / 2 + (row - above) * width
    }

    #[inline(always)]
    pub(crate) fn row(self, row: usize) -> Range<usize> {
        self.start(row)..self.start(row) + self.width(row)
    }
}

/// Whether to ask for the next band during this one. AMD's cores, which alone have SSE4a, gain by it.
/// On Intel's it costs an eighth of the time.
#[inline]
fn gains_by_fetching_ahead() -> bool {
    #[cfg(target_arch = "x86_64")]
    return is_x86_feature_detected!("sse4a");
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// Sweeps some whole bands of a [`Staircase`].
pub(crate) struct Sweep<'a, T> {
    pub(crate) rows: Range<usize>,
    /// The elements of those rows.
    pub(crate) elements: &'a mut [T],
    pub(crate) upwards: bool,
    /// Whether the elements are updated. If not, they are only read, and u and w are ignored.
    pub(crate) updates: bool,
    pub(crate) u: &'a [T],
    pub(crate) w: &'a [T],
    pub(crate) v: &'a [T],
    pub(crate) y: &'a mut [T],
}

impl<T: Float> Kernel<T> for Sweep<'_, T> {
    type Output = ();

    #[inline(always)]
    fn run<S: Simd<T>>(mut self, simd: S) {
        let shape = Staircase::new(S::LANES);
        let (bands, fetches_ahead) = (self.rows.len() / BAND, gains_by_fetching_ahead());
        for band in 0..bands {
            let band = if self.upwards { bands - 1 - band } else { band };
            let first = self.rows.start + band * BAND;
            match (self.updates, fetches_ahead) {
                (true, true) => self.band::<S, true, true>(simd, shape, first),
                (true, false) => self.band::<S, true, false>(simd, shape, first),
                (false, true) => self.band::<S, false, true>(simd, shape, first),
                (false, false) => self.band::<S, false, false>(simd, shape, first),
            }
        }
    }
}

impl<T: Float> Sweep<'_, T> {
    #[inline(always)]
    fn band<S: Simd<T>, const UPDATES: bool, const FETCHES_AHEAD: bool>(
        &mut self,
        simd: S,
        shape: Staircase,
        first: usize,
    ) {
        let width = shape.width(first);
        let start = shape.start(first) - shape.start(self.rows.start);
        let band = self.elements[start..][..BAND * width].as_mut_ptr();
        let (u, w, v) = (&self.u[..width], &self.w[..width], &self.v[..width]);
        let y = &mut self.y[..width];
        // Past these rows lie another core's, and fetching them would take them from its cache.
        let next_band = match self.upwards {
            true if first > self.rows.start => band.wrapping_sub(BAND * width),
            false if first + BAND < self.rows.end => band.wrapping_add(BAND * width),
            _ => band,
        };

        let zero = simd.splat(T::zero());
        let [mut u_row, mut w_row, mut v_row, mut dots] = [[zero; BAND]; 4];
        for i in 0..BAND {
            u_row[i] = simd.splat(u[first + i]);
            w_row[i] = simd.splat(w[first + i]);
            v_row[i] = simd.splat(v[first + i]);
        }

        let diagonal = width - shape.step;
        let mut j = 0;
        // SAFETY: `width` is whole vectors, and is the length of each row and of u, w, v and y.
        unsafe {
            while j < diagonal {
                let (u, w) = (simd.read(u.as_ptr().add(j)), simd.read(w.as_ptr().add(j)));
                let v = simd.read(v.as_ptr().add(j));
                let mut mirrored = simd.read(y.as_ptr().add(j));
                for line in (0..BAND * S::LANES * size_of::<T>() / 64).filter(|_| FETCHES_AHEAD) {
                    prefetch(next_band.wrapping_add(BAND * j).wrapping_byte_add(64 * line));
                }
                for i in 0..BAND {
                    let at = band.add(i * width + j);
                    let mut element = simd.read(at);
                    if UPDATES {
                        element = element.sub_product(u_row[i], w).sub_product(w_row[i], u);
                        element.write(at);
                    }
                    dots[i] = dots[i].add_product(element, v);
                    mirrored = mirrored.add_product(element, v_row[i]);
                }
                mirrored.write(y.as_mut_ptr().add(j));
                j += S::LANES;
            }
            while j < width {
                let (u, w) = (simd.read(u.as_ptr().add(j)), simd.read(w.as_ptr().add(j)));
                let v = simd.read(v.as_ptr().add(j));
                for i in 0..BAND {
                    let at = band.add(i * width + j);
                    let mut element = simd.read(at);
                    if UPDATES {
                        element = element.sub_product(u_row[i], w).sub_product(w_row[i], u);
                        element.write(at);
                    }
                    dots[i] = dots[i].add_product(element, v);
                }
                j += S::LANES;
            }
        }
        for i in 0..BAND {
            y[first + i] += dots[i].sum();
        }
    }
}
