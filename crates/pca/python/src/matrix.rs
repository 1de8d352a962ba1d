//! NumPy's and SciPy's matrices, borrowed as they lie.

use cortexbench_pca::sprs::{CsMatViewI, SpIndex};
use numpy::ndarray::Dimension;
use numpy::{
    Element, PyArray, PyArrayMethods, PyReadonlyArray, PyReadonlyArray1, PyReadonlyArray2,
    PyUntypedArray,
};
use numpy::{PyArrayDescrMethods, PyUntypedArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::Real;

#[derive(FromPyObject)]
pub(crate) enum Matrix<'py, T: Real> {
    Dense(#[pyo3(from_py_with = aligned)] PyReadonlyArray2<'py, T>),
    Sparse(Compressed<'py, T, i32>),
    LargeSparse(Compressed<'py, T, i64>),
}

/// A matrix in CSR or CSC form, with sorted indices and no duplicates.
#[derive(FromPyObject)]
pub(crate) struct Compressed<'py, T: Real, I: Element> {
    format: String,
    shape: (usize, usize),
    #[pyo3(from_py_with = aligned)]
    indptr: PyReadonlyArray1<'py, I>,
    #[pyo3(from_py_with = aligned)]
    indices: PyReadonlyArray1<'py, I>,
    #[pyo3(from_py_with = aligned)]
    data: PyReadonlyArray1<'py, T>,
}

impl<T: Real, I: Element + SpIndex> Compressed<'_, T, I> {
    pub(crate) fn view(&self) -> PyResult<CsMatViewI<'_, T, I>> {
        let (starts, indices, data) =
            (self.indptr.as_slice()?, self.indices.as_slice()?, self.data.as_slice()?);
        let has_negative =
            [starts, indices].iter().any(|list| list.iter().any(|&index| index < I::zero()));
        let view = match &*self.format {
            _ if has_negative => return Err(malformed("an index is negative")),
            "csr" => CsMatViewI::try_new(self.shape, starts, indices, data),
            _ => CsMatViewI::try_new_csc(self.shape, starts, indices, data),
        };
        view.map_err(|(.., error)| malformed(error))
    }
}

fn malformed(cause: impl std::fmt::Display) -> PyErr {
    PyValueError::new_err(format!("the sparse matrix is malformed: {cause}"))
}

impl<T: Real> Matrix<'_, T> {
    /// The rows, the columns and the elements that are stored.
    pub(crate) fn size(&self) -> [usize; 3] {
        match self {
            Self::Dense(x) => [x.shape()[0], x.shape()[1], x.len()],
            Self::Sparse(x) => [x.shape.0, x.shape.1, x.data.len()],
            Self::LargeSparse(x) => [x.shape.0, x.shape.1, x.data.len()],
        }
    }
}

/// The array itself, or a copy if it is not aligned, as one that came over a network may not be.
pub(crate) fn aligned<'py, E: Element, D: Dimension>(
    array: &Bound<'py, PyAny>,
) -> PyResult<PyReadonlyArray<'py, E, D>> {
    let typed = array.cast::<PyArray<E, D>>()?;
    // NumPy calls an empty array aligned wherever it lies.
    let is_aligned = typed.is_aligned() && typed.data().is_aligned();
    Ok(if is_aligned { array.extract()? } else { array.call_method0("copy")?.extract()? })
}

/// Whether a dense or sparse matrix holds `f32`.
pub(crate) fn is_single(x: &Bound<'_, PyAny>) -> PyResult<bool> {
    let values = if x.is_instance_of::<PyUntypedArray>() { x.clone() } else { x.getattr("data")? };
    Ok(values.cast::<PyUntypedArray>()?.dtype().itemsize() == size_of::<f32>())
}
