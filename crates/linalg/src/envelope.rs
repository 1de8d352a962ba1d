//! The Cholesky factor A = UᵀU of a matrix whose columns are zero above some row (Jennings, 1966).
//!
//! U has the same envelope. It is held in panels of columns, each from its first row down to the
//! diagonal, and with the inverse of its diagonal block in that block's place. Factoring and solving
//! are then matrix products throughout.

use std::ops::Range;

use cortexbench_simd::{Buffer, Cpu, blocks};
use ndarray::{Array2, ArrayView2, ArrayViewMut2, Axis, s};

use crate::kernels::multiply::{MultiplyPanel, Strided, Update, panel_width};
use crate::routines;
use crate::{Engine, Float};

/// The upper triangle of a symmetric matrix, or its factor. This is for the project's own crates, and
/// is not stable.
pub struct Envelope<T> {
    cpu: Cpu,
    order: usize,
    /// The columns of a panel. Rows of the identity fill the last one.
    width: usize,
    panels: Vec<Panel<T>>,
}

struct Panel<T> {
    /// Whole blocks, of which the last is on the diagonal.
    rows: Range<usize>,
    cells: Buffer<T>,
}

impl<T: Float> Envelope<T> {
    /// The identity, with room in each column from its first row on.
    pub fn identity(engine: &Engine, first_rows: &[usize]) -> Self {
        let width = panel_width::<T>(engine.cpu);
        let panel = |rows: Range<usize>| {
            let mut cells = Buffer::zeros(rows.len() * width);
            cells[(rows.len() - width) * width..]
                .iter_mut()
                .step_by(width + 1)
                .for_each(|cell| *cell = T::one());
            Panel { rows, cells }
        };
        let panels = panel_rows(first_rows, width).map(panel).collect();
        Self { cpu: engine.cpu, order: first_rows.len(), width, panels }
    }

    /// The flops that factoring takes at most, and those that solving takes for each vector.
    pub fn flops(engine: &Engine, first_rows: &[usize]) -> [f64; 2] {
        let width = panel_width::<T>(engine.cpu);
        let heights = panel_rows(first_rows, width).map(|rows| rows.len() as f64);
        heights.fold([0.0; 2], |[factor, solve], height| {
            [factor + width as f64 * height * height, solve + 4.0 * width as f64 * height]
        })
    }

    /// Sets a column from its diagonal element, and from the rows and values of its others. Those above the
    /// diagonal must lie within the envelope, and those below it are ignored.
    #[inline]
    pub fn set_column(
        &mut self,
        column: usize,
        diagonal: T,
        others: impl Iterator<Item = (usize, T)>,
    ) {
        let (width, Panel { rows, cells }) = (self.width, &mut self.panels[column / self.width]);
        let cells = &mut cells[column % width..];
        // An element from below lands on the diagonal, which is set last, so that no branch is needed.
        others.for_each(|(row, value)| cells[(row.min(column) - rows.start) * width] = value);
        cells[(column - rows.start) * width] = diagonal;
    }

    /// Factors a matrix whose elements are at most about 1, or returns `None` if it is not positive
    /// definite.
    pub fn factor(self) -> Option<Cholesky<T>> {
        routines::factor()(self)
    }

    pub(crate) fn factor_panels(mut self) -> Option<Cholesky<T>> {
        let (cpu, width) = (self.cpu, self.width);
        let (mut block, size) = (Buffer::zeros(width * width), width * width);
        for j in 0..self.panels.len() {
            let (earlier, later) = self.panels.split_at_mut(j);
            let Panel { rows, cells } = &mut later[0];
            for i in rows.start / width..=j {
                let (above, rest) = cells.split_at_mut((i * width - rows.start) * width);
                let (other_start, other) = earlier
                    .get(i)
                    .map_or((rows.start, &*above), |other| (other.rows.start, &other.cells[..]));
                let shared = other_start.max(rows.start);
                block.copy_from_slice(&rest[..size]);
                let left = Strided::column_major(&other[(shared - other_start) * width..], width);
                let right = &above[(shared - rows.start) * width..];
                multiply(
                    cpu,
                    [width, i * width - shared, width],
                    left,
                    right,
                    Update::Subtract,
                    &mut block,
                );
                if i == j {
                    invert_factor(cpu, &mut block, &mut rest[..size], width)?;
                } else {
                    let inverse = Strided::column_major(&other[other.len() - size..], width);
                    multiply(cpu, [width; 3], inverse, &block, Update::Assign, rest);
                }
                flush(cpu, &mut rest[..size]);
            }
        }
        Some(Cholesky(self))
    }
}

fn panel_rows(first_rows: &[usize], width: usize) -> impl Iterator<Item = Range<usize>> {
    first_rows.chunks(width).enumerate().map(move |(j, firsts)| {
        firsts.iter().fold(j * width, |least, &first| least.min(first)) / width * width
            ..(j + 1) * width
    })
}

/// `right` and `out` have rows of just `columns` elements, which are whole vectors.
fn multiply<T: Float>(
    cpu: Cpu,
    [rows, depth, columns]: [usize; 3],
    left: Strided<'_, T>,
    right: &[T],
    update: Update,
    out: &mut [T],
) {
    if rows > 0 && depth > 0 {
        cpu.run(MultiplyPanel {
            rows,
            depth,
            columns,
            left,
            right,
            right_stride: columns,
            upcoming: &[],
            update,
            out,
            out_stride: columns,
        });
    }
}

/// Fill decays along a chain of weak links, and products of its far end would be subnormal and slow.
fn flush<T: Float>(cpu: Cpu, cells: &mut [T]) {
    let least = T::epsilon() * T::epsilon();
    cpu.vectorize(
        #[inline(always)]
        || cells.iter_mut().for_each(|x| *x = if x.abs() < least { T::zero() } else { *x }),
    );
}

/// Writes U⁻¹ for the block's UᵀU. The row operations that turn the block into U turn I into U⁻ᵀ.
fn invert_factor<T: Float>(
    cpu: Cpu,
    block: &mut [T],
    inverse: &mut [T],
    width: usize,
) -> Option<()> {
    let mut lower = Buffer::zeros(block.len());
    lower.iter_mut().step_by(width + 1).for_each(|cell| *cell = T::one());
    for k in 0..width {
        let scale = Some(block[k * width + k]).filter(|&pivot| pivot > T::zero())?.sqrt().recip();
        let (row, rows) = block[k * width..].split_at_mut(width);
        let (other_row, other_rows) = lower[k * width..].split_at_mut(width);
        for row in [&mut *row, &mut *other_row] {
            cpu.scale(row, scale);
            flush(cpu, row);
        }
        cpu.vectorize(
            #[inline(always)]
            || {
                for (source, targets) in [(&*row, rows), (&*other_row, other_rows)] {
                    for (target, &factor) in targets.chunks_exact_mut(width).zip(&row[k + 1..]) {
                        target.iter_mut().zip(source).for_each(|(to, &from)| *to -= factor * from);
                    }
                }
            },
        );
    }
    for (at, cell) in inverse.iter_mut().enumerate() {
        *cell = lower[at % width * width + at / width];
    }
    Some(())
}

/// The factor U, from [`Envelope::factor`]. This is not stable.
pub struct Cholesky<T>(Envelope<T>);

impl<T: Float> Cholesky<T> {
    /// Computes A⁻¹·B.
    pub fn solve(&self, b: ArrayView2<'_, T>) -> Array2<T> {
        routines::solve()(self, b)
    }

    pub(crate) fn solve_in_panels(&self, b: ArrayView2<'_, T>) -> Array2<T> {
        let Envelope { cpu, order, width, ref panels } = self.0;
        let mut solution = Array2::zeros(b.dim());
        for part in blocks(0..b.ncols(), width) {
            let columns = part.len().next_multiple_of(cpu.lanes::<T>());
            let mut x = Buffer::zeros(panels.len() * width * columns);
            let padded = ArrayViewMut2::from_shape((order, columns), &mut x[..order * columns]);
            let given = b.slice_axis(Axis(1), part.clone().into());
            padded.expect("it has that length").slice_mut(s![.., ..part.len()]).assign(&given);
            self.substitute(&mut x, columns);
            let padded = ArrayView2::from_shape((order, columns), &x[..order * columns]);
            solution
                .slice_mut(s![.., part.clone()])
                .assign(&padded.expect("as above").slice(s![.., ..part.len()]));
        }
        solution
    }

    /// Forwards through Uᵀ, and backwards through U.
    fn substitute(&self, x: &mut [T], columns: usize) {
        let Envelope { cpu, width, ref panels, .. } = self.0;
        let mut block = Buffer::zeros(width * columns);
        let passes = panels
            .iter()
            .map(|panel| (true, panel))
            .chain(panels.iter().rev().map(|panel| (false, panel)));
        for (is_forward, Panel { rows, cells }) in passes {
            let height = rows.len() - width;
            let (coupling, inverse) = cells.split_at(height * width);
            let (above, own) =
                x[rows.start * columns..rows.end * columns].split_at_mut(height * columns);
            block.copy_from_slice(own);
            if is_forward {
                multiply(
                    cpu,
                    [width, height, columns],
                    Strided::column_major(coupling, width),
                    above,
                    Update::Subtract,
                    &mut block,
                );
                multiply(
                    cpu,
                    [width, width, columns],
                    Strided::column_major(inverse, width),
                    &block,
                    Update::Assign,
                    own,
                );
            } else {
                multiply(
                    cpu,
                    [width, width, columns],
                    Strided::row_major(inverse, width),
                    &block,
                    Update::Assign,
                    own,
                );
                multiply(
                    cpu,
                    [height, width, columns],
                    Strided::row_major(coupling, width),
                    own,
                    Update::Subtract,
                    above,
                );
            }
        }
    }
}
