//! An independent matrix product. ndarray's `dot` would do, but it needs OpenBLAS at link time
//! whenever another crate of the build uses ndarray-linalg.

use ndarray::{Array2, ArrayRef2};

pub(super) trait Times {
    fn times(&self, right: &ArrayRef2<f64>) -> Array2<f64>;
}

impl Times for ArrayRef2<f64> {
    #[expect(unsafe_code, reason = "matrixmultiply takes pointers")]
    fn times(&self, right: &ArrayRef2<f64>) -> Array2<f64> {
        let ((m, k), n) = (self.dim(), right.ncols());
        assert_eq!(k, right.nrows());
        let mut product = Array2::zeros((m, n));
        let (a, b, c) = (self.as_ptr(), right.as_ptr(), product.as_mut_ptr());
        let (sa, sb) = (self.strides(), right.strides());
        // SAFETY: each pointer comes with its array's own shape and strides.
        unsafe {
            matrixmultiply::dgemm(
                m, k, n, 1.0, a, sa[0], sa[1], b, sb[0], sb[1], 0.0, c, n as isize, 1,
            )
        };
        product
    }
}
