//! Rows that arrive in batches, or on other machines.

use cortexbench_pca::{self as pca, Engine, Pca, Sums};
use numpy::{IntoPyArray, PyReadonlyArray2};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use crate::job::{Job, exception};
use crate::matrix::{aligned, is_single};
use crate::model::{Model, Settings};
use crate::{Either, Real, for_either};

#[pyclass(module = "cortexbench._native")]
pub(crate) struct Accumulator(Either<pca::Accumulator<f32>, pca::Accumulator<f64>>);

#[pymethods]
impl Accumulator {
    #[new]
    fn new(columns: usize, is_single: bool) -> PyResult<Self> {
        let empty = match is_single {
            true => Pca::new().accumulator(columns).map(Either::Single),
            false => Pca::new().accumulator(columns).map(Either::Double),
        };
        empty.map(Self).map_err(exception)
    }

    #[getter]
    fn rows(&self) -> usize {
        for_either!(&self.0, sums => sums.rows())
    }

    #[getter]
    fn is_single(&self) -> bool {
        matches!(self.0, Either::Single(_))
    }

    /// A batch in `f64` widens it.
    fn add(&mut self, batch: &Bound<'_, PyAny>, threads: usize) -> PyResult<()> {
        if let (Either::Single(single), false) = (&self.0, is_single(batch)?) {
            self.0 = Either::Double(single.clone().into());
        }
        for_either!(&mut self.0, sums => add(sums, &aligned(batch)?, threads))
    }

    /// Adds what [`Self::state`] gave, of the same precision.
    fn merge(&mut self, state: &Bound<'_, PyDict>) -> PyResult<()> {
        for_either!(&mut self.0, sums => {
            let other = restore(state)?;
            job(sums, other.rows(), 1).run(state.py(), |engine| {
                sums.set_engine(engine);
                sums.merge(&other)
            })
        })
    }

    fn fit(&self, py: Python<'_>, settings: Settings) -> PyResult<Model> {
        Ok(Model(match &self.0 {
            Either::Single(sums) => Either::Single(fit(py, sums, settings)?),
            Either::Double(sums) => Either::Double(fit(py, sums, settings)?),
        }))
    }

    fn state<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let state = PyDict::new(py);
        for_either!(&self.0, sums => {
            let Sums { rows, columns, scatter, kept } = sums.to_sums();
            state.set_item("rows", rows)?;
            state.set_item("columns", columns.into_pyarray(py))?;
            state.set_item("scatter", scatter.into_pyarray(py))?;
            state.set_item("kept", kept.into_pyarray(py))?;
        });
        Ok(state)
    }

    #[classmethod]
    fn from_state(_: &Bound<'_, PyType>, state: &Bound<'_, PyDict>) -> PyResult<Self> {
        Ok(Self(match is_single(&state.as_any().get_item("kept")?)? {
            true => Either::Single(restore(state)?),
            false => Either::Double(restore(state)?),
        }))
    }
}

/// The work of adding so many rows. They are only kept until they outnumber the columns.
fn job<T: Real>(sums: &pca::Accumulator<T>, rows: usize, threads: usize) -> Job {
    let (n, m) = ((sums.rows() + rows) as f64, sums.columns() as f64);
    let flops = (rows as f64 + m) * m * (m.min(n) + 100.0);
    Job { flops, bytes: 4.0 * 8.0 * m * m.min(n), threads }
}

fn add<T: Real>(
    sums: &mut pca::Accumulator<T>,
    batch: &PyReadonlyArray2<'_, T>,
    threads: usize,
) -> PyResult<()> {
    let rows = batch.as_array();
    job(sums, rows.nrows(), threads).run(batch.py(), |engine| {
        sums.set_engine(engine);
        sums.add(rows)
    })
}

fn fit<T: Real>(
    py: Python<'_>,
    sums: &pca::Accumulator<T>,
    settings: Settings,
) -> PyResult<pca::Model<T>> {
    let shape @ [rows, columns] = [sums.rows(), sums.columns()];
    let flops = (rows.min(columns) as f64).powi(2) * columns as f64;
    settings.run(py, (shape, false), flops, |pca| pca.fit_accumulated(sums))
}

fn restore<T: Real>(state: &Bound<'_, PyDict>) -> PyResult<pca::Accumulator<T>> {
    fn array<E: Real>(state: &Bound<'_, PyDict>, key: &str) -> PyResult<numpy::ndarray::Array2<E>> {
        Ok(aligned(&state.as_any().get_item(key)?)?.as_array().to_owned())
    }
    let sums = Sums {
        rows: state.as_any().get_item("rows")?.extract()?,
        columns: array(state, "columns")?,
        scatter: array(state, "scatter")?,
        kept: array(state, "kept")?,
    };
    let engine = Engine::new().map_err(|error| exception(error.into()))?;
    pca::Accumulator::from_sums(engine, sums).map_err(exception)
}
