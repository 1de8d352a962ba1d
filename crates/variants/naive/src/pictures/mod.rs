//! Pictures of any number type, as the vision workloads hold them.

pub(crate) mod filter;

use std::ops::{Index, IndexMut};

use cortexbench_probe::{Labelled, Scalar};
use ndarray::ArrayView2;

/// A picture in row order, which is indexed by \[y, x\].
#[derive(Clone)]
pub(crate) struct Plane<T> {
    pub(crate) height: usize,
    pub(crate) width: usize,
    pub(crate) cells: Vec<T>,
}

impl<T: Copy> Plane<T> {
    pub(crate) fn filled([height, width]: [usize; 2], value: T) -> Self {
        Self { height, width, cells: vec![value; height * width] }
    }

    pub(crate) fn size(&self) -> [usize; 2] {
        [self.height, self.width]
    }
}

impl<T: Scalar> Plane<T> {
    pub(crate) fn zeros(size: [usize; 2]) -> Self {
        Self::filled(size, T::ZERO)
    }

    pub(crate) fn of_greys(greys: ArrayView2<'_, u8>) -> Self {
        let bytes = greys.as_slice().expect("the layout is standard");
        let cells = bytes.iter().map(|&grey| T::of(grey.into())).collect();
        Self { height: greys.nrows(), width: greys.ncols(), cells }
    }

    pub(crate) fn labelled(&self, label: &'static str) -> Labelled<&[T]> {
        Labelled::new(label, &self.cells, self.width)
    }

    pub(crate) fn labelled_mut(&mut self, label: &'static str) -> Labelled<&mut [T]> {
        Labelled::new(label, &mut self.cells, self.width)
    }
}

impl<T> Index<[usize; 2]> for Plane<T> {
    type Output = T;

    fn index(&self, [y, x]: [usize; 2]) -> &T {
        &self.cells[y * self.width + x]
    }
}

impl<T> IndexMut<[usize; 2]> for Plane<T> {
    fn index_mut(&mut self, [y, x]: [usize; 2]) -> &mut T {
        &mut self.cells[y * self.width + x]
    }
}
