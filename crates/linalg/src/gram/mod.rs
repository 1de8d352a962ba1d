//! The Gram product XᵀX, and the same about the column means.
//!
//! Blocks of rows are shifted while they are packed, so the centred matrix is never stored. One
//! packed block is both operands, and only the lower triangle is computed.
//!
//! Threads share each packed block, and take stripes of the triangle as they come free. A narrow
//! matrix has too few stripes, so its rows are cut into shards, each with a triangle of its own.

#[cfg_attr(not(target_arch = "x86_64"), path = "no_integers.rs")]
mod integers;
mod panels;
mod path;

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use cortexbench_simd::{Buffer, Cpu, Team, blocks, padded_stride};
use integers::IntegerPanels;
use ndarray::{Array2, ArrayView2, AsArray, Ix2, s};
use panels::Panels;
use path::Path;

use crate::centre::padded_shift;
use crate::routines;
use crate::sparse::add_gram;
use crate::{Centre, Engine, Error, Float, Tuning, finite};

/// Writes some rows of one column of a matrix that is not stored. It gets the column and the first row.
pub(crate) type WriteColumn<'a, T> = dyn Fn(usize, usize, &mut [T]) + Sync + 'a;

/// The cross-products of a matrix's columns about their means.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scatter<T> {
    /// The matrix (X − 1·meansᵀ)ᵀ·(X − 1·meansᵀ). Divide it by n − 1 for the covariance.
    pub matrix: Array2<T>,
    /// The means.
    pub centre: Centre<T>,
    /// The rows that were multiplied in integers, which is faster and exact. That takes AVX2 or
    /// AVX-512 VNNI, and whole numbers within 2047 of their column's mean.
    pub integer_rows: usize,
    /// Whether most cells were zero, so that only the others were multiplied.
    pub is_sparse: bool,
}

impl<T: Float> Scatter<T> {
    /// A shift that misses a column's mean by d deviations multiplies its rounding errors by 1 + d².
    fn has_close_shift(&self, rows: usize) -> bool {
        const LARGEST_SQUARE: f64 = 1.25;
        let is_close = |(&miss, &squares): (&T, &T)| {
            rows as f64 * miss.widened().powi(2) <= LARGEST_SQUARE * squares.widened()
        };
        self.centre.remainder.iter().zip(self.matrix.diag()).all(is_close)
    }
}

impl Engine {
    /// Computes XᵀX, for a matrix of any layout. The result is exactly symmetric.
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
        routines::gram()(self, x.into())
    }

    /// The Gram product of the centred columns, without a centred copy. A constant column gives
    /// exact zeros. The columns are shifted by the means of a sample of the rows, and the product is
    /// taken again about the true means if those were far off.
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
        routines::scatter()(self, x.into())
    }

    /// Computes XᵀX for a matrix of this shape that is never stored, and is not empty. `write(j, i, part)`
    /// fills `part` with column j from row i on. This is for the project's own crates, and is not stable.
    #[doc(hidden)]
    pub fn gram_of_columns<T: Float>(
        &self,
        shape: (usize, usize),
        write: &WriteColumn<'_, T>,
    ) -> Array2<T> {
        routines::gram_of_columns()(self, shape, write)
    }

    pub(crate) fn gram_of_written_columns<T: Float>(
        &self,
        (n, m): (usize, usize),
        write: &WriteColumn<'_, T>,
    ) -> Array2<T> {
        self.with_team(n as f64 * (m * m) as f64, |team| {
            let mut whole = Shards::zeros(m, 1);
            Panels::new(self, n, m).accumulate_written(team, (n, m), write, &mut whole.triangles);
            whole.combine(self.cpu, team, &vec![T::zero(); m])
        })
    }

    pub(crate) fn gram_of_view<T: Float>(&self, x: ArrayView2<'_, T>) -> Result<Array2<T>, Error> {
        Ok(self.cross_products(x, None, Path::without_shift(self.cpu, x))?.matrix)
    }

    pub(crate) fn scatter_of_view<T: Float>(
        &self,
        x: ArrayView2<'_, T>,
    ) -> Result<Scatter<T>, Error> {
        let (path, shift) = Path::with_shift(self.cpu, x);
        let scatter = self.cross_products(x, Some(shift), path)?;
        if scatter.has_close_shift(x.nrows()) {
            return Ok(scatter);
        }
        let path = if scatter.integer_rows == x.nrows() { Path::Integers } else { Path::Floats };
        let shift = path.shift_near(scatter.centre.means().to_vec());
        drop(scatter);
        self.cross_products(x, Some(shift), path)
    }

    /// Returns YᵀY − n·δδᵀ and δ, where Y = X − 1·shiftᵀ has the column means δ. If there is no
    /// shift, it returns XᵀX and 0.
    fn cross_products<T: Float>(
        &self,
        x: ArrayView2<'_, T>,
        shift: Option<Vec<T>>,
        path: Path,
    ) -> Result<Scatter<T>, Error> {
        let (n, m) = x.dim();
        let (mut remainder, mut integer_rows) = (vec![T::zero(); m], 0);
        let matrix = self.with_team(n as f64 * (m * m) as f64, |team| {
            if x.is_empty() {
                return Array2::zeros((m, m));
            }
            let padded = padded_shift(shift.as_deref(), m);
            let shards = Shards::accumulate(self, team, x, &padded, path);
            integer_rows = shards.integer_rows;
            if shift.is_some() {
                remainder = shards.column_sums().map(|sum| T::nearest(sum / n as f64)).collect();
            }
            let root_n = T::nearest((n as f64).sqrt());
            let correction: Vec<T> = remainder.iter().map(|&mean| root_n * mean).collect();
            shards.combine(self.cpu, team, &correction)
        });
        // No element exceeds both of its diagonal ones, and those see every element of X.
        if matrix.diag().iter().all(|value| value.is_finite()) {
            let centre = Centre { shift: shift.unwrap_or_default(), remainder };
            Ok(Scatter { matrix, centre, integer_rows, is_sparse: path == Path::Sparse })
        } else {
            Err(finite::blame(x))
        }
    }
}

/// The lower triangle of cross-products and the column sums of one shard of the rows.
pub(crate) struct Partial<'a, T> {
    pub(crate) triangle: &'a mut [T],
    pub(crate) sums: &'a mut [f64],
}

/// Every shard's [`Partial`].
struct Shards<T> {
    order: usize,
    stride: usize,
    triangles: Buffer<T>,
    sums: Vec<f64>,
    integer_rows: usize,
}

impl<T: Float> Shards<T> {
    fn zeros(order: usize, count: usize) -> Self {
        let stride = padded_stride::<T>(order);
        let (triangles, sums) = (Buffer::zeros(count * order * stride), vec![0.0; count * order]);
        Self { order, stride, triangles, sums, integer_rows: 0 }
    }

    fn accumulate(
        engine: &Engine,
        team: &mut Team<'_>,
        x: ArrayView2<'_, T>,
        shift: &[T],
        path: Path,
    ) -> Self {
        let (n, m) = x.dim();
        let count = shard_count::<T>(engine.tuning, n, m);
        let Self { stride, mut triangles, mut sums, .. } = Self::zeros(m, count);

        let (rows, integer_rows) = (n.div_ceil(count), AtomicUsize::new(0));
        let scratch = || {
            (
                (path == Path::Integers).then(|| IntegerPanels::new(engine.cpu, rows, m)).flatten(),
                None,
            )
        };
        type Scratch<T> = (Option<IntegerPanels>, Option<Panels<T>>);
        let add = |team: &mut Team<'_>, (integers, floats): &mut Scratch<T>, shard, mut partial| {
            let x = x.slice(s![shard * n / count..(shard + 1) * n / count, ..]);
            if path == Path::Sparse {
                return add_gram(engine, team, x, shift, &mut partial);
            }
            let done = integers.as_mut().map_or(0, |p| p.accumulate(team, x, shift, &mut partial));
            integer_rows.fetch_add(done, Relaxed);
            if done < x.nrows() {
                let floats = floats.get_or_insert_with(|| Panels::new(engine, rows, m));
                floats.accumulate(team, x, done, shift, partial);
            }
        };
        if count == 1 {
            add(team, &mut scratch(), 0, Partial { triangle: &mut triangles, sums: &mut sums });
        } else {
            let shards = triangles.chunks_mut(m * stride).zip(sums.chunks_mut(m)).enumerate();
            team.for_each_with(shards, scratch, |scratch, (shard, (triangle, sums))| {
                add(&mut Team::solo(), scratch, shard, Partial { triangle, sums });
            });
        }
        Self { order: m, stride, triangles, sums, integer_rows: integer_rows.into_inner() }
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
fn shard_count<T>(tuning: &Tuning, n: usize, m: usize) -> usize {
    let affordable = tuning.gram_shard_bytes / (m * m * size_of::<T>());
    let useful = n / (2 * tuning.depth).max(m);
    match affordable.min(useful).min(tuning.gram_shards) {
        ..4 => 1,
        count => 1 << count.ilog2(),
    }
}

/// The rows and columns of the products that cover a stripe of the lower triangle: whole panels,
/// and on the diagonal only the vectors that reach the triangle.
fn stripe_tiles(
    stripe: Range<usize>,
    width: usize,
    lanes: usize,
) -> impl Iterator<Item = (Range<usize>, Range<usize>)> {
    let first = stripe.start;
    let diagonal = blocks(stripe.clone(), lanes).map(move |rows| (rows.clone(), first..rows.end));
    blocks(0..first, width).map(move |columns| (stripe.clone(), columns)).chain(diagonal)
}
