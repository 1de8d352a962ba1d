//! Fitting, and the model that it gives.

use cortexbench_pca::{self as pca, Error, Mode, Pca};
use numpy::{IntoPyArray, ToPyArray};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyType};

use crate::job::{Job, exception};
use crate::matrix::{Matrix, is_single};
use crate::{Either, Real, for_either};

/// What an entry of a sparse matrix costs in a fit, in flops at the rate of a dense product.
const SPARSE_COST: f64 = 2000.0;

/// At most one of the first three is set.
#[derive(Clone, Copy, FromPyObject)]
pub(crate) struct Settings {
    components: Option<usize>,
    share: Option<f64>,
    likeliest: bool,
    scale: bool,
    tolerance: Option<f64>,
    threads: usize,
}

impl Settings {
    fn pca(self) -> Pca {
        let pca = Pca::new().mode(if self.scale { Mode::Correlation } else { Mode::Covariance });
        let pca = self.components.into_iter().fold(pca.strict_signs(), Pca::components);
        let pca = self.share.into_iter().fold(pca, Pca::variance);
        self.tolerance.into_iter().fold(pca, Pca::tolerance)
    }

    /// Runs a fit of so many rows and columns, which takes `flops` beside its eigenproblem.
    pub(crate) fn run<T: Real>(
        self,
        py: Python<'_>,
        ([rows, columns], is_sparse): ([usize; 2], bool),
        flops: f64,
        fit: impl FnOnce(Pca) -> Result<pca::Model<T>, Error> + Send,
    ) -> PyResult<pca::Model<T>> {
        let flops = flops + 10.0 * (rows.min(columns) as f64).powi(3);
        let bytes = self.pca().working_bytes::<T>(rows, columns, is_sparse);
        Job { flops, bytes, threads: self.threads }.run(py, |engine| {
            let model = fit(self.pca().engine(engine))?;
            let likeliest = self.likeliest.then(|| model.likeliest_components()).flatten();
            Ok(likeliest.into_iter().fold(model, pca::Model::truncated))
        })
    }
}

#[pyfunction]
pub(crate) fn fit(x: &Bound<'_, PyAny>, settings: Settings) -> PyResult<Model> {
    Ok(Model(match is_single(x)? {
        true => Either::Single(fit_in(x.py(), &x.extract()?, settings)?),
        false => Either::Double(fit_in(x.py(), &x.extract()?, settings)?),
    }))
}

fn fit_in<T: Real>(
    py: Python<'_>,
    x: &Matrix<'_, T>,
    settings: Settings,
) -> PyResult<pca::Model<T>> {
    let [rows, columns, stored] = x.size();
    let (sparse, sparse_flops) =
        (([rows, columns], true), SPARSE_COST * (stored + rows + columns) as f64);
    match x {
        Matrix::Dense(x) => {
            let (x, flops) = (x.as_array(), stored as f64 * (rows.min(columns) + 100) as f64);
            settings.run(py, ([rows, columns], false), flops, |pca| pca.fit(x))
        }
        Matrix::Sparse(x) => {
            x.view().and_then(|x| settings.run(py, sparse, sparse_flops, |pca| pca.fit_sparse(x)))
        }
        Matrix::LargeSparse(x) => {
            x.view().and_then(|x| settings.run(py, sparse, sparse_flops, |pca| pca.fit_sparse(x)))
        }
    }
}

#[pyclass(frozen, module = "cortexbench._native")]
pub(crate) struct Model(pub(crate) Either<pca::Model<f32>, pca::Model<f64>>);

#[pymethods]
impl Model {
    fn attributes<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        for_either!(&self.0, model => attributes(py, model))
    }

    fn save(&self, py: Python<'_>) -> PyResult<Vec<u8>> {
        let mut text = Vec::new();
        py.detach(|| for_either!(&self.0, model => model.save(&mut text))).map_err(exception)?;
        Ok(text)
    }

    /// A model in `f64` does not load as `f32`.
    #[classmethod]
    fn load(class: &Bound<'_, PyType>, text: &[u8]) -> PyResult<Self> {
        let load = || {
            pca::Model::load(text)
                .map(Either::Single)
                .or_else(|_| pca::Model::load(text).map(Either::Double))
        };
        class.py().detach(load).map(Self).map_err(exception)
    }
}

/// The fitted attributes, under scikit-learn's names.
fn attributes<'py, T: Real>(
    py: Python<'py>,
    model: &pca::Model<T>,
) -> PyResult<Bound<'py, PyDict>> {
    let (all, [centre, remainders]) = (PyDict::new(py), model.projection().centre);
    // A loaded model may be of raw cross-products, whose eigenvalues are sums over the rows.
    let divisor = if model.mode() == Mode::Sscp { model.rows() - 1 } else { 1 };
    let variance = |value: T| value / T::from(divisor).expect("any count has a nearest real");
    all.set_item("components_", model.components().to_pyarray(py))?;
    all.set_item("explained_variance_", model.eigenvalues().mapv(variance).into_pyarray(py))?;
    all.set_item("explained_variance_ratio_", model.explained_ratio().into_pyarray(py))?;
    all.set_item("singular_values_", model.singular_values().into_pyarray(py))?;
    all.set_item(
        "noise_variance_",
        [variance(model.noise_variance())].to_pyarray(py).get_item(0)?,
    )?;
    all.set_item("mean_", centre.into_pyarray(py))?;
    all.set_item("_mean_remainder", remainders.into_pyarray(py))?;
    all.set_item(
        "scale_",
        (model.mode() == Mode::Correlation).then(|| model.scales().to_pyarray(py)),
    )?;
    all.set_item("n_components_", model.eigenvalues().len())?;
    all.set_item("n_samples_", model.rows())?;
    Ok(all)
}
