//! A matrix whose reads and writes can be watched.

use std::ops::{Deref, DerefMut};
use std::panic::Location;

use super::{Access, Event, Mark, Scalar};

/// A slice, seen as a row-major matrix.
pub struct Labelled<S> {
    label: &'static str,
    cells: S,
    columns: usize,
    /// The row that the cells start with.
    top: usize,
}

impl<T: Scalar, S: Deref<Target = [T]>> Labelled<S> {
    /// The matrix with so many columns.
    #[inline(always)]
    pub fn new(label: &'static str, cells: S, columns: usize) -> Self {
        T::observe(Event::Matrix(label, columns));
        Self { label, cells, columns, top: 0 }
    }

    /// Each of the first rows, under its number, as a matrix that holds only it. A loop over them
    /// checks its columns once, where indexing the whole would check every access.
    #[inline(always)]
    pub fn rows(&mut self, count: usize) -> impl Iterator<Item = (usize, Labelled<&mut [T]>)>
    where
        S: DerefMut,
    {
        let (label, columns) = (self.label, self.columns);
        let rows = self.cells[..count * columns].chunks_exact_mut(columns).zip(self.top..);
        rows.map(move |(cells, top)| (top, Labelled { label, cells, columns, top }))
    }

    /// One row, as [`Self::rows`] gives them.
    #[inline(always)]
    pub fn row(&mut self, row: usize) -> Labelled<&mut [T]>
    where
        S: DerefMut,
    {
        let (label, columns) = (self.label, self.columns);
        Labelled {
            label,
            cells: &mut self.cells[(row - self.top) * columns..][..columns],
            columns,
            top: row,
        }
    }

    /// Each row from `first` on, as [`Self::rows`] gives them but only to read.
    #[inline(always)]
    pub fn rows_from(&self, first: usize) -> impl Iterator<Item = (usize, Labelled<&[T]>)> {
        let (label, columns) = (self.label, self.columns);
        let rows = self.cells[(first - self.top) * columns..].chunks_exact(columns).zip(first..);
        rows.map(move |(cells, top)| (top, Labelled { label, cells, columns, top }))
    }

    /// Reads an element.
    #[inline(always)]
    #[track_caller]
    pub fn get(&self, row: usize, column: usize) -> T {
        self.cells[(row - self.top) * self.columns + column]
            .marked(Mark::Loaded(self.access(row, column)))
    }

    /// Writes an element.
    #[inline(always)]
    #[track_caller]
    pub fn set(&mut self, row: usize, column: usize, value: T)
    where
        S: DerefMut,
    {
        let value = value.marked(Mark::Stored(self.access(row, column)));
        self.cells[(row - self.top) * self.columns + column] = value;
    }

    #[inline(always)]
    #[track_caller]
    fn access(&self, row: usize, column: usize) -> Access {
        Access { label: self.label, row, column, place: Location::caller() }
    }
}
