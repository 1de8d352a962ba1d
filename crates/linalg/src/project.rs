//! The coordinates of a matrix's rows along some directions.

use cortexbench_simd::Buffer;
use ndarray::{Array2, ArrayView2, AsArray, Axis, Ix2};

use crate::centre::padded_shift;
use crate::kernels::project::{DIRECTIONS, ProjectRows};
use crate::routines;
use crate::{Centre, Engine, Error, Float};

impl Engine {
    /// Computes (X − 1·centreᵀ)·directions, without a centred copy. It is made for a few
    /// directions, where reading X is the cost. A NaN in an operand is carried into the result.
    ///
    /// ```
    /// # use {cortexbench_linalg::Engine, ndarray::array};
    /// let engine = Engine::new()?;
    /// let x = array![[1.0, 10.0], [3.0, 30.0]];
    /// let centre = engine.scatter(&x)?.centre;
    /// let scores = engine.project(&x, Some(&centre), &array![[0.0], [1.0]])?;
    /// assert_eq!(scores, array![[-10.0], [10.0]]);
    /// # Ok::<(), cortexbench_linalg::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::ShapeMismatch`], unless the centre and each direction have one entry per column.
    pub fn project<'a, 'b, T: Float>(
        &self,
        x: impl AsArray<'a, T, Ix2>,
        centre: Option<&Centre<T>>,
        directions: impl AsArray<'b, T, Ix2>,
    ) -> Result<Array2<T>, Error> {
        routines::project()(self, x.into(), centre, directions.into())
    }

    pub(crate) fn project_view<T: Float>(
        &self,
        x: ArrayView2<'_, T>,
        centre: Option<&Centre<T>>,
        directions: ArrayView2<'_, T>,
    ) -> Result<Array2<T>, Error> {
        let ((n, m), count) = (x.dim(), directions.ncols());
        for found in [directions.nrows(), centre.map_or(m, |centre| centre.shift.len())] {
            if found != m {
                return Err(Error::ShapeMismatch { expected: m, found });
            }
        }
        if x.is_empty() || count == 0 {
            return Ok(Array2::zeros((n, count)));
        }

        let shift = padded_shift(centre.map(|centre| &centre.shift[..]), m);
        let padded_len = shift.len();
        let mut packed = Buffer::zeros(count.next_multiple_of(DIRECTIONS) * padded_len);
        for (target, direction) in packed.chunks_mut(padded_len).zip(directions.columns()) {
            target.iter_mut().zip(direction).for_each(|(target, &value)| *target = value);
        }
        let corrections: Vec<T> = packed
            .chunks(padded_len)
            .map(|along| centre.map_or(T::zero(), |centre| self.cpu.dot(&centre.remainder, along)))
            .collect();

        let block =
            (self.tuning.resident_bytes / (m * size_of::<T>())).max(1).next_multiple_of(3).min(n);
        let mut scores = vec![T::zero(); n * count];
        let tasks = x.axis_chunks_iter(Axis(0), block).zip(scores.chunks_mut(block * count));
        // Reading an element from memory takes about as long as this many flops.
        let cost = 20.max(2 * count) as f64;
        self.with_team(x.len() as f64 * cost, |team| {
            let scratch = || vec![[T::zero(); DIRECTIONS]; block];
            team.for_each_with(tasks, scratch, |dots, (rows, scores)| {
                let rows = rows.as_standard_layout();
                for (group, directions) in packed.chunks(DIRECTIONS * padded_len).enumerate() {
                    self.cpu.run(ProjectRows {
                        rows: rows.as_slice().expect("the layout is standard"),
                        row_len: m,
                        shift: &shift,
                        directions,
                        padded_len,
                        out: &mut dots[..rows.nrows()],
                    });
                    for (scores, dots) in scores.chunks_mut(count).zip(&*dots) {
                        for (k, &dot) in (group * DIRECTIONS..count).zip(dots) {
                            scores[k] = dot - corrections[k];
                        }
                    }
                }
            });
        });
        Ok(Array2::from_shape_vec((n, count), scores).expect("there is a row of scores per row"))
    }
}
