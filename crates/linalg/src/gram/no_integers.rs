//! Only x86-64 has the integer Gram product.

use cortexbench_simd::{Cpu, Team};
use ndarray::ArrayView2;

use super::Partial;

pub(super) enum IntegerPanels {}

impl IntegerPanels {
    pub(super) fn are_supported(_: Cpu) -> bool {
        false
    }

    pub(super) fn new(_: Cpu, _rows: usize, _columns: usize) -> Option<Self> {
        None
    }

    pub(super) fn accumulate<T>(
        &mut self,
        _: &mut Team<'_>,
        _: ArrayView2<'_, T>,
        _: &[T],
        _: &mut Partial<'_, T>,
    ) -> usize {
        match *self {}
    }
}
