//! A matrix whose reads and writes can be watched.

use std::ops::{Deref, DerefMut, Range};
use std::panic::Location;

use super::{Access, Event, Mark, Scalar};

/// A slice, seen as a row-major matrix.
pub struct Labelled<S> {
    label: &'static str,
    cells: S,
    columns: usize,
    /// The row and the column that the cells start with.
    corner: [usize; 2],
}

impl<T: Scalar, S: Deref<Target = [T]>> Labelled<S> {
    /// The matrix with so many columns.
    #[inline(always)]
    pub fn new(label: &'static str, cells: S, columns: usize) -> Self {
        T::observe(Event::Matrix(label, columns));
        Self { label, cells, columns, corner: [0, 0] }
    }

    /// Each of some rows, under its number, as a matrix that holds only it. A loop over them
    /// checks its columns once, where indexing the whole would check every access.
    #[inline(always)]
    pub fn rows(&mut self, rows: Range<usize>) -> impl Iterator<Item = (usize, Labelled<&mut [T]>)>
    where
        S: DerefMut,
    {
        let (label, columns) = (self.label, self.columns);
        let span = self.place(rows.start, 0)..self.place(rows.end, 0);
        let rows = self.cells[span].chunks_exact_mut(columns).zip(rows.start..);
        rows.map(move |(cells, top)| (top, Labelled { label, cells, columns, corner: [top, 0] }))
    }

    /// One row, as [`Self::rows`] gives them.
    #[inline(always)]
    pub fn row_mut(&mut self, row: usize) -> Labelled<&mut [T]>
    where
        S: DerefMut,
    {
        let (label, columns, start) = (self.label, self.columns, self.place(row, 0));
        Labelled { label, cells: &mut self.cells[start..][..columns], columns, corner: [row, 0] }
    }

    /// One row, only to read.
    #[inline(always)]
    pub fn row(&self, row: usize) -> Labelled<&[T]> {
        let (label, columns, start) = (self.label, self.columns, self.place(row, 0));
        Labelled { label, cells: &self.cells[start..][..columns], columns, corner: [row, 0] }
    }

    /// Each row from `first` on, as [`Self::rows`] gives them but only to read.
    #[inline(always)]
    pub fn rows_from(&self, first: usize) -> impl Iterator<Item = (usize, Labelled<&[T]>)> {
        let (label, columns) = (self.label, self.columns);
        let rows = self.cells[self.place(first, 0)..].chunks_exact(columns).zip(first..);
        rows.map(move |(cells, top)| (top, Labelled { label, cells, columns, corner: [top, 0] }))
    }

    /// So many columns of one row, from `left` on, only to read. They must exist: the end is clamped, which
    /// takes one branch fewer than a check.
    #[inline(always)]
    pub fn piece(&self, row: usize, left: usize, count: usize) -> Labelled<&[T]> {
        let (label, columns) = (self.label, self.columns);
        let end = self.cells.len().min(self.place(row, left) + count);
        Labelled { label, cells: &self.cells[..end][end - count..], columns, corner: [row, left] }
    }

    /// Reads an element.
    #[inline(always)]
    #[track_caller]
    pub fn get(&self, row: usize, column: usize) -> T {
        self.cells[self.place(row, column)].marked(Mark::Loaded(self.access(row, column)))
    }

    /// Writes an element.
    #[inline(always)]
    #[track_caller]
    pub fn set(&mut self, row: usize, column: usize, value: T)
    where
        S: DerefMut,
    {
        let value = value.marked(Mark::Stored(self.access(row, column)));
        let place = self.place(row, column);
        self.cells[place] = value;
    }

    #[inline(always)]
    fn place(&self, row: usize, column: usize) -> usize {
        (row - self.corner[0]) * self.columns + (column - self.corner[1])
    }

    #[inline(always)]
    #[track_caller]
    fn access(&self, row: usize, column: usize) -> Access {
        Access { label: self.label, row, column, place: Location::caller() }
    }
}
