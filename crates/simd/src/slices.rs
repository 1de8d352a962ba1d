//! Operations on one or two vectors.

use crate::{Cpu, Float, Kernel, Simd, Vector};

impl Cpu {
    /// Computes xᵀy.
    pub fn dot<T: Float>(self, x: &[T], y: &[T]) -> T {
        self.run(Dot { x, y: &y[..x.len()] })
    }

    /// Adds a·x to y.
    pub fn add_scaled<T: Float>(self, y: &mut [T], a: T, x: &[T]) {
        self.vectorize(
            #[inline(always)]
            || y.iter_mut().zip(x).for_each(|(y, &x)| *y += a * x),
        );
    }

    /// Multiplies x by a.
    pub fn scale<T: Float>(self, x: &mut [T], a: T) {
        self.vectorize(
            #[inline(always)]
            || x.iter_mut().for_each(|x| *x *= a),
        );
    }

    /// The largest magnitude, which is not finite if any element is not.
    pub fn max_magnitude<T: Float>(self, x: &[T]) -> T {
        self.vectorize(
            #[inline(always)]
            || T::max_magnitude(x),
        )
    }
}

struct Dot<'a, T> {
    x: &'a [T],
    y: &'a [T],
}

impl<T: Float> Kernel<T> for Dot<'_, T> {
    type Output = T;

    #[inline(always)]
    fn run<S: Simd<T>>(self, simd: S) -> T {
        let mut sums = [simd.splat(T::zero()); 4];
        let mut xs = self.x.chunks_exact(4 * S::LANES);
        let mut ys = self.y.chunks_exact(4 * S::LANES);
        for (x, y) in xs.by_ref().zip(ys.by_ref()) {
            for (index, sum) in sums.iter_mut().enumerate() {
                let at = index * S::LANES;
                *sum = sum.add_product(simd.load(&x[at..]), simd.load(&y[at..]));
            }
        }
        let mut sum = (sums[0] + sums[1]) + (sums[2] + sums[3]);
        for (x, y) in xs.remainder().chunks(S::LANES).zip(ys.remainder().chunks(S::LANES)) {
            sum = sum.add_product(simd.load_padded(x), simd.load_padded(y));
        }
        sum.sum()
    }
}
