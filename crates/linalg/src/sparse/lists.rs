//! The nonzeros of a block of shifted rows, column after column.

use std::ops::Range;

use cortexbench_simd::Cpu;
use ndarray::ArrayView2;

use crate::Float;
use crate::kernels::sparse::MultiplySparse;

/// The rows whose nonzeros are the bits of one word.
const WORD: usize = u32::BITS as usize;

pub(super) struct Lists<E> {
    /// The place of each column's first nonzero, and then the end of the last.
    starts: Vec<u32>,
    rows: Vec<u8>,
    values: Vec<E>,
}

impl<E: Float> Lists<E> {
    pub(super) fn empty() -> Self {
        Self { starts: Vec::new(), rows: Vec::new(), values: Vec::new() }
    }

    /// Lists a block of at most a strip's rows. Returns whether `E` holds every value exactly.
    pub(super) fn fill<T: Float>(
        &mut self,
        cpu: Cpu,
        block: ArrayView2<'_, T>,
        shift: &[T],
    ) -> bool {
        self.starts.resize(block.ncols() + 1, 0);
        if block.strides()[0].abs() < block.strides()[1].abs() {
            return self.fill_by_columns(block, shift);
        }
        let block = block.as_standard_layout();
        let cells = block.as_slice().expect("the layout is standard");
        cpu.vectorize(
            #[inline(always)]
            || self.fill_by_rows(cells, &shift[..block.ncols()]),
        )
    }

    /// The nonzeros are first marked along the rows, which vectorises, and then fetched by their marks.
    #[inline(always)]
    fn fill_by_rows<T: Float>(&mut self, cells: &[T], shift: &[T]) -> bool {
        let m = shift.len();
        let mut marks = vec![0_u32; (cells.len() / m).next_multiple_of(2 * WORD) / WORD * m];
        for (index, row) in cells.chunks(m).enumerate() {
            let (marks, bit) = (&mut marks[index / WORD * m..], 1 << (index % WORD));
            for ((mark, value), shift) in marks.iter_mut().zip(row).zip(shift) {
                *mark |= if value != shift { bit } else { 0 };
            }
        }
        self.resize(marks.iter().map(|mark| mark.count_ones() as usize).sum());
        let (rows, values, mut place, mut is_exact) =
            (&mut self.rows[..], &mut self.values[..], 0, true);
        for (j, end) in self.starts[1..].iter_mut().enumerate() {
            for (pair, marks) in marks.chunks_exact(2 * m).enumerate() {
                let mut bits = u64::from(marks[j]) | u64::from(marks[m + j]) << WORD;
                while bits != 0 {
                    let row = 2 * WORD * pair + bits.trailing_zeros() as usize;
                    let value = (cells[row * m + j] - shift[j]).widened();
                    (rows[place], values[place]) = (row as u8, E::nearest(value));
                    is_exact &= E::nearest(value).widened() == value;
                    (place, bits) = (place + 1, bits & (bits - 1));
                }
            }
            *end = place as u32;
        }
        is_exact
    }

    /// Every cell is written, and the next overwrites a zero, so that no branch depends on the data.
    fn fill_by_columns<T: Float>(&mut self, block: ArrayView2<'_, T>, shift: &[T]) -> bool {
        let (mut place, mut is_exact) = (0, true);
        for (j, (column, &shift)) in block.columns().into_iter().zip(shift).enumerate() {
            if self.rows.len() < place + column.len() {
                self.resize(2 * place + column.len());
            }
            let (rows, values, column) =
                (&mut self.rows[..], &mut self.values[..], column.as_standard_layout());
            for (row, &cell) in
                column.as_slice().expect("the layout is standard").iter().enumerate()
            {
                let value = (cell - shift).widened();
                (rows[place], values[place]) = (row as u8, E::nearest(value));
                is_exact &= E::nearest(value).widened() == value;
                place += usize::from(cell != shift);
            }
            self.starts[j + 1] = place as u32;
        }
        self.resize(place);
        is_exact
    }

    fn resize(&mut self, nonzeros: usize) {
        self.rows.resize(nonzeros, 0);
        self.values.resize(nonzeros, E::zero());
    }

    /// Gives the rows and the values of each of some columns.
    pub(super) fn columns(&self, columns: Range<usize>) -> impl Iterator<Item = (&[u8], &[E])> {
        self.starts[columns.start..=columns.end].windows(2).map(|ends| {
            let places = ends[0] as usize..ends[1] as usize;
            (&self.rows[places.clone()], &self.values[places])
        })
    }

    /// Whether the columns' cross-products are exact in `E`. They are if the values are whole, and no
    /// column's squares add up to more than `E` counts to, since no partial sum can pass those.
    pub(super) fn have_exact_products(&self, cpu: Cpu) -> bool {
        let are_whole = cpu.vectorize(
            #[inline(always)]
            || self.values.iter().fold(true, |whole, &value| whole & (value.trunc() == value)),
        );
        let limit = E::nearest(2.0) / E::epsilon();
        are_whole
            && self
                .columns(0..self.starts.len() - 1)
                .all(|(_, values)| cpu.dot(values, values) < limit)
    }

    /// Adds the product of each column from `first` on with the strip to a row of `out`.
    pub(super) fn multiply<T: Float>(&self, cpu: Cpu, first: usize, strip: &[E], out: &mut [T]) {
        let Self { starts, rows, values } = self;
        cpu.run(MultiplySparse { starts: &starts[first..], rows, values, strip, out });
    }
}
