//! `naive`'s order of work: one pair of columns, one reflector and one rotation at a time.

use cortexbench_textbook::ql::{self, NoConvergence};

use crate::kernels::Kernels;
use crate::loops::Element;
use crate::workloads::pca::Rung;

pub(crate) struct Plain<T>(pub(crate) Kernels<T>);

impl<T: Element> Rung<T> for Plain<T> {
    const COLUMNS_TOGETHER: usize = usize::MAX;

    fn kernels(&self) -> &Kernels<T> {
        &self.0
    }

    fn cross_products(&self, columns: &[T], n: usize, m: usize) -> Vec<T> {
        let mut c = vec![T::ZERO; m * m];
        for (i, left) in columns.chunks(n).enumerate() {
            for (j, right) in columns.chunks(n).enumerate().take(i + 1) {
                c[i * m + j] = self.0.dot(left, right);
            }
        }
        c
    }

    fn diagonalise(
        &self,
        d: &mut [T],
        e: &mut [T],
        vectors: &mut [T],
    ) -> Result<(), NoConvergence> {
        let m = d.len();
        ql::diagonalise(d, e, |i, s, c| {
            let (left, right) = vectors[i * m..][..2 * m].split_at_mut(m);
            self.0.rotate(left, right, s, c);
        })
    }
}
