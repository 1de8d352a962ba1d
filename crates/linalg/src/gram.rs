//! The Gram product XᵀX, and the same about the column means.
//!
//! Blocks of rows are shifted while they are packed, so the centred matrix is never stored. One
//! packed block is both operands, and only the lower triangle is computed.
//!
//! The rows are cut into shards, each with its own partial triangle, and each triangle into
//! stripes. A stripe of a shard is a task that waits for no other.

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

/// Some rows of one shard's triangle.
struct Stripe<'a, T> {
    x: ArrayView2<'a, T>,
    rows: Range<usize>,
    out: &'a mut [T],
    stride: usize,
    /// Only the last stripe packs every column, so it takes the sums.
    sums: Option<&'a mut [f64]>,
}

impl<T: Float> Shards<T> {
    fn accumulate(cpu: Cpu, team: &mut Team<'_>, x: ArrayView2<'_, T>, shift: &[T]) -> Self {
        let (n, m) = x.dim();
        let stride = padded_stride::<T>(m);
        let count = shard_count::<T>(n, m);
        let mut triangles = Buffer::zeros(count * m * stride);
        let mut sums = vec![0.0; count * m];

        let stripes = stripe_bounds(m, cpu.panel_width::<T>(), team.size().div_ceil(count));
        let mut tasks = Vec::new();
        let shards = triangles.chunks_mut(m * stride).zip(sums.chunks_mut(m));
        for (shard, (mut triangle, sums)) in shards.enumerate() {
            let x = x.slice_move(s![shard * n / count..(shard + 1) * n / count, ..]);
            let mut sums = Some(sums);
            for rows in stripes.iter().rev().cloned() {
                let out = triangle.split_off_mut(rows.start * stride..).expect("stripes nest");
                tasks.push(Stripe { x, rows, out, stride, sums: sums.take() });
            }
        }
        let depth = n.div_ceil(count).min(TUNING.depth);
        team.for_each_with(
            tasks.into_iter(),
            || Panels::new(cpu, depth, m),
            |panels, stripe| stripe.accumulate(panels, shift),
        );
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
fn shard_count<T>(n: usize, m: usize) -> usize {
    let affordable = (TUNING.gram_shard_bytes / (m * m * size_of::<T>())).max(2);
    let useful = (n / (2 * TUNING.depth).max(m)).max(1);
    1 << affordable.min(useful).min(TUNING.gram_shards).ilog2()
}

/// Cuts a triangle's rows, between panels, into at most `count` stripes of about one area.
fn stripe_bounds(order: usize, panel_width: usize, count: usize) -> Vec<Range<usize>> {
    let bound = |stripe: usize| {
        let panels = order as f64 * (stripe as f64 / count as f64).sqrt() / panel_width as f64;
        if stripe == count { order } else { order.min(panels.round() as usize * panel_width) }
    };
    (0..count).map(|stripe| bound(stripe)..bound(stripe + 1)).filter(|s| !s.is_empty()).collect()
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
        Self { cpu, lanes, width, stride, data, sums: Buffer::zeros(columns + lanes) }
    }

    /// The packed data from `column` to the end of its panel.
    fn from(&self, column: usize) -> &[T] {
        &self.data[column / self.width * self.stride..][column % self.width..self.stride]
    }
}

impl<T: Float> Stripe<'_, T> {
    fn accumulate(mut self, panels: &mut Panels<T>, shift: &[T]) {
        for rows in even_blocks(0..self.x.nrows(), TUNING.depth) {
            let block = self.x.slice(s![rows.clone(), ..]);
            let block = block.as_standard_layout();
            panels.sums.fill(T::zero());
            panels.cpu.run(PackShifted {
                rows: block.as_slice().expect("the layout is standard"),
                row_len: self.x.ncols(),
                columns: self.rows.end,
                shift,
                sums: &mut panels.sums,
                panels: &mut panels.data,
                panel_stride: panels.stride,
            });
            if let Some(sums) = &mut self.sums {
                sums.iter_mut().zip(&*panels.sums).for_each(|(sum, part)| *sum += part.widen());
            }
            self.add_block(panels, &rows);
        }
    }

    /// Adds the packed block's products, a cache's worth of columns at a time.
    fn add_block(&mut self, panels: &Panels<T>, block: &Range<usize>) {
        let resident = (TUNING.resident_bytes / (panels.stride * size_of::<T>())).max(1);
        for group in blocks(0..self.rows.end, resident * panels.width) {
            for rows in blocks(self.rows.start.max(group.start)..self.rows.end, panels.width) {
                for columns in blocks(group.start..group.end.min(rows.start), panels.width) {
                    self.multiply(panels, block, rows.clone(), columns);
                }
                if rows.start < group.end {
                    // On the diagonal, only the vectors that reach the lower triangle.
                    for part in blocks(rows.clone(), panels.lanes) {
                        self.multiply(panels, block, part.clone(), rows.start..part.end);
                    }
                }
            }
        }
    }

    fn multiply(
        &mut self,
        panels: &Panels<T>,
        block: &Range<usize>,
        rows: Range<usize>,
        columns: Range<usize>,
    ) {
        panels.cpu.run(MultiplyPanel {
            rows: rows.len(),
            depth: block.len(),
            columns: columns.len(),
            left: Strided::column_major(panels.from(rows.start), panels.width),
            right: panels.from(columns.start),
            right_stride: panels.width,
            update: Update::for_block_at(block.start),
            out: &mut self.out[(rows.start - self.rows.start) * self.stride + columns.start..],
            out_stride: self.stride,
        });
    }
}
