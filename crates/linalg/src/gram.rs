//! The Gram product XᵀX, and the same about the column means.
//!
//! Blocks of rows are shifted while they are packed, so the centred matrix is never stored. One
//! packed block is both operands, and only the lower triangle is computed.
//!
//! Threads share each packed block, and take stripes of the triangle as they come free. A narrow
//! matrix has too few stripes, so its rows are cut into shards, each with a triangle of its own.

use std::ops::Range;

use ndarray::{Array2, ArrayView2, AsArray, Ix2, s};

use crate::buffer::{Buffer, blocks, even_blocks, padded_stride};
use crate::centre::{padded_shift, provisional_means};
use crate::kernels::multiply::{MultiplyPanel, Strided, Update};
use crate::kernels::pack::PackShifted;
use crate::simd::Cpu;
use crate::team::Team;
use crate::tuning::TUNING;
use crate::{Centre, Engine, Error, Float, finite};

/// The cross-products of a matrix's columns about their means.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scatter<T> {
    /// (X − 1·meansᵀ)ᵀ·(X − 1·meansᵀ). Divide it by n − 1 for the covariance.
    pub matrix: Array2<T>,
    /// The means.
    pub centre: Centre<T>,
}

impl Engine {
    /// XᵀX, for a matrix of any layout. The result is exactly symmetric.
    ///
    /// ```
    /// # use {cortexbench_linalg::Engine, ndarray::array};
    /// let x = array![[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]];
    /// assert_eq!(Engine::new()?.gram(&x)?, array![[35.0, 44.0], [44.0, 56.0]]);
    /// # Ok::<(), cortexbench_linalg::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::NotFinite`] or [`Error::Overflow`].
    pub fn gram<'a, T: Float>(&self, x: impl AsArray<'a, T, Ix2>) -> Result<Array2<T>, Error> {
        Ok(self.cross_products(x.into(), None)?.0)
    }

    /// The Gram product of the centred columns, without a centred copy. A constant column gives
    /// exact zeros.
    ///
    /// ```
    /// # use {cortexbench_linalg::Engine, ndarray::array};
    /// let x = array![[1e9 + 1.0, 7.0], [1e9 + 3.0, 7.0]];
    /// let scatter = Engine::new()?.scatter(&x)?;
    /// assert_eq!(scatter.matrix, array![[2.0, 0.0], [0.0, 0.0]]);
    /// assert_eq!(scatter.centre.means(), array![1e9 + 2.0, 7.0]);
    /// # Ok::<(), cortexbench_linalg::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::NotFinite`] or [`Error::Overflow`].
    pub fn scatter<'a, T: Float>(&self, x: impl AsArray<'a, T, Ix2>) -> Result<Scatter<T>, Error> {
        let x = x.into();
        let shift = provisional_means(self.cpu, x);
        let (matrix, remainder) = self.cross_products(x, Some(&shift))?;
        Ok(Scatter { matrix, centre: Centre { shift, remainder } })
    }

    /// With Y = X − 1·shiftᵀ and δ its column means, YᵀY − n·δδᵀ and δ. With no shift, XᵀX and 0.
    fn cross_products<T: Float>(
        &self,
        x: ArrayView2<'_, T>,
        shift: Option<&[T]>,
    ) -> Result<(Array2<T>, Vec<T>), Error> {
        let (n, m) = x.dim();
        let mut remainder = vec![T::zero(); m];
        if x.is_empty() {
            return Ok((Array2::zeros((m, m)), remainder));
        }
        let matrix = self.with_team(n as f64 * (m * m) as f64, |team| {
            let shards = Shards::accumulate(self.cpu, team, x, &padded_shift(shift, m));
            if shift.is_some() {
                remainder = shards.column_sums().map(|sum| T::of(sum / n as f64)).collect();
            }
            let root_n = T::of((n as f64).sqrt());
            let correction: Vec<T> = remainder.iter().map(|&mean| root_n * mean).collect();
            shards.combine(self.cpu, team, &correction)
        });
        // No element exceeds both of its diagonal ones, and those see every element of X.
        if matrix.diag().iter().all(|value| value.is_finite()) {
            Ok((matrix, remainder))
        } else {
            Err(finite::blame(x))
        }
    }
}

/// For each shard of the rows, its lower triangle of cross-products and its column sums.
struct Shards<T> {
    order: usize,
    stride: usize,
    triangles: Buffer<T>,
    sums: Vec<f64>,
}

impl<T: Float> Shards<T> {
    fn accumulate(cpu: Cpu, team: &mut Team<'_>, x: ArrayView2<'_, T>, shift: &[T]) -> Self {
        let (n, m) = x.dim();
        let stride = padded_stride::<T>(m);
        let count = shard_count::<T>(n, m);
        let mut triangles = Buffer::zeros(count * m * stride);
        let mut sums = vec![0.0; count * m];

        let new_panels = || Panels::new(cpu, n.div_ceil(count).min(TUNING.depth), m);
        if count == 1 {
            new_panels().accumulate(team, x, shift, &mut triangles, &mut sums);
        } else {
            let shards = triangles.chunks_mut(m * stride).zip(sums.chunks_mut(m)).enumerate();
            team.for_each_with(shards, new_panels, |panels, (shard, (triangle, sums))| {
                let x = x.slice(s![shard * n / count..(shard + 1) * n / count, ..]);
                panels.accumulate(&mut Team::solo(), x, shift, triangle, sums);
            });
        }
        Self { order: m, stride, triangles, sums }
    }

    fn column_sums(&self) -> impl Iterator<Item = f64> {
        (0..self.order).map(|column| self.sums[column..].iter().step_by(self.order).sum())
    }

    /// The sum of the triangles less c·cᵀ, mirrored.
    fn combine(self, cpu: Cpu, team: &mut Team<'_>, c: &[T]) -> Array2<T> {
        const ROWS: usize = 16;
        let Self { order: m, stride, mut triangles, .. } = self;
        let (total, others) = triangles.split_at_mut(m * stride);
        team.for_each(total.chunks_mut(ROWS * stride).enumerate().rev(), |(block, rows)| {
            for (row, i) in rows.chunks_mut(stride).zip(block * ROWS..) {
                for other in others.chunks(m * stride) {
                    cpu.add_scaled(&mut row[..=i], T::one(), &other[i * stride..]);
                }
                cpu.add_scaled(&mut row[..=i], -c[i], c);
            }
        });

        let mut matrix = vec![T::zero(); m * m];
        team.for_each(matrix.chunks_mut(ROWS * m).zip(blocks(0..m, ROWS)), |(out, rows)| {
            for j in rows.start..m {
                let column = &total[j * stride..][rows.clone()];
                out.chunks_exact_mut(m).zip(column).for_each(|(row, &value)| row[j] = value);
            }
            for (row, i) in out.chunks_mut(m).zip(rows) {
                row[..i].copy_from_slice(&total[i * stride..][..i]);
            }
        });
        Array2::from_shape_vec((m, m), matrix).expect("the length is m²")
    }
}

/// A shard must have enough rows to repay summing its triangle, and the triangles must stay small.
/// Fewer than four would share the work less evenly than stripes do.
fn shard_count<T>(n: usize, m: usize) -> usize {
    let affordable = TUNING.gram_shard_bytes / (m * m * size_of::<T>());
    let useful = n / (2 * TUNING.depth).max(m);
    match affordable.min(useful).min(TUNING.gram_shards) {
        ..4 => 1,
        count => 1 << count.ilog2(),
    }
}

/// One packed block of rows, and its column sums.
struct Panels<T> {
    cpu: Cpu,
    lanes: usize,
    width: usize,
    stride: usize,
    data: Buffer<T>,
    sums: Buffer<T>,
}

impl<T: Float> Panels<T> {
    fn new(cpu: Cpu, depth: usize, columns: usize) -> Self {
        let (lanes, width) = (cpu.lanes::<T>(), cpu.panel_width::<T>());
        let stride = padded_stride::<T>(depth * width);
        let data = Buffer::zeros(columns.div_ceil(width) * stride);
        Self {
            cpu,
            lanes,
            width,
            stride,
            data,
            sums: Buffer::zeros(columns.next_multiple_of(lanes)),
        }
    }

    /// Adds the cross-products of the shifted rows to `triangle`, and their sums to `sums`.
    fn accumulate(
        &mut self,
        team: &mut Team<'_>,
        x: ArrayView2<'_, T>,
        shift: &[T],
        triangle: &mut [T],
        sums: &mut [f64],
    ) {
        let stride = triangle.len() / x.ncols();
        for block in even_blocks(0..x.nrows(), TUNING.depth) {
            self.pack(team, x.slice(s![block.clone(), ..]), shift);
            sums.iter_mut().zip(&*self.sums).for_each(|(sum, part)| *sum += part.widen());
            // The longest stripes go first, so that the threads finish together.
            let stripes = triangle.chunks_mut(self.width * stride).enumerate().rev();
            team.for_each(stripes, |(stripe, out)| {
                self.add_stripe(&block, stripe * self.width, out, stride);
            });
        }
    }

    fn pack(&mut self, team: &mut Team<'_>, block: ArrayView2<'_, T>, shift: &[T]) {
        let (cpu, m, panel_stride) = (self.cpu, block.ncols(), self.stride);
        let block = block.as_standard_layout();
        let rows = block.as_slice().expect("the layout is standard");
        let panels = m.div_ceil(self.width).div_ceil(team.size());
        let width = panels * self.width;
        let targets = self.data.chunks_mut(panels * panel_stride).zip(self.sums.chunks_mut(width));
        team.for_each(targets.enumerate(), |(part, (panels, sums))| {
            let columns = part * width..m.min((part + 1) * width);
            sums.fill(T::zero());
            cpu.run(PackShifted { rows, row_len: m, columns, shift, sums, panels, panel_stride });
        });
    }

    /// The packed data from `column` to the end of its panel.
    fn from(&self, column: usize) -> &[T] {
        &self.data[column / self.width * self.stride..][column % self.width..self.stride]
    }

    /// Adds the packed block's products to `out`: a panel's worth of the triangle's rows.
    fn add_stripe(&self, block: &Range<usize>, first: usize, out: &mut [T], stride: usize) {
        let stripe = first..first + out.len() / stride;
        let mut multiply = |rows: Range<usize>, columns: Range<usize>| {
            self.cpu.run(MultiplyPanel {
                rows: rows.len(),
                depth: block.len(),
                columns: columns.len(),
                left: Strided::column_major(self.from(rows.start), self.width),
                right: self.from(columns.start),
                right_stride: self.width,
                update: Update::for_block_at(block.start),
                out: &mut out[(rows.start - first) * stride + columns.start..],
                out_stride: stride,
            });
        };
        blocks(0..first, self.width).for_each(|columns| multiply(stripe.clone(), columns));
        // On the diagonal, only the vectors that reach the lower triangle.
        blocks(stripe, self.lanes).for_each(|rows| multiply(rows.clone(), first..rows.end));
    }
}
