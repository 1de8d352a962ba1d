//! The inner loops, for vectors of `N` elements. `FUSED` says that the processor has a multiply-add.

use cortexbench_probe::Scalar;

/// Independent sums, which hide the latency of an addition.
const ACCUMULATORS: usize = 4;
/// The side of a register tile.
pub(crate) const TILE: usize = 3;
/// The vectors in a row of a strip.
pub(crate) const STRIP_VECTORS: usize = 4;

pub(crate) trait Element: Scalar {
    fn mul_add(self, factor: Self, addend: Self) -> Self;
}

impl Element for f32 {
    #[inline(always)]
    fn mul_add(self, factor: Self, addend: Self) -> Self {
        self.mul_add(factor, addend)
    }
}

impl Element for f64 {
    #[inline(always)]
    fn mul_add(self, factor: Self, addend: Self) -> Self {
        self.mul_add(factor, addend)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Rotation<T> {
    pub(crate) index: usize,
    pub(crate) s: T,
    pub(crate) c: T,
}

pub(crate) struct Loops<const N: usize, const FUSED: bool>;

impl<const N: usize, const FUSED: bool> Loops<N, FUSED> {
    #[inline(always)]
    fn add_product<T: Element>(sum: T, a: T, b: T) -> T {
        if FUSED { a.mul_add(b, sum) } else { sum + a * b }
    }

    #[inline(always)]
    fn add_products<T: Element>(sums: &mut [T; N], a: &[T; N], b: &[T; N]) {
        *sums = std::array::from_fn(|lane| Self::add_product(sums[lane], a[lane], b[lane]));
    }

    /// Adds the lanes as a tree. Without `black_box`, LLVM vectorises the loop before it by pairs.
    #[inline(always)]
    fn total<T: Element>(lanes: [T; N]) -> T {
        let (mut lanes, mut half) = (std::hint::black_box(lanes), N / 2);
        while half > 0 {
            (0..half).for_each(|lane| lanes[lane] += lanes[lane + half]);
            half /= 2;
        }
        lanes[0]
    }

    /// One sum, in the order of the elements.
    #[inline(always)]
    pub(crate) fn ordered_dot<T: Element>(a: &[T], b: &[T]) -> T {
        a.iter().zip(b).fold(T::ZERO, |sum, (&a, &b)| Self::add_product(sum, a, b))
    }

    #[inline(always)]
    pub(crate) fn dot<T: Element>(a: &[T], b: &[T]) -> T {
        let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<N>(), b[..a.len()].as_chunks::<N>());
        let (a_groups, a) = a.as_chunks::<ACCUMULATORS>();
        let (b_groups, b) = b.as_chunks::<ACCUMULATORS>();
        let mut sums = [[T::ZERO; N]; ACCUMULATORS];
        for (a, b) in a_groups.iter().zip(b_groups) {
            for k in 0..ACCUMULATORS {
                Self::add_products(&mut sums[k], &a[k], &b[k]);
            }
        }
        let sums = std::hint::black_box(sums);
        let mut sum = std::array::from_fn(|lane| sums.iter().map(|sum| sum[lane]).sum());
        a.iter().zip(b).for_each(|(a, b)| Self::add_products(&mut sum, a, b));
        Self::total(sum) + Self::ordered_dot(a_rest, b_rest)
    }

    /// y ← y + factor·x.
    #[inline(always)]
    pub(crate) fn add_scaled<T: Element>(y: &mut [T], factor: T, x: &[T]) {
        y.iter_mut().zip(x).for_each(|(y, &x)| *y = Self::add_product(*y, factor, x));
    }

    /// y ← y − (f·a + g·b).
    #[inline(always)]
    pub(crate) fn subtract_two<T: Element>(y: &mut [T], f: T, a: &[T], g: T, b: &[T]) {
        for ((y, &a), &b) in y.iter_mut().zip(a).zip(b) {
            *y -= Self::add_product(f * a, g, b);
        }
    }

    #[inline(always)]
    fn rotated<T: Element>(left: T, right: T, s: T, c: T) -> (T, T) {
        (Self::add_product(c * left, -s, right), Self::add_product(s * left, c, right))
    }

    #[inline(always)]
    pub(crate) fn rotate<T: Element>(left: &mut [T], right: &mut [T], s: T, c: T) {
        for (left, right) in left.iter_mut().zip(right) {
            (*left, *right) = Self::rotated(*left, *right, s, c);
        }
    }

    /// Every dot product of three rows with three others. Each vector that is loaded serves three.
    #[inline(always)]
    pub(crate) fn dot_tile<T: Element>(a: [&[T]; TILE], b: [&[T]; TILE]) -> [[T; TILE]; TILE] {
        let steps = a[0].len() / N;
        let left = a.map(|row| &row.as_chunks::<N>().0[..steps]);
        let right = b.map(|row| &row.as_chunks::<N>().0[..steps]);
        let mut sums = [[[T::ZERO; N]; TILE]; TILE];
        for step in 0..steps {
            for (sums, left) in sums.iter_mut().zip(left) {
                for (sum, right) in sums.iter_mut().zip(right) {
                    Self::add_products(sum, &left[step], &right[step]);
                }
            }
        }
        let mut totals = [[T::ZERO; TILE]; TILE];
        for ((totals, sums), a) in totals.iter_mut().zip(sums).zip(a) {
            for ((total, sum), b) in totals.iter_mut().zip(sums).zip(b) {
                *total = Self::total(sum) + Self::ordered_dot(&a[steps * N..], &b[steps * N..]);
            }
        }
        totals
    }

    /// Applies one sweep to the rows of a strip. Neighbouring rotations share a row, which stays in
    /// registers.
    #[inline(always)]
    pub(crate) fn sweep<T: Element>(strip: &mut [T], rotations: &[Rotation<T>]) {
        let rows = strip.as_chunks_mut::<N>().0.as_chunks_mut::<STRIP_VECTORS>().0;
        let bottom = rotations[0].index + 1;
        let rows = &mut rows[bottom - rotations.len()..=bottom];
        let mut shared = rows[rotations.len()];
        for (i, &Rotation { s, c, .. }) in (0..rotations.len()).rev().zip(rotations) {
            let left = rows[i];
            for vector in 0..STRIP_VECTORS {
                for lane in 0..N {
                    (shared[vector][lane], rows[i + 1][vector][lane]) =
                        Self::rotated(left[vector][lane], shared[vector][lane], s, c);
                }
            }
        }
        rows[0] = shared;
    }
}
