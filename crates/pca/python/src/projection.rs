//! The maps between rows and scores. They take an estimator's attributes, which its user may have changed.

use cortexbench_pca::{Error, Projection};
use numpy::{IntoPyArray, PyReadonlyArray1, PyReadonlyArray2, PyReadwriteArray2};
use pyo3::prelude::*;

use crate::Real;
use crate::job::Job;
use crate::matrix::{Matrix, aligned, is_single};

#[derive(FromPyObject)]
struct Parts<'py, T: Real> {
    #[pyo3(from_py_with = aligned)]
    mean: PyReadonlyArray1<'py, T>,
    #[pyo3(from_py_with = aligned)]
    mean_remainder: PyReadonlyArray1<'py, T>,
    #[pyo3(from_py_with = aligned)]
    scale: PyReadonlyArray1<'py, T>,
    #[pyo3(from_py_with = aligned)]
    components: PyReadonlyArray2<'py, T>,
    #[pyo3(from_py_with = aligned)]
    spread: PyReadonlyArray1<'py, T>,
}

impl<'py, T: Real> Parts<'py, T> {
    /// The job makes `result` elements, and so many `elements` meet each component.
    fn apply<R: Send>(
        &self,
        [result, elements]: [usize; 2],
        threads: usize,
        map: impl FnOnce(&Projection<'_, T>) -> Result<R, Error> + Send,
    ) -> PyResult<R> {
        let (py, components) = (self.components.py(), self.components.as_array());
        let centre = [&self.mean, &self.mean_remainder].map(|part| part.as_array().to_owned());
        let (scales, spreads) = (self.scale.as_array(), self.spread.as_array().to_owned());
        let flops = 2.0 * elements as f64 * (components.nrows() + 20) as f64;
        let bytes = size_of::<T>() as f64 * (result as f64 + 3.0 * components.len() as f64);
        Job { flops, bytes, threads }.run(py, |engine| {
            let projection = Projection { engine, centre, scales, components, spreads };
            projection.check().and_then(|()| map(&projection))
        })
    }

    fn transform(&self, x: &Matrix<'_, T>, threads: usize) -> PyResult<Bound<'py, PyAny>> {
        let (py, [rows, _, stored]) = (self.components.py(), x.size());
        let count = self.components.as_array().nrows();
        let size = [rows.saturating_mul(3 * count), stored];
        let scores = match x {
            // NumPy gives an empty array strides of 0, which no mutable view may have.
            Matrix::Dense(x) if rows == 0 || count == 0 => {
                let x = x.as_array();
                self.apply(size, threads, |it| it.transform(x))
            }
            Matrix::Dense(x) => {
                // NumPy's large arrays get huge pages, which are much quicker to fill.
                let scores =
                    py.import("numpy")?.call_method1("empty", ((rows, count), T::get_dtype(py)))?;
                let mut borrowed = scores.extract::<PyReadwriteArray2<'_, T>>()?;
                let (x, out) = (x.as_array(), borrowed.as_array_mut());
                return self
                    .apply([0, stored], threads, |it| it.transform_into(x, out))
                    .map(|()| scores);
            }
            Matrix::Sparse(x) => {
                x.view().and_then(|x| self.apply(size, threads, |it| it.transform_sparse(x)))
            }
            Matrix::LargeSparse(x) => {
                x.view().and_then(|x| self.apply(size, threads, |it| it.transform_sparse(x)))
            }
        };
        Ok(scores?.into_pyarray(py).into_any())
    }

    fn inverse_transform(
        &self,
        scores: &PyReadonlyArray2<'py, T>,
        threads: usize,
    ) -> PyResult<Bound<'py, PyAny>> {
        let (view, columns) = (scores.as_array(), self.components.as_array().ncols());
        let size = [view.nrows().saturating_mul(columns); 2];
        let rows = self.apply(size, threads, |projection| projection.inverse_transform(view))?;
        Ok(rows.into_pyarray(scores.py()).into_any())
    }
}

#[pyfunction]
pub(crate) fn transform<'py>(
    x: &Bound<'py, PyAny>,
    parts: &Bound<'py, PyAny>,
    threads: usize,
) -> PyResult<Bound<'py, PyAny>> {
    match is_single(x)? {
        true => parts.extract::<Parts<'_, f32>>()?.transform(&x.extract()?, threads),
        false => parts.extract::<Parts<'_, f64>>()?.transform(&x.extract()?, threads),
    }
}

#[pyfunction]
pub(crate) fn inverse_transform<'py>(
    scores: &Bound<'py, PyAny>,
    parts: &Bound<'py, PyAny>,
    threads: usize,
) -> PyResult<Bound<'py, PyAny>> {
    match is_single(scores)? {
        true => parts.extract::<Parts<'_, f32>>()?.inverse_transform(&aligned(scores)?, threads),
        false => parts.extract::<Parts<'_, f64>>()?.inverse_transform(&aligned(scores)?, threads),
    }
}
